//! `reversi bench` and `reversi bench-train`.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use reversi_catalog::with_game;
use reversi_core::{
    benchmark::{simulations_per_second, undecided_positions},
    game::{Playable, Rules},
    model::{Design, ModelError, ModelFile},
    search::Evaluator,
};
use reversi_engine::{benchmark, network::Network};
use reversi_onnx::TractModel;
use reversi_trainer::{Rate, bench_train};
use serde_json::json;

use super::{cores, read, runs::ProfileArguments};
use crate::{game::Game, output::Format};

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("must be from 0.01 to 3600".into())
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi bench public/models/level6.onnx")]
pub struct Bench {
    /// A model; one of Othello must be for 8x8
    model: PathBuf,
    /// How long each measurement takes
    #[arg(long, default_value = "3", value_parser = seconds)]
    seconds: Duration,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    format: Format,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let bytes = read(&self.model)?;
        let spec = self.game.or_of_models([self.model.clone()])?.unwrap_or_default();
        with_game!(&spec, othello: |start| self.othello(&bytes, start.size()), |start| self.other(&bytes, &start))
    }

    fn name(&self) -> String {
        self.model.display().to_string()
    }

    /// Times the positions that the page times too.
    fn othello(&self, bytes: &[u8], size: usize) -> Result<()> {
        ensure!(size == 8, "only Othello's 8x8 board is timed");
        let positions = benchmark::positions();
        match Network::<8>::from_onnx(bytes) {
            Err(ModelError::NotLines) => {}
            network => {
                let network = network.with_context(|| self.name())?;
                self.time_kernel(&network, &positions)?;
                self.time("portable", &network.portable(), &positions, 1)?;
            }
        }
        self.time("tract", &TractModel::new(bytes).with_context(|| self.name())?, &positions, 1)
    }

    /// Times positions from the model's own games.
    fn other<G: Playable>(&self, bytes: &[u8], start: &G) -> Result<()> {
        let fastest = reversi_onnx::load_for(bytes, start).with_context(|| self.name())?;
        let file = ModelFile::read(bytes)?;
        let has_kernel = file.design().is_some_and(Design::has_kernel);
        let positions = undecided_positions(start, &*fastest, has_kernel)?;
        ensure!(!positions.is_empty(), "{}: every game that it played was decided at once", self.name());
        if !has_kernel {
            return self.time("tract", &*fastest, &positions, 1);
        }
        self.time_kernel(&*fastest, &positions)?;
        if let Some(layout) = G::SITES {
            self.time("portable", &*(layout.portable)(&file)?, &positions, 1)?;
        }
        self.time("tract", &TractModel::for_start(bytes, start).with_context(|| self.name())?, &positions, 1)
    }

    fn time_kernel<G: Playable>(&self, kernel: &dyn Evaluator<G>, positions: &[G]) -> Result<()> {
        let mut counts = [1, 2, 4, 8, 16].into_iter().filter(|&threads| threads <= cores().max(2));
        counts.try_for_each(|threads| self.time("kernel", kernel, positions, threads))
    }

    fn time<G: Playable>(
        &self,
        name: &str,
        evaluator: &dyn Evaluator<G>,
        positions: &[G],
        threads: usize,
    ) -> Result<()> {
        let rate =
            simulations_per_second(evaluator, positions, threads, self.seconds, &Instant::now())?.round();
        let record = json!({ "evaluator": name, "threads": threads, "sims_per_second": rate });
        self.format
            .print(&record, format_args!("{name:<8}  threads: {threads:<2} {rate:>10} simulations a second"))
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi bench-train -c resnet8x8 --set run.device=cuda")]
pub struct BenchTrain {
    #[command(flatten)]
    profile: ProfileArguments,
    /// How long each measurement takes
    #[arg(long, default_value = "5", value_parser = seconds)]
    seconds: Duration,
    #[command(flatten)]
    format: Format,
}

impl BenchTrain {
    pub fn run(self) -> Result<()> {
        let mut printed = Ok(());
        let mut report = |rate: Rate| {
            let Rate { task, hardware, batch, positions_per_second, games_per_second, .. } = &rate;
            let manner = if rate.batched { format!("batches of {batch:.0}") } else { "unbatched".into() };
            let text = format!(
                "{task:<8}  {manner:<15} {positions_per_second:>9.0} positions/s {games_per_second:>9.2} games/s  ({hardware})"
            );
            if printed.is_ok() {
                printed = self.format.print(&rate, text);
            }
        };
        bench_train(&self.profile.load()?, self.seconds, &mut report)?;
        printed
    }
}
