//! A model file, loaded to play itself.

use candle_core::Device;
use rayon::prelude::*;
use reversi_engine::{
    network::{Architecture, ModelFile, Network},
    rules::Position,
};

use super::{Batching, play_batched, singly::play_singly};
use crate::{
    Control,
    config::Config,
    error::Result,
    folder::Record,
    learn::{FoldedResnet, Prediction},
};

pub(crate) enum Actor<const N: usize> {
    /// On the CPU, whatever the device.
    Lines(Network<N>),
    Resnet(FoldedResnet),
}

impl<const N: usize> Actor<N> {
    pub fn load(onnx: &[u8], device: &Device) -> Result<Self> {
        let file = ModelFile::read(onnx)?;
        file.expect_size(N)?;
        Ok(match file.architecture() {
            Some(Architecture::Resnet) => Self::Resnet(FoldedResnet::read(&file, device)?),
            _ => Self::Lines(Network::from_file(file)?),
        })
    }

    pub fn predict(&self, positions: &[Position<N>]) -> Result<Vec<Prediction>> {
        match self {
            Self::Lines(network) => positions
                .par_iter()
                .with_min_len(64)
                .map(|position| Prediction::by(network, position))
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
    ) -> Result<(Vec<Record>, Option<Batching>)> {
        match self {
            Self::Lines(network) => Ok((play_singly(network, config, seed, count, control)?, None)),
            Self::Resnet(_) => {
                let (games, batching) =
                    play_batched(|batch| self.predict(batch), config, seed, count, control)?;
                Ok((games, Some(batching)))
            }
        }
    }
}
