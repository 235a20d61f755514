//! Which games are still learned from, and drawing from them.

use std::collections::BTreeMap;

use rand::Rng as _;
use rayon::prelude::*;
use reversi_core::{Rng, board::Symmetry, game::Playable};

use super::{
    Sample,
    targets::{Lessons, Returns},
};
use crate::{
    config::{Config, ReplayKeys},
    folder::{Shard, Tensors},
};

/// A priority is a position's surprise plus this, so that none is left out, and at most 1.
const LEAST_PRIORITY: f32 = 0.1;

/// The same for its error. A position that has not been learned counts as having the most.
const LEAST_ERROR: f32 = 0.03;
const MOST_ERROR: f32 = 0.6;

/// A generation's errors in a checkpoint.
fn errors_name(generation: u32) -> String {
    format!("replay.errors{generation}")
}

pub(crate) struct Replay<G: Playable> {
    keys: ReplayKeys,
    returns: Returns,
    /// By generation.
    shards: BTreeMap<u32, Lessons<G>>,
    /// The positions in the window. They are the last ones, so the oldest shard may have more.
    len: usize,
}

impl<G: Playable> Replay<G> {
    pub fn new(config: &Config) -> Self {
        Self { keys: config.replay.clone(), returns: (&config.learn).into(), shards: BTreeMap::new(), len: 0 }
    }

    /// Adds a generation's games, in any order, and fits the window to a lineage of `all_games`.
    /// Says whether the window is full.
    pub fn add(&mut self, generation: u32, shard: &Shard<G>, all_games: u64) -> bool {
        let mut lessons = Lessons::new(shard, self.returns);
        lessons.errors = vec![MOST_ERROR; if self.keys.error_priority > 0.0 { lessons.len() } else { 0 }];
        self.shards.insert(generation, lessons);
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

    /// Takes note of the errors of a batch that has been learned.
    pub fn review(&mut self, batch: &[Sample<G>]) {
        for Sample { place: (generation, index), error, .. } in batch {
            let kept = self.shards.get_mut(generation).and_then(|lessons| lessons.errors.get_mut(*index));
            kept.into_iter().zip(error.get()).for_each(|(kept, &error)| *kept = error);
        }
    }

    pub fn save(&self) -> Tensors {
        let with_errors = self.shards.iter().filter(|(_, lessons)| !lessons.errors.is_empty());
        with_errors.map(|(&generation, lessons)| (errors_name(generation), lessons.errors.clone())).collect()
    }

    /// Takes what [`Replay::save`] gave out of a checkpoint's tensors.
    pub fn part_of(tensors: &mut Tensors) -> Tensors {
        tensors.extract_if(.., |name, _| name.starts_with("replay.")).collect()
    }

    pub fn restore(&mut self, mut tensors: Tensors) {
        for (&generation, lessons) in &mut self.shards {
            let saved =
                tensors.remove(&errors_name(generation)).filter(|saved| saved.len() == lessons.errors.len());
            saved.into_iter().for_each(|saved| lessons.errors = saved);
        }
    }

    /// The chance that a position's error gives it of being kept when it is drawn.
    fn chance_by_error(&self, lessons: &Lessons<G>, index: usize) -> f32 {
        let chance = |error: &f32| ((error.min(MOST_ERROR) + LEAST_ERROR) / MOST_ERROR).min(1.0);
        lessons.errors.get(index).map_or(1.0, |error| chance(error).powf(self.keys.error_priority as f32))
    }

    /// A random batch. The window must not be empty.
    pub fn draw(&self, count: usize, rng: &mut Rng) -> Vec<Sample<G>> {
        // Places count back from the newest position.
        let ends = self.shards.iter().rev().scan(0, |end, shard| {
            *end += shard.1.len();
            Some((*end, shard))
        });
        let ends: Vec<_> = ends.collect();
        let mut pick = || loop {
            let place = rng.random_range(0..self.len);
            let (end, (&generation, lessons)) = ends[ends.partition_point(|&(end, _)| end <= place)];
            let index = end - 1 - place;
            let by_error = self.chance_by_error(lessons, index);
            let chance =
                || (lessons.surprise(index) + LEAST_PRIORITY).min(1.0).powf(self.keys.priority as f32);
            if self.keys.priority + self.keys.error_priority == 0.0
                || rng.random::<f32>() < by_error * chance()
            {
                let turns = if self.keys.symmetries { Symmetry::ALL.len() } else { 1 };
                let weight = by_error.powf(-self.keys.importance as f32);
                return (lessons, (generation, index), Symmetry::ALL[rng.random_range(0..turns)], weight);
            }
        };
        let picks: Vec<_> = (0..count).map(|_| pick()).collect();
        let mean = picks.iter().map(|(.., weight)| weight).sum::<f32>() / count as f32;
        let sample = |(lessons, place, turn, weight): (&Lessons<G>, (u32, usize), _, f32)| {
            let mut sample = lessons.sample(place.1, turn);
            (sample.place, sample.weight) = (place, weight / mean);
            sample
        };
        picks.into_par_iter().with_min_len(256).map(sample).collect()
    }
}
