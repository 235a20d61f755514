//! Every key of a profile. `configs/base.toml` has their defaults, and `docs/config.md` their meaning.

use serde::{Deserialize, Serialize};

use super::{ModelKeys, SearchKeys, curve::Curve};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Config {
    pub run: RunKeys,
    pub model: ModelKeys,
    pub selfplay: SelfPlayKeys,
    pub search: SearchKeys,
    pub replay: ReplayKeys,
    pub learn: LearnKeys,
    pub evaluate: EvaluateKeys,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunKeys {
    pub generations: u32,
    pub seed: u64,
    pub threads: usize,
    pub device: DeviceChoice,
    pub keep_checkpoints: usize,
    pub keep_shards: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DeviceChoice {
    Auto,
    Cpu,
    Cuda,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SelfPlayKeys {
    pub by: PlayedBy,
    pub games: usize,
    pub simulations: u32,
    pub full_share: f64,
    pub fast_simulations: u32,
    pub noise_share: f64,
    pub noise_alpha: f64,
    pub noise_shaping: f64,
    pub sharpness: f64,
    pub bold_prior: f64,
    pub opening_plies: usize,
    pub opening_balance: f64,
    pub random_move_share: f64,
    pub temperature: Curve,
    pub exact_empties: usize,
    pub komi_spread: f64,
    pub resign_beyond: f64,
    pub finish_beyond: f64,
    pub finish_simulations: u32,
    pub played_out_share: f64,
    pub opponent: String,
    pub opponent_share: Curve,
    pub in_flight: usize,
    pub shard_games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PlayedBy {
    Both,
    Workers,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReplayKeys {
    pub share: f64,
    pub min_games: usize,
    pub max_positions: usize,
    pub refill_games: usize,
    pub reuse: f64,
    pub symmetries: bool,
    pub priority: f64,
    pub error_priority: f64,
    pub importance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LearnKeys {
    pub batch: usize,
    pub rate: f64,
    pub table_rate: f64,
    pub board_rate: f64,
    pub weight_decay: f64,
    pub schedule: Curve,
    pub kl_target: f64,
    pub td_lambda: f64,
    pub one_step: bool,
    pub discount: f64,
    pub result_weight: f64,
    pub margin_weight: f64,
    pub ownership_weight: f64,
    pub reply_weight: f64,
    pub rounding: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EvaluateKeys {
    pub every: u32,
    pub games: usize,
    pub simulations: u32,
    pub opponents: Vec<String>,
}
