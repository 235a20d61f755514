//! The search without a network: even priors, and the end of a random game for a value.

use std::sync::{Mutex, PoisonError};

use super::NetworkSettings;
use crate::{
    Rng,
    game::Rules,
    search::{Budget, EvaluationError, Evaluator, MoverValue, Value},
    seeded,
};

/// An evaluator that plays on at random. It is a yardstick, and never feeds training.
pub struct Rollouts(Mutex<Rng>);

impl Rollouts {
    /// Rollouts that `seed` fixes.
    pub fn new(seed: u64) -> Self {
        Self(Mutex::new(seeded(seed)))
    }

    /// How to search with them: wider than with a network, since one rollout says little, and without the solver.
    pub fn settings(simulations: u32) -> NetworkSettings {
        let mut settings = NetworkSettings::new(Budget::simulations(simulations));
        (settings.params.exploration, settings.params.first_play_reduction) = (3.0, -10.0);
        NetworkSettings { solver_nodes: 0, ..settings }
    }
}

impl<G: Rules> Evaluator<G> for Rollouts {
    fn evaluate(&self, position: &G, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        priors.fill(1.0 / priors.len() as f32);
        let margin = position.playout(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
        Ok(Value::from(margin).of(position.mover()))
    }
}
