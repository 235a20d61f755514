//! What a game teaches: the worth of every move in it, the name of its opening, and puzzles from its endgame.

pub(crate) mod facts;
mod game;
mod openings;
mod puzzles;

pub use openings::opening_name;
pub use puzzles::{Puzzle, PuzzleError, Puzzles};
pub use reversi_core::review::{Effort, Grade, Summary};

use crate::rules::{Position, Square};

/// Gives every legal move of a position its worth in discs.
pub type Analyst = reversi_core::review::Analyst<Position>;

/// What a move is worth to its mover.
pub type MoveValue = reversi_core::review::MoveValue<Square>;

/// One placed disc, judged.
pub type PlyReview = reversi_core::review::PlyReview<Position>;

/// A game, judged move by move.
pub type Review = reversi_core::review::Review<Position>;
