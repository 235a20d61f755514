//! Self-play for a network that is cheap to call: a game on each thread at a time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use reversi_engine::{
    rules::Position,
    search::{Evaluator, MAX_MOVES},
};

use super::{PLAYING, game::SelfPlayGame};
use crate::{Control, config::Config, error::Result, folder::Record};

/// Threads take this many games at a time, few enough that they all finish together.
const GAMES_AT_A_TIME: usize = 8;

pub(super) fn play_singly<const N: usize>(
    evaluator: &dyn Evaluator<Position<N>>,
    config: &Config,
    seed: u64,
    count: usize,
    control: Control,
) -> Result<Vec<Record>> {
    let done = AtomicUsize::new(0);
    let play = |game: &mut SelfPlayGame<N>, number: usize| {
        control.progress(PLAYING, done.fetch_add(1, Relaxed), count)?;
        game.start(seed.wrapping_add(number as u64));
        let mut priors = [0.0; MAX_MOVES];
        while let Some(leaf) = game.next_leaf() {
            let priors = &mut priors[..leaf.legal().len()];
            let value = evaluator.evaluate(&leaf, priors)?;
            game.back_up(priors, value);
        }
        Ok(game.take_record())
    };
    let numbers = (0..count).into_par_iter().with_max_len(GAMES_AT_A_TIME);
    numbers.map_init(|| SelfPlayGame::new(config), play).collect()
}
