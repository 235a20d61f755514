//! What a game teaches: the worth of its moves, the worst of them, and puzzles.

mod analyst;
mod game;
mod overview;
mod puzzles;
mod reason;
mod reviewed;
mod standout;
mod value;

pub use analyst::{Analyst, Effort};
pub use game::{PlyReview, Review, Summary};
pub use overview::{Outing, Overview, Standing, commonest};
pub use puzzles::{Grade, Puzzle, PuzzleError, Puzzles, prior};
pub use reason::{Continuation, Fact, Reason};
pub use reviewed::{Endgames, Reviewed};
pub use value::{MoveValue, as_names};
