//! What the search needs to know of a game, and of whatever judges its positions.

use std::fmt::Debug;

use super::MoverValue;
use crate::rules::{Colour, Margin, Position, Square};

/// No position has more moves than this.
pub const MAX_MOVES: usize = 64;

/// A position in a game of two sides that ends in a margin.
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
pub trait Evaluator<G: Game>: Send + Sync {
    /// The value of an unfinished position. Fills `priors`, which has an entry
    /// for each of [`Game::moves`], with shares that sum to 1.
    fn evaluate(&self, game: &G, priors: &mut [f32]) -> Result<MoverValue, EvaluationError>;
}

impl<const N: usize> Game for Position<N> {
    type Move = Square;

    const MAX_MARGIN: i8 = (N * N) as i8;

    #[inline]
    fn mover(&self) -> Colour {
        Position::mover(self)
    }

    #[inline]
    fn moves(&self) -> impl ExactSizeIterator<Item = Square> {
        self.legal().iter()
    }

    #[inline(always)]
    fn after(&self, square: Square) -> Self {
        self.play_unchecked(square)
    }

    #[inline]
    fn outcome(&self) -> Option<Margin> {
        Position::outcome(self)
    }

    #[inline(always)]
    fn knockout(&self) -> Option<Square> {
        self.wipe_out()
    }
}
