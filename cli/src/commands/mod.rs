//! The subcommands, each with its arguments.

pub mod analyse;
pub mod arena;
pub mod bench;
pub mod calibrate;
pub mod completions;
mod conditions;
pub mod convert;
pub mod fixtures;
mod forcing;
pub mod matches;
mod measuring;
pub mod openings;
pub mod perft;
pub mod play;
pub mod puzzles;
pub mod report;
pub mod review;
pub mod rungs;
pub mod runs;
pub mod serve;
pub mod show;
pub mod solve;
pub mod training;
pub mod tune;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use reversi_arena::any::shelf_path;
use reversi_catalog::GameSpec;
use reversi_core::{game::Rules, stored::UNNAMED_GAME};
use reversi_host::{cores, read};

/// The side of a board.
#[derive(clap::ValueEnum, Clone, Copy)]
pub enum Size {
    #[value(name = "4")]
    Four = 4,
    #[value(name = "6")]
    Six = 6,
    #[value(name = "8")]
    Eight = 8,
}

impl Size {
    /// A game with the `--size` that was given, if any.
    pub fn apply(size: Option<Self>, spec: GameSpec) -> Result<GameSpec> {
        let Some(size) = size else { return Ok(spec) };
        let own = format!("size={}", size as u8);
        let is_free = spec.name() == UNNAMED_GAME && ["", &own].contains(&spec.options());
        ensure!(is_free, "--size does not go with {spec}; use --game {},size=N", spec.name());
        Ok(GameSpec::new(UNNAMED_GAME, &own)?)
    }
}

/// The folder that is `given`, or else the game's own in `public/`.
fn site_folder<G: Rules>(given: Option<&Path>) -> PathBuf {
    given.map_or_else(|| Path::new("public").join(shelf_path::<G>("")).iter().collect(), Path::to_owned)
}

/// The folder that is `given`, or else the game's own for this command.
fn out_folder<G: Rules>(given: Option<&Path>, command: &str) -> PathBuf {
    let own = match G::NAME {
        UNNAMED_GAME => format!("runs/{command}"),
        name => format!("runs/{command}-{name}"),
    };
    given.map_or(own.into(), Path::to_owned)
}
