//! The losses, and their gradients at a head's outputs.
//!
//! They are worked out here, over the legal moves alone, and Candle carries them back through the network.

use std::ops::AddAssign;

use candle_core::{DType, Tensor, backprop::GradStore};
use reversi_core::{game::Playable, model::softmax};

use super::{head::Outputs, parameters::floats};
use crate::{Losses, config::LearnKeys, error::Result, replay::Sample};

/// Beyond this many margin units, an error counts in proportion and not by its square.
const HUBER: f32 = 0.5;

/// A sum of one loss, and how many positions had its target.
#[derive(Clone, Copy, Debug, Default)]
struct Total(f64, usize);

impl Total {
    fn add(&mut self, loss: f32) {
        *self = Self(self.0 + f64::from(loss), self.1 + 1);
    }

    fn mean(self) -> Option<f64> {
        (self.1 > 0).then(|| self.0 / self.1 as f64)
    }
}

/// The losses of some batches: policy, result, margin, ownership and reply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Totals([Total; 5]);

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = Total(own.0 + other.0, own.1 + other.1);
        }
    }
}

impl Totals {
    /// Counts one position's losses, in the same order.
    pub(super) fn add(&mut self, losses: [Option<f32>; 5]) {
        self.0
            .iter_mut()
            .zip(losses)
            .for_each(|(total, loss)| loss.into_iter().for_each(|loss| total.add(loss)));
    }

    pub fn means(self) -> Losses {
        let [policy, result, margin, ownership, reply] = self.0.map(Total::mean);
        let [policy, result, margin] = [policy, result, margin].map(Option::unwrap_or_default);
        Losses { policy, result, margin, ownership, reply }
    }
}

/// The cross-entropy of a share from -1 to 1 with the tanh of `output`, and its gradient.
pub(super) fn tanh_loss(output: f32, target: f32) -> (f32, f32) {
    let decayed = (-2.0 * output.abs()).exp();
    let tanh = ((1.0 - decayed) / (1.0 + decayed)).copysign(output);
    (output.abs() + (1.0 + decayed).ln() - target * output, tanh - target)
}

pub(super) fn result_loss<G: Playable>(
    sample: &Sample<G>,
    outputs: &[f32],
    gradient: &mut [f32],
) -> Option<f32> {
    let (loss, slope) = tanh_loss(outputs[0], sample.value.result);
    gradient[0] = slope;
    sample.error.get_or_init(|| slope.abs());
    Some(loss)
}

pub(super) fn margin_loss<G: Playable>(
    sample: &Sample<G>,
    outputs: &[f32],
    gradient: &mut [f32],
) -> Option<f32> {
    let error = outputs[1] - sample.value.margin / sample.position.margin_unit();
    gradient[1] = error.clamp(-HUBER, HUBER);
    Some(gradient[1] * (error - gradient[1] / 2.0))
}

/// The cross-entropy of `target` with a softmax over `cells`. The target gives shares to some of them.
pub(super) fn choice_loss(
    cells: impl Iterator<Item = usize> + Clone,
    target: impl Iterator<Item = (usize, f32)>,
    logits: &[f32],
    gradient: &mut [f32],
) -> f32 {
    let mut shares: Vec<_> = cells.clone().map(|cell| logits[cell]).collect();
    softmax(&mut shares);
    cells.zip(shares).for_each(|(cell, share)| gradient[cell] = share);
    let mut loss = 0.0;
    for (cell, target) in target {
        loss -= target * gradient[cell].ln();
        gradient[cell] -= target;
    }
    loss
}

pub(super) fn policy_loss<G: Playable>(
    sample: &Sample<G>,
    logits: &[f32],
    gradient: &mut [f32],
) -> Option<f32> {
    let (position, legal) = (&sample.position, sample.position.legal_moves());
    let target = sample.policy().map(|(action, share)| (position.cell(action), share));
    (!sample.visits.is_empty())
        .then(|| choice_loss(legal.iter().map(|&action| position.cell(action)), target, logits, gradient))
}

pub(super) fn reply_loss<G: Playable>(
    sample: &Sample<G>,
    logits: &[f32],
    gradient: &mut [f32],
) -> Option<f32> {
    let reply = Some(sample.position.cell(sample.reply?)).filter(|&cell| cell < logits.len())?;
    Some(choice_loss(0..logits.len(), [(reply, 1.0)].into_iter(), logits, gradient))
}

pub(super) fn ownership_loss<G: Playable>(
    sample: &Sample<G>,
    outputs: &[f32],
    gradient: &mut [f32],
) -> Option<f32> {
    let share = 1.0 / outputs.len() as f32;
    let mut total = 0.0;
    for ((owner, &output), gradient) in sample.owners()?.into_iter().zip(outputs).zip(gradient) {
        let (loss, slope) = tanh_loss(output, owner);
        total += loss;
        *gradient = slope * share;
    }
    Some(total * share)
}

/// One position's loss, if it has the target. Writes the gradient at the outputs that it reads.
pub(super) type Loss<G> = fn(&Sample<G>, &[f32], &mut [f32]) -> Option<f32>;

/// The gradients of the weighted losses of `samples`, which are some or all of a batch of `batch`.
pub(super) fn backward<G: Playable>(
    outputs: &Outputs,
    samples: &[&Sample<G>],
    batch: usize,
    keys: &LearnKeys,
) -> Result<(GradStore, Totals)> {
    let terms: [(Option<&Tensor>, Loss<G>, f64); 5] = [
        (Some(&outputs.policy), policy_loss, 1.0),
        (Some(&outputs.values), result_loss, keys.result_weight),
        (Some(&outputs.values), margin_loss, keys.margin_weight),
        (outputs.ownership.as_ref(), ownership_loss, keys.ownership_weight),
        (outputs.reply.as_ref(), reply_loss, keys.reply_weight),
    ];
    let mut totals = Totals::default();
    let mut gradients = Vec::new();
    for ((output, loss, weight), total) in terms.into_iter().zip(&mut totals.0) {
        let Some(output) = output else { continue };
        let (values, width) = (floats(output)?, output.dim(1)?);
        let mut gradient = vec![0.0; values.len()];
        for ((sample, values), gradient) in
            samples.iter().zip(values.chunks(width)).zip(gradient.chunks_mut(width))
        {
            if let Some(loss) = loss(sample, values, gradient) {
                total.add(loss);
            }
            gradient.iter_mut().for_each(|slope| *slope *= sample.weight);
        }
        let scale = weight as f32 / batch as f32;
        gradient.iter_mut().for_each(|slope| *slope *= scale);
        gradients.push((output, gradient));
    }
    Ok((carry_back(gradients)?, totals))
}

/// Has Candle carry the gradient at each of some outputs back through the network.
pub(super) fn carry_back(gradients: Vec<(&Tensor, Vec<f32>)>) -> Result<GradStore> {
    // The sum of each output times its gradient has the same gradients as the loss.
    let mut stand_in = Tensor::zeros((1, 1), DType::F32, gradients[0].0.device())?;
    for (output, gradient) in gradients {
        let gradient = Tensor::from_vec(gradient, (output.elem_count(), 1), output.device())?;
        stand_in = (stand_in + output.reshape((1, ()))?.matmul(&gradient)?)?;
    }
    Ok(stand_in.backward()?)
}
