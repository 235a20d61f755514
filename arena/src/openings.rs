//! Seeded openings, no two alike: any at all, or only near-even ones.

use std::collections::HashSet;

use rand::Rng as _;
use rayon::prelude::*;
use reversi_core::{
    board::Symmetry,
    game::{History, Playable},
    search::{Budget, EvaluationError, Evaluator, NoClock, Search},
    seeded,
};

/// After this many repeats in a row, a board is taken to have no more openings.
const MOST_REPEATS: usize = 2000;

/// Most random openings are lopsided, so up to this many are drawn for each one wanted, and this many more.
const CANDIDATES: (usize, usize) = (20, 1000);

/// The most openings that are sifted at once.
const BATCH: usize = 100;

fn draw<G: Playable>(start: &G, seed: u64) -> impl Iterator<Item = History<G>> {
    let (mut rng, mut seen, lengths) = (seeded(seed), HashSet::new(), start.opening_plies());
    std::iter::from_fn(move || {
        (0..MOST_REPEATS).find_map(|_| {
            let is_fixed = lengths.start() == lengths.end();
            let plies = if is_fixed { *lengths.start() } else { rng.random_range(lengths.clone()) };
            let opening = start.random_opening(plies, &mut rng);
            let key = |position: &G| (position.board(), position.mover());
            let position = opening.position();
            if position.to_move().is_none() || seen.contains(&key(position)) {
                return None;
            }
            seen.extend(Symmetry::ALL.map(|turn| key(&position.turned(turn))));
            Some(opening)
        })
    })
    .fuse()
}

/// Up to `count` random openings from `start`, whose positions differ even when the board is turned.
pub fn random_openings<G: Playable>(start: &G, count: usize, seed: u64) -> Vec<History<G>> {
    draw(start, seed).take(count).collect()
}

/// Those of `openings` that searches with `evaluator` find to be as near to even as the game asks.
pub fn near_even<G: Playable>(
    openings: &[History<G>],
    evaluator: &dyn Evaluator<G>,
) -> Result<Vec<History<G>>, EvaluationError> {
    let sift = |opening: &History<G>| {
        let mut search = Search::new(opening.position().clone(), G::PARAMS, 1 << 18);
        for (simulations, limit) in G::SIEVES {
            search.run(evaluator, Budget::simulations(simulations), 1, &NoClock, &|| false)?;
            if search.best().and_then(|best| best.value).is_none_or(|value| G::lead(value).abs() > limit) {
                return Ok(None);
            }
        }
        Ok(Some(opening.clone()))
    };
    openings.par_iter().map(sift).filter_map(Result::transpose).collect()
}

/// The first `count` of the [`random_openings`] that are [`near_even`], or fewer if those are rare.
/// `watch` is told how many have been found.
pub fn even_openings<G: Playable>(
    start: &G,
    evaluator: &dyn Evaluator<G>,
    count: usize,
    seed: u64,
    mut watch: impl FnMut(usize),
) -> Result<Vec<History<G>>, EvaluationError> {
    let mut candidates =
        draw(start, seed).take(count.saturating_mul(CANDIDATES.0).saturating_add(CANDIDATES.1));
    let mut found = Vec::new();
    while found.len() < count {
        let batch: Vec<_> = candidates.by_ref().take(2 * (count - found.len()).min(BATCH / 2)).collect();
        if batch.is_empty() {
            break;
        }
        found.extend(near_even(&batch, evaluator)?);
        found.truncate(count);
        watch(found.len());
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::{HashSet, Symmetry};
    use crate::random_openings;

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
