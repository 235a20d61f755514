//! Self-play for a network that is fastest on many positions at once.

use std::ops::Range;

use rayon::prelude::*;
use reversi_core::game::Playable;

use super::{Curriculum, PLAYING, game::SelfPlayGame};
use crate::{Control, config::Config, error::Result, folder::Record, prediction::Prediction};

/// How full the batches of some self-play were.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Batching {
    pub in_flight: usize,
    pub mean_batch: f64,
}

/// Keeps `selfplay.in_flight` games going, and gives `predict` a leaf of each in one call.
pub(crate) fn play_batched<G: Playable>(
    mut predict: impl FnMut(&[G]) -> Result<Vec<Prediction>>,
    config: &Config,
    curriculum: Option<&Curriculum<G>>,
    seed: u64,
    count: usize,
    control: Control,
) -> Result<(Vec<Record<G>>, Batching)> {
    let in_flight = config.selfplay.in_flight.min(count);
    let mut boards: Vec<_> = (0..in_flight).map(|_| Board::new(config, curriculum)).collect();
    let (mut unstarted, mut records) = (0..count, vec![Record::default(); count]);
    let (mut calls, mut leaves, mut done) = (0, 0, 0);
    loop {
        for board in boards.iter_mut() {
            done += board.turn_over(&mut records, &mut unstarted, seed)?;
        }
        boards.retain(|board| board.leaf.is_some());
        control.progress(PLAYING, done, count)?;
        if boards.is_empty() {
            return Ok((
                records,
                Batching { in_flight, mean_batch: leaves as f64 / f64::from(calls.max(1)) },
            ));
        }
        let batch: Vec<_> = boards.iter().filter_map(|board| board.leaf.clone()).collect();
        (calls, leaves) = (calls + 1, leaves + batch.len());
        boards.par_iter_mut().with_min_len(64).zip(predict(&batch)?).for_each(|(board, prediction)| {
            board.game.back_up(&prediction.priors, prediction.value);
            board.leaf = board.game.next_leaf();
        });
    }
}

/// A place in the batch.
struct Board<'a, G: Playable> {
    game: SelfPlayGame<'a, G>,
    number: Option<usize>,
    leaf: Option<G>,
}

impl<'a, G: Playable> Board<'a, G> {
    fn new(config: &'a Config, curriculum: Option<&'a Curriculum<G>>) -> Self {
        Self { game: SelfPlayGame::new(config, curriculum), number: None, leaf: None }
    }

    /// Files a finished game and starts the next, until one needs the network. Returns how many it filed.
    fn turn_over(
        &mut self,
        records: &mut [Record<G>],
        unstarted: &mut Range<usize>,
        seed: u64,
    ) -> Result<usize> {
        let mut filed = 0;
        while self.leaf.is_none() {
            if let Some(number) = self.number {
                records[number] = self.game.take_record()?;
                filed += 1;
            }
            self.number = unstarted.next();
            let Some(number) = self.number else { break };
            self.game.start(seed.wrapping_add(number as u64));
            self.leaf = self.game.next_leaf();
        }
        Ok(filed)
    }
}
