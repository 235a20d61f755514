//! How long a search may go on.

use std::time::{Duration, Instant};

/// The caller's clock. Only the thread that starts a search reads it.
pub trait Clock {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}

impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }
}

/// A clock that stands still, for budgets in simulations alone.
#[derive(Clone, Copy, Debug)]
pub struct NoClock;

impl Clock for NoClock {
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

/// A number of new simulations, a time, or whichever of the two ends first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) simulations: u32,
    pub(crate) time: Option<Duration>,
}

impl Budget {
    /// This many simulations, on top of any that a reused tree holds.
    pub const fn simulations(simulations: u32) -> Self {
        Self { simulations, time: None }
    }

    /// As many simulations as fit in `time`.
    pub const fn time(time: Duration) -> Self {
        Self { simulations: u32::MAX, time: Some(time) }
    }

    /// The most simulations that it allows.
    pub const fn most_simulations(self) -> u32 {
        self.simulations
    }

    /// The longest that it allows, if it has a limit in time.
    pub const fn most_time(self) -> Option<Duration> {
        self.time
    }

    /// This budget, but for no longer than `time`.
    pub fn within(self, time: Duration) -> Self {
        Self { time: Some(self.time.map_or(time, |own| own.min(time))), ..self }
    }
}
