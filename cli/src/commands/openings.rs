//! `reversi openings`, and the openings that other commands take when they are given none.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use rand::seq::SliceRandom;
use reversi_arena::any::{even_openings, random_openings};
use reversi_catalog::with_game;
use reversi_core::{
    game::{History, Notation, Playable, variant},
    search::Evaluator,
    seeded,
};

use crate::{game::Game, output::print, progress::Progress, shipped};

/// The most openings that are sifted for one match, and those that are for ratings, however many games they have.
const MOST_FOR_A_MATCH: usize = 1000;
const FOR_RATINGS: usize = 200;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi openings > public/openings.txt\n  reversi openings --game gomoku,rule=renju --count 100"
)]
pub struct Openings {
    /// How many
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    /// Fixes the list
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The model that judges them [default: level 6's]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    #[command(flatten)]
    game: Game,
}

impl Openings {
    pub fn run(self) -> Result<()> {
        let spec = self.game.or_of_models(self.model.clone())?.unwrap_or_default();
        with_game!(&spec, |start| self.list(&start))
    }

    fn list<G: Playable>(&self, start: &G) -> Result<()> {
        let judge = shipped::network_or(self.model.as_deref(), start)?;
        let found = sift(start, &*judge, self.count.into(), self.seed)?;
        ensure!(found.len() == usize::from(self.count), "only {} openings were near even", found.len());
        found.iter().try_for_each(|opening| print(opening.transcript()))
    }
}

fn sift<G: Playable>(
    start: &G,
    judge: &dyn Evaluator<G>,
    count: usize,
    seed: u64,
) -> Result<Vec<History<G>>> {
    let progress = Progress::new();
    let found = even_openings(start, judge, count, seed, |found| progress.show("searching", found, count))?;
    ensure!(!found.is_empty(), "no opening of {} was near even", variant(start));
    Ok(found)
}

/// Level 6's network, to judge the openings of a command that also takes `--openings`.
pub fn built_in_judge<G: Playable>(start: &G) -> Result<Arc<dyn Evaluator<G>>> {
    shipped::network_for(start).context("nothing can balance the openings, so give --openings FILE or none")
}

/// Openings for `pairs` of games, which `seed` picks: random ones, unless the game needs them even.
pub fn for_match<G: Playable + Notation>(start: &G, pairs: usize, seed: u64) -> Result<Vec<History<G>>> {
    if !G::NEEDS_EVEN_OPENINGS {
        return Ok(random_openings(start, pairs, seed));
    }
    let Some(mut list) = shipped::openings_for(start)? else {
        return sift(start, &*built_in_judge(start)?, pairs.min(MOST_FOR_A_MATCH), seed);
    };
    list.shuffle(&mut seeded(seed));
    Ok(list)
}

/// The built-in list, or for a variant that has none, as many as ratings need.
pub fn for_ratings<G: Playable + Notation>(
    start: &G,
    seed: u64,
    judge: impl FnOnce(&G) -> Result<Arc<dyn Evaluator<G>>>,
) -> Result<Vec<History<G>>> {
    match shipped::openings_for(start)? {
        Some(list) => Ok(list),
        None if G::NEEDS_EVEN_OPENINGS => sift(start, &*judge(start)?, FOR_RATINGS, seed),
        None => Ok(random_openings(start, FOR_RATINGS, seed)),
    }
}
