//! Transcripts and board strings, with the cases on which other programs have failed.

use rand::Rng;
use reversi_engine::{
    notation::{read_board, read_game, write_board},
    players::random_game,
    rules::{Colour, History, Position},
    seeded,
};

use super::{DRAW, START};

fn game(text: &str) -> History {
    read_game(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> String {
    read_game::<8>(text).unwrap_err().to_string()
}

fn standing(text: &str) -> (usize, usize, Option<Colour>, String) {
    let position = *game(text).position();
    let legal: Vec<_> = position.legal().iter().map(String::from).collect();
    (
        position.discs(Colour::Black).len(),
        position.discs(Colour::White).len(),
        position.to_move(),
        legal.join(" "),
    )
}

#[test]
fn every_spelling_of_a_transcript_is_the_same_game() {
    for text in [
        "F5D6C3",
        "F5d6C3",
        " f5 d6\tc3 ",
        "f5,d6,c3",
        "F5-D6-C3",
        "1. f5 d6 2. c3",
        "f5 d6 3.c3",
        "Ｆ５\u{3000}ｄ６ｃ３",
    ] {
        assert_eq!(game(text).transcript(), "f5d6c3", "{text}");
    }
}

#[test]
fn a_forced_pass_hands_the_turn_on() {
    assert_eq!(standing("d3c3b3b2f5a3a1c1"), (8, 4, Some(Colour::White), "e3 f6".into()));
    assert_eq!(standing("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8"), (17, 3, Some(Colour::White), "c3 g3 b4".into()));
    let (black, white, mover, legal) =
        standing("f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3");
    assert_eq!((black, white, mover, legal.split(' ').count()), (27, 20, Some(Colour::Black), 12));
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    for pass in ["", "pa", "PS", "pass", "--", " @@@@ "] {
        let (black, white, mover, _) = standing(&format!("d3c3b3b2f5a3a1c1{pass}e3"));
        assert_eq!((black, white, mover), (6, 7, Some(Colour::Black)), "{pass}");
    }
}

#[test]
fn a_bad_entry_is_refused_with_its_place_and_cause() {
    assert_eq!(refusal("f5pad6"), "move 2: White cannot pass, having a move");
    assert_eq!(refusal("f5a1"), "move 2: White cannot play a1, which flips nothing");
    assert_eq!(refusal("f5d6f5"), "move 3: Black cannot play f5, which is taken");
    assert_eq!(refusal("f5 i6 c3"), "move 2: \"i6\" is not a move");
    assert_eq!(refusal("f5d"), "move 2: \"d\" is not a move");
    assert_eq!(refusal("e6f4e3f6g5d6e7f5c5a1"), "move 10: a1 comes after the end of the game");
    assert_eq!(refusal(&format!("{} X", &START[1..])), "a board has 64 cells, but this has 63");
    assert_eq!(refusal(&format!("{START} Z")), "the board's mover is 'Z', not X or O");
}

#[test]
fn empties_go_to_the_winner_and_a_draw_shares_them() {
    let margin = |text| game(text).position().outcome().map(|margin| margin.of(Colour::Black));
    assert_eq!(margin("e6f4e3f6g5d6e7f5c5"), Some(64));
    assert_eq!((standing(DRAW), margin(DRAW)), ((31, 31, None, String::new()), Some(0)));
}

#[test]
fn a_board_whose_mover_is_stuck_keeps_its_colours() {
    let board = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";
    assert_eq!(standing(board), (19, 43, Some(Colour::White), "g5 h6".into()));
}

#[test]
fn every_spelling_of_a_board_is_the_same_position() {
    let grouped: Vec<_> = (0..8).map(|row| &START[8 * row..][..8]).collect();
    let other_symbols = START.replace('X', "b").replace('O', "w").replace('-', ".");
    for text in [
        START,
        &format!("{START}X"),
        &format!("{START} X; F5:+0;"),
        &(grouped.join(" ") + " *"),
        &other_symbols,
    ] {
        assert_eq!(read_board(text), Ok(Position::<8>::start()), "{text}");
    }
    assert_eq!(game(&format!("{START} X f5d6")).position(), game("f5d6").position());
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = seeded(1);
    for plies in (0..=60).cycle().take(2000) {
        let played = random_game::<8>(plies, &mut rng);
        assert_eq!(game(&played.transcript()), played);
        let (position, mover) = (played.position(), played.position().mover().name());
        assert_eq!(read_board(&format!("{} {}", write_board(position), &mover[..1])).as_ref(), Ok(position));
    }
}

#[test]
fn undo_across_a_pass_restores_the_mover() {
    let mut played = game("d3c3b3b2f5a3a1c1e3");
    played.undo();
    assert_eq!(played, game("d3c3b3b2f5a3a1c1"));
    played.undo();
    assert_eq!(played.position().to_move(), Some(Colour::White));
}

#[test]
fn arbitrary_text_is_read_or_refused_without_a_panic() {
    let pieces = [
        "f5",
        "d6",
        "pa",
        "-",
        "X",
        "O",
        "b",
        " ",
        ";",
        ":",
        "1.",
        "0",
        "é",
        "５",
        "\"",
        START,
        &START[..30],
    ];
    let mut rng = seeded(2);
    let is_read = |_: &u32| {
        let text: String =
            (0..rng.random_range(0..6)).map(|_| pieces[rng.random_range(0..pieces.len())]).collect();
        read_game::<8>(&text).is_ok() | read_game::<4>(&text).is_ok() | read_board::<8>(&text).is_ok()
    };
    assert!((5000..45_000).contains(&(0..50_000).filter(is_read).count()));
}
