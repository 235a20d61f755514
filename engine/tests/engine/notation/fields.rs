//! Games with named fields: CSV, JSON, and labelled lines.

use super::{DRAW, START, read, records};

const GAME: &str = "f5d6c3d3c4f4c5b3c2e6";

/// Each game as `black|white|moves`, with `G` for `GAME`, which `@` stands for in the texts.
#[track_caller]
fn check(texts: &[&str], expected: &[&str]) {
    for text in texts {
        let games = records(text.replace('@', GAME)).into_iter();
        let games: Vec<_> = games
            .map(|game| {
                format!("{}|{}|{}", game.black, game.white, game.history.transcript().replace(GAME, "G"))
            })
            .collect();
        assert_eq!(games, expected, "{text}");
    }
}

#[test]
fn a_saved_game_is_one_game_with_both_names() {
    let texts = [
        "@\nBlack: Player One\nWhite: Player Two\nNotes: or f5f6e6f4e3c5c4e7c6e2",
        "Black: Player One\nWhite: Player Two\nOpening: f5d6c3d3c4\nMoves: @",
        "Black: Player One, White: Player Two\n\n@",
        "black,white,opening,moves\nPlayer One,Player Two,f5d6c3d3c4f4c5b3,@",
        "Club night\n\nMoves;White player;Black player;Notes\n\n@;Player Two;Player One;\"or\nf5f6e6f4e3c5c4e7c6e2\"\n;;;\n",
        "black\twhite\tmoves\ttranscript\nPlayer One\tPlayer Two\t10\t@",
        "black,white,Partie\nPlayer One,Player Two,@",
        "black,white,pgn\nPlayer One,,\"[White \"\"Player Two\"\"]\n\n@ *\"",
        r#"{"black_player": "Player One", "white_player": "Player Two", "white_discs": 7, "transcript": "@"}"#,
        r#"{"games": [{"black": {"name": "Player One"}, "white": 7, "whiteName": "Player Two", "moves": ["@"]}], "count": 1}"#,
        r#"{"count": 1, "data": [{"Black": "Player One", "White": "Player Two", "moves": "@", "note": "f5f6e6f4e3c5c4e7c6e2"}]}"#,
    ];
    check(&texts, &["Player One|Player Two|G"]);
    check(&["black,white,moves\n\"Doe, \"\"J\"\"\",f5d6,@"], &["Doe, \"J\"|f5d6|G"]);
    assert_eq!(records(format!("{DRAW}\nBlack: Ann\nNotes: {GAME}"))[0].black, "Ann");
}

#[test]
fn names_go_with_their_own_games() {
    let texts = [
        "@\nBlack: A\nWhite: B\nNotes: @\nd3c3\nBlack: C\nWhite: D",
        "Black: A\nWhite: B\n@\nNotes: @\nBlack: C\nWhite: D\nd3c3",
        "Black: A\nWhite: B\n\n@\n\nBlack: C\nWhite: D\n\nd3c3",
        "@\n\nBlack: A\nWhite: B\n\nd3c3\n\nBlack: C\nWhite: D",
        "black,white,moves\nA,B,@\nwhite,black,moves\nD,C,d3c3",
    ];
    check(&texts, &["A|B|G", "C|D|d3c3"]);
    check(&["Opening: @\nOpening: d3c3", "name,moves\nDoe, J,@\nx,d3,c3"], &["||G", "||d3c3"]);
}

#[test]
fn a_board_beside_moves_is_their_start_unless_they_lead_to_it() {
    let after = "---------------------------OX------OXX-----O--------------------";
    let texts =
        [START, after].map(|board| format!(r#"{{"moves": "f5d6", "board": "{board}", "to_move": "black"}}"#));
    check(&texts.each_ref().map(String::as_str), &["||f5d6"]);
    check(&[&format!("board,moves\n{after},c3d3")], &["||c3d3"]);
}

#[test]
fn a_bad_row_costs_only_itself() {
    let text = "black,moves\nA,f5d6\nB,f5z9\n\"C,f5f6\nD,d3c3\n\"E\",c4e3";
    assert_eq!(read(text), ["f5d6", "game 2, move 2: \"z9\" is not a move", "f5f6", "d3c3", "c4e3"]);
    assert_eq!(read(r#"{"size": 6, "moves": "e4"}"#), ["game 1: a board of 6x6 is not supported"]);
}

#[test]
fn signed_moves_are_read_without_their_result() {
    assert_eq!(
        read("+f5-d6+c3-d3: +00 10\n+d3-c3+b3-b2+f5-a3+a1-c1-e3: -04 10"),
        ["f5d6c3d3", "d3c3b3b2f5a3a1c1e3"]
    );
}

#[test]
fn names_are_plain_text_in_every_format() {
    let name = "a\x1b[2Jb\u{202e}c\u{ffff}d\u{9b}e";
    let texts = [
        format!("[Event \"?\"]\n[Black \"{name}\"]\n@"),
        format!("(;GM[2]FF[4]SZ[8]PB[{name}];B[f5])"),
        format!("black,white,moves\n{name},,@"),
        format!("{{\"black\": {}, \"moves\": \"@\"}}", serde_json::json!(name)),
    ];
    for text in texts {
        assert_eq!(records(text.replace('@', GAME))[0].black, "a [2Jb c d e");
    }
}

#[test]
fn a_terminals_colours_change_nothing() {
    check(&["black,white,moves\n\x1b[1;32mAnn\x1b[0m,Bo,@"], &["Ann|Bo|G"]);
    let board = format!("{}OX------XO{}", "-".repeat(27), "-".repeat(27));
    let coloured = format!("{}\n\x1b[32mWhite to move\x1b[m", board.replace('X', "\x1b[1mX\x1b[0m"));
    assert_eq!(records(coloured), records(format!("{board} O")));
}
