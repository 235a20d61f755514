//! What the threads of one run share, in either kind of search: its budget, and whether it is over.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use super::{Budget, Clock, EvaluationError};

/// Whether `stop` says so, or the budget's time has passed since now.
pub(super) fn timed<'a>(
    budget: Budget,
    clock: &'a dyn Clock,
    stop: &'a dyn Fn() -> bool,
) -> impl Fn() -> bool + 'a {
    let deadline = budget.time.map(|time| clock.now().saturating_add(time));
    move || deadline.is_some_and(|deadline| clock.now() >= deadline) || stop()
}

pub(super) struct Crew {
    unclaimed: AtomicU32,
    stopped: AtomicBool,
    failure: OnceLock<EvaluationError>,
}

impl Crew {
    pub fn new(simulations: u32) -> Self {
        let (stopped, failure) = Default::default();
        Self { unclaimed: AtomicU32::new(simulations), stopped, failure }
    }

    /// Takes up to `wanted` simulations from the budget, and none once the run is over.
    #[inline]
    pub fn claim<const SHARED: bool>(&self, wanted: u32) -> u32 {
        if self.stopped.load(Relaxed) {
            return 0;
        }
        let take = |left: u32| left.saturating_sub(wanted);
        let left = if SHARED {
            self.unclaimed.update(Relaxed, Relaxed, take)
        } else {
            let left = self.unclaimed.load(Relaxed);
            self.unclaimed.store(take(left), Relaxed);
            left
        };
        wanted.min(left)
    }

    #[inline]
    pub fn stop_if(&self, is_over: bool) {
        if is_over {
            self.stopped.store(true, Relaxed);
        }
    }

    pub fn fail(&self, error: EvaluationError) {
        self.failure.get_or_init(|| error);
        self.stop_if(true);
    }

    /// The first failure, if there was one.
    pub fn finish(self) -> Result<(), EvaluationError> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }
}
