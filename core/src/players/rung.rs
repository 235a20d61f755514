//! A step of the fine scale of opponents that runs between the levels.

use serde::{Deserialize, Serialize};

use super::{NetworkSettings, Rating};

/// A level's mind, with a budget of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rung {
    /// Its rating, on the levels' scale.
    pub elo: i32,
    /// The number of the level that it plays with.
    pub level: usize,
    /// For each move.
    pub simulations: u32,
    /// For each move.
    pub solver_nodes: u64,
    /// See [`NetworkSettings::haze`].
    pub haze: f32,
    /// The games that it played against the rung below.
    pub games: u32,
    /// Its score in those, in percent.
    pub score: u8,
}

impl Rung {
    /// The level of this number, as it was rated with these settings.
    pub fn of_level(level: usize, settings: &NetworkSettings, rating: &Rating) -> Self {
        let (simulations, solver_nodes) = (settings.budget.most_simulations(), settings.solver_nodes);
        Self { elo: rating.rating.elo.round() as i32, level, simulations, solver_nodes, ..Self::default() }
    }
}
