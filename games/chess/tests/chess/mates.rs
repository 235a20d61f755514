//! The exact search.

use reversi_chess::{Ending, Position};
use reversi_core::{
    game::{Fate, Forcing, Rules},
    search::State,
    seeded,
};

use super::{START, after};

fn solved(position: &Position) -> (Fate, String) {
    let solution = position.solve(300_000, &|| false);
    (solution.fate, solution.line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_proof_runs_to_the_mate_and_obeys_the_draws() {
    let ladder = |quiet| format!("7k/8/8/8/8/8/R7/KR6 w - - {quiet} 80");
    for (position, fate, line) in [
        (after(START, "f3 e5 g4"), Fate::Win, "d8h4"),
        (after("8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113", ""), Fate::Win, "g3h3"),
        (after("5r1k/6pp/7N/8/8/1Q6/8/7K w - -", ""), Fate::Win, "b3g8 f8g8 h6f7"),
        (after("5r1k/6pp/7N/8/8/1Q6/8/7K w - -", "Qg8"), Fate::Loss, "f8g8 h6f7"),
        (after(&ladder(97), ""), Fate::Win, "a2a7 h8g8 b1b8"),
        (after("7k/8/8/8/8/8/6q1/7K w - -", ""), Fate::Draw, "h1g2"),
        (after(START, "f3 e5 g4 Qh4"), Fate::Loss, ""),
        (after(START, ""), Fate::Unknown, ""),
    ] {
        let (found, moves) = solved(&position);
        assert_eq!((found, moves.len()), (fate, line.len()), "{position:?} {moves}");
        assert!(position.board() == ladder(97) || moves == line, "{moves}");
    }
    assert_eq!(solved(&after(&ladder(98), "")).0, Fate::Draw);
    assert_eq!(after(&ladder(0), "").only_win(100_000), None);
    assert_eq!(after("5r1k/6pp/7N/8/8/1Q6/8/7K w - -", "").only_win(100_000).map(|line| line.len()), Some(3));
}

/// Whether the mover mates within so many plies, by every move and nothing else.
fn mates(position: &Position, plies: usize) -> bool {
    position.legal_moves().into_iter().map(|action| position.after(action)).any(|after| {
        after.ending() == Some(Ending::Mate)
            || plies > 1
                && after.ending().is_none()
                && after.legal_moves().into_iter().all(|reply| mates(&after.after(reply), plies - 2))
    })
}

#[test]
fn the_solver_finds_the_short_mates_of_random_games_that_a_plain_search_does() {
    let (mut rng, mut found) = (seeded(1), 0);
    for _ in 0..40 {
        for ply in Position::default().random_opening(120, &mut rng).plies().iter().step_by(7) {
            let position = &ply.before;
            let solution = position.solve(60_000, &|| false);
            let plies = if solution.fate == Fate::Win { solution.line.len() } else { usize::MAX };
            assert_eq!([plies == 1, plies <= 3], [mates(position, 1), mates(position, 3)], "{position:?}");
            assert!(
                position.knockout().is_none_or(|mate| position.after(mate).ending() == Some(Ending::Mate))
            );
            if solution.fate == Fate::Win {
                let end = solution
                    .line
                    .iter()
                    .fold(position.clone(), |each, &action| each.try_move(action).unwrap());
                assert_eq!(end.outcome().unwrap().winner(), Some(position.mover()));
                found += 1;
            }
        }
    }
    assert!(found > 20, "{found}");
}

#[test]
fn a_search_keeps_to_its_nodes_and_stops_when_told() {
    let start = Position::default();
    assert_eq!(start.solve(5000, &|| false).nodes, 5000);
    assert!(start.solve(u64::MAX, &|| true).best.is_some());
}
