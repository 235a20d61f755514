//! What `submit.sh` asks for, seen by an `sbatch` that only takes notes.

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

/// The trainer's binary and the arguments of each job, a line each.
fn submitted(variables: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let sbatch = folder.path().join("sbatch");
    fs::write(&sbatch, "#!/bin/sh\necho \"${TRAINER_REVERSI##*/} $*\" >> jobs\necho 7\n").unwrap();
    fs::set_permissions(&sbatch, fs::Permissions::from_mode(0o755)).unwrap();
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../slurm/submit.sh"));
    script.args(["smoke4x4", "run"]).current_dir(&folder).env_clear().env("REVERSI", "true");
    let output = script
        .env("PATH", format!("{}:/usr/bin:/bin", folder.path().display()))
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read_to_string(folder.path().join("jobs")).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_gpu_trainer_may_play_alone_with_a_binary_of_its_own() {
    let jobs = submitted(&[("WORKERS", "0"), ("TRAINER_REVERSI", "false"), ("TRAINER_OPTIONS", "--gpus=1")]);
    assert!(
        matches!(&jobs[..], [job] if job.starts_with("false ") && job.contains("--gpus=1 --mem=8G") && job.contains("by=both")),
        "{jobs:?}"
    );
}

#[test]
fn the_sweep_takes_the_workers_account_and_none_of_their_resources() {
    let jobs = submitted(&[("WORKER_OPTIONS", "-A lab --partition=gpu --gpus=1 --mem-per-cpu=1G")]);
    assert!(!jobs[1].contains("--mem=") && jobs[2].contains("--mem=100M --time=5 -A lab --wrap"), "{jobs:?}");
    let jobs = submitted(&[("WORKER_OPTIONS", "-pshort --exclusive")]);
    assert!(jobs[1].contains("--mem=2G") && jobs[2].contains("--time=5 -pshort --wrap"), "{jobs:?}");
}
