//! Self-play training in Candle: profiles, the run folder, self-play, replay, learning and reports.

#![cfg_attr(not(feature = "learn"), allow(dead_code, unused_imports))]

#[cfg(feature = "learn")]
mod bench;
mod config;
mod control;
mod error;
mod folder;
#[cfg(feature = "learn")]
mod learn;
mod prediction;
mod replay;
mod report;
#[cfg(feature = "learn")]
mod run;
mod samples;
mod selfplay;

#[cfg(feature = "learn")]
pub use bench::{Rate, bench_train};
pub use config::{ConfigError, Profile};
pub use control::{Control, Ending, Event};
pub use error::TrainError;
pub use folder::{Build, Census, Losses, Metrics, Strength};
#[cfg(feature = "learn")]
pub use folder::{Validation, validate_run};
#[cfg(feature = "learn")]
pub use report::Comparison;
pub use report::report;
#[cfg(feature = "learn")]
pub use run::{Plan, export, init_run, snapshots, train, work};
pub use samples::{Column, Samples};

/// Calls a function that is generic over the game with the start that some `ModelKeys` name, and then its arguments.
macro_rules! for_game {
    ($keys:expr, $function:ident($($argument:expr),*)) => {
        match $keys.game() {
            Ok(game) => reversi_catalog::with_game!(&game, |start| $function(&start, $($argument),*)),
            Err(error) => Err($crate::TrainError::network(error)),
        }
    };
}
use for_game;
