//! The rules against the reference.

use rand::{Rng as _, seq::IndexedRandom};
use reversi_core::{
    board::{Colour::Black, Symmetry},
    game::Rules,
    search::State,
    seeded,
};
use reversi_gomoku::{Point, Position, Rule};

use crate::{
    reference::Board,
    samples::{scattered, start},
};

fn variants() -> impl Iterator<Item = Position> {
    Position::SIZES.flat_map(|size| Rule::ALL.map(|rule| start(size, rule)))
}

#[test]
fn random_games_have_the_references_moves_and_outcomes() {
    let rng = &mut seeded(1);
    for empty in variants() {
        for _ in 0..(400 / empty.size().pow(2)) {
            let (mut position, mut board) = (empty.clone(), Board::of(&empty));
            loop {
                let legal = board.legal();
                assert_eq!(position.legal_moves(), legal, "{position:?}");
                let Some(&point) = legal.choose(rng) else { break };
                assert_eq!(position.to_move(), Some(board.mover));
                (position, board) = (position.try_move(point).unwrap(), board.after(point));
            }
            assert_eq!(position.outcome().map(|margin| margin.winner()), Some(board.winner), "{position:?}");
        }
    }
}

#[test]
fn every_point_of_a_crowded_board_is_judged_as_the_reference_does() {
    let rng = &mut seeded(2);
    for empty in variants() {
        for shares in [[0.6, 0.1], [0.1, 0.6], [0.45, 0.45], [0.5, 0.5]].repeat(2) {
            let position = scattered(&empty, shares, if rng.random() { Black } else { !Black }, rng);
            let board = Board::of(&position);
            for point in Point::all(20) {
                let is_on_board = point.column().max(point.row()) < empty.size();
                let tried = position.try_move(point);
                assert_eq!(tried.is_ok(), is_on_board && board.is_legal(point), "{point} in {position:?}");
                let Ok(next) = tried else { continue };
                let after = board.after(point);
                let outcome = after.is_over().then_some(after.winner);
                assert_eq!(next.outcome().map(|margin| margin.winner()), outcome, "{point} in {position:?}");
                let counts = |&row: &usize| row <= 5 || board.may_be_overline(board.mover);
                let longest = board.rows(board.mover, point).into_iter().filter(counts).max();
                assert_eq!(position.greed(point), longest.unwrap_or(0), "{point} in {position:?}");
            }
        }
    }
}

#[test]
fn false_threes_are_found_to_any_depth() {
    let rng = &mut seeded(3);
    // How many points a judge gets wrong who stops at each depth.
    let mut misjudged = [0; 3];
    for round in 0..1200 {
        let shares = [rng.random_range(0.2..0.45), rng.random_range(0.0..0.06)];
        let position = scattered(&start(5 + round % 16, Rule::Renju), shares, Black, rng);
        let (board, legal) = (Board::of(&position), position.legal_moves());
        assert_eq!(legal, board.legal(), "{position:?}");
        for point in board.empties().filter(|&point| board.is_foul(point, 0)) {
            assert_eq!(position.try_move(point).is_ok(), legal.contains(&point));
            for (depth, count) in misjudged.iter_mut().enumerate() {
                *count += usize::from(board.is_foul(point, depth) == legal.contains(&point));
            }
        }
    }
    assert!(misjudged.iter().all(|&count| count > 0), "{misjudged:?}");
}

#[test]
fn a_turned_board_has_the_turned_stones_and_moves() {
    let rng = &mut seeded(4);
    for empty in variants() {
        let position = scattered(&empty, [0.35, 0.1], Black, rng);
        for symmetry in Symmetry::ALL {
            let (turned, image) = (position.turned(symmetry), |point| position.turned_move(point, symmetry));
            assert!(
                Point::all(empty.size()).all(|point| turned.stone(image(point)) == position.stone(point))
            );
            let mut moves: Vec<_> = position.legal_moves().into_iter().map(image).collect();
            moves.sort();
            assert_eq!(turned.legal_moves(), moves);
            assert_eq!(turned.turned(symmetry.inverse()), position);
        }
    }
}

/// The chances that Black wins, and that White does, if both play at random.
fn chances(board: &Board) -> [f64; 2] {
    let legal = board.legal();
    if legal.is_empty() {
        return [Black, !Black].map(|colour| f64::from(board.winner == Some(colour)));
    }
    let each: Vec<_> = legal.iter().map(|&point| chances(&board.after(point))).collect();
    [0, 1].map(|side| each.iter().map(|chances| chances[side]).sum::<f64>() / legal.len() as f64)
}

#[test]
fn playouts_end_as_often_each_way_as_random_games_do() {
    const PLAYOUTS: usize = 1000;
    let rng = &mut seeded(5);
    for rule in Rule::ALL.repeat(30) {
        let position = scattered(&start(7, rule), [0.55, 0.42], Black, rng);
        let board = Board::of(&position);
        if board.empties().count() <= 6 {
            let winners: Vec<_> = (0..PLAYOUTS).map(|_| position.playout(rng).winner()).collect();
            for (colour, chance) in [Black, !Black].into_iter().zip(chances(&board)) {
                let share =
                    winners.iter().filter(|&&won| won == Some(colour)).count() as f64 / PLAYOUTS as f64;
                assert!((share - chance).abs() < 0.07, "{share} for {chance} in {position:?}");
            }
        }
    }
}
