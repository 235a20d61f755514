//! The commands that read a profile or a run folder: `config`, `validate-run`, `report` and `export`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use reversi_catalog::GameSpec;
use reversi_core::stored::UNNAMED_GAME;
use reversi_trainer::{Profile, Validation, export, report, validate_run};

use crate::{
    game::Game,
    output::{Told, print, tell},
};

#[derive(clap::Args)]
pub struct ProfileArguments {
    /// A TOML file, or a built-in profile: smoke4x4, dev8x8, full8x8, resnet8x8, dev-, full-, plain-, resnet3- or
    /// resnet6-gomoku, or dev-, full-, resnet2- or resnet7-go-of-life [default: dev8x8, or the game's dev- profile]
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
        let other_game = game.map(GameSpec::name).filter(|&name| name != UNNAMED_GAME);
        let by_default = other_game.map_or("dev8x8".into(), |name| format!("dev-{name}"));
        Ok(Profile::load_for(self.config.as_ref().unwrap_or(&by_default), game, &self.settings)?)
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
#[command(after_help = "Example:\n  reversi report runs/mine")]
pub struct Report {
    /// The run's folder; the plots go to its `report/`
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Report {
    pub fn run(self) -> Result<()> {
        report(&self.folder)?.iter().try_for_each(|path| print(path.display()))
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
