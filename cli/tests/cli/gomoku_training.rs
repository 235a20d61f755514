//! Training Gomoku, what that stores, and the levels that came of it.

use std::{fs, path::Path};

use reversi_core::players::{Baseline, Ladder, Level, Mind, Think};

use crate::binary::{QUICK, Scratch, fixture};

/// Three generations of twenty short games.
const SMALL: &str = "--game gomoku,size=7 --set run.threads=1 --set selfplay.games=20 --set selfplay.simulations=12 \
    --set selfplay.fast_simulations=4 --set evaluate.games=2 --set evaluate.simulations=4";

#[test]
fn a_resumed_run_on_two_threads_ends_as_an_unbroken_one_on_one() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {SMALL} --run-dir whole --set run.generations=3"));
    scratch.run(&format!("train {SMALL} --run-dir parts --set run.generations=1"));
    scratch.run(&format!("train {SMALL} --run-dir parts --set run.generations=3 --set run.threads=2"));
    assert!(scratch.read("whole/shards/000003.shard") == scratch.read("parts/shards/000003.shard"));
    assert_eq!(scratch.metrics("whole")[2]["losses"], scratch.metrics("parts")[2]["losses"]);
    assert!(scratch.run("validate-run parts").0.contains("generation 3 of 3, 60 games"));
    assert_eq!(scratch.run("report parts").0.lines().count(), 3);
    scratch.run(&format!("train {SMALL} --run-dir next --from parts/model.onnx --set run.generations=1"));
    assert_eq!(scratch.json("match next/model.onnx,sims=8 random --games 2 --openings none")["games"], 2);

    let wider = format!("train {SMALL} --from parts/model.onnx --set run.generations=1 --set model.width=64");
    scratch.refuses(&wider, "--set model.width=32");
    scratch.run(&format!("{wider} --grow --run-dir wide"));
    assert!(scratch.read("wide/model.onnx").len() > scratch.read("next/model.onnx").len());
    scratch.refuses(&format!("train {SMALL} --from wide/model.onnx --grow"), "--set model.width=64");
}

#[test]
fn workers_feed_a_run_whose_matches_take_any_players() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("models/sites-gomoku.onnx"), "fixed.onnx");
    let opponents = r#"'evaluate.opponents=["rollout,sims=20", "level3", "fixed.onnx,sims=4"]'"#;
    let mut worker = scratch.spawn("selfplay --run-dir run --wait 600");
    scratch.run(&format!(
        "train {SMALL} --run-dir run --set run.generations=2 --set selfplay.by=workers --set {opponents}"
    ));
    assert!(worker.0.wait().unwrap().success());
    assert!(scratch.run("validate-run run").0.contains("40 games, 40 of them by workers"));
    let strength = scratch.metrics("run")[1]["strength"].as_array().unwrap().clone();
    let names: Vec<_> = strength.iter().map(|each| each["opponent"].as_str().unwrap()).collect();
    assert_eq!(names, ["rollout,sims=20", "level3", "fixed.onnx,sims=4", "earlier"]);
    scratch.refuses(
        &format!("train {SMALL} --run-dir other --set evaluate.opponents=['\"gone.onnx\"']"),
        "gone.onnx",
    );
}

#[test]
fn a_run_folder_or_a_model_of_the_other_game_is_refused_with_both_names() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("runs/v1-lines"), "othello");
    scratch.copy(&fixture("runs/v1-gomoku"), "gomoku");
    scratch.refuses(&format!("train {SMALL} --run-dir othello"), r#"model.game from "othello" to "gomoku""#);
    scratch.refuses(&format!("train {QUICK} --run-dir gomoku"), r#"model.game from "gomoku" to "othello""#);
    scratch.refuses(&format!("train {SMALL} --from othello/model.onnx"), "is for othello, not gomoku");
    scratch.refuses(&format!("train {QUICK} --from gomoku/model.onnx"), "is for gomoku, not othello");
    scratch.refuses(&format!("train {QUICK} --from othello/model.onnx --grow"), "only a `sites` network can");
    scratch.refuses("train -c smoke4x4 --game gomoku", "it is for othello, not gomoku");
    scratch
        .refuses("match gomoku/model.onnx random --game gomoku,size=9,rule=renju", "plays on 5x5, not 9x9");
    scratch.refuses("match gomoku/model.onnx random --game gomoku,size=5", "learned size=5,rule=renju");

    scratch.copy(&fixture("runs/v1-lines/shards/000001.shard"), "gomoku/shards/000001.shard");
    scratch.refuses("validate-run gomoku", "it is for othello, not gomoku");
}

#[test]
fn the_first_run_folder_and_ladder_of_gomoku_open_whole() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("runs/v1-gomoku"), "run");
    assert!(scratch.run("validate-run run").0.contains("generation 2 of 2"));
    let (_, progress) = scratch.run("train -c run/config.toml --run-dir run --set run.generations=3");
    assert!(progress.contains("at generation 2 of 3") && !progress.contains("warning"), "{progress}");

    let stored = fs::read(fixture("ladder/v2.json")).unwrap();
    let written = serde_json::to_string_pretty(&Ladder::read_for(&stored, "gomoku").unwrap()).unwrap();
    assert_eq!(written.as_bytes(), stored.trim_ascii());
    assert_eq!(Ladder::read(&stored).unwrap_err().to_string(), "it is for gomoku, not othello");
}

#[test]
fn the_shipped_ladder_has_six_levels_that_climb_and_a_beginners_third() {
    let public = |file: &str| {
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../public/gomoku").join(file)).unwrap()
    };
    let ladder = Ladder::read_for(&public("ladder.json"), "gomoku").unwrap();
    let minds: Vec<_> = ladder.levels().iter().map(|level| level.mind.clone()).collect();
    assert_eq!(
        (&minds[..2], minds.len()),
        (&[Baseline::Random, Baseline::Greedy].map(Mind::Baseline)[..], 6)
    );
    for checkpoint in ladder.levels().iter().filter_map(Level::checkpoint) {
        assert_eq!(checkpoint.verify(&public(&checkpoint.file)), Ok(()));
    }
    for level in &ladder.levels()[1..] {
        assert!(level.ratings[&Think::Casual].step.unwrap().interval[0] > 0.0, "{}", level.name);
    }
    let score =
        Scratch::new().json("match level3 greedy --game gomoku --games 1000")["score"].as_f64().unwrap();
    assert!((0.7..=0.9).contains(&score), "{score}");
}
