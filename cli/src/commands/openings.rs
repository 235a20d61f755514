//! `reversi openings`.

use anyhow::{Result, ensure};
use reversi_arena::{near_even, random_openings};

use crate::{output::print, progress::Progress, shipped};

/// Most random openings are lopsided, so this many are drawn for each one wanted.
const CANDIDATES_EACH: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi openings > public/openings.txt")]
pub struct Openings {
    /// How many
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    /// Fixes the list
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Openings {
    pub fn run(self) -> Result<()> {
        let (count, network, progress) = (usize::from(self.count), shipped::network()?, Progress::new());
        let mut found = Vec::new();
        for candidates in random_openings(CANDIDATES_EACH * count + 1000, self.seed).chunks(100) {
            if found.len() < count {
                found.extend(near_even(candidates, &*network)?);
                progress.show("searching", found.len(), count);
            }
        }
        drop(progress);
        ensure!(found.len() >= count, "only {} openings were near even", found.len());
        found[..count].iter().try_for_each(|opening| print(opening.transcript()))
    }
}
