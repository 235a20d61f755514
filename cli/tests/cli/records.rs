//! `convert`, `review` and `puzzles`, and files that need others beside them.

use reversi_engine::review::{Grade, Puzzles};
use serde_json::json;

use crate::binary::{Scratch, text};

#[test]
fn a_game_keeps_its_moves_and_names_through_every_format() {
    let scratch = Scratch::new();
    scratch.write("game", "[Black \"Ann <b>\"]\n[Date \"2024.05.01\"]\n1. d3 c3 b3 b2 f5 a3 a1 c1 e3");
    let shown = scratch.json("show game");
    assert_eq!([&shown["black_name"], &shown["date"]], ["Ann <b>", "2024.05.01"]);
    for format in ["ggf", "sgf", "pgn"] {
        scratch.write("game", scratch.run(&format!("convert game --to {format}")).0);
        assert_eq!(scratch.json("show game"), shown, "{format}");
    }
    assert_eq!(scratch.run("convert game --to transcript").0, "d3c3b3b2f5a3a1c1e3\n");
    assert_eq!(
        scratch.run("convert game --to board").0,
        format!("{} X;\n", shown["board"].as_str().unwrap())
    );
}

#[test]
fn a_wthor_file_finds_its_names_beside_it() {
    let scratch = Scratch::new();
    let header = [20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 24, 0];
    scratch.write("games", [&header[..], &[0, 0, 0, 0, 1, 0, 40, 40, 56], &[0; 59]].concat());
    scratch.write("wthor.jou", [&[0; 16][..], b"Ann\x1b[2J", &[0; 13]].concat());
    let shown = scratch.run("show games").0;
    assert!(shown.starts_with("Ann [2J (Black) against ? (White), 2024\nf5\n"), "{shown}");
    assert!(shown.ends_with("As the record has it: Black wins by 16.\n"), "{shown}");
}

#[test]
fn what_is_no_game_is_told_from_a_missing_file() {
    let scratch = Scratch::new();
    scratch.write("empty", "Just words\n");
    scratch.refuses("show empty", "empty holds no game");
    scratch.refuses("show games/f5d6.pgn", "cannot read games/f5d6.pgn: no such file");
    scratch.refuses("show hello", "\"hello\" is neither a file nor a game");
    scratch.refuses("review f5c4", "game 1, move 2: White cannot play c4, which flips nothing");
    assert_eq!(scratch.json("show https://example.org/zero/#level=2&moves=f5d6")["moves"], "f5d6");
}

#[test]
fn a_review_gives_each_ply_and_each_players_worst() {
    let (scratch, line) = (Scratch::new(), "review e6f4e3f6g5d6e7f5c5 --sims 100");
    let review = scratch.json(line);
    let plies = review["plies"].as_array().unwrap();
    assert_eq!(
        (plies.len(), &review["opening"], &review["white"]["worst"][0]),
        (9, &json!("Perpendicular"), &json!(8))
    );
    let last = ["colour", "move", "best", "loss", "exact", "value"].map(|name| &plies[8][name]);
    assert_eq!(json!(last), json!(["black", "c5", "c5", 0.0, false, 64.0]));
    let report = scratch.run(line).0;
    assert!(report.contains("\n  move 8: f5 lost ") && report.ends_with("Black wins by 64.\n"), "{report}");
}

#[test]
fn puzzles_come_in_every_grade_and_follow_the_seed() {
    let draw = |seed| Scratch::new().feed(&format!("puzzles --count 4 --seed {seed}"), b"").stdout;
    let puzzles = Puzzles::read(&draw(1)).unwrap().puzzles;
    assert_eq!(puzzles.iter().map(|puzzle| puzzle.grade).collect::<Vec<_>>(), Grade::ALL);
    assert_eq!(text(&draw(1)), text(&draw(1)));
    assert_ne!(draw(1), draw(2));
}

#[test]
fn a_mover_that_is_assumed_is_told_and_one_that_is_stated_is_solved_for() {
    let (scratch, board) =
        (Scratch::new(), "XXOOO----XOOOOOOXOOOOXOOXOOOXOXOXXXXXXO--XXXXOXXXXXXXXXXXXXXXX-O");
    let (solved, warning) = scratch.run(&format!("solve 'id,board,to_move\n1,{board},O'"));
    assert!(solved.starts_with("White to move: a2 +4") && warning.is_empty(), "{solved}");
    let (solved, warning) = scratch.run(&format!("solve {board}"));
    assert!(
        solved.starts_with("Black to move: a2 +6") && warning.contains("so Black is assumed"),
        "{solved}"
    );
}

#[test]
fn equal_first_moves_are_equal_in_a_review() {
    for square in ["d3", "c4", "f5", "e6"] {
        assert!(
            Scratch::new().run(&format!("review {square}")).0.contains("Black lost 0.0 discs in 1 move.")
        );
    }
}
