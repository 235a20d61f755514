//! Times the search on each number of threads, and the solver.

use std::{sync::Arc, time::Duration};

use reversi_core::{benchmark::simulations_per_second, search::Clock, search::Evaluator};

use super::{
    loading::IS_SLOW,
    searched::{Failure, Searched, Solver},
};
use crate::any::messages::Speed;

/// Long enough for a desktop to go through the benchmark's positions, and short enough
/// that the thread counts meet the same changes in the machine's load.
const SAMPLE_TIME: Duration = Duration::from_millis(300);

/// The samples for each number of threads. Their median is spared both a busy moment and the
/// first sample, during which the browser is still optimising the code.
const ROUNDS: usize = 9;

/// The thread counts take turns, so that a device that warms up or gets busy slows them all alike.
pub(super) struct SearchTiming<G: Searched> {
    threads: usize,
    network: Arc<dyn Evaluator<G>>,
    positions: Vec<G>,
    samples: Vec<f64>,
}

impl<G: Searched> SearchTiming<G> {
    /// A measurement of every number of threads up to `threads`.
    pub fn new(threads: usize, network: Arc<dyn Evaluator<G>>) -> Result<Self, Failure> {
        Ok(Self {
            threads,
            // Without proofs there is no need of long trials, during which a slow network's worker would be taken for dead.
            positions: G::timed_positions(&*network, !IS_SLOW && G::HAS_SOLVER)?,
            network,
            samples: Vec::new(),
        })
    }

    /// Takes one sample, and returns the speeds if that was the last.
    pub fn advance(&mut self, clock: &dyn Clock) -> Result<Option<Vec<Speed>>, Failure> {
        let threads = 1 + self.samples.len() % self.threads;
        self.samples.push(simulations_per_second(
            &*self.network,
            &self.positions,
            threads,
            SAMPLE_TIME,
            clock,
        )?);
        Ok((self.samples.len() == ROUNDS * self.threads).then(|| speeds(&self.samples, self.threads)))
    }
}

fn speeds(samples: &[f64], most: usize) -> Vec<Speed> {
    let speed = |threads: usize| {
        let own = samples[threads - 1..].iter().step_by(most).copied().collect();
        Speed { threads, sims_per_second: median(own) }
    };
    (1..=most).map(speed).collect()
}

/// The solver's nodes a second in each of its problems so far.
#[derive(Default)]
pub(super) struct SolverTiming(Vec<f64>);

impl SolverTiming {
    /// Takes one sample, and returns their median if that was the last.
    pub fn advance<G: Searched>(
        &mut self,
        network: &Arc<dyn Evaluator<G>>,
        clock: &dyn Clock,
    ) -> Result<Option<f64>, Failure> {
        self.0.push(G::Solver::speed(self.0.len() as u64, network, SAMPLE_TIME, clock)?);
        Ok((self.0.len() == ROUNDS).then(|| median(self.0.clone())))
    }
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2].round()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_thread_count_gets_the_median_of_its_own_samples() {
        let speeds = speeds(&[1.0, 90.0, 50.4, 2.0, 51.0, 80.0], 2);
        let speeds: Vec<_> = speeds.iter().map(|s| (s.threads, s.sims_per_second)).collect();
        assert_eq!(speeds, [(1, 50.0), (2, 80.0)]);
    }
}
