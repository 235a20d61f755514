//! `show`, `convert`, `perft`, `solve`, `review`, `puzzles` and `play` with Gomoku.

use reversi_core::review::{Puzzle, Puzzles};
use reversi_gomoku::Position;
use serde_json::{Value, json};

use crate::binary::{Scratch, json_lines, text};

const DOUBLE_THREE: &str = "f8a1g8o1h6a15h7o15";

fn fields<const N: usize>(object: &Value, names: [&str; N]) -> Value {
    names.iter().map(|&name| object[name].clone()).collect()
}

#[test]
fn show_prints_the_promised_fields() {
    let scratch = Scratch::new();
    let expected = json!({"moves": ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"], "legal": [], "over": true,
        "board": "XXXXXOOOO----------------", "to_move": null, "winner": "black", "game": "gomoku,size=5,rule=freestyle"});
    assert_eq!(scratch.json("show 'a1 a2 b1 b2 c1 c2 d1 d2 e1' --game gomoku,size=5"), expected);
    let start = scratch.json("show '' --game gomoku");
    assert_eq!((&start["to_move"], start["legal"].as_array().unwrap().len()), (&json!("black"), 225));
    let drawn = scratch.run(&format!("show {DOUBLE_THREE} --game gomoku,rule=renju")).0;
    assert!(drawn.contains("\n 8 . . . . . X X - . . . . . . .\n"), "{drawn}");
}

#[test]
fn a_record_that_names_its_game_needs_no_option_and_refuses_another() {
    let scratch = Scratch::new();
    for format in ["psq", "sgf"] {
        scratch.write("game", scratch.run(&format!("convert h8i9t20 --game gomoku,size=20 --to {format}")).0);
        assert_eq!(scratch.run("convert game --to pos").0, "h8i9t20\n");
        assert_eq!(scratch.json("perft 1 --from game")["nodes"], 397);
        scratch.refuses("show game --game othello", "game: it is for gomoku, not othello");
        scratch.refuses("convert game --to pgn", "gomoku has no format \"pgn\"; use pos, psq, sgf");
    }
    for format in ["sgf", "ggf", "pgn"] {
        scratch.write("game", scratch.run(&format!("convert f5d6c3d3c4 --to {format}")).0);
        scratch.refuses("show game --game gomoku", "game: it is for othello, not gomoku");
    }
    scratch.refuses("convert f5 --to psq", "othello has no format \"psq\"");
    scratch.write("empty", "");
    scratch.refuses("show empty --game gomoku", "empty holds no game");
    scratch.refuses("show absent.psq", "cannot read absent.psq: no such file");
}

#[test]
fn a_bad_game_loses_no_other_but_sets_the_status() {
    let output = Scratch::new().feed("show - --json --game gomoku", b"h8i9\nh8h8\nc2 d3\n");
    assert_eq!((json_lines(&text(&output.stdout)).len(), output.status.code()), (2, Some(1)));
    let error = "error: standard input, line 2: game 2, move 2: White cannot play h8, which is taken\n";
    assert_eq!(text(&output.stderr), error);
}

#[test]
fn perft_counts_only_whole_lines() {
    let scratch = Scratch::new();
    let nodes = |line: &str| scratch.json(&format!("perft {line}"))["nodes"].clone();
    assert_eq!(nodes("3 --game gomoku,size=5"), 25 * 24 * 23);
    assert_eq!(nodes("2 --game gomoku,size=5 --from a1a2b1b2c1c2d1d2"), 16 * 16);
    assert_eq!(nodes(&format!("1 --game gomoku,rule=renju --from {DOUBLE_THREE}")), 216);
    assert_eq!(nodes("2 --from f5"), 14);
}

#[test]
fn solve_says_what_is_proven() {
    let scratch = Scratch::new();
    let solve = |line: &str| fields(&scratch.json(&format!("solve {line}")), ["move", "result", "line"]);
    assert_eq!(solve("h8g8i8a1j8c1k8e1 --game gomoku"), json!(["l8", "win", ["l8"]]));
    assert_eq!(solve(&format!("{DOUBLE_THREE}h8 --game gomoku"))[1], "loss");
    assert_eq!(solve("'' --game gomoku,size=5"), json!(["c3", "draw", ["c3"]]));
    assert_eq!(solve("'' --game gomoku --seconds 0"), json!(["h8", "unknown", []]));
    assert_eq!(solve("h8g8i8a1j8c1k8e1l8 --game gomoku"), json!([null, "loss", []]));
    scratch.refuses("solve h8 --game gomoku --all", "--all is for Othello");
    scratch.refuses("solve f5 --nodes 5", "are not for Othello");
}

#[test]
fn a_review_names_a_missed_win() {
    let (scratch, line) = (Scratch::new(), "review h8h1i8i1j8j1a15k1b13l1 --game gomoku --sims 100");
    let slip = &scratch.json(line)["plies"][6];
    assert_eq!(fields(slip, ["colour", "move", "loss", "exact"]), json!(["black", "a15", 2.0, true]));
    assert_eq!(slip["best"], slip["missed"][0]);
    let report = scratch.run(line).0;
    assert!(report.contains("missed a win: ") && report.ends_with("White wins.\n"), "{report}");
}

#[test]
fn a_puzzle_is_drawn_from_self_play_and_can_be_read_back() {
    let file = Scratch::new().run("puzzles --game gomoku,size=9 --count 1 --seed 3").0;
    let puzzles = Puzzles::<Position>::read(file.as_bytes()).unwrap().0;
    assert_eq!(
        puzzles.iter().map(|puzzle| puzzle.grade).collect::<Vec<_>>(),
        Puzzle::<Position>::GRADES[..1]
    );
}

#[test]
fn a_game_in_the_terminal_refuses_bad_moves_and_says_how_to_go_on() {
    let line = format!("play --game gomoku,rule=renju --player random --seed 1 --from {DOUBLE_THREE}");
    let said = text(&Scratch::new().feed(&line, b"h8\nf8\npass\nE 8\nundo\nc3\n").stdout);
    for words in [
        "h8, which makes a double three",
        "f8, which is taken",
        "That is not a move.",
        "You take back e8.",
        &format!("add: --from {DOUBLE_THREE}c3"),
        " --game gomoku,size=15,rule=renju\n",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
}
