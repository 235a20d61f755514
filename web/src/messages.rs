//! What the page and the worker say to each other. Both come from one build, so the format needs no version.

use reversi_engine::{
    players::{Baseline, Checkpoint, Think, Thinking},
    rules::Square,
};
use serde::{Deserialize, Serialize};

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Drop any task in progress that needs a network, and read these bytes as the one that the checkpoint names.
    LoadModel(Checkpoint, #[serde(with = "serde_bytes")] Vec<u8>),
    /// Drop any task in progress, and begin this one.
    Start(TaskId, Task),
    /// Drop any task in progress.
    Cancel,
}

/// From the worker to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// This network is ready, or its file is refused for this reason.
    Model(Checkpoint, Result<(), String>),
    /// A task is done, or could not be done for this reason.
    Task(TaskId, Result<Answer, String>),
}

/// Pairs a reply with its request, so that the page can drop one that comes too late.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskId(u32);

impl TaskId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// Work that the worker does in slices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move.
    Move {
        /// Who chooses.
        opponent: Opponent,
        /// The position, as a board string.
        board: String,
        /// Fixes the random choices of one game.
        seed: u32,
    },
    /// Time the search on each number of threads.
    Measure,
}

/// The result of a [`Task`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The chosen move.
    Move {
        /// Where to play.
        square: Square,
        /// How many threads searched, if the opponent searches.
        threads: Option<usize>,
        /// The share of its budget that it had used, if it ran out of time.
        cut_short_at: Option<f32>,
    },
    /// One speed for each number of threads, from 1 up.
    Speeds(Vec<Speed>),
}

/// How fast the search runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speed {
    /// On how many threads.
    pub threads: usize,
    /// Their simulations together.
    pub sims_per_second: f64,
}

/// Who plays against the person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    /// A rule that needs no model.
    Baseline(Baseline),
    /// The network that is loaded, at one of a ladder's thinking times.
    Network(Thinking, Think),
}
