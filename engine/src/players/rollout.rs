//! The search without a network: even priors, and the end of a random game for a value.

use std::sync::{Mutex, PoisonError};

use rand::Rng as _;

use super::NetworkSettings;
use crate::{
    Rng,
    rules::Position,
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

impl<const N: usize> Evaluator<Position<N>> for Rollouts {
    fn evaluate(&self, position: &Position<N>, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        priors.fill(1.0 / priors.len() as f32);
        let (mut rng, mut end) = (self.0.lock().unwrap_or_else(PoisonError::into_inner), *position);
        while let Some(square) = end.legal().iter().nth(rng.random_range(0..end.legal().len().max(1))) {
            end = end.play_unchecked(square);
        }
        Ok(end.outcome().map(Value::from).unwrap_or_default().of(position.mover()))
    }
}
