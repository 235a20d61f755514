//! What a game teaches: the worth of its moves, the worst of them, and puzzles.

mod analyst;
mod game;
mod puzzles;
mod reviewed;
mod standout;
mod value;

pub use analyst::{Analyst, Effort};
pub use game::{PlyReview, Review, Summary};
pub use puzzles::{Grade, Puzzle, PuzzleError, Puzzles, prior};
pub use reviewed::{Endgames, Reviewed};
pub use value::{MoveValue, as_names};
