//! `reversi bench` and `reversi bench-train`.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use reversi_engine::{
    benchmark::simulations_per_second,
    network::{ModelError, Network},
    rules::Position,
    search::Evaluator,
};
use reversi_onnx::Tract;
use reversi_trainer::{Rate, bench_train};
use serde_json::json;

use super::{cores, runs::ProfileArguments};
use crate::output::Format;

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("must be from 0.01 to 3600".into())
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi bench public/models/level6.onnx")]
pub struct Bench {
    /// An 8x8 model
    model: PathBuf,
    /// How long each measurement takes
    #[arg(long, default_value = "3", value_parser = seconds)]
    seconds: Duration,
    #[command(flatten)]
    format: Format,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let name = || self.model.display().to_string();
        let bytes = fs::read(&self.model).with_context(|| format!("cannot read {}", name()))?;
        match Network::from_onnx(&bytes) {
            Err(ModelError::NotLines) => {}
            network => {
                let network = network.with_context(name)?;
                let counts = [1, 2, 4, 8, 16].into_iter().filter(|&threads| threads <= cores().max(2));
                counts.into_iter().try_for_each(|threads| self.time("kernel", &network, threads))?;
                self.time("portable", &network.portable(), 1)?;
            }
        }
        self.time("tract", &Tract::new(&bytes).with_context(name)?, 1)
    }

    fn time(&self, name: &str, evaluator: &dyn Evaluator<Position>, threads: usize) -> Result<()> {
        let rate = simulations_per_second(evaluator, threads, self.seconds, &Instant::now())?.round();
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
