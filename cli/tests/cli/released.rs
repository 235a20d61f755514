//! The games that release 0.1.0 plays from a seed. The files in `fixtures/released/` are its output: never rewrite them.

use std::fs;

use crate::binary::{Scratch, fixture, json_lines, text};

fn scratch_with_models() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&fixture("models/lines8x8.onnx"), "8.onnx");
    scratch.copy(&fixture("runs/v1-lines/model.onnx"), "4.onnx");
    scratch
}

#[track_caller]
fn assert_released(name: &str, lines: &[String]) {
    let released = fs::read_to_string(fixture(&format!("released/{name}.txt"))).unwrap();
    assert_eq!(lines, released.lines().collect::<Vec<_>>());
}

#[test]
fn a_seeded_match_has_the_released_games() {
    let mut lines = Vec::new();
    for players in [
        "8.onnx,sims=32,variety=2 rollout,sims=20",
        "level3 minimax,depth=2",
        "level6,think=club greedy --openings none",
        "4.onnx,sims=8 random --size 4",
    ] {
        let scratch = scratch_with_models();
        let score = scratch.json(&format!("match {players} --games 4 --seed 7 --jobs 1 --save games.pgn"));
        let counts = ["wins", "draws", "losses"].map(|key| score[key].to_string());
        lines.push(format!("{players}: {}", counts.join("-")));
        let saved = text(&scratch.read("games.pgn"));
        lines.extend(
            saved.lines().filter(|line| !line.is_empty() && !line.starts_with("[Date ")).map(String::from),
        );
    }
    assert_released("match", &lines);
}

#[test]
fn a_seeded_arena_has_the_released_series_and_games() {
    let mut lines = Vec::new();
    for players in ["8.onnx,sims=16 level3 minimax,depth=1 rollout,sims=10", "4.onnx,sims=8 greedy --size 4"]
    {
        let scratch = scratch_with_models();
        scratch.run(&format!("arena {players} --games 4 --seed 7 --jobs 1 --out arena"));
        for mut game in json_lines(&text(&scratch.read("arena/games.jsonl"))) {
            game.as_object_mut().unwrap().remove("cpu_seconds").unwrap();
            let mut fields: Vec<_> =
                game.as_object().unwrap().iter().map(|(key, value)| format!("{key}={value}")).collect();
            fields.sort();
            lines.push(fields.join(" "));
        }
    }
    lines.sort();
    assert_released("arena", &lines);
}
