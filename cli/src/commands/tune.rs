//! `reversi tune`.

use std::{
    fs::{self, File},
    ops::ControlFlow,
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use rand::Rng as _;
use reversi_arena::{Entrant, Evolution, Match, random_openings, write_weights};
use reversi_engine::seeded;

use super::{cores, matches::percentages};
use crate::output::{Format, tell, write_file};

/// The games in which the champion is measured.
const FINAL_GAMES: usize = 2000;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  reversi tune -o weights.json\n  reversi match minimax,weights=weights.json minimax"
)]
pub struct Tune {
    /// The file to write, for `minimax,weights=FILE`
    #[arg(short, long, value_name = "FILE", default_value = "minimax-weights.json")]
    output: PathBuf,
    /// How many generations are bred
    #[arg(long, default_value_t = 30)]
    generations: u32,
    /// How many sets of weights each has
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u16).range(2..))]
    population: u16,
    /// The games that each plays against the default weights, in each generation
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u16).range(2..))]
    games: u16,
    /// The depth at which they play
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(1..=12))]
    depth: u32,
    /// Fixes the result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    format: Format,
}

impl Tune {
    pub fn run(self) -> Result<()> {
        let path = self.output.display();
        let name = path.to_string();
        ensure!(
            !name.contains(',') && !name.to_lowercase().ends_with(".onnx"),
            "a player spec cannot name {path} as weights"
        );
        let is_new = !self.output.exists();
        let file = File::options().append(true).create(true).open(&self.output);
        if file.and_then(|file| file.metadata()).with_context(|| format!("cannot write {path}"))?.len() > 0 {
            Entrant::<8>::load(&format!("minimax,weights={path}")).context("will not overwrite")?;
        } else if is_new {
            fs::remove_file(&self.output)?;
        }

        let [evolution_seed, final_seed] = seeded(self.seed).random();
        let mut evolution =
            Evolution::new(self.population.into(), self.depth, self.games.into(), evolution_seed);
        for generation in 1..=self.generations {
            let score = 100.0 * evolution.step()?;
            tell(format_args!(
                "generation {generation}/{}: a mean of {score:.1}% against the defaults",
                self.generations
            ));
        }
        write_file(&self.output, write_weights(&evolution.champion()?))?;

        let defaults = format!("minimax,depth={}", self.depth);
        let (tuned, defaults) =
            (Entrant::<8>::load(&format!("{defaults},weights={path}"))?, Entrant::load(&defaults)?);
        let openings = random_openings(FINAL_GAMES / 2, final_seed);
        let score = Match::new([&tuned, &defaults], &openings, FINAL_GAMES, final_seed)
            .play(cores(), |_, _| ControlFlow::Continue(()))?;
        let text = format!(
            "{} scores {} against the defaults, over {FINAL_GAMES} new games",
            tuned.name(),
            percentages(&score)
        );
        self.format.print(&score, text)
    }
}
