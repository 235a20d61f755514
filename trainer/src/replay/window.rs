//! Which games are still learned from, and drawing from them.

use std::collections::BTreeMap;

use rand::Rng as _;
use rayon::prelude::*;
use reversi_core::{Rng, board::Symmetry, game::Playable};

use super::{Sample, targets::Lessons};
use crate::{
    config::{Config, ReplayKeys},
    folder::Shard,
};

/// A priority is a position's surprise plus this, so that none is left out, and at most 1.
const LEAST_PRIORITY: f32 = 0.1;

pub(crate) struct Replay<G: Playable> {
    keys: ReplayKeys,
    td_lambda: f32,
    /// By generation.
    shards: BTreeMap<u32, Lessons<G>>,
    /// The positions in the window. They are the last ones, so the oldest shard may have more.
    len: usize,
}

impl<G: Playable> Replay<G> {
    pub fn new(config: &Config) -> Self {
        let td_lambda = config.learn.td_lambda as f32;
        Self { keys: config.replay.clone(), td_lambda, shards: BTreeMap::new(), len: 0 }
    }

    /// Adds a generation's games, in any order, and fits the window to a lineage of `all_games`.
    /// Says whether the window is full.
    pub fn add(&mut self, generation: u32, shard: &Shard<G>, all_games: u64) -> bool {
        self.shards.insert(generation, Lessons::new(shard, self.td_lambda));
        let wanted = self.keys.min_games.max((self.keys.share * all_games as f64) as usize);
        let newest_first = self.shards.iter().rev().flat_map(|(&generation, lessons)| {
            lessons.lengths.iter().rev().map(move |&length| (generation, length as usize))
        });
        let (mut oldest, mut len, mut full) = (generation, 0, false);
        for (games, (generation, length)) in newest_first.enumerate() {
            full = games == wanted || len + length > self.keys.max_positions;
            if full {
                break;
            }
            (oldest, len) = (generation, len + length);
        }
        self.shards = self.shards.split_off(&oldest);
        self.len = len;
        full
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The oldest generation that has games in the window.
    pub fn first_generation(&self) -> u32 {
        self.shards.keys().next().copied().unwrap_or(0)
    }

    /// A random batch. The window must not be empty.
    pub fn draw(&self, count: usize, rng: &mut Rng) -> Vec<Sample<G>> {
        // Places count back from the newest position.
        let ends = self.shards.values().rev().scan(0, |end, lessons| {
            *end += lessons.len();
            Some((*end, lessons))
        });
        let ends: Vec<_> = ends.collect();
        let mut pick = || loop {
            let place = rng.random_range(0..self.len);
            let (end, lessons) = ends[ends.partition_point(|&(end, _)| end <= place)];
            let index = end - 1 - place;
            let chance =
                || (lessons.surprise(index) + LEAST_PRIORITY).min(1.0).powf(self.keys.priority as f32);
            if self.keys.priority == 0.0 || rng.random::<f32>() < chance() {
                let turns = if self.keys.symmetries { Symmetry::ALL.len() } else { 1 };
                return (lessons, index, Symmetry::ALL[rng.random_range(0..turns)]);
            }
        };
        let picks: Vec<_> = (0..count).map(|_| pick()).collect();
        picks
            .into_par_iter()
            .with_min_len(256)
            .map(|(lessons, index, turn)| lessons.sample(index, turn))
            .collect()
    }
}
