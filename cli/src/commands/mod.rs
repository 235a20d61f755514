//! The subcommands, each with its arguments.

pub mod bench;
pub mod fixtures;
pub mod matches;
pub mod perft;
pub mod runs;
pub mod show;
pub mod training;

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
