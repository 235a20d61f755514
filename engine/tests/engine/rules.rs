//! The bitboard rules, against published counts and the grid rules.

use rand::seq::IndexedRandom;
use reversi_engine::{
    players::random_game,
    rules::{Colour, History, Position, Square, Symmetry, perft, reference::Grid},
    seeded,
};

#[test]
fn perft_gives_the_published_counts() {
    let counts = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284, 212_258_800];
    for (depth, count) in (1..).zip(counts) {
        assert_eq!(perft(&Position::<8>::start(), depth), count, "depth {depth}");
    }
}

/// Plays random games by both rule sets, and returns how many passes and early ends they met.
fn compare<const N: usize>(games: usize) -> (usize, usize) {
    let (mut rng, mut passes, mut early_ends) = (seeded(1), 0, 0);
    for _ in 0..games {
        let (mut grid, mut game) = (Grid::<N>::start(), History::<N>::default());
        loop {
            let passed = grid.pass();
            passes += usize::from(passed);
            assert_eq!(game.passed(), passed.then_some(!grid.turn()));
            let (position, legal) = (game.position(), grid.legal(grid.turn()));
            assert!(Square::all(N).all(|square| position.disc(square) == grid.disc(square)));
            assert_eq!(position.legal().iter().collect::<Vec<_>>(), legal);
            assert_eq!(position.other_legal().iter().collect::<Vec<_>>(), grid.legal(!grid.turn()));
            for &square in &legal {
                assert_eq!(
                    position.flips(square).iter().collect::<Vec<_>>(),
                    grid.flips(grid.turn(), square)
                );
            }
            let Some(&square) = legal.choose(&mut rng) else { break };
            assert_eq!(position.to_move(), Some(grid.turn()));
            assert!(grid.place(square));
            game.play(square).unwrap();
        }
        let margin = game.position().outcome().unwrap().of(Colour::Black);
        assert_eq!(grid.black_margin(), Some(margin.into()));
        early_ends += usize::from(game.position().empties() > 0);
    }
    (passes, early_ends)
}

#[test]
fn both_rule_sets_agree_at_every_move_of_20000_random_games() {
    for (passes, early_ends) in [compare::<8>(20_000), compare::<6>(20_000), compare::<4>(20_000)] {
        assert!(passes > 1000 && early_ends > 50, "{passes} passes, {early_ends} early ends");
    }
}

#[test]
fn white_wins_4x4_by_ten_discs() {
    fn solve(position: &Position<4>) -> i8 {
        let margins = position.legal().iter().map(|square| solve(&position.play(square).unwrap()));
        let best = if position.mover() == Colour::Black { margins.max() } else { margins.min() };
        best.unwrap_or_else(|| position.outcome().unwrap().of(Colour::Black))
    }
    // 3 discs to 11, with the two empties going to White.
    assert_eq!(solve(&Position::start()), -10);
}

#[test]
fn playing_and_turning_can_come_in_either_order() {
    fn check<const N: usize>() {
        let mut rng = seeded(2);
        for ply in (0..50).flat_map(|_| random_game::<N>(60, &mut rng).plies().to_vec()) {
            for turn in Symmetry::ALL {
                let turned_first = ply.before.turned(turn).play(turn.square(ply.square, N)).unwrap();
                assert_eq!(turned_first, ply.before.play(ply.square).unwrap().turned(turn));
            }
        }
    }
    check::<8>();
    check::<4>();
}
