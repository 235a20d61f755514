//! The subcommands, each with its arguments.

pub mod arena;
pub mod bench;
pub mod calibrate;
pub mod completions;
pub mod convert;
pub mod fixtures;
mod forcing;
pub mod matches;
pub mod openings;
pub mod perft;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod runs;
pub mod serve;
pub mod show;
pub mod solve;
pub mod training;
pub mod tune;

/// The side of a board.
#[derive(clap::ValueEnum, Clone, Copy)]
pub enum Size {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
}

/// The cores that this process may use.
fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
