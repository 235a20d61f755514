//! Othello: its rules, notation and solver, with the core's search, networks and players as they play it.
//!
//! The engine has no files, processes or clock of its own, and builds for wasm32.

pub mod benchmark;
mod contest;
mod features;
pub mod fixtures;
pub mod notation;
pub mod players;
pub mod review;
pub mod rules;
pub mod solver;
mod tactics;

pub use reversi_core::{Rng, seeded};

/// Model files, and the `lines` network: its patterns, its weights and the kernel that runs it.
pub mod network {
    pub use reversi_core::{
        lines::{BLOCKS, Feature, Features, HIDDEN, Head, Layout, Network, TABLE_SCALE, Weights},
        model::{Architecture, Attribute, FORMAT_VERSION, Graph, ModelError, ModelFile, Origin, softmax},
    };
}

/// PUCT search over any [`Game`](search::Game), guided by any [`Evaluator`](search::Evaluator).
pub mod search {
    // `State` stays out: beside `Game` in a glob import, its methods would be ambiguous.
    pub use reversi_core::search::{
        Budget, Clock, EvaluationError, Evaluator, Game, MAX_MOVES, MoveReport, MoverValue, NoClock, Params,
        Search, Value,
    };
}

/// Text as editors save it, and JSON that has a version.
pub mod text {
    pub use reversi_core::{
        stored::{VersionedError, read_versioned},
        text::decode,
    };
}
