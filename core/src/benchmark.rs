//! How fast the whole search is.

use std::time::Duration;

use crate::{
    game::{Contest, Tactics},
    search::{Budget, Clock, EvaluationError, Evaluator, NoClock, Search},
    seeded,
};

/// The simulations that each position gets: about what a strong level spends on a move.
const SIMULATIONS: u32 = 20_000;

/// What a model that has no kernel searches instead, in order to choose positions.
const SLOW_SIMULATIONS: u32 = 100;

/// How many moves a model plays after an opening, for each position of a round.
const PLIES: [usize; 5] = [12, 2, 20, 6, 16];

/// The games that are played for a position, until one is still open.
const ATTEMPTS: usize = 20;

/// Positions from seeded games of `evaluator` against itself that a search does not solve, since a solved one
/// costs next to nothing. One that `is_fast` tries each with all the simulations that it will be timed with.
pub fn undecided_positions<G: Contest + Tactics>(
    start: &G,
    evaluator: &dyn Evaluator<G>,
    is_fast: bool,
) -> Result<Vec<G>, EvaluationError> {
    let trial = if is_fast { SIMULATIONS } else { SLOW_SIMULATIONS };
    let (mut rng, mut search) = (seeded(0), Search::new(start.clone(), G::PARAMS, 32 * trial as usize));
    let mut open_move = |position: &G, simulations| {
        search.restart(position.clone());
        search.run(evaluator, Budget::simulations(simulations), 1, &NoClock, &|| false)?;
        Ok::<_, EvaluationError>(search.best().filter(|_| search.solved().is_none()).map(|best| best.action))
    };
    let mut positions = Vec::new();
    for plies in PLIES {
        'games: for _ in 0..ATTEMPTS {
            let mut position =
                start.random_opening(*start.opening_plies().start(), &mut rng).position().clone();
            for _ in 0..plies {
                let Some(action) = open_move(&position, trial / 25)? else { continue 'games };
                position = position.after(action);
            }
            if position.moves().len() > 1 && open_move(&position, trial)?.is_some() {
                positions.push(position);
                break;
            }
        }
    }
    Ok(positions)
}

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
