//! Corners of the rules, and faults that other programs have had.

use reversi_core::{
    board::Colour::{Black, White},
    game::Rules,
    search::State,
};
use reversi_gomoku::{
    Point,
    Rule::{self, Freestyle, Renju, Standard},
};

use crate::{
    reference::Board,
    samples::{after, point, start},
};

#[test]
fn six_in_a_row_is_judged_by_the_rule() {
    let six = |rule| after(rule, "e8a1f8c1g8e1i8g1j8i1h8");
    assert_eq!(six(Freestyle).unwrap().outcome().unwrap().winner(), Some(Black));
    assert_eq!(six(Standard).unwrap().to_move(), Some(White));
    assert_eq!(six(Renju), Err(11));
}

#[test]
fn a_row_stops_at_the_edge_and_a_game_at_five() {
    for rule in Rule::ALL {
        assert_eq!(after(rule, "m1a8n1c8o1e8a2g8b2").unwrap().outcome(), None);
        assert_eq!(after(rule, "h8a1i8b1j8c1k8d1l8e1"), Err(10));
    }
}

#[test]
fn renju_forbids_only_real_double_threes_and_double_fours() {
    for (moves, expected) in [
        ("f8a1g8c1h6e1h7g1", Some("h8")),
        ("e8a1g8c1i8e1k8g1", Some("h8")),
        ("g8e8i8k8h6a1h7c1", None),
        ("g8a1j8c1h6e1h7g1i10i1i11k1i12m1", Some("h9")),
    ] {
        let position = after(Renju, moves).unwrap();
        let (board, legal) = (Board::of(&position), position.legal_moves());
        assert_eq!(legal, board.legal());
        let forbidden: Vec<_> = board.empties().filter(|point| !legal.contains(point)).collect();
        assert_eq!(forbidden, Vec::from_iter(expected.map(point)), "{moves}");
    }
}

#[test]
fn five_beats_a_forbidden_shape() {
    let position = after(Renju, "d8a1e8c1f8e1g8g1h5i1h6k1h7m1h9o1h10a15h8").unwrap();
    assert_eq!(position.outcome().unwrap().winner(), Some(Black));
}

#[test]
fn a_search_is_offered_no_forbidden_point() {
    let position = after(Renju, "h8g6f6g5f7g4h7g3g2a1").unwrap();
    assert!(position.try_move(point("g7")).is_err());
    assert!(position.moves().len() > 0 && position.moves().all(|point| position.try_move(point).is_ok()));
}

#[test]
fn a_lost_side_still_blocks_a_four() {
    let position = after(Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10").unwrap();
    assert_eq!(position.moves().collect::<Vec<_>>(), [point("e7")]);
}

#[test]
fn a_mover_whose_last_point_is_forbidden_draws() {
    let rows = ["XXX-XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"].concat();
    let stones = || {
        let cells = Point::all(6).zip(rows.chars()).filter(|&(_, cell)| cell != '-');
        cells.map(|(point, cell)| (if cell == 'X' { Black } else { White }, point))
    };
    let stuck = start(6, Renju).set_up(stones(), Black).unwrap();
    assert_eq!(stuck.outcome().map(|margin| margin.winner()), Some(None));
    assert_eq!(start(6, Renju).set_up(stones(), White).unwrap().legal_moves(), [point("d1")]);
}
