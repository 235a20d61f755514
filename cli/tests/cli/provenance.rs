//! What a run records of how it was made.

use serde_json::json;

use crate::binary::{QUICK, Scratch, text};

#[test]
fn a_run_records_its_origin_before_any_work() {
    let scratch = Scratch::new();
    let line = format!("init-run {QUICK} --set run.seed=7");
    let output = scratch.command(&line).env("SLURM_JOB_ID", "1234").output().unwrap();
    let run = text(&output.stdout).trim().to_owned();
    let start = &scratch.manifest(&run)["starts"][0];

    // The scratch folder is no checkout, so the commit is the build's.
    assert_eq!(start["commit"], start["build"]["commit"]);
    assert!(
        run.ends_with(&format!("Z-smoke4x4-{}-s7", &start["commit"].as_str().unwrap_or("unknown")[..7])),
        "{run}"
    );
    assert_eq!(start["command"].as_array().unwrap().last().unwrap(), "run.seed=7");
    assert_eq!(start["environment"]["slurm"]["SLURM_JOB_ID"], "1234");
    assert!(start["build"]["versions"]["rustc"].as_str().unwrap().starts_with("rustc 1."));

    let (config, sum) = scratch.run(&line.replace("init-run", "config"));
    assert_eq!(config, text(&scratch.read(&format!("{run}/config.toml"))));
    assert_eq!(sum.trim(), format!("sha256 {}", start["config_sha256"].as_str().unwrap()));
    assert!(scratch.run(&format!("validate-run {run}")).0.contains("generation 0 of 6"));
}

#[test]
fn a_run_inside_a_checkout_records_its_diff() {
    let scratch = Scratch::new();
    let git = |arguments: &[&str]| {
        std::process::Command::new("git").args(arguments).current_dir(scratch.path("")).output()
    };
    if !git(&["clone", "--shared", concat!(env!("CARGO_MANIFEST_DIR"), "/.."), "."])
        .is_ok_and(|output| output.status.success())
    {
        return eprintln!("skipped: the sources are not a git checkout");
    }
    scratch.write("LICENSE", "a change\n");
    scratch.write("notes.txt", "");
    scratch.run(&format!("init-run {QUICK} --run-dir runs/a"));
    let start = &scratch.manifest("runs/a")["starts"][0];
    assert_eq!(start["commit"], text(&git(&["rev-parse", "HEAD"]).unwrap().stdout).trim());
    let diff = text(&scratch.read(&format!("runs/a/diffs/{}.diff", start["diff"].as_str().unwrap())));
    assert!(diff.contains("+a change") && diff.contains("Untracked: notes.txt"));
}

#[test]
fn the_same_command_finds_its_run_again() {
    let scratch = Scratch::new();
    scratch.run(&format!("init-run {QUICK}"));
    scratch.run(&format!("train {QUICK}"));
    assert!(scratch.run(&format!("train {QUICK}")).1.contains("at generation 6 of 6"));
    assert_eq!(scratch.list("runs").len(), 1);
    scratch.run(&format!("init-run {QUICK} --set learn.rate=0.1"));
    assert_eq!(scratch.list("runs").len(), 2);
}

#[test]
fn a_changed_key_is_recorded_or_refused_by_name() {
    let scratch = Scratch::new();
    let train = format!("train {QUICK} --run-dir run");
    scratch.run(&train);
    scratch.refuses(&format!("{train} --set model.width=256"), "cannot change model.width from 128 to 256");
    scratch.refuses(&format!("{train} --set run.seed=2"), "cannot change run.seed from 1 to 2");
    scratch.run(&format!("{train} --set run.generations=7"));
    let starts = &scratch.manifest("run")["starts"];
    assert_eq!(starts[1]["changes"], json!([{"key": "run.generations", "from": 6, "to": 7}]));
    assert_eq!(scratch.metrics("run").len(), 7);
}

#[test]
fn a_folder_of_other_things_is_not_overwritten() {
    let scratch = Scratch::new();
    scratch.write("model.onnx", "precious");
    scratch.refuses(&format!("train {QUICK} --run-dir ."), "would overwrite its model.onnx");
    scratch.refuses("validate-run .", "not a run folder");
    assert_eq!(scratch.list(""), ["model.onnx"]);
}

#[test]
fn validation_names_each_file_that_was_tampered_with() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {QUICK} --run-dir run"));
    let files = [
        "config.toml",
        "model.onnx",
        "metrics.jsonl",
        "shards/000005.shard",
        "checkpoints/000005.checkpoint",
    ];
    for name in files.map(|name| format!("run/{name}")) {
        let whole = scratch.read(&name);
        scratch.write(&name, &whole[..whole.len() - 1]);
        scratch.refuses("validate-run run", &format!("{name} is damaged"));
        scratch.write(&name, whole);
    }
    for name in ["shards/000006.shard", "snapshots/000002-200.onnx", "config.sha256"]
        .map(|name| format!("run/{name}"))
    {
        std::fs::rename(scratch.path(&name), scratch.path("aside")).unwrap();
        scratch.refuses("validate-run run", &name);
        std::fs::rename(scratch.path("aside"), scratch.path(&name)).unwrap();
    }
    assert!(scratch.run("validate-run run").0.contains("generation 6 of 6, 600 games"));
}
