//! What the search needs to know of a game, and of whatever judges its positions.

use std::fmt::Debug;

use super::{MoverValue, State};
use crate::board::{Colour, Margin};

/// No position of a [`Game`] has more moves than this.
pub const MAX_MOVES: usize = 64;

/// A [`State`] that is cheap to copy, and has at most [`MAX_MOVES`] moves.
pub trait Game: Copy + PartialEq + Send + Sync {
    /// A move. It is stored in every node, so it should be small.
    type Move: Copy + PartialEq + Debug + Send + Sync;

    /// No game is won by more than this.
    const MAX_MARGIN: i8;

    /// Who moves next. Sides need not alternate.
    fn mover(&self) -> Colour;

    /// The mover's moves, always in the same order: at least one until the game is over.
    fn moves(&self) -> impl ExactSizeIterator<Item = Self::Move>;

    /// The position after one of [`Game::moves`].
    fn after(&self, action: Self::Move) -> Self;

    /// The final margin, once the game is over.
    fn outcome(&self) -> Option<Margin>;

    /// A move that wins at once by [`Game::MAX_MARGIN`], if there is one that is quick to find.
    /// The search then sees it even where the evaluator gives it no chance.
    fn knockout(&self) -> Option<Self::Move> {
        None
    }
}

/// A model failed on a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the model failed: {0}")]
pub struct EvaluationError(pub String);

/// Judges positions for the search.
pub trait Evaluator<G: State>: Send + Sync {
    /// The value of an unfinished position. Fills `priors`, which has an entry
    /// for each of [`State::moves`], with shares that sum to 1.
    fn evaluate(&self, game: &G, priors: &mut [f32]) -> Result<MoverValue, EvaluationError>;

    /// Whether it takes only microseconds. Alpha-beta is tuned for such a network, and any other keeps to the tree.
    fn is_quick(&self) -> bool {
        false
    }

    /// Whose each cell is expected to be at the end, from 1 for the mover to -1, if it has an opinion.
    fn territory(&self, _game: &G) -> Option<Vec<f32>> {
        None
    }
}
