//! Gomoku on boards from 5x5 to 20x20, under the freestyle, standard and renju rules.
//!
//! It has no files, processes or clock of its own, and builds for wasm32.

mod contest;
mod features;
mod notation;
mod rules;
mod tactics;

pub use rules::{IllegalMove, Point, Position, Rule};
