//! What a game teaches: the worth of every move in it, the name of its opening, and puzzles from its endgame.

mod analyst;
mod game;
mod openings;
mod puzzles;

pub use analyst::{Analyst, Effort, MoveValue};
pub use game::{PlyReview, Review, Summary};
pub use openings::opening_name;
pub use puzzles::{Grade, Puzzle, PuzzleError, Puzzles};
