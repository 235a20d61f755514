//! Reading and writing games.

use std::{fs, path::Path};

use reversi_core::{
    board::Colour,
    game::{Notation, Rules},
    notation::Record,
    seeded,
};
use reversi_go::Position;

use super::{GO, end, read, read_all, stones};

fn moves(text: impl AsRef<[u8]>) -> String {
    read("", text).map_or_else(|error| error, |game| game.history.transcript())
}

#[test]
fn sgf_is_read_as_programs_write_it() {
    for (text, expected) in [
        ("(;GM[1]SZ[9];B[aa];W[ai];B[ii])", "a9 a1 j1"),
        ("(;B[ss];W[tt];B[ ];W[aa])", "t1 pass pass a19"),
        ("(;GM[1]SZ[9](;B[aa](;W[bb])(;W[cc]))(;B[dd]))", "a9 b8"),
        ("(;GaMe[1]SiZe\n[9]KoMi[5.5]CoPyright[x]\n;Black\n[aa];White[bb])", "a9 b8"),
        ("(;SZ[9];B[aa];B[bb])", "a9 pass b8"),
        ("(;SZ[9]RE[W+R]RU[Japanese];B[aa]C[a \\] ;W[cc\\]];W[bb]TB[aa:cc]AB[aa])", "a9 b8"),
        ("(;B[aa]SZ[9])", "a9"),
        (
            "(;SZ[9];B[aa];AW[bb];W[cc])",
            "game 1, move 2: placing stones in the middle of a game is not supported",
        ),
        ("(;SZ[9];B[jj])", "game 1, move 1: \"jj\" is not a point of the board"),
        ("(;SZ[9:13])", "game 1: an oblong board of 9x13 is not supported"),
        ("(;SZ[21])", "game 1: size must be a number from 5 to 19, not \"21\""),
        ("(;SZ[9]KM[six])", "game 1: KM is \"six\", which is no komi"),
        ("(;SZ[9]AB[aa]AW[ab][ba])", "game 1: the stone on a9 has no liberty"),
        ("(;SZ[9];B[ee]XL[life])", "game 1, move 1: Black cannot play e5*, since Go has no Life steps"),
        ("(;SZ[9];B[aa];W[b", "game 1: it is cut short after move 1"),
    ] {
        assert_eq!(moves(text), expected, "{text}");
    }
    assert_eq!(moves(b"(;CA[GB2312]SZ[9]PB[\xc0\xee];B[aa])"), "a9");
    assert!(moves("(;GM[4]SZ[15];B[hh])").contains("gomoku"));
    assert_eq!(read("size=9", "(;B[aa])").unwrap_err(), "game 1: it is on a board of 19x19, not 9x9");
}

#[test]
fn komi_is_read_in_every_spelling() {
    for (root, komi) in [
        ("KM[6.5]", 6.5),
        ("KM[7.50]", 7.5),
        ("KM[0.500000]", 0.5),
        ("KM[-1.5]", -1.5),
        ("KM[6,5]", 6.5),
        ("KM[]", 0.0),
        ("", 0.0),
        ("KM[3.75]", 7.5),
        ("AP[GNU Go:3.8]KM[375]AP[foxwq]", 7.5),
        ("AP[foxwq]KM[650]", 6.5),
    ] {
        assert_eq!(end("", &format!("(;GM[1]{root})")).komi().points(), komi, "{root}");
    }
}

#[test]
fn a_set_up_has_its_stones_and_its_mover() {
    for (rest, board, mover) in [
        ("AB[aa:bb];AE[ab]AW[cc]", "b4 a5 b5/c3", Colour::Black),
        ("HA[2]AB[bb][dd]", "d2 b4/", Colour::White),
        ("HA[2]AB[bb][dd]PL[B]", "d2 b4/", Colour::Black),
        ("HA[2]PL[B];W[]", "/", Colour::Black),
    ] {
        let position = end("", &format!("(;SZ[5]{rest})"));
        assert_eq!((stones(&position).as_str(), position.to_move()), (board, Some(mover)), "{rest}");
    }
}

#[test]
fn lists_of_moves_are_read_as_people_type_them_and_a_bad_game_costs_only_itself() {
    let text = "\u{feff}Club night\r\n1. E5, 2. PASS; 3.d5\u{a0}pass f5* # a blinker\r\n\r\ne5 e55\r\n(;SZ[9];B[aa]) b2 was better\r\nc3";
    let games: Vec<_> =
        read_all("", text).into_iter().map(|game| game.map(|game| game.history.transcript())).collect();
    let expected =
        [Ok("e5 pass d5 pass f5*"), Err("game 2, move 2: \"e55\" is not a move"), Ok("a9"), Ok("c3")];
    assert_eq!(games, expected.map(|game| game.map(String::from).map_err(String::from)));
    assert_eq!(end(GO, " \n"), Position::start_with(GO).unwrap());
}

#[test]
fn a_life_step_and_a_swap_are_written_so_that_any_editor_shows_the_board() {
    let game = read("pie=on,size=5", "a1 swap b3 pass c3 pass d3* pass pass").unwrap();
    assert_eq!(
        Position::write(&game, "sgf").unwrap(),
        "(;FF[4]GM[1]CA[UTF-8]SZ[5]KM[6.5]XL[go-of-life,pie=on]RE[B+8.5]\n\
         ;B[ae];W[]XL[swap];AW[ae];B[bc];W[];B[cc];W[];B[dc]XL[life];AB[cd][cb]AE[bc][dc];W[];B[])\n"
    );
}

#[test]
fn what_is_written_reads_back_as_itself() {
    let mut rng = seeded(1);
    for (number, options) in
        ["", GO, "size=5,pie=on,komi=-3", "size=19,life=off,pie=on"].repeat(20).into_iter().enumerate()
    {
        let empty = Position::start_with(options).unwrap();
        let stones = [(Colour::Black, reversi_go::Point::named("b2").unwrap())];
        let start = if number % 3 == 0 { empty.set_up(stones, Colour::White).unwrap() } else { empty };
        let names = ["Zoë ] \\", "Bo", "Open", "2026"].map(String::from);
        let record = Record::new(start.random_opening(3 * number, &mut rng), names, None);
        let again = read("", Position::write(&record, "sgf").unwrap()).unwrap();
        assert_eq!((&again.history, again.names()), (&record.history, record.names()));
        match Position::write(&record, "moves") {
            Ok(text) => assert_eq!(read(options, text).unwrap().history, record.history),
            Err(_) => assert_eq!(number % 3, 0),
        }
    }
}

#[test]
fn other_programs_files_are_read_and_counted() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/go");
    for (file, plies, counts, margin) in [
        ("cgos.sgf", 88, [36, 27], 5.5),
        ("kgs_chat.sgf", 56, [15, 26], -30.5),
        ("gogui_ff3_variation.sgf", 52, [26, 23], 1.5),
        ("nngs_handicap.sgf", 29, [16, 14], 28.5),
    ] {
        let Ok(bytes) = fs::read(folder.join(file)) else { return };
        let game = read("", bytes).unwrap().history;
        let count = |stone| game.position().board().matches(stone).count();
        assert_eq!(
            (game.plies().len(), ['X', 'O'].map(count), game.position().score().points()),
            (plies, counts, margin),
            "{file}"
        );
    }
}
