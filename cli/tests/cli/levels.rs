//! The built-in levels, and `calibrate`.

use std::fs;

use reversi_engine::players::{Ladder, Think};
use serde_json::{Value, json};

use crate::binary::{Scratch, fixture, text};

/// A site whose ladder thinks so briefly that a calibration takes seconds, and five models for it.
fn with_quick_site() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&fixture("../public/models"), "old");
    scratch.copy(&fixture("models/lines8x8.onnx"), "old/other.onnx");
    let mut ladder: Value = serde_json::from_slice(&fs::read(fixture("ladder/v1.json")).unwrap()).unwrap();
    for (think, simulations) in Think::ALL.into_iter().zip([4, 8, 16, 32]) {
        ladder["thinking"]["budgets"][think.name()] = json!({"simulations": simulations, "solver_nodes": 0});
    }
    fs::create_dir(scratch.path("public")).unwrap();
    scratch.write("public/ladder.json", ladder.to_string());
    scratch
}

#[test]
fn each_level_beats_the_one_below() {
    let scratch = Scratch::new();
    for level in 2..=6 {
        let score = scratch.json(&format!("match level{level} level{} --games 400", level - 1));
        assert!(score["interval"][0].as_f64() > Some(0.5), "level {level}: {score}");
    }
    scratch.refuses("match level7 random", "there is no level7; the levels are level1 to level6");
    scratch.refuses("match level3 random --size 4", "level3: the model plays on 8x8, not 4x4");
}

#[test]
fn level_3_is_the_next_step_after_greedy_and_level_6_is_safe_from_it() {
    let scratch = Scratch::new();
    let score = |level| {
        scratch.json(&format!("match level{level} greedy --games 1000 --openings none"))["score"]
            .as_f64()
            .unwrap()
    };
    assert!((0.7..=0.9).contains(&score(3)) && score(6) >= 0.97);
}

#[test]
fn calibrate_picks_four_snapshots_rates_every_thinking_time_and_resumes() {
    let scratch = with_quick_site();
    let models = scratch.list("old").iter().map(|name| format!("old/{name}")).collect::<Vec<_>>().join(" ");
    let line = format!("calibrate --games 10 --snapshot {models}");
    let standings = scratch.json(&line);
    assert_eq!(standings["ratings"].as_array().unwrap().len(), 19);
    let matches = standings["matches"].as_array().unwrap();
    assert!(matches.len() < 19 * 18 / 4, "only neighbours meet");
    for (level, step) in (3..=6).flat_map(|level| Think::ALL.windows(2).map(move |step| (level, step))) {
        let names = [0, 1].map(|side| format!("level{level},think={}", step[side].name()).into());
        let is_step = |players: &Vec<_>| names.iter().all(|name| players.contains(name));
        let direct = matches.iter().find(|each| is_step(each["players"].as_array().unwrap())).unwrap();
        assert!(direct["games"].as_u64().unwrap() >= 10, "{direct}");
    }

    let ladder = Ladder::read(&scratch.read("public/ladder.json")).unwrap();
    assert_eq!(ladder.thinking().settings(Think::Max).budget.most_simulations(), 32);
    assert_eq!(scratch.list("public/models"), [3, 4, 5, 6].map(|level| format!("level{level}.onnx")));
    for (level, checkpoint) in ladder.levels().iter().filter_map(|level| Some((level, level.checkpoint()?))) {
        assert_eq!(checkpoint.verify(&scratch.read(&format!("public/{}", checkpoint.file))), Ok(()));
        assert!(Think::ALL.iter().all(|think| level.ratings[think].games >= 10));
    }
    let games = scratch.read("runs/calibrate/games.jsonl");
    assert_eq!(scratch.json(&line), standings);
    assert!(scratch.read("runs/calibrate/games.jsonl") == games);

    let without_times = |standings: &Value| {
        let ratings = standings["ratings"].as_array().unwrap().iter();
        ratings.map(|each| ["name", "elo", "games"].map(|name| each[name].clone())).collect::<Vec<_>>()
    };
    for kept in [games.len() / 5, games.len() * 2 / 3] {
        scratch.write("runs/calibrate/games.jsonl", &games[..kept]);
        assert_eq!(without_times(&scratch.json(&line)), without_times(&standings));
    }
    for pair in standings["ratings"].as_array().unwrap().windows(2) {
        let has_both = |players: &Vec<_>| pair.iter().all(|each| players.contains(&each["name"]));
        let direct = matches.iter().find(|each| has_both(each["players"].as_array().unwrap()));
        assert!(direct.is_some_and(|each| each["games"].as_u64() >= Some(10)), "{pair:?}");
    }
}

#[test]
fn calibrate_rates_one_model_and_leaves_the_ladder_alone() {
    let scratch = with_quick_site();
    let ladder = scratch.read("public/ladder.json");
    let table = scratch.run("calibrate old/other.onnx --games 4").0;
    assert!(Think::ALL.iter().all(|think| table.contains(&format!("old/other.onnx,think={}", think.name()))));
    assert!(table.contains("level6,think=casual") && scratch.read("public/ladder.json") == ladder);

    scratch.refuses(
        "calibrate --snapshot old/other.onnx old/other.onnx",
        "needs 4 different models, and these are only 1",
    );
    scratch.write("public/ladder.json", text(&ladder).replace("budgets", "budget"));
    scratch.refuses("calibrate old/other.onnx", "public/ladder.json: missing field `budgets`");
    assert_eq!(scratch.feed("calibrate", b"").status.code(), Some(2));
}
