//! `reversi rungs`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::value_parser;
use reversi_catalog::with_game;
use reversi_core::{
    game::{Notation, Playable},
    players::{Level, Rung},
};

use super::{
    measuring::{Measuring, load_ladder, load_snapshot},
    openings, out_folder, site_folder,
};
use crate::{
    game::Game,
    output::{Format, tell, write_file},
    progress::Progress,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  reversi rungs --games 50\n  reversi rungs --game gomoku")]
pub struct Rungs {
    /// The games of the step to Max. A lower step gets as many as take the same time, up to 400 [default: as for calibrate]
    #[arg(long, value_parser = value_parser!(u32).range(2..=100_000))]
    games: Option<u32>,
    /// The folder of the ladder.json that gets the rungs [default: public, or public/GAME]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Where the games are kept, so that the same command resumes [default: runs/rungs, or runs/rungs-GAME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    measuring: Measuring,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    format: Format,
}

impl Rungs {
    pub fn run(self) -> Result<()> {
        with_game!(&self.game.named.clone().unwrap_or_default(), |start| self.measure(&start))
    }

    fn measure<G: Playable + Notation>(&self, usual: &G) -> Result<()> {
        let (site, out) =
            (site_folder::<G>(self.site.as_deref()), out_folder::<G>(self.out.as_deref(), "rungs"));
        let path = site.join("ladder.json");
        let ladder = load_ladder::<G>(&path)?;
        let rated_in = ladder.variant().and_then(|variant| variant.split_once(','));
        let start = &rated_in.map_or(Ok(usual.clone()), |(_, options)| G::start_with(options))?;
        let mut levels = Vec::new();
        for checkpoint in ladder.levels().iter().filter_map(Level::checkpoint) {
            let (snapshot, bytes) = load_snapshot(&site.join(&checkpoint.file), start)?;
            checkpoint.verify(&bytes)?;
            levels.push(snapshot);
        }
        let openings = openings::for_ratings(
            start,
            self.measuring.seed,
            openings::built_in_judge,
            &openings::searching(),
        )?;
        let calibration =
            self.measuring.calibration(start, &out, &openings, ladder.thinking().clone(), self.games);

        let (progress, mut played) = (Progress::new(), 0_usize);
        let rungs = calibration.rungs(&ladder, &levels, &mut || {
            played += 1;
            if played.is_power_of_two() && played >= 1000 {
                progress.line(format_args!("{played} games so far"));
            }
        })?;
        drop(progress);
        let unfinished = site.join("ladder.json.new");
        write_file(&unfinished, serde_json::to_string_pretty(&ladder.with_rungs(rungs.clone())?)? + "\n")?;
        fs::rename(unfinished, &path).with_context(|| format!("cannot write {}", path.display()))?;
        tell(format_args!("the rungs are in {}; build the site and the binary again", path.display()));
        rungs.iter().try_for_each(
            |rung @ Rung { elo, level, simulations, solver_nodes, haze, games, score, .. }| {
                let step = if *games > 0 {
                    format!(": {score}% of {games} games against the one below")
                } else {
                    String::new()
                };
                self.format.print(
                    rung,
                    format_args!(
                        "{elo:5}  level{level},sims={simulations},nodes={solver_nodes},haze={haze}{step}"
                    ),
                )
            },
        )
    }
}
