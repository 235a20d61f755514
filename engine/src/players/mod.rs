//! Ways to choose a move, and the specs that name them.

mod minimax;

pub use minimax::{Minimax, MinimaxWeights};
use reversi_core::game::Rules;
pub use reversi_core::{
    options::SpecError,
    players::{
        Baseline, Checkpoint, Estimate, Ladder, LadderError, Level, LevelOptions, Mind, NetworkSettings,
        PlayerSpec, Rating, Rollouts, Think, Thinking,
    },
};

use crate::{
    Rng,
    rules::{History, Position},
};

/// Chooses moves with the exact solver as far as its budget reaches, and otherwise by search.
pub type NetworkPlayer<const N: usize = 8> = reversi_core::players::NetworkPlayer<Position<N>>;

/// A game of `plies` random moves from the standard start, or fewer if it ends first.
pub fn random_game<const N: usize>(plies: usize, rng: &mut Rng) -> History<N> {
    Position::start().random_opening(plies, rng)
}
