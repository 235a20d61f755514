//! What earlier releases stored still opens. Never rewrite these samples: add new ones beside them.

use crate::binary::{Scratch, fixture};

#[test]
fn a_run_folder_of_version_1_validates_and_resumes() {
    for architecture in ["lines", "resnet"] {
        let scratch = Scratch::new();
        scratch.copy(&fixture(&format!("runs/v1-{architecture}")), "run");
        assert!(scratch.run("validate-run run").0.contains("generation 2 of 2"));
        let (_, progress) = scratch.run("train -c run/config.toml --run-dir run --set run.generations=3");
        assert!(progress.contains("at generation 2 of 3") && !progress.contains("warning"), "{progress}");
        assert_eq!(scratch.metrics("run").len(), 3);
        scratch.run("report run");
    }
}

#[test]
fn a_model_of_version_1_plays_and_can_be_continued() {
    for architecture in ["lines", "resnet"] {
        let scratch = Scratch::new();
        scratch.copy(&fixture(&format!("runs/v1-{architecture}")), "old");
        assert_eq!(scratch.json("match old/model.onnx,sims=8 random --size 4 --games 4")["games"], 4);
        scratch.run("train -c old/config.toml --from old/model.onnx --run-dir new");
        scratch.run("validate-run new");
    }
}

#[test]
fn an_arena_and_minimax_weights_of_version_1_are_used_as_they_are() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("arena/v1"), "arena");
    let games = scratch.read("arena/games.jsonl");
    let standings = scratch
        .json("arena minimax,depth=1,weights=arena/weights.json --games 4 --openings none --out arena");
    assert_eq!(standings["ratings"][0]["games"], 4);
    assert!(scratch.read("arena/games.jsonl") == games);
}

#[test]
fn a_run_of_a_later_version_is_refused_untouched() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("runs/v1-lines"), "run");
    let mut manifest = scratch.manifest("run");
    manifest["version"] = 99.into();
    scratch.write("run/run.json", manifest.to_string());
    scratch.refuses(
        "train -c run/config.toml --run-dir run",
        "format version 99, which is newer than this program",
    );
    assert_eq!(scratch.manifest("run"), manifest);
}
