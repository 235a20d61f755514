//! Players without a network, to measure others by.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::{
    Rng,
    rules::{History, Position, Square},
};

/// A player that needs no model and no thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Baseline {
    /// Any legal move.
    Random,
    /// The move that flips the most discs, ties at random.
    Greedy,
}

impl Baseline {
    /// Its move, or `None` if the game is over.
    pub fn choose<const N: usize>(self, position: &Position<N>, rng: &mut Rng) -> Option<Square> {
        let mut candidates: Vec<_> = position.legal().iter().collect();
        if self == Self::Greedy {
            let most = candidates.iter().map(|&square| position.flips(square).len()).max()?;
            candidates.retain(|&square| position.flips(square).len() == most);
        }
        candidates.choose(rng).copied()
    }
}

/// A game of `plies` random moves from the standard start, or fewer if it ends first.
pub fn random_game<const N: usize>(plies: usize, rng: &mut Rng) -> History<N> {
    let mut game = History::default();
    for _ in 0..plies {
        let Some(square) = Baseline::Random.choose(game.position(), rng) else { break };
        game.play(square).expect("the move is one of the legal ones");
    }
    game
}
