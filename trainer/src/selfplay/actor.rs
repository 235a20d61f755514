//! A model file, loaded to play itself.

use std::sync::Arc;

use candle_core::Device;
use rayon::prelude::*;
use reversi_core::{
    game::Playable,
    model::{Design, ModelFile},
    search::Evaluator,
};

use super::{Batching, play_batched, singly::play_singly};
use crate::{
    Control,
    config::Config,
    error::Result,
    folder::Record,
    learn::{FoldedResnet, Prediction},
};

pub(crate) enum Actor<G: Playable> {
    /// On the CPU, whatever the device.
    Kernel(Arc<dyn Evaluator<G>>),
    Resnet(FoldedResnet),
}

impl<G: Playable> Actor<G> {
    /// Loads a model that plays the variant of `start`.
    pub fn load(onnx: &[u8], start: &G, device: &Device) -> Result<Self> {
        let file = ModelFile::for_position(onnx.to_vec(), start)?;
        Ok(match file.design() {
            Some(Design::Resnet) => Self::Resnet(FoldedResnet::read(&file, start, device)?),
            _ => Self::Kernel(G::kernel(file)?),
        })
    }

    pub fn predict(&self, positions: &[G]) -> Result<Vec<Prediction>> {
        match self {
            Self::Kernel(network) => positions
                .par_iter()
                .with_min_len(64)
                .map(|position| Prediction::by(&**network, position))
                .collect(),
            Self::Resnet(network) => network.predict(positions),
        }
    }

    /// Plays `count` games, in the way that suits the network. Game i takes the seed `seed + i`.
    pub fn play(
        &self,
        config: &Config,
        seed: u64,
        count: usize,
        control: Control,
    ) -> Result<(Vec<Record<G>>, Option<Batching>)> {
        match self {
            Self::Kernel(network) => Ok((play_singly(&**network, config, seed, count, control)?, None)),
            Self::Resnet(_) => {
                let (games, batching) =
                    play_batched(|batch| self.predict(batch), config, seed, count, control)?;
                Ok((games, Some(batching)))
            }
        }
    }
}
