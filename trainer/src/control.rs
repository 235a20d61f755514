//! How a caller watches long work, and stops it.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use crate::{Metrics, TrainError, error::Result};

/// Something that a run or a worker has to tell.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The run is open.
    Opened {
        /// Its folder.
        folder: &'a Path,
        /// The generations that it has behind it.
        generation: u32,
        /// The generations that it is to have.
        generations: u32,
        /// What it runs on.
        hardware: &'a str,
    },
    /// A part of a generation is under way.
    Progress {
        /// What is being done.
        doing: &'static str,
        /// How much of it is done.
        done: usize,
        /// How much there is.
        total: usize,
    },
    /// A generation is safely on disk.
    Generation {
        /// What it measured.
        metrics: &'a Metrics,
        /// About how long the rest will take.
        left: Duration,
    },
    /// A plain fact.
    Note(String),
    /// Something was wrong, and the work goes on without it.
    Warning(String),
}

/// How work that did not fail came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The run has all its generations.
    Finished,
    /// The caller stopped it. It can be resumed.
    Stopped,
}

impl Ending {
    pub(crate) fn of(result: Result<()>) -> Result<Self> {
        match result {
            Ok(()) => Ok(Self::Finished),
            Err(TrainError::Stopped) => Ok(Self::Stopped),
            Err(error) => Err(error),
        }
    }
}

/// A flag that stops the work, and a function that hears of its events.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    stop: &'a AtomicBool,
    watch: &'a (dyn Fn(Event) + Sync),
}

impl Default for Control<'_> {
    /// Never stops, and tells nobody.
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::new(&NEVER, &|_| {})
    }
}

impl<'a> Control<'a> {
    /// The work stops soon after `stop` is set.
    pub fn new(stop: &'a AtomicBool, watch: &'a (dyn Fn(Event) + Sync)) -> Self {
        Self { stop, watch }
    }

    pub(crate) fn tell(&self, event: Event) {
        (self.watch)(event);
    }

    pub(crate) fn go_on(&self) -> Result<()> {
        if self.stop.load(Relaxed) { Err(TrainError::Stopped) } else { Ok(()) }
    }

    pub(crate) fn progress(&self, doing: &'static str, done: usize, total: usize) -> Result<()> {
        self.tell(Event::Progress { doing, done, total });
        self.go_on()
    }

    /// Waits a moment for another process.
    pub(crate) fn pause(&self) -> Result<()> {
        std::thread::sleep(Duration::from_millis(100));
        self.go_on()
    }
}
