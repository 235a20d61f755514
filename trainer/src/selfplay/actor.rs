//! A model file, loaded to play itself.

use std::sync::Arc;

use candle_core::Device;
use rayon::prelude::*;
use reversi_core::{
    game::Playable,
    model::{Design, ModelFile},
    search::Evaluator,
};

use super::{Batching, Curriculum, play_batched, singly::play_singly};
use crate::{
    Control,
    config::Config,
    error::Result,
    folder::Record,
    learn::{FoldedResnet, Prediction},
};

pub(crate) struct Actor<G: Playable> {
    network: Network<G>,
    start: G,
    /// The games that it has learned from.
    games: u64,
}

enum Network<G: Playable> {
    /// On the CPU, whatever the device.
    Kernel(Arc<dyn Evaluator<G>>),
    Resnet(FoldedResnet),
}

impl<G: Playable> Actor<G> {
    /// Loads a model that plays the variant of `start`.
    pub fn load(onnx: &[u8], start: &G, device: &Device) -> Result<Self> {
        let file = ModelFile::for_position(onnx.to_vec(), start)?;
        let games = file.origin()?.games;
        let network = match file.design() {
            Some(Design::Resnet) => Network::Resnet(FoldedResnet::read(&file, start, device)?),
            _ => Network::Kernel(G::kernel(file)?),
        };
        Ok(Self { network, start: start.clone(), games })
    }

    /// Whether it plays many games at once.
    pub fn batches(&self) -> bool {
        matches!(self.network, Network::Resnet(_))
    }

    pub fn predict(&self, positions: &[G]) -> Result<Vec<Prediction>> {
        match &self.network {
            Network::Kernel(network) => positions
                .par_iter()
                .with_min_len(64)
                .map(|position| Prediction::by(&**network, position))
                .collect(),
            Network::Resnet(network) => network.predict(positions),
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
        let curriculum = Curriculum::load(&config.selfplay, &self.start, Some(self.games))?;
        match &self.network {
            Network::Kernel(network) => {
                Ok((play_singly(&**network, config, curriculum.as_ref(), seed, count, control)?, None))
            }
            Network::Resnet(_) => {
                let (games, batching) = play_batched(
                    |batch| self.predict(batch),
                    config,
                    curriculum.as_ref(),
                    seed,
                    count,
                    control,
                )?;
                Ok((games, Some(batching)))
            }
        }
    }
}
