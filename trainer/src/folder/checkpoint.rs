//! A checkpoint: all that a run needs, beside its shards, to go on exactly as it would have.

use std::{collections::BTreeMap, ops::RangeInclusive, path::Path};

use reversi_core::{Rng, model::Origin};
use serde::{Deserialize, Serialize};

use super::disk::Seal;
use crate::{TrainError, config::ModelKeys, error::Result};

const SEAL: Seal = Seal { kind: "checkpoint", magic: b"RZCHECKP", version: 1 };

/// Weights and optimiser state, flat, by name.
pub(crate) type Tensors = BTreeMap<String, Vec<f32>>;

/// Where a run stands after a generation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub model: ModelKeys,
    /// The generation, and the games and positions of the whole lineage.
    pub origin: Origin,
    /// The games of this run alone.
    pub games: u64,
    pub rng: Rng,
    /// What the KL-adaptive rule has made of the learning rate.
    pub kl_factor: f64,
    /// The `learn.rounding` with which its model was written.
    #[serde(default)]
    pub rounding: f32,
    /// The oldest shard in the replay of each checkpoint that is kept, the newest checkpoint last.
    pub first_shards: Vec<u32>,
    /// The generation, games and SHA-256 of each snapshot so far.
    #[serde(default)]
    pub snapshots: Vec<(u32, u64, String)>,
}

impl State {
    /// The generations whose shards are in the replay.
    pub fn replayed(&self) -> RangeInclusive<u32> {
        self.first_shards.last().copied().unwrap_or(1)..=self.origin.generation
    }
}

pub(crate) struct Checkpoint {
    pub state: State,
    pub tensors: Tensors,
}

impl Checkpoint {
    /// The state is JSON, so that it can gain fields without a new version.
    pub fn write(&self, path: &Path) -> Result<()> {
        SEAL.write(path, &(serde_json::to_string(&self.state).expect("it is plain data"), &self.tensors))
    }

    pub fn read(path: &Path) -> Result<Self> {
        let (state, tensors): (String, _) = SEAL.read(path)?;
        let state = serde_json::from_str(&state).map_err(|error| TrainError::damaged(path, error))?;
        Ok(Self { state, tensors })
    }
}
