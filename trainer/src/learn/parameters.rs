//! Named weights with AdamW, whose state, unlike that of Candle's own, can be saved.

use candle_core::{Device, Tensor, Var, backprop::GradStore};
use rand::Rng as _;
use reversi_core::Rng;

use super::Rates;
use crate::{TrainError, error::Result, folder::Tensors};

const MEAN_MEMORY: f64 = 0.9;
const SQUARE_MEMORY: f64 = 0.995;
const EPSILON: f64 = 1e-8;

struct Parameter {
    name: String,
    value: Var,
    /// Running means of the gradient and of its square.
    mean: Tensor,
    square: Tensor,
    steps: f32,
    decays: bool,
}

pub(super) struct Parameters {
    device: Device,
    all: Vec<Parameter>,
}

pub(super) fn floats(tensor: &Tensor) -> Result<Vec<f32>> {
    Ok(tensor.flatten_all()?.to_vec1()?)
}

/// Takes a tensor of `length` numbers out of a checkpoint's.
pub(super) fn take(tensors: &mut Tensors, name: &str, length: usize) -> Result<Vec<f32>> {
    let values = tensors.remove(name).filter(|values| values.len() == length);
    values.ok_or_else(|| TrainError::network(format!("the checkpoint has no `{name}` of {length} numbers")))
}

impl Parameters {
    pub fn new(device: &Device) -> Self {
        Self { device: device.clone(), all: Vec::new() }
    }

    fn add(&mut self, name: String, shape: &[usize], values: Vec<f32>, decays: bool) -> Result<Var> {
        let value = Var::from_vec(values, shape, &self.device)?;
        let zeros = value.zeros_like()?;
        self.all.push(Parameter {
            name,
            value: value.clone(),
            mean: zeros.clone(),
            square: zeros,
            steps: 0.0,
            decays,
        });
        Ok(value)
    }

    /// Adds weights, drawn evenly with this standard deviation.
    pub fn weights(&mut self, name: String, shape: &[usize], deviation: f32, rng: &mut Rng) -> Result<Var> {
        let draw = |_| (2.0 * rng.random::<f32>() - 1.0) * 3f32.sqrt() * deviation;
        self.add(name, shape, (0..shape.iter().product()).map(draw).collect(), true)
    }

    /// Adds numbers that all start alike and do not decay: biases, scales and statistics.
    pub fn filled(&mut self, name: String, shape: &[usize], value: f32) -> Result<Var> {
        self.add(name, shape, vec![value; shape.iter().product()], false)
    }

    /// Moves each parameter that has a gradient.
    pub fn step(&mut self, gradients: &GradStore, rates: Rates) -> Result<()> {
        let rate = rates.keys.rate * rates.factor;
        for each in &mut self.all {
            let Some(gradient) = gradients.get(&each.value).map(Tensor::detach) else { continue };
            each.steps += 1.0;
            each.mean = ((&each.mean * MEAN_MEMORY)? + (&gradient * (1.0 - MEAN_MEMORY))?)?;
            each.square = ((&each.square * SQUARE_MEMORY)? + (gradient.sqr()? * (1.0 - SQUARE_MEMORY))?)?;
            let [mean_share, square_share] =
                [MEAN_MEMORY, SQUARE_MEMORY].map(|memory| 1.0 - memory.powf(each.steps.into()));
            let spread = each.square.sqrt()?.affine(1.0 / square_share.sqrt(), EPSILON)?;
            let change = ((&each.mean / spread)? * (rate / mean_share))?;
            let kept = if each.decays { 1.0 - rate * rates.keys.weight_decay } else { 1.0 };
            each.value.set(&((each.value.as_detached_tensor() * kept)? - change)?)?;
        }
        Ok(())
    }

    pub fn save(&self, tensors: &mut Tensors) -> Result<()> {
        for Parameter { name, value, mean, square, steps, .. } in &self.all {
            tensors.insert(name.clone(), floats(value)?);
            tensors.insert(format!("{name}.mean"), floats(mean)?);
            tensors.insert(format!("{name}.square"), floats(square)?);
            tensors.insert(format!("{name}.steps"), vec![*steps]);
        }
        Ok(())
    }

    pub fn restore(&mut self, tensors: &mut Tensors) -> Result<()> {
        for each in &mut self.all {
            each.steps = take(tensors, &format!("{}.steps", each.name), 1)?[0];
            let mut part = |suffix: &str| -> Result<Tensor> {
                let values = take(tensors, &format!("{}{suffix}", each.name), each.value.elem_count())?;
                Ok(Tensor::from_vec(values, each.value.shape(), &self.device)?)
            };
            each.value.set(&part("")?)?;
            (each.mean, each.square) = (part(".mean")?, part(".square")?);
        }
        Ok(())
    }
}

/// Sets a variable from a flat list.
pub(super) fn assign(variable: &Var, values: &[f32]) -> Result<()> {
    Ok(variable.set(&Tensor::from_slice(values, variable.shape(), variable.device())?)?)
}
