//! Standard chess, on the moves that `cozy-chess` finds.
//!
//! It has no files, processes or clock of its own.

mod contest;
mod features;
mod notation;
mod rules;
mod tactics;

pub use notation::{BadFen, BadMove};
pub use rules::{Ending, IllegalMove, Move, Position};
