//! Seeded openings, no two alike: any at all, or only near-even ones.

use std::collections::HashSet;

use rayon::prelude::*;
use reversi_engine::{
    players::random_game,
    rules::{History, Position, Symmetry},
    search::{Budget, EvaluationError, Evaluator, NoClock, Params, Search},
    seeded,
};

/// After this many repeats in a row, a board is taken to have no more openings.
const MOST_REPEATS: usize = 2000;

/// Up to `count` random openings, whose positions differ even when the board is turned.
/// They have eight moves on the 8x8 board and four on the 4x4 one, which has fewer than a hundred.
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

/// Searches of growing size, each with the greatest margin in discs that lets an opening go on to the next.
const SIEVES: [(u32, f32); 3] = [(100, 5.0), (1000, 3.0), (10_000, 2.0)];

/// Those of `openings` that a search with `evaluator` finds to be within two discs of even.
pub fn near_even<const N: usize>(
    openings: &[History<N>],
    evaluator: &dyn Evaluator<Position<N>>,
) -> Result<Vec<History<N>>, EvaluationError> {
    let sift = |opening: &History<N>| {
        let mut search = Search::new(*opening.position(), Params::default(), 1 << 18);
        for (simulations, limit) in SIEVES {
            search.run(evaluator, Budget::simulations(simulations), 1, &NoClock, &|| false)?;
            if search.best().and_then(|best| best.value).is_none_or(|value| value.margin.abs() > limit) {
                return Ok(None);
            }
        }
        Ok(Some(opening.clone()))
    };
    openings.par_iter().map(sift).filter_map(Result::transpose).collect()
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
