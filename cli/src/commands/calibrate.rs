//! `reversi calibrate`.

use std::{
    fs,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{ArgGroup, value_parser};
use reversi_arena::{Calibrated, Calibration, Snapshot, Standings};
use reversi_engine::players::{Ladder, Level, Think};
use reversi_trainer::snapshots;

use super::{arena::write_standings, cores, matches::percentages};
use crate::{
    output::{Format, tell, write_file},
    progress::Progress,
    shipped,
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
    /// The games of each entrant at Max; shorter thinking times get more
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(2..=100_000))]
    games: u32,
    /// Where ladder.json and its models go. A ladder.json that is there gives the budgets
    #[arg(long, value_name = "DIR", default_value = "public")]
    site: PathBuf,
    /// Where the games, the ratings and their plot are kept
    #[arg(long, value_name = "DIR", default_value = "runs/calibrate")]
    out: PathBuf,
    /// Fixes the openings and the players' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games are played at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    format: Format,
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn load(path: &Path) -> Result<(Snapshot, Vec<u8>)> {
    let bytes = read(path)?;
    Ok((Snapshot::new(&bytes).with_context(|| path.display().to_string())?, bytes))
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
        let path = self.site.join("ladder.json");
        let thinking = if path.exists() {
            Ladder::read(&read(&path)?).with_context(|| path.display().to_string())?.thinking().clone()
        } else {
            shipped::ladder()?.thinking().clone()
        };
        let openings = shipped::openings();
        let mut calibration = Calibration::new(&self.out, &openings, thinking);
        (calibration.games, calibration.seed) = (self.games as usize, self.seed);
        calibration.jobs = self.jobs.map_or(cores(), usize::from);

        let (progress, mut told) = (Progress::new(), None);
        let watch = &mut |think: Think, done, due| {
            if told.replace((think, due)) != Some((think, due)) {
                progress.line(format_args!("playing up to {due} games at {think}"));
            }
            progress.show(think.name(), done, due);
        };
        let standings = match &self.model {
            Some(model) => Self::rate(&calibration, model, watch),
            None => self.make_ladder(&calibration, watch),
        }?;
        drop(progress);
        write_standings(&self.out, &standings)?;
        self.format.print(&standings, &standings)
    }

    fn rate(
        calibration: &Calibration,
        model: &Path,
        watch: &mut dyn FnMut(Think, usize, usize),
    ) -> Result<Standings> {
        let (snapshot, mut levels) = (load(model)?.0, Vec::new());
        for (number, level) in (1..).zip(shipped::ladder()?.levels()) {
            if let Some(checkpoint) = level.checkpoint() {
                levels.push((format!("level{number}"), Snapshot::new(shipped::model(checkpoint)?)?));
            }
        }
        let company: Vec<_> = levels.iter().map(|(name, level)| (name.clone(), level)).collect();
        Ok(calibration.rate((model.display().to_string(), &snapshot), &company, watch)?)
    }

    fn make_ladder(
        &self,
        calibration: &Calibration,
        watch: &mut dyn FnMut(Think, usize, usize),
    ) -> Result<Standings> {
        let mut paths = self.snapshot.clone();
        for run in &self.run {
            paths.extend(snapshots(run)?.into_iter().map(|(_, path)| path));
        }
        // The bytes are kept, since a run that goes on replaces its latest model, and a level its own file.
        let (snapshots, files): (Vec<_>, Vec<_>) =
            paths.iter().map(|path| load(path)).collect::<Result<_>>()?;
        let models = self.site.join("models");
        fs::create_dir_all(&models).with_context(|| format!("cannot create {}", models.display()))?;

        let calibrated = calibration.ladder(&snapshots, watch)?;
        write_file(&self.out.join("snapshots.txt"), format!("{}\n", calibrated.snapshots))?;
        // Nothing is replaced until everything is written, since a snapshot may be an earlier level's only copy.
        let mut outputs = Vec::new();
        for checkpoint in calibrated.ladder.levels().iter().filter_map(Level::checkpoint) {
            let index = snapshots.iter().position(|each| each.checkpoint().sha256 == checkpoint.sha256);
            outputs.push((checkpoint.file.as_str(), &files[index.expect("it was picked from them")][..]));
        }
        let json = serde_json::to_string_pretty(&calibrated.ladder)? + "\n";
        outputs.push(("ladder.json", json.as_bytes()));
        let unfinished = |file: &str| self.site.join(format!("{file}.new"));
        outputs.iter().try_for_each(|(file, bytes)| write_file(&unfinished(file), bytes))?;
        for (file, _) in outputs {
            let path = self.site.join(file);
            fs::rename(unfinished(file), &path)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }

        tell(format_args!("level 3 scores {} against Greedy", percentages(&calibrated.first_step)));
        warn(&calibrated);
        tell(format_args!("the ladder is in {}; build the site and the binary again", self.site.display()));
        Ok(calibrated.standings)
    }
}
