//! What the page and the worker say to each other. Both come from one build, so the format needs no version.

use reversi_engine::rules::Square;
use serde::{Deserialize, Serialize};

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Read this ONNX file as the network. No task that needs one may be in progress.
    LoadModel(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Drop any task in progress, and begin this one.
    Start(TaskId, Task),
    /// Drop any task in progress.
    Cancel,
}

/// From the worker to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The network is ready, or the file is refused for this reason.
    Model(Result<(), String>),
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

impl Task {
    pub(crate) fn needs_model(&self) -> bool {
        match self {
            Self::Move { opponent, .. } => opponent.needs_model(),
            Self::Measure => true,
        }
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// Plays any legal move.
    Random,
    /// Flips the most discs.
    Greedy,
    /// Searches with the trained network.
    Network,
}

impl Opponent {
    /// From the weakest, which is level 1.
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Network];

    /// What the page calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "Random",
            Self::Greedy => "Greedy",
            Self::Network => "Network",
        }
    }

    pub(crate) fn needs_model(self) -> bool {
        self == Self::Network
    }
}
