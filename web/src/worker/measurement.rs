//! Times the search on each number of threads, and the solver.

use std::{sync::Arc, time::Duration};

use reversi_engine::{
    benchmark::simulations_per_second,
    players::random_game,
    rules::Position,
    search::{Clock, EvaluationError, Evaluator},
    seeded,
    solver::{Goal, Solver},
};

use crate::messages::Speed;

/// Long enough for a desktop to go through the benchmark's positions, and short enough
/// that the thread counts meet the same changes in the machine's load.
const SAMPLE_TIME: Duration = Duration::from_millis(300);

/// The samples for each number of threads. Their median is spared both a busy moment and the
/// first sample, during which the browser is still optimising the code.
const ROUNDS: usize = 9;

/// The thread counts take turns, so that a device that warms up or gets busy slows them all alike.
pub(super) struct SearchTiming {
    threads: usize,
    samples: Vec<f64>,
}

impl SearchTiming {
    /// A measurement of every number of threads up to `threads`.
    pub(super) fn new(threads: usize) -> Self {
        Self { threads, samples: Vec::new() }
    }

    /// Takes one sample, and returns the speeds if that was the last.
    pub(super) fn advance(
        &mut self,
        evaluator: &dyn Evaluator<Position>,
        clock: &dyn Clock,
    ) -> Result<Option<Vec<Speed>>, EvaluationError> {
        let threads = 1 + self.samples.len() % self.threads;
        self.samples.push(simulations_per_second(evaluator, threads, SAMPLE_TIME, clock)?);
        Ok((self.samples.len() == ROUNDS * self.threads).then(|| self.speeds()))
    }

    fn speeds(&self) -> Vec<Speed> {
        let speed = |threads: usize| {
            let own = self.samples[threads - 1..].iter().step_by(self.threads).copied().collect();
            Speed { threads, sims_per_second: median(own) }
        };
        (1..=self.threads).map(speed).collect()
    }
}

/// Solves the ends of seeded random games from 20 empties, each for one sample's time at most.
pub(super) struct SolverTiming {
    solver: Box<Solver>,
    samples: Vec<f64>,
}

impl SolverTiming {
    pub(super) fn new(network: Arc<dyn Evaluator<Position>>) -> Self {
        Self { solver: Box::new(Solver::new(Some(network), 1 << 24)), samples: Vec::new() }
    }

    /// Takes one sample, and returns the median of the nodes a second if that was the last.
    pub(super) fn advance(&mut self, clock: &dyn Clock) -> Result<Option<f64>, EvaluationError> {
        self.solver.begin(random_game(40, &mut seeded(self.samples.len() as u64)).position());
        let started = clock.now();
        let elapsed = || clock.now().saturating_sub(started);
        self.solver.run(Goal::EveryMargin, u64::MAX, 1, &|| elapsed() >= SAMPLE_TIME)?;
        self.samples.push(self.solver.nodes() as f64 / elapsed().as_secs_f64().max(1e-3));
        Ok((self.samples.len() == ROUNDS).then(|| median(self.samples.clone())))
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
        let measurement = SearchTiming { threads: 2, samples: vec![1.0, 90.0, 50.4, 2.0, 51.0, 80.0] };
        let speeds: Vec<_> = measurement.speeds().iter().map(|s| (s.threads, s.sims_per_second)).collect();
        assert_eq!(speeds, [(1, 50.0), (2, 80.0)]);
    }
}
