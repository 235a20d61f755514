//! The openings that matches and ratings take when they are given none.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rand::seq::SliceRandom;
use reversi_arena::any::{even_openings, random_openings};
use reversi_core::{
    game::{History, Notation, Playable, variant},
    search::Evaluator,
    seeded,
};

use crate::shipped;

/// The most openings that are sifted for one match, and those that are for ratings, however many games they have.
const MOST_FOR_A_MATCH: usize = 1000;
const FOR_RATINGS: usize = 200;

/// Hears how many openings have been found, and how many are wanted.
pub type Watch<'a> = &'a dyn Fn(usize, usize);

pub fn sift<G: Playable>(
    start: &G,
    judge: &dyn Evaluator<G>,
    count: usize,
    seed: u64,
    watch: Watch,
) -> Result<Vec<History<G>>> {
    let found = even_openings(start, judge, count, seed, |found| watch(found, count))?;
    ensure!(!found.is_empty(), "no opening of {} was near even", variant(start));
    Ok(found)
}

/// Level 6's network, to judge the openings of a command that also takes `--openings`.
pub fn built_in_judge<G: Playable>(start: &G) -> Result<Arc<dyn Evaluator<G>>> {
    shipped::network_for(start).context("nothing can balance the openings, so give --openings FILE or none")
}

/// Openings for `pairs` of games, which `seed` picks: random ones, unless the game needs them even.
pub fn for_match<G: Playable + Notation>(
    start: &G,
    pairs: usize,
    seed: u64,
    watch: Watch,
) -> Result<Vec<History<G>>> {
    if !G::NEEDS_EVEN_OPENINGS {
        return Ok(random_openings(start, pairs, seed));
    }
    let Some(mut list) = shipped::openings_for(start)? else {
        return sift(start, &*built_in_judge(start)?, pairs.min(MOST_FOR_A_MATCH), seed, watch);
    };
    list.shuffle(&mut seeded(seed));
    Ok(list)
}

/// The built-in list, or for a variant that has none, as many as ratings need.
pub fn for_ratings<G: Playable + Notation>(
    start: &G,
    seed: u64,
    judge: impl FnOnce(&G) -> Result<Arc<dyn Evaluator<G>>>,
    watch: Watch,
) -> Result<Vec<History<G>>> {
    match shipped::openings_for(start)? {
        Some(list) => Ok(list),
        None if G::NEEDS_EVEN_OPENINGS => sift(start, &*judge(start)?, FOR_RATINGS, seed, watch),
        None => Ok(random_openings(start, FOR_RATINGS, seed)),
    }
}
