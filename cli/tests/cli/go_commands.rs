//! The commands with Go of Life and Go.

use std::{fs, path::Path};

use reversi_core::{
    game::Rules,
    players::{Ladder, Level, Think},
    review::Puzzles,
};
use reversi_go::Position;
use serde_json::json;

use crate::binary::{Scratch, fixture, json_lines, text};

const SMALL: &str = "--game go-of-life,size=5 --set run.threads=1 --set selfplay.games=30 --set selfplay.simulations=6 \
    --set model.rounds=1 --set evaluate.games=2 --set evaluate.simulations=4 --set selfplay.resign_beyond=0.9";

fn public(file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../public/go-of-life").join(file)).unwrap()
}

#[test]
fn show_and_perft_know_both_names() {
    let scratch = Scratch::new();
    let over = scratch.json("show 'e5 a1 pass pass' --game go");
    let expected = [json!(true), json!(-7.5), json!("white"), json!([]), json!(null)];
    assert_eq!(["over", "margin", "winner", "legal", "to_move"].map(|name| over[name].clone()), expected);
    assert_eq!(scratch.json("show 'e5 swap' --game go-of-life,pie=on")["margin"], -74.5);
    assert_eq!(scratch.json("perft 3 --game go,size=5")["nodes"], 15650);
    assert_eq!(scratch.json("perft 3 --game go-of-life,size=5")["nodes"], 29442);
    scratch.refuses("show 'd5 pass e5 pass f5*' --game go", "move 5: Black cannot play f5*");
    scratch.refuses("solve e5 --game go", "has no solver");
}

#[test]
fn a_record_keeps_its_life_steps_and_its_komi_and_names_its_game() {
    let (scratch, moves) = (Scratch::new(), "e5 swap d4 pass e4 pass f4*");
    scratch
        .write("game", scratch.run(&format!("convert '{moves}' --game go-of-life,pie=on,komi=1 --to sgf")).0);
    assert_eq!(scratch.run("convert game --to moves").0.trim(), moves);
    assert_eq!(scratch.json("show game")["game"], "go-of-life,size=9,komi=1,pie=on,life=on");
    scratch.refuses("show game --game gomoku", "it is for go-of-life, not gomoku");
    scratch.refuses("convert game --to pgn", "use moves, sgf");
    assert_eq!(scratch.json("show '(;GM[1]SZ[9]KM[7.50];B[ii];W[tt];B[])'")["margin"], 73.5);
}

#[test]
fn a_review_finds_a_pass_that_loses_the_game() {
    let scratch = Scratch::new();
    let review = |more: &str| scratch.json(&format!("review 'e5 a1 pass pass' --game go --sims 100 {more}"));
    let loss = |more| review(more)["plies"][2]["loss"].as_f64().unwrap();
    assert!((0.5..=2.0).contains(&loss("")) && loss("--points") > 4.0);
}

#[test]
fn a_game_in_the_terminal_takes_life_steps_and_passes() {
    let line = "play --game go-of-life --player greedy --seed 1 --from 'd5 pass e5 pass'";
    let said = text(&Scratch::new().feed(line, b"d5\nF5*\npass\n").stdout);
    assert!(said.contains("d5, which is taken") && said.contains("d5 pass e5 pass f5* "), "{said}");
}

#[test]
fn a_resumed_run_ends_as_an_unbroken_one_and_its_report_shows_the_game() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {SMALL} --run-dir whole --set run.generations=3"));
    scratch.run(&format!("train {SMALL} --run-dir parts --set run.generations=1"));
    scratch.run(&format!("train {SMALL} --run-dir parts --set run.generations=3 --set run.threads=2"));
    assert!(scratch.read("whole/shards/000003.shard") == scratch.read("parts/shards/000003.shard"));
    assert!(scratch.run("validate-run parts").0.contains("generation 3 of 3, 90 games"));
    assert_eq!(scratch.metrics("parts")[0]["census"]["size=5,pie=off,life=on"]["games"], 30);
    scratch.run("report parts");
    for plot in ["strength.svg", "life.svg", "life-by-ply.svg", "length.svg"] {
        assert!(scratch.list("parts/report").contains(&plot.into()), "{plot}");
    }
    scratch.run(&format!("train {SMALL} --run-dir next --from parts/model.onnx --set run.generations=1"));
    scratch.refuses("match next/model.onnx random --game go,size=5", "cannot play size=5,komi=7.5");
}

#[test]
fn the_first_run_folder_opens_whole() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("runs/v1-go-of-life"), "run");
    assert!(scratch.run("validate-run run").0.contains("generation 2 of 2"));
    let (_, progress) = scratch.run("train -c run/config.toml --run-dir run --set run.generations=3");
    assert!(progress.contains("at generation 2 of 3") && !progress.contains("warning"), "{progress}");
    assert!(scratch.run("report run").0.contains("length.svg"));
}

#[test]
fn the_baselines_play_the_largest_board_and_a_model_says_that_it_does_not() {
    let scratch = Scratch::new();
    assert_eq!(scratch.json("match rollout,sims=2 random --game go,size=19 --games 2")["games"], 2);
    scratch.refuses("match level6 random --game go,size=19", "plays on 9x9, not 19x19");
}

#[test]
fn the_shipped_levels_climb_and_leave_a_decided_board_unfilled() {
    let ladder = Ladder::read_for(&public("ladder.json"), "go-of-life").unwrap();
    assert_eq!(ladder.levels().len(), 6);
    for checkpoint in ladder.levels().iter().filter_map(Level::checkpoint) {
        assert_eq!(checkpoint.verify(&public(&checkpoint.file)), Ok(()));
    }
    for level in &ladder.levels()[1..] {
        assert!(level.ratings[&Think::Casual].step.unwrap().interval[0] > 0.0, "{}", level.name);
    }
    let scratch = Scratch::new();
    scratch.run("match level6,sims=100 level6,sims=100 --game go --games 6 --save games.sgf");
    let games = json_lines(&scratch.run("show games.sgf --json").0);
    let free: usize = games.iter().map(|game| game["board"].as_str().unwrap().matches('-').count()).sum();
    assert!(free > 6 * 20, "{free}");
}

#[test]
fn each_shipped_puzzle_has_a_legal_move_that_stands_out() {
    let Puzzles(puzzles) = Puzzles::<Position>::read(&public("puzzles.json")).unwrap();
    assert!(!puzzles.is_empty());
    for puzzle in puzzles {
        assert!(puzzle.game.position().legal_moves().contains(&puzzle.line[0]) && puzzle.lead >= Some(5.0));
    }
}
