//! Go of Life on boards from 5x5 to 19x19, and Go, which is the same game with `life=off`.
//!
//! It has no files, processes or clock of its own, and builds for wasm32.

mod contest;
mod features;
mod notation;
mod rules;
mod tactics;

pub use rules::{IllegalMove, Move, Point, Position, Score};
