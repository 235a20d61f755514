//! Games as people save and type them.

use std::{fs, path::Path};

use reversi_chess::Position;
use reversi_core::{
    game::{Notation, Rules},
    notation::Record,
    seeded,
};

fn records(bytes: &[u8]) -> Vec<Result<Record<Position>, String>> {
    Position::read(Box::new(bytes), "").map(|game| game.map_err(|error| error.to_string())).collect()
}

/// Each game's moves or its error, with bars between them.
fn read(text: &str) -> String {
    let games = records(text.as_bytes())
        .into_iter()
        .map(|game| game.map_or_else(|error| error, |game| game.history.transcript()));
    games.collect::<Vec<_>>().join("|")
}

fn write(text: &str, format: &str) -> String {
    records(text.as_bytes())
        .iter()
        .map(|game| Position::write(game.as_ref().unwrap(), format).unwrap())
        .collect()
}

const OPENING: &str = "e2e4 e7e5 g1f3 b8c6";

#[test]
fn every_way_of_writing_a_game_gives_its_moves() {
    for text in [
        OPENING,
        "e4 e5 Nf3 Nc6",
        "e4, e5, Nf3, Nc6 # the usual",
        "e4\ne5\nNf3\nNc6\n",
        "position startpos moves e2e4 e7e5 g1f3 b8c6",
        "1.e4 e5 2.Ng1-f3 2....Nc6 *",
        "1 e4 e5 2 Nf3 Nc6",
        "1. e4\n1. ... e5 2.\nNf3 2… Nc6\n\n1-0",
        "My game\n\n1. e4 e5\n2. Nf3 Nc6 ½-½ agreed after lunch\n",
        "1. e4!? $14 e5$2 +/- 2. Nf3+ (2. f4 {a (gambit} (2. d4 --) Z0) Nc6#",
        "1. e4;d4 {\n%c4\ne5 { [%eval 0.24]\n[%clk 0:05:00] } {1. d4\n\n[Event \"x\"]\n1. c4} 2. Nf3 Nc6",
        "\u{feff}% saved\r\n[Event \"a ] \\\" b\"]\r\n\r\n[Variant \"From Position\"]\r\n1. e4 e5 2. Nf3 Nc6\r\n",
        "[CurrentPosition \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] 1. e4 e5 2. Nf3 Nc6",
    ] {
        assert_eq!(read(text), OPENING, "{text}");
    }
    assert!(read("1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0 0-0 0-1").ends_with("f8c5 e1g1 e8g8"));
    assert!(read("1. e4 a6 2. e5 d5 3. exd6 e.p. a5").ends_with("e5d6 a6a5"));
    assert_eq!(read(" \n"), "");
}

#[test]
fn games_are_told_apart() {
    for text in [
        "e4 e5\nd4 d5\n",
        "1. e4 e5\n1. d4 d5",
        "[White \"a\"]\n1. e4 e5\n[White \"b\"]\n1. d4 d5",
        "[Event \"a\"]\n\n1. e4 e5 1-0 {gives up} [Event \"b\"] 1. d4 d5 *",
    ] {
        assert_eq!(read(text), "e2e4 e7e5|d2d4 d7d5", "{text}");
    }
    assert_eq!(read("[Event \"a\"]\n[Event \"b\"]\n1. d4"), "|d2d4");
}

#[test]
fn a_fen_may_have_moves_after_it() {
    let fen = "4k3/8/8/8/8/8/8/4K2R b K -";
    for text in [
        format!("{fen} moves e8d8 e1g1"),
        format!("position fen {fen} 0 1 moves Kd8 O-O"),
        format!("FEN: {fen} 0 1 1... Kd8 2. O-O"),
        format!("{fen} 0 1\n\n1... Kd8 2. O-O"),
        format!("[FEN \"{fen} 0 1\"]\n1... Kd8 2. O-O"),
    ] {
        assert_eq!(write(&text, "fen"), "3k4/8/8/8/8/8/8/5RK1 b - - 2 2\n", "{text}");
    }
    assert_eq!(
        write(&format!("{fen} bm Kd8; id \"x\";\n{fen} 3 9\n"), "moves"),
        format!("{fen} 0 1\n{fen} 3 9\n")
    );
}

#[test]
fn a_bad_game_is_named_and_loses_no_other() {
    for (text, error) in [
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2", "game 1, move 5: \"Nd2\" could be Nbd2 or Nfd2"),
        ("1. e4 -- 2. d4", "game 1, move 2: \"--\" is not a move"),
        ("1. e4 e4", "game 1, move 2: Black cannot play \"e4\""),
        ("e4 e5 1-0 Nf3", "game 1: it has moves after its result"),
        ("[Variant \"Chess960\"]\n1. e4", "game 1: the variant \"Chess960\" is not supported"),
        ("[FEN \"8/8/8/8 w - -\"]\n1. e4", "game 1: the FEN has 4 ranks, not 8"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "game 1: the FEN has 0 white kings, not one"),
        ("1. e4 {oops e5", "game 1: the comment \"{oops e5\" is not closed"),
        ("1. e4 (1. d4 e5", "game 1: a variation's bracket is not closed"),
        (&format!("1. e4 {}", "(".repeat(100_000)), "game 1: its variations are nested too deeply"),
        (&format!("1. e4 {{{}}}", "long ".repeat(300_000)), "game 1: it is longer than 1 MB"),
    ] {
        assert_eq!(read(&format!("{text}\n[Event \"next\"]\n1. c4 {{fine}}")), format!("{error}|c2c4"));
    }
}

#[test]
fn written_pgn_keeps_the_tags_the_result_and_the_start() {
    let text =
        "[ECO \"B\\\"12\"][White \"Réti\"][FEN \"4k3/8/8/8/1b6/2N5/8/4K1N1 b - - 0 7\"] 7...Kd8 8.Nge2 0-1";
    let strict = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Réti\"]\n[Black \"?\"]\n\
        [Result \"0-1\"]\n[ECO \"B\\\"12\"]\n[SetUp \"1\"]\n[FEN \"4k3/8/8/8/1b6/2N5/8/4K1N1 b - - 0 7\"]\n\n7... Kd8 8. Ne2 0-1\n\n";
    assert_eq!([write(text, "pgn"), write(strict, "pgn")], [strict; 2]);
    assert_eq!(records(b"[White \"R\xe9ti\"] 1. Nf3")[0].as_ref().unwrap().white, "Réti");
}

#[test]
fn random_games_read_back_from_every_format() {
    let mut rng = seeded(1);
    for options in ["", "goal=capture"].repeat(20) {
        let game = Position::start_with(options).unwrap().random_opening(400, &mut rng);
        let [moves, pgn] =
            ["moves", "pgn"].map(|format| Position::write(&game.clone().into(), format).unwrap());
        assert_eq!(read(&moves), game.transcript());
        assert_eq!(records(pgn.as_bytes())[0].as_ref().unwrap().history, game);
        assert!(pgn.lines().all(|line| line.len() < 80));
    }
}

#[test]
fn a_record_names_its_game_by_a_piece_or_a_fen() {
    for (text, is_chess) in [
        ("[Event \"x\"]\n\n1. e4 e5 2. Nf3 {cut o", true),
        ("4k3/8/8/8/8/8/8/4K2R w K -", true),
        ("[Event \"x\"]\n\n1. d3 c5 2. f6 f5", false),
        ("1. C4 C5 2. B6 B5", false),
        ("8/8/8/3Pp3/3pP3/8/8/8 b - - 0 1", false),
    ] {
        assert_eq!(Position::is_named_in(text.as_bytes()), is_chess, "{text}");
    }
}

/// The counts of plies are python-chess's.
#[test]
fn the_files_of_lichess_chess_com_and_chessbase_are_read_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/chess");
    if !folder.exists() {
        return println!("SKIPPED: there is no {}", folder.display());
    }
    for (name, plies) in [
        ("blank_line_in_tags", &[134][..]),
        ("chessbase_annotated", &[67, 143, 64]),
        ("chesscom", &[17]),
        ("lichess_analysed", &[41]),
        ("lichess_study", &[5, 10, 6, 4, 8]),
    ] {
        let bytes = fs::read(folder.join(name).with_extension("pgn")).unwrap();
        let games: Vec<_> = records(&bytes).into_iter().map(Result::unwrap).collect();
        assert_eq!(games.iter().map(|game| game.history.plies().len()).collect::<Vec<_>>(), plies, "{name}");
        assert!(Position::is_named_in(&bytes), "{name}");
    }
}
