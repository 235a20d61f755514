//! Players without a network, to measure others by.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::{
    Rng,
    board::Square,
    game::{OnSquares, Rules},
};

/// A player that needs no model and no thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Baseline {
    /// Any legal move.
    Random,
    /// The move that gains the most at once, ties at random.
    Greedy,
}

impl Baseline {
    /// Its move, or `None` if the game is over.
    pub fn pick<G: Rules>(self, position: &G, rng: &mut Rng) -> Option<G::Move> {
        let mut candidates = position.legal_moves();
        if self == Self::Greedy {
            let most = candidates.iter().map(|&action| position.greed(action)).max()?;
            candidates.retain(|&action| position.greed(action) == most);
        }
        candidates.choose(rng).copied()
    }

    /// The same for a board of squares.
    pub fn choose<const N: usize>(self, position: &impl OnSquares<N>, rng: &mut Rng) -> Option<Square> {
        self.pick(position.position(), rng)
    }
}
