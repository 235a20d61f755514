//! The losses, and their gradients at a head's outputs.
//!
//! They are worked out here, over the legal moves alone, and Candle carries them back through the network.

use std::ops::AddAssign;

use candle_core::{Tensor, backprop::GradStore};
use reversi_engine::{network::softmax, rules::Square, search::MAX_MOVES};

use super::{
    head::{Outputs, margin_unit},
    parameters::floats,
};
use crate::{Losses, config::LearnKeys, error::Result, replay::Sample};

/// Beyond this many margin units, an error counts in proportion and not by its square.
const HUBER: f32 = 0.5;

/// A sum of one loss, and how many positions had its target.
#[derive(Clone, Copy, Debug, Default)]
struct Total(f64, usize);

impl Total {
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
    pub fn means(self) -> Losses {
        let [policy, result, margin, ownership, reply] = self.0.map(Total::mean);
        let [policy, result, margin] = [policy, result, margin].map(Option::unwrap_or_default);
        Losses { policy, result, margin, ownership, reply }
    }
}

/// The cross-entropy of a share from -1 to 1 with the tanh of `output`, and its gradient.
fn tanh_loss(output: f32, target: f32) -> (f32, f32) {
    let decayed = (-2.0 * output.abs()).exp();
    let tanh = ((1.0 - decayed) / (1.0 + decayed)).copysign(output);
    (output.abs() + (1.0 + decayed).ln() - target * output, tanh - target)
}

fn result_loss<const N: usize>(sample: &Sample<N>, outputs: &[f32], gradient: &mut [f32]) -> Option<f32> {
    let (loss, slope) = tanh_loss(outputs[0], sample.value.result);
    gradient[0] = slope;
    Some(loss)
}

fn margin_loss<const N: usize>(sample: &Sample<N>, outputs: &[f32], gradient: &mut [f32]) -> Option<f32> {
    let error = outputs[1] - sample.value.margin / margin_unit(N * N);
    gradient[1] = error.clamp(-HUBER, HUBER);
    Some(gradient[1] * (error - gradient[1] / 2.0))
}

/// The cross-entropy of `target` with a softmax over some of the cells.
fn choice_loss(
    cells: impl ExactSizeIterator<Item = usize> + Clone,
    target: impl Fn(usize) -> f32,
    logits: &[f32],
    gradient: &mut [f32],
) -> f32 {
    let shares = &mut [0.0; MAX_MOVES][..cells.len()];
    shares.iter_mut().zip(cells.clone()).for_each(|(share, cell)| *share = logits[cell]);
    softmax(shares);
    let mut loss = 0.0;
    for (share, cell) in shares.iter().zip(cells) {
        let target = target(cell);
        gradient[cell] = share - target;
        if target > 0.0 {
            loss -= target * share.ln();
        }
    }
    loss
}

fn policy_loss<const N: usize>(sample: &Sample<N>, logits: &[f32], gradient: &mut [f32]) -> Option<f32> {
    let total = sample.visits.iter().map(|&visits| u32::from(visits)).sum::<u32>() as f32;
    let legal = sample.position.legal().iter().map(|square| square.cell(N));
    (total > 0.0).then(|| choice_loss(legal, |cell| f32::from(sample.visits[cell]) / total, logits, gradient))
}

fn reply_loss<const N: usize>(sample: &Sample<N>, logits: &[f32], gradient: &mut [f32]) -> Option<f32> {
    let reply = sample.reply?.cell(N);
    Some(choice_loss(0..N * N, |cell| f32::from(cell == reply), logits, gradient))
}

fn ownership_loss<const N: usize>(sample: &Sample<N>, outputs: &[f32], gradient: &mut [f32]) -> Option<f32> {
    let share = 1.0 / (N * N) as f32;
    let mut total = 0.0;
    for ((square, &output), gradient) in Square::all(N).zip(outputs).zip(gradient) {
        let [own, other] = sample.owners.map(|discs| f32::from(discs.contains(square)));
        let (loss, slope) = tanh_loss(output, own - other);
        total += loss;
        *gradient = slope * share;
    }
    Some(total * share)
}

/// One position's loss, if it has the target. Writes the gradient at the outputs that it reads.
type Loss<const N: usize> = fn(&Sample<N>, &[f32], &mut [f32]) -> Option<f32>;

/// The gradients of the weighted losses of `samples`, which are some or all of a batch of `batch`.
pub(super) fn backward<const N: usize>(
    outputs: &Outputs,
    samples: &[&Sample<N>],
    batch: usize,
    keys: &LearnKeys,
) -> Result<(GradStore, Totals)> {
    let terms: [(Option<&Tensor>, Loss<N>, f64); 5] = [
        (Some(&outputs.policy), policy_loss, 1.0),
        (Some(&outputs.values), result_loss, keys.result_weight),
        (Some(&outputs.values), margin_loss, keys.margin_weight),
        (outputs.ownership.as_ref(), ownership_loss, keys.ownership_weight),
        (outputs.reply.as_ref(), reply_loss, keys.reply_weight),
    ];
    let mut totals = Totals::default();
    // The sum of each output times its gradient has the same gradients as the loss.
    let mut stand_in = Tensor::zeros((1, 1), outputs.policy.dtype(), outputs.policy.device())?;
    for ((output, loss, weight), total) in terms.into_iter().zip(&mut totals.0) {
        let Some(output) = output else { continue };
        let (values, width) = (floats(output)?, output.dim(1)?);
        let mut gradient = vec![0.0; values.len()];
        for ((sample, values), gradient) in
            samples.iter().zip(values.chunks(width)).zip(gradient.chunks_mut(width))
        {
            if let Some(loss) = loss(sample, values, gradient) {
                *total = Total(total.0 + f64::from(loss), total.1 + 1);
            }
        }
        let scale = weight as f32 / batch as f32;
        gradient.iter_mut().for_each(|slope| *slope *= scale);
        let gradient = Tensor::from_vec(gradient, (values.len(), 1), output.device())?;
        stand_in = (stand_in + output.reshape((1, ()))?.matmul(&gradient)?)?;
    }
    Ok((stand_in.backward()?, totals))
}
