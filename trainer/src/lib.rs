//! Self-play training in Candle: profiles, the run folder, self-play, replay, learning and reports.

mod bench;
mod config;
mod control;
mod error;
mod folder;
mod learn;
mod replay;
mod report;
mod run;
mod selfplay;

pub use bench::{Rate, bench_train};
pub use config::{ConfigError, Profile};
pub use control::{Control, Ending, Event};
pub use error::TrainError;
pub use folder::{Build, Census, Losses, Metrics, Strength, Validation, validate_run};
pub use report::report;
pub use run::{Plan, export, init_run, snapshots, train, work};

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
