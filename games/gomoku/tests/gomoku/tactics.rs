//! What the search is told about a position is true by the reference's rules.

use rand::Rng as _;
use reversi_core::{
    board::Colour::{Black, White},
    game::Tactics,
    search::State,
    seeded,
};
use reversi_gomoku::{Point, Position, Rule};

use crate::{
    reference::Board,
    samples::{scattered, skirmish, start},
};

/// Positions from games and from crowded boards, under each rule.
fn positions(seed: u64, rounds: usize) -> Vec<Position> {
    let (rng, mut positions) = (&mut seeded(seed), Vec::new());
    for round in 0..rounds {
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju] {
            let empty = start([6, 7, 8, 9, 10, 11, 15, 20][round % 8], rule);
            positions.extend(skirmish(&empty, rng));
            for mover in [Black, White].repeat(12) {
                let shares = [(); 2].map(|()| rng.random_range(0.05..0.3));
                positions.push(scattered(&empty, shares, mover, rng));
            }
        }
    }
    positions
}

/// Whether this move makes five, or a four after which the mover wins by more fours, whatever the answer.
fn wins_by_fours(position: &Position, board: &Board, point: Point) -> bool {
    if !board.is_legal(point) {
        return false;
    }
    let (attacker, after) = (board.mover, board.after(point));
    let fives = after.fives(attacker);
    if after.winner.is_some() || fives.is_empty() || after.is_over() || !after.fives(!attacker).is_empty() {
        return after.winner.is_some();
    }
    // Any other answer leaves a five.
    fives.into_iter().filter(|&block| after.is_legal(block)).all(|block| {
        let (position, board) = (position.after(point).after(block), after.after(block));
        position.moves().chain(board.empties()).any(|next| wins_by_fours(&position, &board, next))
    })
}

#[test]
fn each_knockout_wins_by_force() {
    let mut long_wins = 0;
    for position in positions(1, 24) {
        if let Some(point) = position.knockout() {
            let board = Board::of(&position);
            assert!(wins_by_fours(&position, &board, point), "{point} in {position:?}");
            assert!(position.moves().eq([point]));
            long_wins += usize::from(board.after(point).fives(board.mover).len() == 1);
        }
    }
    assert!(long_wins > 100, "{long_wins}");
}

#[test]
fn a_search_gets_legal_moves_until_the_game_is_over() {
    for position in positions(2, 16) {
        let board = Board::of(&position);
        for seen in [position.for_search(false), position] {
            assert!(seen.moves().len() > 0 && seen.moves().all(|point| board.is_legal(point)), "{seen:?}");
            assert!(board.fives(board.mover).is_empty() || seen.knockout().is_some(), "{seen:?}");
        }
    }
}

#[test]
fn the_answers_that_are_left_out_lose() {
    let mut left_out = 0;
    for position in positions(3, 6).into_iter().filter(|position| position.knockout().is_none()) {
        let (board, kept) = (Board::of(&position), position.moves().collect::<Vec<_>>());
        let is_narrowed = position.for_search(false).moves().any(|point| !kept.contains(&point));
        if is_narrowed || !board.fives(!board.mover).is_empty() {
            for point in board.legal().into_iter().filter(|point| !kept.contains(point)) {
                let (next, after) = (position.after(point), board.after(point));
                let wins = |reply| wins_by_fours(&next, &after, reply);
                assert!(next.moves().chain(after.empties()).any(wins), "{point} in {position:?}");
                left_out += 1;
            }
        }
    }
    assert!(left_out > 1000, "{left_out}");
}
