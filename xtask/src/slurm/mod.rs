//! Puts one training run through all that a cluster does to it, by way of the scripts in `slurm/`.

mod cluster;
#[cfg(all(test, unix))]
mod tests;

use std::{
    env, fs,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use self::cluster::{CPUS, Cluster, URGENT};
use crate::{process::Run, project::Project, test::tested_binary};

/// More generations than the test could reach, so that nothing in it races with the end of the run.
const ENDLESS: usize = 100_000;

/// The lines of each log that a failure shows.
const LOG_LINES: usize = 15;

/// Tests the binary that `$REVERSI` names, or else builds one.
pub fn test(project: &Project) -> Result<()> {
    let binary =
        env::var_os("REVERSI").map_or_else(|| tested_binary(project), |given| Ok(path::absolute(given)?))?;
    // Not in the target folder, where the path of a socket could be too long.
    let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
    let run = Training {
        script: project.root.join("slurm/submit.sh"),
        binary,
        folder: folder.path().join("the run"),
    };
    let outcome = Cluster::start(folder.path()).and_then(|mut cluster| {
        disrupt(&mut cluster, &run)?;
        finish(&mut cluster, &run)
    });
    if outcome.is_err() {
        [folder.path(), &run.folder.join("logs")].into_iter().for_each(show_logs);
    }
    outcome
}

/// The run must go on after each blow but the last, which must leave no job behind.
fn disrupt(cluster: &mut Cluster, run: &Training) -> Result<()> {
    let (trainer, workers) = run.submit(cluster, ENDLESS)?;
    let fed_by = |task: u32, restart: u32| run.has_learned_from(&format!("job{workers}-{task}-{restart}"));
    cluster.work_until("both workers have fed the trainer", || fed_by(1, 0) && fed_by(2, 0))?;

    let cancelled = format!("{workers}_1");
    cluster.client(&format!("scancel {cancelled}")).run()?;
    cluster
        .wait_until("one worker is gone", |cluster| Ok(cluster.job(&cancelled, "State")? == "CANCELLED"))?;
    let before = run.generations();
    cluster.work_until("the run has gone on without it", || run.generations() >= before + 3)?;

    let pre_emption = format!("sbatch --partition={URGENT} --cpus-per-task={CPUS} --wrap=true");
    let warning = format!("scancel --batch --signal=USR1 {trainer} {workers}_2");
    for (restart, blow) in [(1, pre_emption), (2, warning)] {
        cluster.client(&blow).run()?;
        cluster.work_until("the requeued worker has fed the trainer", || fed_by(2, restart))?;
        cluster.wait_until("the requeued trainer runs", |cluster| {
            let requeued = cluster.job(&trainer, "RestartCnt")? == restart.to_string();
            Ok(requeued && cluster.job(&trainer, "State")? == "RUNNING")
        })?;
        let before = run.generations();
        cluster.work_until("the run has gone on", || run.generations() > before)?;
    }
    ensure!(cluster.job(&cancelled, "State")? == "CANCELLED", "the cancelled worker came back");

    cluster.client(&format!("scancel {trainer}")).run()?;
    cluster.wait_until("the worker has gone with its trainer", Cluster::is_idle)
}

/// Submitted again, the same run must reach its end.
fn finish(cluster: &mut Cluster, run: &Training) -> Result<()> {
    let generations = run.generations() + 3;
    let (trainer, workers) = run.submit(cluster, generations)?;
    cluster.wait_until("every job has ended", Cluster::is_idle)?;
    for job in [trainer, format!("{workers}_1"), format!("{workers}_2")] {
        let state = cluster.job(&job, "State")?;
        ensure!(state == "COMPLETED", "job {job} ended as {state}");
    }
    ensure!(
        run.generations() == generations,
        "the run has {} of {generations} generations",
        run.generations()
    );
    cluster.command(&run.binary).arg("validate-run").arg(&run.folder).run()
}

/// A training run, seen from outside.
struct Training {
    script: PathBuf,
    binary: PathBuf,
    folder: PathBuf,
}

impl Training {
    /// Submits a trainer and two workers, and returns the ids of the trainer and of the array.
    fn submit(&self, cluster: &Cluster, generations: usize) -> Result<(String, String)> {
        let printed = cluster
            .command(&self.script)
            .arg("smoke4x4")
            .arg(&self.folder)
            .args(["--set", &format!("run.generations={generations}")])
            .env("REVERSI", &self.binary)
            .env("WORKERS", "2")
            .envs(
                ["TRAINER_OPTIONS", "WORKER_OPTIONS"]
                    .map(|name| (name, "--cpus-per-task=1 --mem-per-cpu=2G")),
            )
            .read()?;
        let id = |role| printed.lines().find_map(|line| line.strip_prefix(role)).map(str::to_owned);
        id("trainer ").zip(id("workers ")).with_context(|| format!("submit.sh printed {printed:?}"))
    }

    fn generations(&self) -> usize {
        fs::read_to_string(self.folder.join("metrics.jsonl")).unwrap_or_default().lines().count()
    }

    /// A generation's shard holds the names of the workers' shards that went into it.
    fn has_learned_from(&self, worker: &str) -> bool {
        let names = |shard: Vec<u8>| shard.windows(worker.len()).any(|bytes| bytes == worker.as_bytes());
        files(&self.folder.join("shards")).filter_map(|path| fs::read(path).ok()).any(names)
    }
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn show_logs(folder: &Path) {
    for path in files(folder).filter(|path| path.extension().is_some_and(|extension| extension == "log")) {
        let log = fs::read_to_string(&path).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        eprintln!("--- {}\n{}", path.display(), lines[lines.len().saturating_sub(LOG_LINES)..].join("\n"));
    }
}
