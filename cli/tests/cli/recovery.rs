//! Runs that are killed, damaged or starved of disk.

use std::{thread, time::Duration};

use rand::Rng;

use crate::binary::{QUICK, Scratch, text};

fn train(run: &str) -> String {
    format!("train {QUICK} --run-dir {run}")
}

fn newest(scratch: &Scratch) -> Option<String> {
    scratch.list("run/checkpoints").pop().filter(|name| name.ends_with(".checkpoint"))
}

#[track_caller]
fn assert_as_unbroken(scratch: &Scratch, run: &str, settings: &str) {
    scratch.run(&format!("{} {settings}", train("unbroken")));
    assert!(scratch.read(&format!("{run}/model.onnx")) == scratch.read("unbroken/model.onnx"));
    scratch.run(&format!("validate-run {run}"));
}

#[test]
fn a_run_killed_at_20_random_moments_ends_as_an_unbroken_one() {
    let (scratch, mut rng) = (Scratch::new(), reversi_engine::seeded(1));
    let settings = "--set run.generations=200 --set learn.kl_target=0.01 --set replay.priority=0.5 --set learn.reply_weight=1";
    let line = format!("{} {settings}", train("run"));
    for kill in 0..20 {
        let mut trainer = scratch.spawn(&line);
        // Every other kill waits for progress, so that on any machine some fall in the start and some in the work.
        let before = newest(&scratch);
        trainer.until(|| kill % 2 == 0 || newest(&scratch) > before);
        thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
    }
    assert!(newest(&scratch).unwrap().as_str() < "000200");
    scratch.run(&line);
    assert_as_unbroken(&scratch, "run", settings);
    assert!(
        scratch.read("run/checkpoints/000200.checkpoint")
            == scratch.read("unbroken/checkpoints/000200.checkpoint")
    );
    assert_eq!(scratch.list("run"), scratch.list("unbroken"));
}

#[test]
fn a_torn_checkpoint_is_walked_back_from() {
    let scratch = Scratch::new();
    scratch.run(&train("run"));
    scratch.write(
        "run/checkpoints/000006.checkpoint",
        &scratch.read("run/checkpoints/000006.checkpoint")[..999],
    );
    scratch.write("run/checkpoints/000005.checkpoint", "");
    let (_, progress) = scratch.run(&train("run"));
    assert!(
        progress.contains("warning: run/checkpoints/000006.checkpoint is damaged")
            && progress.contains("at generation 4 of 6")
    );
    assert_as_unbroken(&scratch, "run", "");
}

#[test]
fn with_no_sound_checkpoint_the_model_is_left_alone() {
    let scratch = Scratch::new();
    scratch.run(&train("run"));
    let model = scratch.read("run/model.onnx");
    scratch
        .list("run/checkpoints")
        .iter()
        .for_each(|name| scratch.write(&format!("run/checkpoints/{name}"), ""));
    assert_eq!(scratch.feed(&train("run"), b"").status.code(), Some(1));
    scratch.refuses(&train("run"), "no checkpoint is sound; continue in another folder with --from");
    assert!(scratch.read("run/model.onnx") == model);
}

#[test]
fn damaged_metrics_and_snapshots_are_set_aside_and_later_snapshots_made_again() {
    let scratch = Scratch::new();
    scratch.run(&format!("{} --set run.generations=4", train("run")));
    let mut snapshot = scratch.read("run/snapshots/000002-200.onnx");
    snapshot[900_000] ^= 1;
    scratch.write("run/snapshots/000002-200.onnx", snapshot);
    scratch.refuses("validate-run run", "000002-200.onnx is damaged");
    let metrics = [b"x", &scratch.read("run/metrics.jsonl")[..]].concat();
    scratch.write("run/metrics.jsonl", &metrics);
    scratch.write("run/checkpoints/000004.checkpoint", "");
    scratch.write("run/shards/000004.shard", "");
    assert!(scratch.run("export run -o newest.onnx").1.contains("generation 3"));

    scratch.run(&format!("{} --set selfplay.games=50", train("run")));
    assert_eq!(scratch.list("run/snapshots"), ["000000-0.onnx", "000001-100.onnx", "000005-400.onnx"]);
    assert!(scratch.read("run/damaged/metrics.jsonl") == metrics);
    scratch.run("validate-run run");

    let newer = text(&scratch.read("run/metrics.jsonl")).replace("\"version\":1", "\"version\":2");
    scratch.write("run/metrics.jsonl", &newer);
    scratch
        .refuses(&format!("{} --set selfplay.games=50", train("run")), "metrics.jsonl has format version 2");
    assert_eq!(text(&scratch.read("run/metrics.jsonl")), newer);
}

#[test]
fn a_corrupt_shard_is_dropped_with_a_warning() {
    let scratch = Scratch::new();
    scratch.run(&train("run"));
    let mut shard = scratch.read("run/shards/000005.shard");
    shard[500] ^= 1;
    scratch.write("run/shards/000005.shard", shard);
    let (_, progress) = scratch.run(&format!("{} --set run.generations=7", train("run")));
    assert!(progress.contains("warning: run/shards/000005.shard is damaged: its checksum does not match"));
    assert_eq!(scratch.list("run/damaged"), ["000005.shard"]);
    assert!(scratch.run("validate-run run").0.contains("generation 7 of 7"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_is_reported_and_costs_nothing() {
    let scratch = Scratch::new();
    scratch.run(&format!("init-run {QUICK} --run-dir run"));
    // A limit on the size of files, in blocks of 512 bytes, fails writes as a full disk does.
    let room_for_a_model = scratch.read("run/model.onnx").len() / 512 + 10;
    for (blocks, file) in [(0, "run.json"), (100, "model.onnx"), (room_for_a_model, "000001.checkpoint")] {
        let (reversi, arguments) = (crate::binary::REVERSI, train("run"));
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec '{reversi}' {arguments}");
        let output = std::process::Command::new("sh")
            .args(["-c", &script])
            .env("POSIXLY_CORRECT", "1")
            .current_dir(scratch.path(""))
            .output()
            .unwrap();
        let error = text(&output.stderr).lines().last().unwrap().to_owned();
        assert!(
            output.status.code() == Some(1)
                && error.starts_with("error: cannot write")
                && error.contains(file),
            "{error}"
        );
    }
    scratch.run(&train("run"));
    assert_as_unbroken(&scratch, "run", "");
}

#[cfg(unix)]
#[test]
fn a_second_trainer_is_refused_and_a_signal_stops_the_first_cleanly() {
    let scratch = Scratch::new();
    let endless = format!("{} --set run.generations=999999", train("run"));
    for signal in ["INT", "TERM"] {
        let (before, mut trainer) = (newest(&scratch), scratch.spawn(&endless));
        trainer.until(|| newest(&scratch) > before);
        scratch.refuses(&endless, "another trainer is using this run");
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", trainer.0.id())])
                .status()
                .unwrap()
                .success()
        );
        assert!(trainer.0.wait().unwrap().success());
        scratch.run("validate-run run");
    }
}

#[test]
fn what_is_lost_for_good_is_named_with_its_remedy_and_resuming_applies_that() {
    let scratch = Scratch::new();
    scratch.run(&train("run"));
    let cut = || scratch.write("run/metrics.jsonl", &scratch.read("run/metrics.jsonl")[..900]);
    let delete = |name| std::fs::remove_file(scratch.path(name)).unwrap();
    let blows: [&dyn Fn(); 4] =
        [&cut, &|| delete("run/snapshots/000001-100.onnx"), &|| delete("run/shards/000006.shard"), &|| {
            scratch.write("run/snapshots/000002-200.onnx", "x")
        }];
    for blow in blows {
        blow();
        scratch.refuses("validate-run run", "run `reversi train` on the run again");
        assert!(scratch.run(&train("run")).1.contains("going on without"));
        scratch.run("validate-run run");
    }
}

#[test]
fn a_damaged_model_of_a_run_is_not_rated() {
    for name in ["snapshots/000002-200.onnx", "model.onnx"] {
        let (scratch, path) = (Scratch::new(), format!("run/{name}"));
        scratch.run(&train("run"));
        let mut model = scratch.read(&path);
        model[900_000] ^= 1;
        scratch.write(&path, model);
        for command in ["arena --size 4", "calibrate"] {
            scratch.refuses(&format!("{command} --run run"), &format!("{name} is damaged"));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_trainer_stops_when_its_folder_is_gone_and_another_has_begun_there() {
    let scratch = Scratch::new();
    // It waits for workers, so nothing but its own check can end it.
    let mut first = scratch.spawn(&format!("{} --set selfplay.by=workers", train("run")));
    first.until(|| scratch.path("run/model.onnx").exists());
    std::fs::rename(scratch.path("run"), scratch.path("deleted")).unwrap();
    scratch.run(&train("run"));
    assert_eq!(first.0.wait().unwrap().code(), Some(1));
    assert_as_unbroken(&scratch, "run", "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_system_without_locks_gets_a_warning_and_still_has_one_trainer() {
    let scratch = Scratch::new();
    // As Lustre answers when it is mounted without `flock`.
    scratch.write(
        "lustre.c",
        "#include <errno.h>\nint flock(int file, int how) { errno = ENOSYS; return -1; }\n",
    );
    let compiler = std::process::Command::new("cc")
        .args(["-shared", "-fPIC", "-o", "lustre.so", "lustre.c"])
        .current_dir(scratch.path(""))
        .status();
    assert!(compiler.unwrap().success());
    let on_lustre =
        |line: &str| scratch.command(line).env("LD_PRELOAD", scratch.path("lustre.so")).output().unwrap();

    let mut first = scratch.spawn(&format!("{} --set selfplay.by=workers", train("run")));
    first.until(|| scratch.path("run/model.onnx").exists());
    let second = on_lustre(&train("run"));
    assert!(
        second.status.success() && text(&second.stderr).contains("warning: cannot lock run/trainer.lock")
    );
    assert_eq!(first.0.wait().unwrap().code(), Some(1));
    assert!(on_lustre("arena greedy --games 2").status.success());
}

#[test]
fn each_start_adds_an_event_file_and_leaves_the_earlier_ones_alone() {
    let scratch = Scratch::new();
    let files = || {
        scratch
            .list("run/tensorboard")
            .into_iter()
            .map(|name| scratch.read(&format!("run/tensorboard/{name}")))
    };
    scratch.run(&format!("{} --set run.generations=4", train("run")));
    let first = files().next();
    scratch.run(&train("run"));
    assert_eq!(files().map(|file| text(&file).matches("loss/policy").count()).collect::<Vec<_>>(), [4, 2]);
    assert_eq!(files().next(), first);
}
