//! Self-play for a network that is cheap to call: a game on each thread at a time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use reversi_core::{game::Playable, search::Evaluator};

use super::{Curriculum, PLAYING, game::SelfPlayGame};
use crate::{Control, config::Config, error::Result, folder::Record};

/// Threads take this many games at a time, few enough that they all finish together.
const GAMES_AT_A_TIME: usize = 8;

pub(super) fn play_singly<G: Playable>(
    evaluator: &dyn Evaluator<G>,
    config: &Config,
    curriculum: Option<&Curriculum<G>>,
    seed: u64,
    count: usize,
    control: Control,
) -> Result<Vec<Record<G>>> {
    let done = AtomicUsize::new(0);
    let play = |game: &mut SelfPlayGame<G>, number: usize| {
        control.progress(PLAYING, done.fetch_add(1, Relaxed), count)?;
        game.start(seed.wrapping_add(number as u64));
        let mut priors = vec![0.0; G::MAX_MOVES];
        while let Some(leaf) = game.next_leaf() {
            let priors = &mut priors[..leaf.moves().len()];
            let value = evaluator.evaluate(&leaf, priors)?;
            game.back_up(priors, value);
        }
        game.take_record()
    };
    let numbers = (0..count).into_par_iter().with_max_len(GAMES_AT_A_TIME);
    numbers.map_init(|| SelfPlayGame::new(config, curriculum), play).collect()
}
