//! All that the search asks of a game.

use std::fmt::Debug;

use super::{Game, MAX_MOVES};
use crate::board::{Colour, Margin};

/// A position in a game of two sides that ends in a margin. Every [`Game`] is one.
pub trait State: Clone + PartialEq + Send + Sync {
    /// A move. It is stored in every node, so an `Option` of it should fit in two bytes.
    type Move: Copy + PartialEq + Debug + Send + Sync;

    /// No game is won by more than this. It is 1 for a game without a score.
    const MAX_MARGIN: i8;

    /// No position has more moves than this.
    const MAX_MOVES: usize;

    /// The room that a tree needs for each simulation of a move: for the nodes that it adds, and those that are kept.
    const NODES_PER_SIMULATION: usize = 96;

    /// Who moves next. Sides need not alternate.
    fn mover(&self) -> Colour;

    /// The moves to search, always in the same order: at least one until the game is over.
    /// The tree's proofs hold if the legal moves that are left out are no better.
    fn moves(&self) -> impl ExactSizeIterator<Item = Self::Move>;

    /// The position after a legal move.
    fn after(&self, action: Self::Move) -> Self;

    /// The final margin, once the game is over.
    fn outcome(&self) -> Option<Margin>;

    /// One of [`State::moves`] that is sure to win by [`State::MAX_MARGIN`], if there is one that is quick to find.
    /// The search then sees it even where the evaluator gives it no chance.
    fn knockout(&self) -> Option<Self::Move>;
}

impl<G: Game> State for G {
    type Move = <G as Game>::Move;

    const MAX_MARGIN: i8 = <G as Game>::MAX_MARGIN;
    const MAX_MOVES: usize = MAX_MOVES;

    #[inline(always)]
    fn mover(&self) -> Colour {
        Game::mover(self)
    }

    #[inline(always)]
    fn moves(&self) -> impl ExactSizeIterator<Item = Self::Move> {
        Game::moves(self)
    }

    #[inline(always)]
    fn after(&self, action: Self::Move) -> Self {
        Game::after(self, action)
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Margin> {
        Game::outcome(self)
    }

    #[inline(always)]
    fn knockout(&self) -> Option<Self::Move> {
        Game::knockout(self)
    }
}
