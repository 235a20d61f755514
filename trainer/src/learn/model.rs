//! What a run needs of a network that learns, whatever its architecture.

use candle_core::Device;
use reversi_core::{
    Rng,
    game::Playable,
    lines::Weights,
    model::{Design, ModelError, ModelFile, Origin},
    sites::SitesWeights,
};

use super::{Totals, lines::Lines, resnet::Resnet, sites::Sites, tower::Tower};
use crate::{
    config::{LearnKeys, ModelKeys},
    error::Result,
    folder::Tensors,
    replay::Sample,
};

/// The learning rates of one step.
#[derive(Clone, Copy)]
pub(crate) struct Rates<'a> {
    pub keys: &'a LearnKeys,
    /// What the keys' rates are multiplied by. At 0 the optimisers only take note of the gradients.
    pub factor: f64,
}

pub(crate) trait Model<G: Playable>: Send + Sync {
    /// Takes one step on a batch.
    fn learn(&mut self, batch: &[Sample<G>], rates: Rates) -> Result<Totals>;

    /// Takes the weights of a model file of the same shape, or of a smaller `sites` network.
    fn import(&mut self, file: &ModelFile) -> Result<()>;

    /// Gives imported weights an optimiser that is as calm as if it had taught them `positions` itself,
    /// without changing what they compute.
    fn warm_up(&mut self, batches: &[Vec<Sample<G>>], keys: &LearnKeys, positions: u64) -> Result<()>;

    /// The weights and the optimiser's state.
    fn save(&self) -> Result<Tensors>;

    fn restore(&mut self, tensors: Tensors) -> Result<()>;

    /// `rounding` is the key of that name.
    fn to_onnx(&self, origin: &Origin, rounding: f32) -> Result<Vec<u8>>;

    /// What the learner itself makes of positions, before any rounding or folding.
    #[cfg(test)]
    fn predict(&self, positions: &[G]) -> Result<Vec<super::Prediction>>;
}

/// A network with random weights.
pub(crate) fn new_model<G: Playable>(
    keys: &ModelKeys,
    start: &G,
    device: &Device,
    rng: &mut Rng,
) -> Result<Box<dyn Model<G>>> {
    Ok(match keys.architecture {
        Design::Lines => Box::new(Lines::new(keys, start, device, !device.is_cpu(), rng)?),
        Design::Resnet => Box::new(Resnet::new(keys, start, device, rng)?),
        _ => Box::new(Sites::new(keys, rng)?),
    })
}

/// The keys that a model file was made with. Those that do not bear on it are taken from `rest`.
pub(crate) fn shape_of<G: Playable>(file: &ModelFile, rest: &ModelKeys) -> Result<ModelKeys, ModelError> {
    file.expect_game::<G>()?;
    let architecture =
        file.design().ok_or(ModelError::Foreign("it was not written by this trainer".into()))?;
    let keys = ModelKeys {
        architecture,
        size: Some(file.size()).filter(|&size| size > 0).unwrap_or(rest.size),
        ..rest.clone()
    };
    Ok(match architecture {
        Design::Lines => {
            let weights = Weights::from_file(file)?;
            let keys = ModelKeys { shapes: ModelKeys::STANDARD.into(), ..keys };
            let shapes = weights.layout.to_string();
            let shapes = if keys.layout()?.to_string() == shapes { keys.shapes.clone() } else { shapes };
            ModelKeys { shapes, width: weights.width, phases: weights.heads.len(), ..keys }
        }
        Design::Resnet => {
            let tower = Tower::of::<G>(file)?;
            ModelKeys {
                blocks: tower.blocks,
                channels: tower.channels,
                global_pooling: tower.pooling,
                plain: tower.plain,
                rays: tower.rays,
                ..keys
            }
        }
        _ => {
            let layout = G::SITES.ok_or(ModelError::Foreign("the game has no `sites` network".into()))?;
            let weights = SitesWeights::from_file(file, layout.shape)?;
            ModelKeys {
                width: weights.width,
                rounds: weights.rounds.len(),
                board_width: weights.board.width(),
                ..keys
            }
        }
    })
}

/// What the learning rates are multiplied by, from one generation to the next.
pub(crate) struct Pace;

impl Pace {
    /// The KL-adaptive factor moves by this much at a time, and stays within a tenth and ten.
    const NUDGE: f64 = 1.5;

    /// The schedule's factor after `all_games`, times the KL-adaptive one if that is on.
    pub fn factor(keys: &LearnKeys, all_games: u64, kl_factor: f64) -> f64 {
        keys.schedule.at(all_games) * if keys.kl_target > 0.0 { kl_factor } else { 1.0 }
    }

    /// The next KL-adaptive factor, after a generation moved the policy by `kl`.
    pub fn adapt(keys: &LearnKeys, kl_factor: f64, kl: f64) -> f64 {
        let nudge = match keys.kl_target {
            0.0 => 1.0,
            target if kl > 2.0 * target => 1.0 / Self::NUDGE,
            target if kl < target / 2.0 => Self::NUDGE,
            _ => 1.0,
        };
        (kl_factor * nudge).clamp(0.1, 10.0)
    }
}
