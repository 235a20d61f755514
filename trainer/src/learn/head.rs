//! The layers that end both architectures: from a position's channels to its policy and values.

use candle_core::{Tensor, Var};
use reversi_core::{Rng, game::Playable, lines, model::softmax, search::MoverValue};

use super::parameters::{Parameters, assign, floats};
use crate::{config::LearnKeys, error::Result, prediction::Prediction};

/// A head's outputs for a batch, before any squashing.
pub(super) struct Outputs {
    pub policy: Tensor,
    /// The result before its tanh, and the margin in its unit.
    pub values: Tensor,
    pub ownership: Option<Tensor>,
    pub reply: Option<Tensor>,
}

impl Outputs {
    pub fn predictions<G: Playable>(&self, positions: &[G]) -> Result<Vec<Prediction>> {
        let (logits, values) = (floats(&self.policy)?, floats(&self.values)?);
        let predict = |((position, logits), values): ((&G, &[f32]), &[f32])| {
            let mut priors: Vec<_> = position.moves().map(|action| logits[position.cell(action)]).collect();
            softmax(&mut priors);
            let value = MoverValue { result: values[0].tanh(), margin: values[1] * position.margin_unit() };
            Prediction { priors, value }
        };
        Ok(positions
            .iter()
            .zip(logits.chunks(self.policy.dim(1)?))
            .zip(values.chunks(2))
            .map(predict)
            .collect())
    }
}

struct Dense {
    /// `[inputs, outputs]`.
    weights: Var,
    bias: Var,
}

impl Dense {
    /// `ones` is a column. A product with it adds the bias, and has a far cheaper gradient than a broadcast.
    fn forward(&self, input: &Tensor, ones: &Tensor, learning: bool) -> Result<Tensor> {
        let [weights, bias] = [&self.weights, &self.bias]
            .map(|each| if learning { each.as_tensor().clone() } else { each.as_detached_tensor() });
        Ok((input.matmul(&weights)? + ones.matmul(&bias)?)?)
    }
}

pub(super) struct Head {
    policy: Dense,
    hidden: Dense,
    output: Dense,
    /// These two only shape the channels while learning, and are not exported.
    ownership: Dense,
    reply: Dense,
    /// The margin that is learned as 1.
    margin_unit: f32,
}

impl Head {
    pub fn new(
        parameters: &mut Parameters,
        name: &str,
        [inputs, hidden, policy, cells]: [usize; 4],
        margin_unit: f32,
        rng: &mut Rng,
    ) -> Result<Self> {
        let mut dense = |part: &str, inputs: usize, outputs: usize, gain: f32| -> Result<Dense> {
            let deviation = gain / (inputs as f32).sqrt();
            Ok(Dense {
                weights: parameters.weights(format!("{name}.{part}"), &[inputs, outputs], deviation, rng)?,
                bias: parameters.filled(format!("{name}.{part}_bias"), &[1, outputs], 0.0)?,
            })
        };
        // Auxiliary heads start at 0, so that turning them on does not jolt a trained network.
        Ok(Self {
            policy: dense("policy", inputs, policy, 0.3)?,
            hidden: dense("hidden", inputs, hidden, 1.0)?,
            output: dense("output", hidden, 2, 0.3)?,
            ownership: dense("ownership", inputs, cells, 0.0)?,
            reply: dense("reply", inputs, policy, 0.0)?,
            margin_unit,
        })
    }

    /// With `learning`, the outputs track gradients, and include the auxiliary ones that it weighs.
    pub fn forward(&self, channels: &Tensor, learning: Option<&LearnKeys>) -> Result<Outputs> {
        let ones = Tensor::ones((channels.dim(0)?, 1), channels.dtype(), channels.device())?;
        let apply = |layer: &Dense, input: &Tensor| layer.forward(input, &ones, learning.is_some());
        let auxiliary = |layer, weight: fn(&LearnKeys) -> f64| {
            learning.filter(|keys| weight(keys) > 0.0).map(|_| apply(layer, channels)).transpose()
        };
        Ok(Outputs {
            policy: apply(&self.policy, channels)?,
            values: apply(&self.output, &apply(&self.hidden, channels)?.relu()?)?,
            ownership: auxiliary(&self.ownership, |keys| keys.ownership_weight)?,
            reply: auxiliary(&self.reply, |keys| keys.reply_weight)?,
        })
    }

    /// Scales the margin's column of the last layer.
    fn rescale(&self, values: &[f32], power: i32) -> Vec<f32> {
        let scales = [1.0, self.margin_unit.powi(power)];
        values.iter().zip(scales.iter().cycle()).map(|(value, scale)| value * scale).collect()
    }

    /// The weights as a model file has them, with the margin in its own units.
    pub fn export(&self) -> Result<lines::Head> {
        Ok(lines::Head {
            policy: floats(&self.policy.weights)?,
            policy_bias: floats(&self.policy.bias)?,
            hidden: floats(&self.hidden.weights)?,
            hidden_bias: floats(&self.hidden.bias)?,
            output: self.rescale(&floats(&self.output.weights)?, 1),
            output_bias: self.rescale(&floats(&self.output.bias)?, 1),
        })
    }

    pub fn import(&self, head: &lines::Head) -> Result<()> {
        assign(&self.policy.weights, &head.policy)?;
        assign(&self.policy.bias, &head.policy_bias)?;
        assign(&self.hidden.weights, &head.hidden)?;
        assign(&self.hidden.bias, &head.hidden_bias)?;
        assign(&self.output.weights, &self.rescale(&head.output, -1))?;
        assign(&self.output.bias, &self.rescale(&head.output_bias, -1))
    }
}
