//! Independent workers that feed a trainer.

use crate::binary::{QUICK, Scratch};

#[test]
fn a_trainer_learns_from_workers_and_outlives_one_that_is_killed() {
    let scratch = Scratch::new();
    let settings = format!("{QUICK} --run-dir run --set selfplay.by=workers --set selfplay.shard_games=25");
    let mut doomed = scratch.spawn("selfplay --run-dir run --name ../doomed --wait 600");
    scratch.run(&format!("init-run {settings}"));
    doomed.until(|| scratch.list("run/inbox").iter().any(|name| name.starts_with("000000-___doomed-")));
    drop(doomed);
    scratch.write("run/inbox/000000-broken.shard", "half a shard");

    let mut worker = scratch.spawn("selfplay --run-dir run");
    let (_, progress) = scratch.run(&format!("train {settings}"));
    assert!(progress.contains("warning: run/inbox/000000-broken.shard is damaged"));
    assert!(worker.0.wait().unwrap().success());
    assert!(scratch.run("validate-run run").0.contains("600 games, 600 of them by workers"));
}

#[test]
fn a_trainer_plays_what_its_workers_have_not() {
    let scratch = Scratch::new();
    let mut worker = scratch.spawn("selfplay --run-dir run --wait 600");
    scratch.run(&format!("init-run {QUICK} --run-dir run"));
    worker.until(|| scratch.list("run/inbox").iter().filter(|name| name.ends_with(".shard")).count() == 2);
    drop(worker);
    scratch.run(&format!("train {QUICK} --run-dir run"));
    assert!(scratch.run("validate-run run").0.contains("600 games, 200 of them by workers"));
    assert_eq!(scratch.list("run/inbox"), [""; 0]);
}

#[test]
fn a_worker_without_a_run_says_so() {
    Scratch::new().refuses("selfplay --run-dir absent --wait 0", "absent: not a run folder");
}
