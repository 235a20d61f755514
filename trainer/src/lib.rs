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
pub use folder::{Build, Losses, Metrics, Strength, Validation, validate_run};
pub use report::report;
pub use run::{Plan, export, init_run, snapshots, train, work};

/// Calls a function that is generic over the board, for a size that is known at run time.
macro_rules! for_size {
    ($size:expr, $($function:ident)::+($($argument:expr),*)) => {
        if $size == 4 { $($function)::+::<4>($($argument),*) } else { $($function)::+::<8>($($argument),*) }
    };
}
use for_size;
