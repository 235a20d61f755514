//! The values that each key may take.

use std::{fmt::Display, ops::RangeInclusive};

use super::Config;

/// What is wrong with a value that is not in its range.
pub(super) fn beyond<T: PartialOrd + Display>(value: T, range: RangeInclusive<T>) -> Option<String> {
    (!range.contains(&value))
        .then(|| format!("must be from {} to {}, not {value}", range.start(), range.end()))
}

/// The first key that is out of its range, and what it must be.
pub(super) fn breach(config: &Config) -> Option<(String, String)> {
    macro_rules! within {
        ($($section:ident.$key:ident: $range:expr,)*) => {$(
            if let Some(fault) = beyond(config.$section.$key, $range) {
                return Some((concat!(stringify!($section), ".", stringify!($key)).into(), fault));
            }
        )*};
    }
    within! {
        run.generations: 1..=999_999,
        run.threads: 0..=1024,
        run.keep_checkpoints: 2..=1_000_000,
        model.width: 32..=2048,
        model.phases: 1..=12,
        model.blocks: 1..=40,
        model.channels: 1..=512,
        model.rounds: 0..=40,
        model.board_width: 0..=2048,
        selfplay.games: 1..=1_000_000,
        selfplay.simulations: 2..=100_000,
        selfplay.full_share: 0.01..=1.0,
        selfplay.fast_simulations: 2..=100_000,
        selfplay.noise_share: 0.0..=1.0,
        selfplay.noise_alpha: 0.01..=100.0,
        selfplay.noise_shaping: 0.0..=1.0,
        selfplay.bold_prior: 0.0..=1.0,
        selfplay.sharpness: 0.0..=1000.0,
        selfplay.opening_plies: 0..=59,
        selfplay.opening_balance: 0.0..=1.0,
        selfplay.random_move_share: 0.0..=1.0,
        selfplay.exact_empties: 0..=16,
        selfplay.komi_spread: 0.0..=30.0,
        selfplay.resign_beyond: 0.1..=1.0,
        selfplay.finish_beyond: 0.1..=1.0,
        selfplay.finish_simulations: 2..=100_000,
        selfplay.played_out_share: 0.0..=1.0,
        selfplay.in_flight: 1..=16_384,
        selfplay.shard_games: 1..=100_000,
        replay.share: 0.0..=1.0,
        replay.min_games: 1..=10_000_000,
        replay.max_positions: 100..=1_000_000_000,
        replay.refill_games: 0..=1_000_000,
        replay.reuse: 0.01..=1000.0,
        replay.priority: 0.0..=2.0,
        replay.error_priority: 0.0..=2.0,
        replay.importance: 0.0..=1.0,
        learn.batch: 2..=65_536,
        learn.rate: 0.0..=1.0,
        learn.table_rate: 0.0..=2.0,
        learn.board_rate: 0.0..=2.0,
        learn.weight_decay: 0.0..=1.0,
        learn.kl_target: 0.0..=10.0,
        learn.td_lambda: 0.0..=1.0,
        learn.discount: 0.5..=1.0,
        learn.result_weight: 0.0..=100.0,
        learn.margin_weight: 0.0..=100.0,
        learn.ownership_weight: 0.0..=100.0,
        learn.reply_weight: 0.0..=100.0,
        learn.rounding: 0.0..=64.0,
        evaluate.games: 2..=100_000,
        evaluate.simulations: 1..=1_000_000,
    }
    let share = beyond(config.selfplay.opponent_share.highest(), 0.0..=1.0);
    share.map(|fault| ("selfplay.opponent_share".into(), fault)).or_else(|| config.search.breach())
}
