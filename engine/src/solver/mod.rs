//! Exact endgames: the margin under perfect play, and the moves that reach it.

mod board;
mod last_empties;
mod memo;
mod order;
mod prover;
mod root;
mod stability;
mod table;
mod tuning;

pub use root::{Goal, MoveBounds, Solver};
