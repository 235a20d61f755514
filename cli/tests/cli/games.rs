//! `perft`, `show`, `solve`, `match`, `bench` and `export-fixtures`.

use std::fs;

use serde_json::json;

use crate::binary::{Scratch, fixture, json_lines, text};

pub fn with_model() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&fixture("models/lines8x8.onnx"), "m.onnx");
    scratch
}

#[test]
fn perft_and_show_print_the_promised_fields() {
    let scratch = Scratch::new();
    assert_eq!(scratch.json("perft 6"), json!({"depth": 6, "nodes": 8200}));
    let board = "X-O------O------OOXX-------XX------XXX--------------------------";
    let expected = json!({"moves": "d3c3b3b2f5a3a1c1", "board": board, "to_move": "white", "legal": ["e3", "f6"],
        "black": 8, "white": 4, "over": false, "margin": null});
    assert_eq!(scratch.json("show D3C3B3B2F5A3A1C1pa"), expected);
    let end = scratch.json("show e6f4e3f6g5d6e7f5c5");
    assert_eq!((&end["to_move"], &end["over"], &end["margin"]), (&json!(null), &json!(true), &json!(64)));
    let start = scratch.json("show '---------------------------OX------XO--------------------------- O'");
    assert_eq!(start["to_move"], "white");
}

#[test]
fn solve_gives_the_margins_of_whoever_places_next() {
    let scratch = Scratch::new();
    let stuck = "'OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X'";
    let fields = |line: &str| {
        let solution = scratch.json(line);
        json!(["to_move", "move", "margin", "result", "moves"].map(|name| &solution[name]))
    };
    assert_eq!(fields(&format!("solve {stuck} --all")), json!(["white", "g5", 48, 1, {"g5": 48, "h6": 36}]));
    assert_eq!(fields(&format!("solve {stuck} --threads 1")), json!(["white", "g5", 48, 1, null]));
    assert_eq!(fields(&format!("solve {stuck} --all --result"))[4], json!({"g5": 1, "h6": 1}));
    assert_eq!(fields("solve e6f4e3f6g5d6e7f5c5"), json!([null, null, 64, 1, null]));
    scratch.refuses("solve f5f5", "move 2: White cannot play f5");
}

#[test]
fn a_bad_game_loses_no_other_but_sets_the_status() {
    let output = Scratch::new().feed("show - --json", b"f5\nf5a1\nd3\n");
    let moves: Vec<_> = json_lines(&text(&output.stdout)).iter().map(|game| game["moves"].clone()).collect();
    assert_eq!((moves, output.status.code()), (vec![json!("f5"), json!("d3")], Some(1)));
    assert_eq!(
        text(&output.stderr),
        "error: standard input, line 2: game 2, move 2: White cannot play a1, which flips nothing\n"
    );
}

#[test]
fn bad_input_gives_one_clear_line_and_bad_usage_status_2() {
    let scratch = with_model();
    let model = scratch.read("m.onnx");
    scratch.write("cut.onnx", &model[..model.len() / 2]);
    scratch.write("foreign.onnx", b"\x08\x08\x3a\x03\x12\x01g\x42\x02\x10\x11");
    scratch.write("bad.toml", "[run]\ngenerations = -1");
    scratch.refuses("match cut.onnx random", "cut.onnx: not an ONNX model, or one that was cut short");
    scratch
        .refuses("gtp --player foreign.onnx", "foreign.onnx: not an Othello model: it has no input `planes`");
    scratch.refuses("match m.onnx random --size 4", "the model plays on 8x8, not 4x4");
    scratch.refuses("match absent.onnx random", "cannot read absent.onnx");
    scratch.refuses("match random greedy --openings absent.txt", "cannot read absent.txt: no such file");
    scratch.refuses("show f5d6d6", "move 3: Black cannot play d6, which is taken");
    scratch.refuses("train -c bad.toml", "bad.toml, line 2: run.generations");
    assert_eq!(scratch.feed("match random", b"").status.code(), Some(2));
    assert_eq!(scratch.list("runs"), [""; 0]);
}

#[test]
fn a_match_reports_the_first_players_score() {
    let scratch = with_model();
    scratch.write("openings.txt", "f5d6\nf5f6\n");
    for openings in ["", "--openings none", "--openings openings.txt"] {
        let score = scratch.json(&format!("match m.onnx,sims=64 random --games 20 {openings}"));
        let count = |name: &str| score[name].as_f64().unwrap();
        assert_eq!((count("games"), count("wins") + count("draws") + count("losses")), (20.0, 20.0));
        assert!(count("score") >= 0.85 && score["interval"][0].as_f64() < Some(count("score")), "{score}");
        assert_eq!(score["cpu_seconds"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn the_benchmarks_report_each_of_their_parts() {
    let scratch = with_model();
    let column = |line: &str, name: &str| {
        let lines = json_lines(&scratch.run(&format!("{line} --seconds 0.01 --json")).0);
        lines.iter().map(|line| line[name].clone()).collect::<Vec<_>>()
    };
    let evaluators = column("bench m.onnx", "evaluator");
    assert_eq!((evaluators.first(), evaluators.last()), (Some(&json!("kernel")), Some(&json!("tract"))));
    for architecture in ["lines", "resnet"] {
        let line =
            format!("bench-train -c smoke4x4 --set model.architecture={architecture} --set model.channels=4");
        assert_eq!(column(&line, "batched"), [false, true, true]);
    }
}

#[test]
fn export_fixtures_writes_the_committed_files() {
    let scratch = Scratch::new();
    scratch.run("export-fixtures");
    for name in ["games.jsonl", "positions.jsonl", "searches.jsonl"] {
        assert!(scratch.read(&format!("fixtures/{name}")) == fs::read(fixture(name)).unwrap(), "{name}");
    }
}
