//! `reversi arena`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::value_parser;
use reversi_arena::{Standings, any::RoundRobin};
use reversi_catalog::with_game;
use reversi_core::game::{Notation, Playable};
use reversi_trainer::snapshots;

use super::{
    conditions::{Conditions, distinct_games},
    matches::PLAYERS,
    openings, out_folder,
};
use crate::{
    output::{Format, tell, write_file},
    progress::Progress,
};

/// The entrant that is rated 0.
const ANCHOR: &str = "random";

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExamples:\n  reversi arena greedy minimax model.onnx,sims=64\n  reversi arena greedy --run DIR --neighbours 2"))]
pub struct Arena {
    /// The players. Random always takes part, and is rated 0
    #[arg(required_unless_present = "run")]
    players: Vec<String>,
    /// Also enter the snapshots and the latest model of this run
    #[arg(long, value_name = "DIR")]
    run: Option<PathBuf>,
    /// The options of those models
    #[arg(long, default_value = "sims=64", requires = "run")]
    options: String,
    /// The games of each match, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Only players this close in the list meet, so list them from weak to strong [default: all meet]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    neighbours: Option<u16>,
    /// Where the games, the ratings and their plot are kept [default: runs/arena, or runs/arena-GAME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    format: Format,
}

/// Writes the ratings as JSON, as text and as a plot, beside the games in `folder`.
pub fn write_standings(folder: &Path, standings: &Standings) -> Result<()> {
    write_file(&folder.join("ratings.json"), serde_json::to_string_pretty(standings)? + "\n")?;
    write_file(&folder.join("ratings.txt"), format!("{standings}\n"))?;
    write_file(&folder.join("ratings.svg"), standings.plot())?;
    tell(format_args!("the games, the ratings and their plot are in {}", folder.display()));
    Ok(())
}

impl Arena {
    pub fn run(self) -> Result<()> {
        let models = self.run.as_deref().map(snapshots).transpose()?.unwrap_or_default();
        let players: Vec<_> = self.players.iter().map(String::as_str).collect();
        let latest = models.last().map(|(_, path)| path.clone());
        let spec = self.conditions.game(&players, latest.as_slice())?;
        with_game!(&spec, |start| self.play(&start, &models))
    }

    fn play<G: Playable + Notation>(&self, start: &G, models: &[(u64, PathBuf)]) -> Result<()> {
        let specs = [ANCHOR].into_iter().chain(
            self.players.iter().map(String::as_str).filter(|&spec| !spec.eq_ignore_ascii_case(ANCHOR)),
        );
        let mut entrants: Vec<_> =
            specs.map(|spec| self.conditions.entrant(spec, start)).collect::<Result<_>>()?;
        for (games, path) in models {
            let entrant = self.conditions.entrant(&format!("{},{}", path.display(), self.options), start)?;
            entrants.push(entrant.named(&format!("{games} games,{}", self.options)));
        }
        ensure!(entrants.len() > 1, "an arena needs a player beside {ANCHOR}");

        let by_default = || {
            openings::for_ratings(
                start,
                self.conditions.seed,
                openings::built_in_judge,
                &openings::searching(),
            )
        };
        let openings = self.conditions.openings(start, by_default)?;
        distinct_games(&entrants, &openings, self.games as usize);

        let mut round_robin = RoundRobin::new(&entrants, &openings);
        round_robin.pairs = self.games.div_ceil(2) as usize;
        round_robin.reach = self.neighbours.map_or(usize::MAX, usize::from);
        (round_robin.seed, round_robin.jobs) = (self.conditions.seed, self.conditions.jobs(&entrants));
        let (progress, out) = (Progress::new(), out_folder::<G>(self.out.as_deref(), "arena"));
        let standings = round_robin.play(&out, |done, total| progress.show("playing", done, total))?;
        drop(progress);
        write_standings(&out, &standings)?;
        self.format.print(&standings, &standings)
    }
}
