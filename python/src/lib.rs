//! `reversi_zero._native`. It hands over text, JSON and bytes, of which `reversi_zero/` makes what users see.

mod calling;
mod game;
mod matches;
mod player;
mod samples;

/// The system's allocator hands a tree's memory back after each search, and faults it in again.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        game::{Game, Records},
        matches::play_match,
        player::{Player, game_of},
        samples::{Samples, run_samples, self_play},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
