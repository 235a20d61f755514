//! `reversi calibrate`.

use std::{
    fs,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{ArgGroup, value_parser};
use reversi_arena::{
    Calibrated,
    any::{Snapshot, shelved_ladder, shelved_model},
};
use reversi_catalog::with_game;
use reversi_core::{
    game::{Notation, Playable},
    players::{Ladder, Level, Think, Thinking},
};
use reversi_trainer::snapshots;

use super::{
    arena::write_standings,
    matches::percentages,
    measuring::{Measuring, load_ladder, load_snapshot},
    openings, out_folder, site_folder,
};
use crate::{
    game::{Game, ladder_game},
    output::{Format, tell, write_file},
    progress::Progress,
    shipped::SHELF,
};

/// What level 3 should score against Greedy.
const FIRST_STEP: RangeInclusive<f64> = 0.7..=0.9;

/// The Elo that each thinking time should add.
const THINKING_STEP: f64 = 80.0;

#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("models").required(true).multiple(true)),
    after_help = "Examples:\n  reversi calibrate --run runs/mine        # a new ladder in public/, in about an hour on two cores\n  \
                  reversi calibrate --run runs/mine --games 10   # a rough one, in a few\n  reversi calibrate runs/mine/model.onnx"
)]
pub struct Calibrate {
    /// Only rate this model's four thinking times, and leave the ladder as it is
    #[arg(group = "models", conflicts_with_all = ["run", "snapshot"])]
    model: Option<PathBuf>,
    /// A run whose snapshots and latest model may become levels; may be repeated
    #[arg(long, value_name = "DIR", group = "models")]
    run: Vec<PathBuf>,
    /// Further models that may become levels
    #[arg(long, value_name = "FILE", num_args = 1.., group = "models")]
    snapshot: Vec<PathBuf>,
    /// The games of each entrant at Max; shorter thinking times get more [default: 200 in Othello, 12 in Gomoku, 8 in Go, 6 in chess]
    #[arg(long, value_parser = value_parser!(u32).range(2..=100_000))]
    games: Option<u32>,
    /// Where ladder.json and its models go. A ladder.json that is there gives the budgets [default: public, or public/GAME]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Where the games, the ratings and their plot are kept [default: runs/calibrate, or runs/calibrate-GAME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    measuring: Measuring,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    format: Format,
}

/// The budgets of the ladder in `site`, or else of the built-in one, or else those that the game plans.
fn thinking<G: Playable>(site: &Path) -> Result<Thinking> {
    let path = site.join("ladder.json");
    let ladder = match path.exists() {
        true => Some(load_ladder::<G>(&path)?),
        false => shelved_ladder::<G>(SHELF).ok(),
    };
    Ok(ladder.map_or_else(|| Thinking::planned(&G::LADDER), |ladder| ladder.thinking().clone()))
}

/// Says where a ladder falls short of good opponents.
fn warn(Calibrated { ladder, first_step, .. }: &Calibrated) {
    if !FIRST_STEP.contains(&first_step.score) {
        tell("warning: no snapshot scores 70-90% against Greedy; add some from the start of a run");
    }
    for (number, level) in (1..).zip(ladder.levels()) {
        for (think, step) in level.ratings.iter().filter_map(|(think, rating)| Some((think, rating.step?))) {
            if *think == Think::Casual && step.interval[0] <= 0.0 {
                tell(format_args!("warning: level {number} cannot be told from the one below"));
            } else if *think != Think::Casual && step.elo < THINKING_STEP {
                tell(format_args!("warning: {think} adds only {:.0} Elo to level {number}", step.elo));
            }
        }
    }
}

impl Calibrate {
    pub fn run(self) -> Result<()> {
        let mut paths: Vec<_> = self.model.iter().chain(&self.snapshot).cloned().collect();
        for run in &self.run {
            paths.extend(snapshots(run)?.into_iter().map(|(_, path)| path));
        }
        let spec = self.game.named.clone().map_or_else(|| ladder_game(paths.last().cloned()), Ok)?;
        with_game!(&spec, |start| self.calibrate(&start, &paths))
    }

    fn calibrate<G: Playable + Notation>(&self, start: &G, paths: &[PathBuf]) -> Result<()> {
        let site = site_folder::<G>(self.site.as_deref());
        let (thinking, out) = (thinking::<G>(&site)?, out_folder::<G>(self.out.as_deref(), "calibrate"));
        // The bytes are kept, since a run that goes on replaces its latest model, and a level its own file.
        let (snapshots, files): (Vec<_>, Vec<_>) =
            paths.iter().map(|path| load_snapshot(path, start)).collect::<Result<_>>()?;
        let most_trained =
            snapshots.iter().max_by_key(|each| each.checkpoint().games).context("no model is given")?;
        let openings = openings::for_ratings(
            start,
            self.measuring.seed,
            |_| Ok(most_trained.evaluator()),
            &openings::searching(),
        )?;

        let calibration = self.measuring.calibration(start, &out, &openings, thinking, self.games);

        let (progress, mut told) = (Progress::new(), None);
        let watch = &mut |think: Think, done, due| {
            if told.replace((think, due)) != Some((think, due)) {
                progress.line(format_args!("playing up to {due} games at {think}"));
            }
            progress.show(think.name(), done, due);
        };
        let standings = match &self.model {
            Some(model) => {
                let levels = built_in_levels(start)?;
                let company: Vec<_> = levels.iter().map(|(name, level)| (name.clone(), level)).collect();
                calibration.rate((model.display().to_string(), most_trained), &company, watch)?
            }
            None => {
                let models = site.join("models");
                fs::create_dir_all(&models).with_context(|| format!("cannot create {}", models.display()))?;
                let calibrated = calibration.ladder(&snapshots, watch)?;
                write_file(&out.join("snapshots.txt"), format!("{}\n", calibrated.snapshots))?;
                install(&calibrated.ladder, &snapshots, &files, &site)?;
                tell(format_args!("level 3 scores {} against Greedy", percentages(&calibrated.first_step)));
                warn(&calibrated);
                tell(format_args!(
                    "the ladder is in {}; measure its rungs with `reversi rungs`, and build the site and the binary again",
                    site.display()
                ));
                calibrated.standings
            }
        };
        drop(progress);
        write_standings(&out, &standings)?;
        self.format.print(&standings, &standings)
    }
}

/// The networks of the built-in ladder, by their names.
fn built_in_levels<G: Playable>(start: &G) -> Result<Vec<(String, Snapshot<G>)>> {
    let mut levels = Vec::new();
    for (number, level) in (1..).zip(shelved_ladder::<G>(SHELF)?.levels()) {
        if let Some(checkpoint) = level.checkpoint() {
            let (name, bytes) = (format!("level{number}"), shelved_model::<G>(SHELF, checkpoint)?);
            levels.push((name.clone(), Snapshot::load_for(bytes, start).context(name)?));
        }
    }
    Ok(levels)
}

/// Writes a ladder to `site`, with the `files` of those `snapshots` that it has picked.
fn install<G: Playable>(
    ladder: &Ladder,
    snapshots: &[Snapshot<G>],
    files: &[Vec<u8>],
    site: &Path,
) -> Result<()> {
    // Nothing is replaced until everything is written, since a snapshot may be an earlier level's only copy.
    let mut outputs = Vec::new();
    for checkpoint in ladder.levels().iter().filter_map(Level::checkpoint) {
        let index = snapshots.iter().position(|each| each.checkpoint().sha256 == checkpoint.sha256);
        outputs.push((checkpoint.file.as_str(), &files[index.expect("it was picked from them")][..]));
    }
    let json = serde_json::to_string_pretty(ladder)? + "\n";
    outputs.push(("ladder.json", json.as_bytes()));
    let unfinished = |file: &str| site.join(format!("{file}.new"));
    outputs.iter().try_for_each(|(file, bytes)| write_file(&unfinished(file), bytes))?;
    outputs.iter().try_for_each(|(file, _)| {
        let path = site.join(file);
        fs::rename(unfinished(file), &path).with_context(|| format!("cannot write {}", path.display()))
    })
}
