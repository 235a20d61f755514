//! What `calibrate` and `rungs` share.

use std::path::Path;

use anyhow::{Context, Result};
use clap::value_parser;
use reversi_arena::any::{Calibration, Snapshot};
use reversi_core::{
    game::{History, Playable},
    players::{Ladder, Thinking},
};

use super::{cores, read};

/// How a ladder's games are played.
#[derive(clap::Args)]
pub struct Measuring {
    /// Fixes the openings and the players' random choices
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many games are played at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Measuring {
    /// With the game's own number of `games`, unless one is given.
    pub fn calibration<'a, G: Playable>(
        &self,
        start: &G,
        out: &'a Path,
        openings: &'a [History<G>],
        thinking: Thinking,
        games: Option<u32>,
    ) -> Calibration<'a, G> {
        let mut calibration = Calibration::for_start(start, out, openings, thinking);
        calibration.games = games.map_or(calibration.games, |games| games as usize);
        (calibration.seed, calibration.jobs) = (self.seed, self.jobs.map_or(cores(), usize::from));
        calibration
    }
}

pub fn load_ladder<G: Playable>(path: &Path) -> Result<Ladder> {
    Ladder::read_for(&read(path)?, G::NAME).with_context(|| path.display().to_string())
}

pub fn load_snapshot<G: Playable>(path: &Path, start: &G) -> Result<(Snapshot<G>, Vec<u8>)> {
    let bytes = read(path)?;
    Ok((Snapshot::load_for(&bytes, start).with_context(|| path.display().to_string())?, bytes))
}
