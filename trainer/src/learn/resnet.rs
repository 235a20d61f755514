//! The ResNet while it learns, with a batch norm after each convolution.

use candle_core::{Device, ModuleT, Tensor, Var};
use candle_nn::BatchNorm;
use reversi_core::{
    Rng,
    game::Playable,
    model::{ModelFile, Origin, Subject},
};

use super::{
    FoldedResnet, Model, Rates, Totals,
    head::Head,
    loss,
    parameters::Parameters,
    resnet_file,
    tower::{Convolution, OnTensors, Tower, convolve, planes},
};
use crate::{
    config::{LearnKeys, ModelKeys},
    error::Result,
    folder::Tensors,
    replay::Sample,
};

const EPSILON: f64 = 1e-5;

/// A convolution, and what becomes of each of its channels: `(x - mean) / sqrt(variance) * scale + shift`.
struct Layer {
    weights: Var,
    /// Which of them are used, if not all.
    mask: Option<Tensor>,
    shift: Var,
    /// The scale, and the running mean and variance.
    norm: Option<[Var; 3]>,
}

impl Layer {
    fn new(parameters: &mut Parameters, layer: &Convolution, rng: &mut Rng) -> Result<Self> {
        let Convolution { name, shape, normed } = layer;
        let deviation = (1.0 / shape[1..].iter().product::<usize>() as f32).sqrt();
        let weights = parameters.weights(name.clone(), shape, deviation, rng)?;
        let mut filled = |part: &str, value| parameters.filled(format!("{name}.{part}"), &shape[..1], value);
        let norm = match normed {
            true => {
                Some([filled("scale", 1.0)?, filled("running_mean", 0.0)?, filled("running_variance", 1.0)?])
            }
            false => None,
        };
        let mask =
            layer.star().map(|star| Tensor::from_vec(star, &shape[2..], weights.device())).transpose()?;
        Ok(Self { weights, mask, shift: filled("shift", 0.0)?, norm })
    }

    fn used_weights(&self) -> Result<Tensor> {
        let all = self.weights.as_tensor();
        Ok(self.mask.as_ref().map_or_else(|| Ok(all.clone()), |mask| all.broadcast_mul(mask))?)
    }

    fn forward(&self, input: &Tensor, learning: bool) -> Result<Tensor> {
        let output = convolve(input, &self.used_weights()?)?;
        let Some(norm) = &self.norm else {
            return Ok(output.broadcast_add(&self.shift.reshape(((), 1, 1))?)?);
        };
        // The batch norm shares our variables, so it updates their running statistics.
        let [scale, mean, variance] = norm.clone().map(Var::into_inner);
        let shift = self.shift.as_tensor().clone();
        let norm = BatchNorm::new(shift.elem_count(), mean, variance, scale, shift, EPSILON)?;
        Ok(norm.forward_t(&output, learning)?.contiguous()?)
    }

    /// What each channel of the convolution is multiplied by, and what is then added.
    fn gain_and_bias(&self) -> Result<(Tensor, Tensor)> {
        let shift = self.shift.as_detached_tensor();
        let Some(norm) = &self.norm else { return Ok((shift.ones_like()?, shift)) };
        let [scale, mean, variance] = norm.each_ref().map(Var::as_detached_tensor);
        let gain = (scale / (variance + EPSILON)?.sqrt()?)?;
        Ok((gain.clone(), (shift - (mean * gain)?)?))
    }

    fn folded(&self) -> Result<(Tensor, Tensor)> {
        let (gain, bias) = self.gain_and_bias()?;
        Ok((self.used_weights()?.detach().broadcast_mul(&gain.reshape(((), 1, 1, 1))?)?, bias))
    }

    /// Takes on other statistics, and the scale and shift with which they give this gain and bias.
    fn unfold(&self, (gain, bias): (Tensor, Tensor), new_mean: &Tensor, new_variance: &Tensor) -> Result<()> {
        let Some([scale, mean, variance]) = &self.norm else { return Ok(self.shift.set(&bias.copy()?)?) };
        self.shift.set(&(bias + (new_mean * &gain)?)?)?;
        scale.set(&(gain * (new_variance + EPSILON)?.sqrt()?)?)?;
        mean.set(new_mean)?;
        Ok(variance.set(new_variance)?)
    }

    /// Adopts the statistics of a batch without changing the output, which it returns.
    fn calibrate(&self, input: &Tensor) -> Result<Tensor> {
        let by_channel = convolve(input, &self.used_weights()?)?.detach().transpose(0, 1)?.flatten_from(1)?;
        self.unfold(self.gain_and_bias()?, &by_channel.mean(1)?, &by_channel.var(1)?)?;
        Ok(self.forward(input, false)?.detach())
    }
}

pub(super) struct Resnet<G> {
    start: G,
    subject: Subject,
    tower: Tower,
    layers: Vec<Layer>,
    head: Head,
    parameters: Parameters,
    device: Device,
}

impl<G: Playable> Resnet<G> {
    pub fn new(keys: &ModelKeys, start: &G, device: &Device, rng: &mut Rng) -> Result<Self> {
        let tower = Tower {
            size: keys.size,
            planes: G::PLANES,
            policy: G::policy_length(keys.size),
            blocks: keys.blocks,
            channels: keys.channels,
            pooling: keys.global_pooling,
            plain: keys.plain,
            rays: keys.rays,
        };
        let mut parameters = Parameters::new(device);
        let convolutions = tower.convolutions();
        let layers = convolutions.iter().map(|layer| Layer::new(&mut parameters, layer, rng));
        let layers = layers.collect::<Result<_>>()?;
        let head = Head::new(&mut parameters, "head", tower.head_shape(), start.margin_unit(), rng)?;
        Ok(Self {
            start: start.clone(),
            subject: keys.subject::<G>(),
            tower,
            layers,
            head,
            parameters,
            device: device.clone(),
        })
    }

    fn channels<'a>(
        &self,
        positions: impl ExactSizeIterator<Item = &'a G>,
        apply: impl Fn(&Layer, &Tensor) -> Result<Tensor>,
    ) -> Result<Tensor> {
        let mut wiring = OnTensors(|index: usize, input: &Tensor| apply(&self.layers[index], input));
        Ok(self
            .tower
            .run(&mut wiring, &planes(positions, self.tower.size, &self.device)?)?
            .flatten_from(1)?)
    }
}

impl<G: Playable> Model<G> for Resnet<G> {
    fn learn(&mut self, batch: &[Sample<G>], rates: Rates) -> Result<Totals> {
        let positions = batch.iter().map(|sample| &sample.position);
        let channels = self.channels(positions, |layer, input| layer.forward(input, true))?;
        let outputs = self.head.forward(&channels, Some(rates.keys))?;
        let samples: Vec<_> = batch.iter().collect();
        let (gradients, totals) = loss::backward(&outputs, &samples, batch.len(), rates.keys)?;
        self.parameters.step(&gradients, rates)?;
        Ok(totals)
    }

    fn import(&mut self, file: &ModelFile) -> Result<()> {
        let folded = FoldedResnet::read(file, &self.start, &self.device)?;
        for (layer, (weights, bias)) in self.layers.iter().zip(folded.layers) {
            layer.weights.set(&weights)?;
            let (zeros, ones) = (bias.zeros_like()?, bias.ones_like()?);
            layer.unfold((ones.clone(), bias), &zeros, &ones)?;
        }
        self.head.import(&folded.head.export()?)
    }

    /// A file has lost the batch norms' statistics, so they are measured again.
    fn warm_up(&mut self, batches: &[Vec<Sample<G>>], keys: &LearnKeys, _positions: u64) -> Result<()> {
        let some: Vec<_> =
            batches.iter().flatten().take(4096).map(|sample| sample.position.clone()).collect();
        self.channels(some.iter(), Layer::calibrate)?;
        batches.iter().try_for_each(|batch| self.learn(batch, Rates { keys, factor: 0.0 }).map(drop))
    }

    fn save(&self) -> Result<Tensors> {
        let mut tensors = Tensors::new();
        self.parameters.save(&mut tensors)?;
        Ok(tensors)
    }

    fn restore(&mut self, mut tensors: Tensors) -> Result<()> {
        self.parameters.restore(&mut tensors)
    }

    fn to_onnx(&self, origin: &Origin, _: f32) -> Result<Vec<u8>> {
        let layers = self.layers.iter().map(Layer::folded).collect::<Result<Vec<_>>>()?;
        resnet_file::write(self.tower, &layers, &self.head.export()?, &self.subject, origin)
    }

    #[cfg(test)]
    fn predict(&self, positions: &[G]) -> Result<Vec<super::Prediction>> {
        let channels = self.channels(positions.iter(), |layer, input| layer.forward(input, false))?;
        self.head.forward(&channels, None)?.predictions(positions)
    }
}
