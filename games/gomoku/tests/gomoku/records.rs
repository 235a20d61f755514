//! pos, psq and SGF: as programs write them, as people type them, and broken.

use std::{fs, path::Path};

use rand::{Rng as _, seq::IndexedRandom};
use reversi_core::{
    board::Colour::{Black, White},
    game::{History, Notation, Rules},
    notation::{Record, Verdict},
    search::State,
    seeded,
};
use reversi_gomoku::{Point, Position, Rule};

use crate::samples::{point, scattered, start};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9\r\n10,10,1234\r\n";
const SGF: &str = "(;FF[4]GM[4]SZ[15];B[hh];W[ii];B[jj])";
const MOVES: &str = "h8i9j10";

fn read(bytes: impl AsRef<[u8]>, options: &str) -> Vec<Result<Record<Position>, String>> {
    let games = Position::read(Box::new(bytes.as_ref()), options);
    games.map(|game| game.map_err(|error| format!("{}: {error}", error.line.unwrap_or(0)))).collect()
}

fn one(bytes: impl AsRef<[u8]>, options: &str) -> Record<Position> {
    let [game] = read(bytes, options).try_into().unwrap();
    game.unwrap()
}

/// Each game's moves, or its line and error.
fn games(text: &str) -> Vec<String> {
    read(text, "")
        .into_iter()
        .map(|game| game.map_or_else(|error| error, |game| game.history.transcript()))
        .collect()
}

#[test]
fn every_spelling_of_a_game_reads_the_same() {
    for text in [
        "H8I9J10",
        " h8 i9,\tj10. \r\n",
        "ｈ８\u{a0}ｉ９、ｊ１０",
        "1. h8 i9\n2. j10",
        "1) h8\n2) i9\n3) j10\n",
        "h8\ni9\nj10",
        "My game\n=======\n# round a1\nAnn v Bo: \"h8-i9-j10\" # won\nThe end",
        PSQ,
        &format!("{PSQ}a.zip\nb.zip\n-1\n1,Renju"),
        &PSQ.replace(',', " ; ").replace("\r\n", "\r\r"),
        &PSQ.replace(',', "\t"),
        SGF,
        "Saved today\n(;\nGM[5] 5A[gg][hh] C[a \\] (;B[aa\\])]\n;B[hh] ; ;W[ii] (;B[jj];)(;B[aa];W[bb]))\n--- by a1",
        "(;GM[1];B[HH];W[i9];Black[jj])",
    ] {
        assert_eq!(games(text), [MOVES], "{text}");
        let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(one(utf16, "").history.transcript(), MOVES);
    }
}

#[test]
fn one_point_has_four_spellings() {
    for text in ["c2", "Piskvorky 15x15, 11:11, 0\n3,2,0", "(;B[cb])", "-5,-6"] {
        assert_eq!(games(text), ["c2"]);
    }
    assert_eq!(games("0,0\n0,0, 1,-1\n"), ["h8", "h8i7"]);
    assert_eq!(games("(;SZ[20];B[tt])"), ["t20"]);
}

#[test]
fn nothing_at_all_is_the_start_but_words_are_no_game() {
    assert_eq!(one(" \n", "size=9,rule=renju").history, History::new(start(9, Rule::Renju)));
    assert_eq!(games("Just words"), [""; 0]);
}

#[test]
fn a_record_supplies_the_options_that_are_not_given() {
    let options = |text: &str, given| one(text, given).history.start().options();
    assert_eq!(options("Piskvorky 20x20, 11:11, 0\n-1\n1,Renju", ""), "size=20,rule=freestyle");
    assert_eq!(options("(;GM[4]SZ[9]RU[RENJU])", ""), "size=9,rule=renju");
    assert_eq!(options("(;GM[4]RU[1])", "size=11"), "size=11,rule=standard");
    assert_eq!(options("(;GM[4]RU[4])", "rule=freestyle"), "size=15,rule=freestyle");
    assert_eq!(options("(;GM[4]RU[As agreed])", ""), "size=15,rule=freestyle");
    assert_eq!(read(SGF, "size=9"), [Err("1: game 1: it is on a board of 15x15, not 9x9".into())]);
}

#[test]
fn a_bad_game_is_named_and_costs_only_itself() {
    for (bad, error) in [
        ("h8 h8", "2: game 2, move 2: White cannot play h8, which is taken"),
        ("h8p1", "2: game 2, move 2: White cannot play p1, which is off the board"),
        ("h8 99 i9", "2: game 2, move 2: \"99\" is not a move"),
        ("hh8i9j10", "2: game 2, move 1: \"hh8i9j10\" is not a move"),
        ("h8i9j", "2: game 2, move 3: \"j\" is not a move"),
        ("1. h8 i9\n2. j10 j0\n3. a1", "3: game 2, move 4: \"j0\" is not a move"),
        ("h8a1i8b1j8c1k8d1l8e1", "2: game 2, move 10: e1 comes after the end of the game"),
        ("7,7\n8,8", "2: game 2: its moves are numbers"),
        ("Piskvorky 15x20, 11:11, 0\n8,8,0", "2: game 2: an oblong board of 15x20"),
        ("Piskvorky 30x30, 11:11, 0\n8,8,0", "2: game 2: a board of 30x30 is not supported"),
        ("Piskvorky 15x15\n8,8,0\n0,3,0\n1,1,0", "4: game 2, move 2: \"0,3\" is off the board"),
        ("Piskvorky 15x15\n8,8,0\n9,x,0", "4: game 2, move 2: \"9,x,0\" is not a move"),
        ("Piskvorky 15x15\n8,8,0\n9,,5", "4: game 2, move 2: \"9,,5\" is not a move"),
        ("Piskvorky 15x15\n8,8,0\n9\n1,1,0", "4: game 2, move 2: \"9\" is not a move, but moves follow"),
        ("(;GM[2];B[f5])", "2: game 2: it is for othello, not gomoku"),
        ("(;GM[4];B[hh];B[ii])", "2: game 2, move 2: it is White's turn, not Black's"),
        ("(;GM[4];B[hh];W[])", "2: game 2, move 2: White passes"),
        ("(;GM[4];B[hh];V[ii])", "2: game 2: \"[ii]\" belongs to neither B nor W after move 1"),
        ("(;GM[4];B[hh];AW[ii])", "2: game 2, move 2: placing stones in the middle"),
        ("(;GM[4];B[hh];W[i", "2: game 2: it is cut short after move 1"),
        (";B[hh];W[ii])", "2: game 2: it has moves of SGF outside any game"),
        (&format!("(;{}", "(".repeat(2000)), "2: game 2: it nests more than 1,000 levels deep"),
        (&format!("(;C[{}])", "a".repeat(1 << 20)), "2: game 2: it is longer than 1 MB"),
    ] {
        let games = games(&format!("{MOVES}\n{bad}\n{SGF}{PSQ}"));
        assert!(games[1].starts_with(error), "{games:?}");
        assert_eq!([&games[..1], &games[2..]].concat(), [MOVES; 3], "{error}");
    }
    let forbidden = read("e8a1f8c1g8e1i8g1j8i1h8", "rule=renju").remove(0).unwrap_err();
    assert!(forbidden.contains("move 11: Black cannot play h8, which makes an overline"), "{forbidden}");
    assert_eq!(read(b"\x89PNG\0\0\0\rh8", ""), [Err("0: it is not text".into())]);
}

#[test]
fn only_psq_and_sgfs_own_number_name_the_game() {
    let is_named = |text: &str| Position::is_named_in(text.as_bytes());
    assert!([PSQ, SGF, &format!("Title\n{SGF}"), &SGF[..20]].into_iter().all(is_named));
    assert!(!["", MOVES, "(;GM[1];B[hh])", "(;B[hh])", &format!("f5d6\n{SGF}")].into_iter().any(is_named));
}

#[test]
fn games_keep_their_moves_through_every_format() {
    let rng = &mut seeded(1);
    for (size, rule) in Position::SIZES.zip(Rule::ALL.into_iter().cycle()) {
        let empty = start(size, rule);
        let histories = [(); 3].map(|()| empty.random_opening(rng.random_range(2..=size * size), rng));
        let records = histories.map(Record::from);
        for format in Position::FORMATS {
            let text: String =
                records.iter().map(|record| Position::write(record, format).unwrap()).collect();
            let again = read(text, &if *format == "sgf" { String::new() } else { empty.options() });
            assert!(
                again
                    .iter()
                    .map(|game| &game.as_ref().unwrap().history)
                    .eq(records.iter().map(|each| &each.history))
            );
        }
    }
}

#[test]
fn names_stay_plain_text() {
    let record = one(b"(;GM[4]PB[Ren\xe9 \\] <b>\n\x1b[2J]PW[1,2]RE[W+Resign];B[hh])", "");
    assert_eq!((&*record.black, record.verdict()), ("René ] <b>  [2J", Some(Verdict::Winner(White))));
    assert_eq!(one(Position::write(&record, "sgf").unwrap(), ""), record);
    for name in ["1,2", "7", "Piskvorky 9x9", "(;B[aa])", "h8", "# x", ""] {
        let mut named = record.clone();
        named.white = name.into();
        let again = one(Position::write(&named, "psq").unwrap(), "");
        assert_eq!((again.history, again.black), (named.history, named.black), "{name}");
    }
}

#[test]
fn only_sgf_holds_a_position_that_was_set_up() {
    let record = one("(;GM[4]AB[aa:bb]AE[ab]AW[hh];W[ii])", "");
    let stones = ["a1", "b1", "a2", "h8"].map(|name| record.history.start().stone(point(name)));
    assert_eq!(stones, [Some(Black), Some(Black), None, Some(White)]);
    assert!(Position::write(&record, "pos").unwrap_err().to_string().contains("set up"));
    let record = History::new(scattered(&start(20, Rule::Renju), [0.3, 0.1], Black, &mut seeded(2))).into();
    assert_eq!(one(Position::write(&record, "sgf").unwrap(), ""), record);
}

#[test]
fn a_full_board_is_a_draw() {
    let is_black = |point: &Point| (point.column() / 2 + point.row()).is_multiple_of(2);
    let (black, white): (Vec<_>, Vec<_>) = Point::all(15).partition(is_black);
    let moves: String = (0..225).map(|ply| [&black, &white][ply % 2][ply / 2].to_string()).collect();
    let outcome = one(moves, "rule=standard").history.position().outcome();
    assert_eq!(outcome.map(|margin| margin.winner()), Some(None));
}

#[test]
fn damaged_files_never_panic_and_always_end() {
    let (rng, whole) =
        (&mut seeded(3), format!("1. h8 i9\n{PSQ}a\nb\n0\n(;GM[4]AB[aa:bb];W[ii](;B[jj]))\n0,0, 1,-1"));
    let pieces = [
        "",
        "(",
        ")",
        "[",
        "]",
        ";",
        "\\",
        "\n",
        ",",
        ":",
        "é",
        "９",
        "-",
        "#",
        "99999999999999999999",
        "\"",
    ];
    for _ in 0..5000 {
        let mut text: Vec<String> = whole.chars().map(String::from).collect();
        for _ in 0..rng.random_range(1..8) {
            let at = rng.random_range(0..text.len());
            text[at] = (*pieces.choose(rng).unwrap()).into();
        }
        let text = text[..rng.random_range(0..=text.len())].concat();
        Position::is_named_in(text.as_bytes());
        assert!(games(&text).len() <= text.len() + 1);
    }
}

#[test]
fn other_programs_files_are_read_where_they_are_at_hand() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/gomoku");
    for (name, options, plies, outcome) in [
        ("gomocup2010_standard.psq", "rule=standard", 27, Some(Some(Black))),
        ("gomocup2010_standard_draw.psq", "rule=standard", 225, Some(None)),
        ("gomocup2022_renju.psq", "rule=renju", 46, Some(Some(White))),
        ("gowrite_variations.sgf", "", 2, None),
        ("server_renju.sgf", "", 10, None),
        ("zjrenju_gm5.sgf", "", 10, None),
    ] {
        if let Ok(bytes) = fs::read(folder.join(name)) {
            let history = one(bytes, options).history;
            let winner = history.position().outcome().map(|margin| margin.winner());
            assert_eq!((history.plies().len(), winner), (plies, outcome), "{name}");
        }
    }
}
