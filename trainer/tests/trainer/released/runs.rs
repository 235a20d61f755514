//! Profiles' hashes, and what small seeded runs write.
//!
//! Learning rounds as the CPU's matrix kernels do. So no bytes that come after it are pinned, only its losses.

use std::{
    fs,
    path::{Path, PathBuf},
};

use reversi_trainer::{
    Build, Control, Ending, Metrics, Plan, Profile, export, init_run, train, validate_run,
};
use sha2::{Digest, Sha256};
use tempfile::tempdir;

const ONE_GENERATION: &str = "run.generations=1 run.threads=1 run.device=cpu selfplay.games=40 \
    selfplay.simulations=24 learn.batch=32 evaluate.games=2 evaluate.simulations=2";

const EVERY_OPTION: &str = "selfplay.full_share=0.5 selfplay.fast_simulations=6 selfplay.exact_empties=8 \
    selfplay.temperature=[[0,1.0],[20,0.0]] selfplay.random_move_share=0.5 replay.priority=0.6 \
    learn.ownership_weight=1 learn.reply_weight=0.3";

/// The first 64 bits of a file's SHA-256.
fn digest(path: &Path) -> String {
    format!("{:.16x}", Sha256::digest(fs::read(path).unwrap()))
}

fn fixture(architecture: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../fixtures/runs/v1-{architecture}"))
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { fs::copy(from, to).map(drop).unwrap() }
    }
}

/// Trains to the end, and returns the last generation's metrics. With no commit, the run's name is fixed.
fn finish(folder: &Path, profile: &str, settings: &str) -> Metrics {
    let settings: Vec<_> = settings.split_whitespace().collect();
    let mut plan = Plan::new(Profile::load(profile, &settings).unwrap(), Build::default());
    plan.folder = Some(folder.into());
    assert_eq!(train(&plan, Control::default()).unwrap().1, Ending::Finished);
    assert!(validate_run(folder).unwrap().faults.is_empty());
    let metrics = fs::read_to_string(folder.join("metrics.jsonl")).unwrap();
    serde_json::from_str(metrics.lines().last().unwrap()).unwrap()
}

#[track_caller]
fn assert_learned(metrics: &Metrics, positions: usize, released: [f64; 3]) {
    let losses = [metrics.losses.policy, metrics.losses.result, metrics.losses.margin];
    let is_near = losses.iter().zip(released).all(|(loss, released)| (loss / released - 1.0).abs() < 0.005);
    assert!(metrics.learned_positions == positions && is_near, "{}, {losses:?}", metrics.learned_positions);
}

#[test]
fn the_shipped_profiles_hash_as_released() {
    for (profile, released) in [
        ("base", "9bfef1bac232416e5780a1407f527f0ec8a78bed99fe1cfc4408c31849fc819d"),
        ("smoke4x4", "9a3a852e5328133dd48b0125fae7d2388b833383c33fb5ad8709bb8ecf2a8544"),
        ("dev8x8", "0cb85e2ebcbdeca05dd773b23631f22f9e8107c3d019fe56e40f6ad29582a864"),
        ("full8x8", "3aff547eb659b184a6d426ff338a6b330d30a35b97dee8b0a93da997aa51f34c"),
        ("resnet8x8", "973f292ea5e742241db32a18ed34e2bace236591cf544592aab431b8fb214b3c"),
    ] {
        let file = format!("{}/../configs/{profile}.toml", env!("CARGO_MANIFEST_DIR"));
        for source in [profile, &file] {
            assert_eq!(Profile::load(source, &[""; 0]).unwrap().sha256(), released, "{source}");
        }
    }
}

#[test]
fn a_first_model_and_its_shard_have_the_released_bytes() {
    for (profile, options, model, shard, positions, losses) in [
        ("smoke4x4", "", "a645184e85e8f6c0", "9cf2cca276a8756b", 1568, [1.06021, 0.48936, 0.27746]),
        ("dev8x8", "", "50f53f2d1c1cd1c0", "9bd6d1988b850546", 8768, [2.07113, 0.65342, 0.01173]),
        ("dev8x8", EVERY_OPTION, "bab59f0842c1245e", "f15c9303614f9047", 8768, [1.96777, 0.61771, 0.01626]),
    ] {
        let run = tempdir().unwrap();
        let metrics = finish(run.path(), profile, &format!("{ONE_GENERATION} {options}"));
        assert_eq!(digest(&run.path().join("snapshots/000000-0.onnx")), model, "{profile} {options}");
        assert_eq!(digest(&run.path().join("shards/000001.shard")), shard, "{profile} {options}");
        assert_learned(&metrics, positions, losses);
    }
}

#[test]
fn a_first_resnet_has_the_released_bytes() {
    let run = tempdir().unwrap();
    let small = "run.device=cpu run.threads=1 model.blocks=2 model.channels=8 model.global_pooling=true";
    let small: Vec<_> = small.split(' ').collect();
    let mut plan = Plan::new(Profile::load("resnet8x8", &small).unwrap(), Build::default());
    plan.folder = Some(run.path().into());
    init_run(&plan, Control::default()).unwrap();
    assert_eq!(digest(&run.path().join("model.onnx")), "f00f018940d2dce7");
}

#[test]
fn a_released_checkpoint_exports_to_the_released_bytes() {
    for architecture in ["lines", "resnet"] {
        let folder = tempdir().unwrap();
        let model = folder.path().join("model.onnx");
        export(&fixture(architecture).join("checkpoints/000002.checkpoint"), &model).unwrap();
        assert_eq!(digest(&model), digest(&fixture(architecture).join("model.onnx")), "{architecture}");
    }
}

#[test]
fn a_released_run_resumes_with_the_released_shard() {
    let run = tempdir().unwrap();
    copy(&fixture("lines"), run.path());
    let config = run.path().join("config.toml");
    let metrics = finish(run.path(), config.to_str().unwrap(), "run.generations=3 run.device=cpu");
    assert_eq!(digest(&run.path().join("shards/000003.shard")), "6350be9938a4392f");
    assert_learned(&metrics, 368, [1.05644, 0.48262, 0.32487]);
}
