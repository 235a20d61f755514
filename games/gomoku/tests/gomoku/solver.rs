//! The solver's proofs, against brute force and against every defence.

use std::collections::HashMap;

use rand::{Rng as _, seq::IndexedRandom};
use reversi_core::{
    Rng,
    board::Colour::{Black, White},
    game::{Fate, Forcing, Rules, Solution},
    search::State,
    seeded,
};
use reversi_gomoku::{
    Point, Position,
    Rule::{self, Freestyle, Renju},
};

use crate::{
    reference::Board,
    samples::{after, point, scattered, skirmish, start},
};

fn solve(position: &Position, nodes: u64) -> Solution<Point> {
    let solution = position.solve(nodes, &|| false);
    assert!(solution.nodes <= nodes);
    assert!(solution.best.is_some_and(|best| position.try_move(best).is_ok()), "{position:?}");
    let mut board = Board::of(position);
    for &point in &solution.line {
        assert!(board.is_legal(point), "{solution:?} in {position:?}");
        board = board.after(point);
    }
    let mover = position.mover();
    let winner =
        [(Fate::Win, mover), (Fate::Loss, !mover)].into_iter().find(|&(fate, _)| fate == solution.fate);
    assert_eq!(board.winner, winner.map(|(_, winner)| winner), "{solution:?} in {position:?}");
    solution
}

/// The mover's result, by trying everything.
fn brute_force(board: &Board, known: &mut HashMap<Board, i8>) -> i8 {
    if let Some(&result) = known.get(board) {
        return result;
    }
    let mut best = None;
    for point in board.legal() {
        if best < Some(1) {
            best = best.max(Some(-brute_force(&board.after(point), known)));
        }
    }
    let result = best.unwrap_or(-i8::from(board.winner.is_some()));
    known.insert(board.clone(), result);
    result
}

/// A small board with a few empty points that lie together, and on which nobody has a four.
fn ending(rule: Rule, rng: &mut Rng) -> Option<Position> {
    let size = rng.random_range(6..=8);
    let mut position = start(size, rule).set_up([], *[Black, White].choose(rng)?).ok()?;
    let favourite = *[Black, White].choose(rng)?;
    for _ in 0..400 {
        let point = Point::at(rng.random_range(0..size), rng.random_range(0..size))?;
        let colour = if rng.random_bool(0.7) { favourite } else { !favourite };
        let Ok(next) = position.set_up([(colour, point)], position.mover()) else { continue };
        let board = Board::of(&next);
        if next.outcome().is_none() && board.fives(colour).is_empty() {
            if board.empties().count() <= 9 {
                return Some(next);
            }
            position = next;
        }
    }
    None
}

#[test]
fn endings_are_solved_as_brute_force_solves_them() {
    let (rng, mut fates) = (&mut seeded(1), [0; 3]);
    for position in Rule::ALL.repeat(70).into_iter().filter_map(|rule| ending(rule, rng)) {
        let (board, known) = (Board::of(&position), &mut HashMap::new());
        let (solution, result) = (solve(&position, 1_000_000), brute_force(&board, known));
        assert_eq!(solution.fate.result(), Some(result), "{position:?}");
        assert_eq!(-brute_force(&board.after(solution.best.unwrap()), known), result, "{position:?}");
        fates[(result + 1) as usize] += 1;
    }
    assert!(fates.iter().all(|&count| count >= 2), "{fates:?}");
}

/// Checks a loss against every legal move, and then goes on down one of them.
fn assert_lost(position: &Position, rng: &mut Rng) {
    let mut hardest = (0, Vec::new());
    for defence in Board::of(position).legal() {
        let next = position.after(defence);
        let solution = solve(&next, 2_000_000);
        assert_eq!(solution.fate, Fate::Win, "{defence} in {position:?}");
        let rank = solution.line.len() + rng.random_range(0..4);
        if rank > hardest.0 && solution.line.len() > 1 {
            hardest = (rank, vec![next.after(solution.line[0])]);
        }
    }
    hardest.1.iter().for_each(|next| assert_lost(next, rng));
}

#[test]
fn a_win_holds_against_every_legal_defence() {
    let (rng, mut by_threes) = (&mut seeded(2), 0);
    for (round, rule) in [Freestyle, Rule::Standard, Renju, Renju].repeat(12).into_iter().enumerate() {
        let empty = start(8 + round % 3, rule);
        let mut positions = skirmish(&empty, rng);
        positions.truncate(if round % 8 < 4 { 40 } else { 0 });
        positions.extend(
            [White, Black].repeat(3).into_iter().map(|mover| scattered(&empty, [0.2, 0.15], mover, rng)),
        );
        for position in positions.iter().filter(|position| position.knockout().is_none()) {
            let solution = solve(position, 1500);
            if solution.fate == Fate::Win && solution.line.len() > 3 {
                assert_lost(&position.after(solution.line[0]), rng);
                by_threes += 1;
                break;
            }
        }
    }
    assert!(by_threes >= 20, "{by_threes}");
}

#[test]
fn a_double_three_wins_unless_it_is_forbidden() {
    let moves = "f8a1g8o1h6a15h7o15";
    assert_eq!(solve(&after(Freestyle, moves).unwrap(), 10_000).fate, Fate::Win);
    assert_eq!(solve(&after(Freestyle, &format!("{moves}h8")).unwrap(), 10_000).fate, Fate::Loss);
    assert_ne!(solve(&after(Renju, moves).unwrap(), 10_000).best, Some(point("h8")));
}

#[test]
fn white_wins_with_a_four_whose_block_is_forbidden() {
    let position = after(Renju, "f8e5g8f6h9g7h10a1d4a15o1").unwrap();
    let solution = solve(&position, 10_000);
    assert_eq!((solution.fate, solution.line.len()), (Fate::Win, 3));
    assert_eq!((solution.line[0], solution.line[2]), (point("i9"), point("h8")));
}

#[test]
fn the_smallest_board_is_drawn_and_a_large_one_unknown() {
    assert_eq!(solve(&start(5, Freestyle), 10_000).fate, Fate::Draw);
    let open = solve(&start(15, Freestyle), 10_000);
    assert_eq!((open.fate, open.best), (Fate::Unknown, Some(point("h8"))));
}

#[test]
fn a_search_that_is_stopped_proves_nothing_and_still_blocks_a_four() {
    let position = after(Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10").unwrap();
    let stopped = position.solve(u64::MAX, &|| true);
    assert_eq!((stopped.fate, stopped.best), (Fate::Unknown, Some(point("e7"))));
}

#[test]
fn a_finished_game_has_no_move() {
    let over = after(Freestyle, "h8a1i8b1j8c1k8d1l8").unwrap().solve(100, &|| false);
    assert_eq!((over.fate, over.best), (Fate::Loss, None));
}
