//! Seeded random openings, no two alike.

use std::collections::HashSet;

use reversi_engine::{
    players::random_game,
    rules::{History, Symmetry},
    seeded,
};

/// After this many repeats in a row, a board is taken to have no more openings.
const MOST_REPEATS: usize = 2000;

/// Up to `count` random openings, whose positions differ even when the board is turned.
/// They have eight moves on the 8x8 board and four on the 4x4 one, which has only 30 or so.
pub fn random_openings<const N: usize>(count: usize, seed: u64) -> Vec<History<N>> {
    let mut rng = seeded(seed);
    let (mut openings, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
    while openings.len() < count && repeats < MOST_REPEATS {
        let opening = random_game::<N>(N, &mut rng);
        let position = opening.position();
        if position.is_over() || seen.contains(position) {
            repeats += 1;
        } else {
            repeats = 0;
            seen.extend(Symmetry::ALL.map(|turn| position.turned(turn)));
            openings.push(opening);
        }
    }
    openings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn openings_have_eight_moves_and_differ_on_a_turned_board() {
        let openings = random_openings::<8>(3000, 1);
        assert!(openings.iter().all(|opening| opening.plies().len() == 8));
        let mut seen = HashSet::new();
        for opening in &openings {
            let images = HashSet::from(Symmetry::ALL.map(|turn| opening.position().turned(turn)));
            assert!(images.into_iter().all(|image| seen.insert(image)));
        }
        assert_eq!(openings.len(), 3000);
    }

    #[test]
    fn the_seed_fixes_them() {
        assert_eq!(random_openings::<8>(5, 1), random_openings::<8>(9, 1)[..5]);
        assert_ne!(random_openings::<8>(5, 1), random_openings::<8>(5, 2));
    }

    #[test]
    fn a_small_board_runs_out() {
        assert!((10..100).contains(&random_openings::<4>(1000, 1).len()));
    }
}
