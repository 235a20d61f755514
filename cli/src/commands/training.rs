//! The commands that write a run: `train`, `init-run` and `selfplay`.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, Result};
use reversi_trainer::{Build, Control, Ending, Event, Metrics, Plan, TrainError, init_run, train, work};
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

use super::{matches::percentages, runs::ProfileArguments};
use crate::{
    output::{print, tell},
    progress::{Progress, roughly},
    shipped,
};

#[derive(clap::Args)]
struct PlanArguments {
    #[command(flatten)]
    profile: ProfileArguments,
    /// The run's folder [default: runs/{timestamp}-{profile}-{commit}-s{seed}]
    #[arg(long, value_name = "DIR")]
    run_dir: Option<PathBuf>,
    /// Continue from a model file instead of random weights
    #[arg(long, value_name = "MODEL")]
    from: Option<PathBuf>,
    /// Let that model grow to the profile's channels and rounds, if it is a `sites` network
    #[arg(long, requires = "from")]
    grow: bool,
}

impl PlanArguments {
    fn plan(self) -> Result<Plan> {
        let mut build = Build::default();
        build.commit = Some(env!("BUILD_COMMIT").to_owned()).filter(|commit| !commit.is_empty());
        build.modified = !env!("BUILD_CHANGES").is_empty();
        let versions = [
            ("reversi", env!("CARGO_PKG_VERSION")),
            ("rustc", env!("BUILD_RUSTC")),
            ("candle", env!("BUILD_CANDLE")),
            ("tract", env!("BUILD_TRACT")),
        ];
        build.versions = versions.map(|(name, version)| (name.into(), version.into())).into();
        let mut plan = Plan::new(self.profile.load()?, build);
        (plan.folder, plan.parent, plan.shelf) = (self.run_dir, self.from, shipped::SHELF);
        plan.grows = self.grow;
        Ok(plan)
    }
}

/// Does the work with its progress shown, until it ends or a signal stops it.
fn watched<T>(work: impl FnOnce(Control) -> Result<T, TrainError>) -> Result<T> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register(signal, stop.clone()).context("cannot listen for signals")?;
    }
    let (progress, total) = (Progress::new(), AtomicU32::new(0));
    let watch = |event: Event| match event {
        Event::Opened { folder, generation, generations, hardware } => {
            total.store(generations, Relaxed);
            progress.line(format_args!(
                "{}: at generation {generation} of {generations} ({hardware})",
                folder.display()
            ));
        }
        Event::Progress { doing, done, total } => progress.show(doing, done, total),
        Event::Generation { metrics, left } => show_generation(&progress, metrics, total.load(Relaxed), left),
        Event::Note(note) => progress.line(note),
        Event::Warning(warning) => progress.line(format_args!("warning: {warning}")),
        _ => {}
    };
    Ok(work(Control::new(&stop, &watch))?)
}

fn show_generation(progress: &Progress, metrics: &Metrics, total: u32, left: Duration) {
    let Metrics { generation, games, losses, .. } = metrics;
    let batches = metrics.mean_batch.zip(metrics.max_in_flight);
    let batches =
        batches.map(|(mean, in_flight)| format!("  batches of {mean:.1} from up to {in_flight} games"));
    progress.line(format_args!(
        "generation {generation}/{total}  {games} games  {:.1} games/s{}  policy loss {:.3}  result loss {:.3}  about {} left",
        metrics.games_per_second(),
        batches.unwrap_or_default(),
        losses.policy,
        losses.result,
        roughly(left),
    ));
    for each in &metrics.strength {
        let opponent =
            each.opponent_games.map_or(each.opponent.clone(), |games| format!("itself after {games} games"));
        progress.line(format_args!("  scores {} against {opponent}", percentages(&each.score)));
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi train -c dev8x8\n  reversi train -c full8x8 --from model.onnx --run-dir night"
)]
pub struct Train {
    #[command(flatten)]
    plan: PlanArguments,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let plan = self.plan.plan()?;
        match watched(|control| train(&plan, control))? {
            (folder, Ending::Finished) => print(folder.join("model.onnx").display()),
            (_, Ending::Stopped) => {
                tell("stopped; the same command resumes from the last whole generation");
                Ok(())
            }
        }
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi init-run -c dev8x8 --run-dir night")]
pub struct InitRun {
    #[command(flatten)]
    plan: PlanArguments,
}

impl InitRun {
    pub fn run(self) -> Result<()> {
        let plan = self.plan.plan()?;
        print(watched(|control| init_run(&plan, control))?.display())
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi selfplay --run-dir night --threads 8")]
pub struct Selfplay {
    /// The run's folder, as made by `train` or `init-run`
    #[arg(long, value_name = "DIR")]
    run_dir: PathBuf,
    /// The name on its shards [default: the host and the process id]
    #[arg(long)]
    name: Option<String>,
    /// How many threads play [default: the run's `run.threads`]
    #[arg(long, value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: Option<u16>,
    /// What a ResNet plays on [default: the run's `run.device`]
    #[arg(long, value_parser = ["auto", "cpu", "cuda"])]
    device: Option<String>,
    /// How long to wait for the run to be made
    #[arg(long, value_name = "SECONDS", default_value_t = 5)]
    wait: u64,
}

impl Selfplay {
    pub fn run(self) -> Result<()> {
        let threads = self.threads.map(|threads| format!("run.threads={threads}"));
        let settings: Vec<_> =
            threads.into_iter().chain(self.device.map(|name| format!("run.device={name}"))).collect();
        let wait = Duration::from_secs(self.wait);
        tell(match watched(|control| work(&self.run_dir, self.name.as_deref(), &settings, wait, control))? {
            Ending::Finished => "the run is finished",
            Ending::Stopped => "stopped",
        });
        Ok(())
    }
}
