//! The commands that read a profile or a run folder: `config`, `validate-run`, `export` and `export-data`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use reversi_trainer::{Profile, Samples, Validation, export, validate_run};

use crate::{
    game::Game,
    output::{Told, print, tell},
    progress::Progress,
};

#[derive(clap::Args)]
pub struct ProfileArguments {
    /// A TOML file, or a built-in profile such as smoke4x4, dev6x6, dev8x8, full8x8, resnet8x8, dev-GAME or full-GAME;
    /// docs/training.md lists all [default: dev8x8, or the game's dev profile]
    #[arg(short, long, value_name = "PROFILE")]
    config: Option<String>,
    #[command(flatten)]
    game: Game,
    /// Overrides one key, as in `--set run.generations=20`
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
}

impl ProfileArguments {
    pub fn load(&self) -> Result<Profile> {
        let game = self.game.named.as_ref();
        Ok(Profile::load_for(
            self.config.as_ref().unwrap_or(&Profile::usual_for(game)),
            game,
            &self.settings,
        )?)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi config -c dev8x8 --set run.seed=7 > mine.toml")]
pub struct Config {
    #[command(flatten)]
    profile: ProfileArguments,
}

impl Config {
    pub fn run(self) -> Result<()> {
        let profile = self.profile.load()?;
        print(profile.to_string().trim_end())?;
        tell(format_args!("sha256 {}", profile.sha256()));
        Ok(())
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi validate-run runs/mine")]
pub struct ValidateRun {
    /// The run's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl ValidateRun {
    pub fn run(self) -> Result<()> {
        let Validation { generation, generations, games, worker_games, faults, .. } =
            validate_run(&self.folder)?;
        faults.iter().for_each(|fault| tell(format_args!("error: {fault}")));
        ensure!(faults.is_empty(), Told);
        let folder = self.folder.display();
        print(format_args!(
            "{folder} is sound: generation {generation} of {generations}, {games} games, {worker_games} of them by workers"
        ))
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi export DIR/checkpoints/000099.checkpoint -o earlier.onnx")]
pub struct Export {
    /// A checkpoint file, or a run's folder for its newest
    checkpoint: PathBuf,
    /// The model file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let origin = export(&self.checkpoint, &self.output)?;
        tell(format_args!("{}, generation {}, after {} games", origin.run, origin.generation, origin.games));
        print(self.output.display())
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi export-data runs/mine -o mine.npz")]
pub struct ExportData {
    /// The run's folder
    #[arg(value_name = "RUN")]
    folder: PathBuf,
    /// The NPZ file to write [default: RUN/samples.npz]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The side of the board, in a run that plays on several [default: the run's model.size]
    #[arg(long)]
    size: Option<usize>,
}

impl ExportData {
    pub fn run(self) -> Result<()> {
        let (samples, progress) = (Samples::of_run(&self.folder, self.size)?, Progress::new());
        let output = self.output.unwrap_or(self.folder.join("samples.npz"));
        samples.write_npz(&output, |done, total| progress.show("writing", done, total))?;
        drop(progress);
        tell(&samples);
        print(output.display())
    }
}
