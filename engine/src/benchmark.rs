//! The one workload that the binary and the page both time, so that their rates compare.

use std::time::Duration;

use crate::{
    players::random_game,
    rules::Position,
    search::{Budget, Clock, EvaluationError, Evaluator, Params, Search},
    seeded,
};

/// The simulations that each position gets: about what a strong level spends on a move.
const SIMULATIONS: u32 = 20_000;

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
    let mut rng = seeded(0);
    let positions = PLIES.map(|plies| *random_game::<8>(plies, &mut rng).position());
    let mut search = Search::new(Position::start(), Params::default(), 32 * SIMULATIONS as usize);
    let started = clock.now();
    let elapsed = || clock.now().saturating_sub(started);
    let mut simulations = 0u64;
    for position in positions.into_iter().cycle() {
        search.restart(position);
        let budget = Budget::simulations(SIMULATIONS).within(time.saturating_sub(elapsed()));
        simulations += u64::from(search.run(evaluator, budget, threads, clock, &|| false)?);
        if elapsed() >= time {
            break;
        }
    }
    Ok(simulations as f64 / elapsed().as_secs_f64())
}
