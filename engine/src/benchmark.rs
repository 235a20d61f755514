//! The one workload that the binary and the page both time, so that their rates compare.

use std::time::Duration;

use crate::{
    players::random_game,
    rules::Position,
    search::{Clock, EvaluationError, Evaluator},
    seeded,
};

/// How far into a game the positions lie.
const PLIES: [usize; 5] = [24, 8, 40, 16, 32];

/// Searches a fixed round of positions from the opening to the late middle game, each from
/// an empty tree, over and over for `time`. Returns the simulations a second.
pub fn simulations_per_second(
    evaluator: &dyn Evaluator<Position>,
    threads: usize,
    time: Duration,
    clock: &dyn Clock,
) -> Result<f64, EvaluationError> {
    reversi_core::benchmark::simulations_per_second(evaluator, &positions(), threads, time, clock)
}

/// The positions of that round.
pub fn positions() -> Vec<Position> {
    let mut rng = seeded(0);
    PLIES.map(|plies| *random_game::<8>(plies, &mut rng).position()).into()
}
