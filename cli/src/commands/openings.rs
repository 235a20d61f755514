//! `reversi openings`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use reversi_catalog::with_game;
use reversi_core::game::Playable;
pub use reversi_host::openings::{built_in_judge, for_match, for_ratings, sift};

use crate::{game::Game, output::print, progress::Progress, shipped};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi openings > public/openings.txt\n  reversi openings --game gomoku,rule=renju --count 100"
)]
pub struct Openings {
    /// How many
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    /// Fixes the list
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The model that judges them [default: level 6's]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    #[command(flatten)]
    game: Game,
}

impl Openings {
    pub fn run(self) -> Result<()> {
        let spec = self.game.or_of_models(self.model.clone())?.unwrap_or_default();
        with_game!(&spec, |start| self.list(&start))
    }

    fn list<G: Playable>(&self, start: &G) -> Result<()> {
        let judge = shipped::network_or(self.model.as_deref(), start)?;
        let found = sift(start, &*judge, self.count.into(), self.seed, &searching())?;
        ensure!(found.len() == usize::from(self.count), "only {} openings were near even", found.len());
        found.iter().try_for_each(|opening| print(opening.transcript()))
    }
}

/// Shows how far a search for even openings has come.
pub fn searching() -> impl Fn(usize, usize) {
    let progress = Progress::new();
    move |found, count| progress.show("searching", found, count)
}
