//! How fast the whole search is.

use std::time::Duration;

use crate::{
    game::Tactics,
    search::{Budget, Clock, EvaluationError, Evaluator, Search},
};

/// The simulations that each position gets: about what a strong level spends on a move.
const SIMULATIONS: u32 = 20_000;

/// Searches a round of positions, each from an empty tree, over and over for `time`.
/// Returns the simulations a second.
pub fn simulations_per_second<G: Tactics>(
    evaluator: &dyn Evaluator<G>,
    positions: &[G],
    threads: usize,
    time: Duration,
    clock: &dyn Clock,
) -> Result<f64, EvaluationError> {
    let mut search = Search::new(G::default(), G::PARAMS, 32 * SIMULATIONS as usize);
    let started = clock.now();
    let elapsed = || clock.now().saturating_sub(started);
    let mut simulations = 0u64;
    for position in positions.iter().cycle() {
        search.restart(position.clone());
        let budget = Budget::simulations(SIMULATIONS).within(time.saturating_sub(elapsed()));
        simulations += u64::from(search.run(evaluator, budget, threads, clock, &|| false)?);
        if elapsed() >= time {
            break;
        }
    }
    Ok(simulations as f64 / elapsed().as_secs_f64())
}
