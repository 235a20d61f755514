//! Times the search on each number of threads.

use std::time::Duration;

use reversi_engine::{
    benchmark::simulations_per_second,
    rules::Position,
    search::{Clock, EvaluationError, Evaluator},
};

use crate::messages::Speed;

/// Long enough for a desktop to go through the benchmark's positions, and short enough
/// that the thread counts meet the same changes in the machine's load.
const SAMPLE_TIME: Duration = Duration::from_millis(300);

/// The samples for each number of threads. Their median is spared both a busy moment and the
/// first sample, during which the browser is still optimising the code.
const ROUNDS: usize = 9;

/// The thread counts take turns, so that a device that warms up or gets busy slows them all alike.
pub(super) struct Measurement {
    threads: usize,
    samples: Vec<f64>,
}

impl Measurement {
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
            let mut own: Vec<_> = self.samples[threads - 1..].iter().step_by(self.threads).copied().collect();
            own.sort_by(f64::total_cmp);
            Speed { threads, sims_per_second: own[own.len() / 2].round() }
        };
        (1..=self.threads).map(speed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_thread_count_gets_the_median_of_its_own_samples() {
        let measurement = Measurement { threads: 2, samples: vec![1.0, 90.0, 50.4, 2.0, 51.0, 80.0] };
        let speeds: Vec<_> = measurement.speeds().iter().map(|s| (s.threads, s.sims_per_second)).collect();
        assert_eq!(speeds, [(1, 50.0), (2, 80.0)]);
    }
}
