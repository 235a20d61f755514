//! Gives a trained network more room, without changing what it computes.
//!
//! A new unit is the twin of an old one, and they share at random what that passed on. So it is at once of the
//! right scale, and the two drift apart as they learn. A new round adds nothing at first.

use candle_core::{Device, Tensor, Var};
use rand::Rng as _;
use rayon::prelude::*;
use reversi_core::{Rng, game::Playable, sites::SitesWeights};

use super::{Sites, table::Table};
use crate::{
    error::Result,
    learn::{parameters::floats, table::Contents},
    replay::Sample,
};

const HIDDEN: usize = SitesWeights::HIDDEN;

/// For each unit, the old one that it is made from.
struct Twins(Tensor);

impl Twins {
    fn of(sources: impl Iterator<Item = usize>) -> Result<Self> {
        Ok(Self(Tensor::from_iter(sources.map(|source| source as u32), &Device::Cpu)?))
    }

    /// For some blocks of channels that each grow from `old` to `new`, and then a `rest` that stays.
    fn widening([old, new]: [usize; 2], blocks: usize, rest: usize) -> Result<Self> {
        let channels = (0..blocks * new).map(|channel| channel / new * old + channel % new % old);
        Self::of(channels.chain((0..rest).map(|index| blocks * old + index)))
    }

    /// The weights that lead to the units, which lie along the columns.
    fn copy(&self, weights: &Tensor) -> Result<Tensor> {
        Ok(weights.index_select(&self.0, 1)?)
    }

    /// The weights that lead from the units, which lie along `axis`.
    fn share(&self, weights: &Tensor, axis: usize, rng: &mut Rng) -> Result<Tensor> {
        let copies = weights.index_select(&self.0, axis)?;
        let claims = (0..copies.elem_count()).map(|_| rng.random_range(0.1f32..1.0)).collect();
        let claims = Tensor::from_vec(claims, copies.shape(), &Device::Cpu)?;
        let totals = weights.zeros_like()?.index_add(&self.0, &claims, axis)?;
        Ok((copies * (claims / totals.index_select(&self.0, axis)?)?)?)
    }
}

fn matrix(values: &[f32], columns: usize) -> Result<Tensor> {
    Ok(Tensor::from_slice(values, (values.len() / columns, columns), &Device::Cpu)?)
}

fn widened(table: &[i8], [old, new]: [usize; 2]) -> Table {
    let rows = table.chunks_exact(old).flat_map(|row| row.iter().copied().cycle().take(new));
    Table::new(Contents::of_file(&rows.collect::<Vec<_>>(), new))
}

impl<G: Playable> Sites<G> {
    /// Takes the weights of a network that is no larger.
    pub(super) fn grow_from(&mut self, old: &SitesWeights, rng: &mut Rng) -> Result<()> {
        let (shape, widths) = (self.layout.shape, [old.width, self.width]);
        self.table = widened(&old.table, widths);
        if let Some(board) = &mut self.board {
            let widths = [old.board.width(), board.width];
            board.table = widened(&old.board.table, widths);
            let weights = matrix(&old.board.weights, HIDDEN)?;
            board.weights.set(&Twins::widening(widths, 1, 0)?.share(&weights, 0, rng)?)?;
        }

        let (inputs, outputs) = (Twins::widening(widths, 3, 0)?, Twins::widening(widths, 1, 0)?);
        for (round, [weights, bias]) in self.rounds.iter().enumerate() {
            match old.rounds.get(round) {
                Some([old_weights, old_bias]) => {
                    weights.set(&inputs.share(
                        &outputs.copy(&matrix(old_weights, old.width)?)?,
                        0,
                        rng,
                    )?)?;
                    bias.set(&outputs.copy(&matrix(old_bias, old.width)?)?)?;
                }
                None => weights.set(&weights.zeros_like()?)?,
            }
        }

        let pool = Twins::widening(widths, 2, shape.numbers)?;
        let queries =
            Twins::widening(widths, shape.queries(), shape.territory.map_or(0, |each| each.extras))?;
        let tensors = self.head.iter().zip(&old.head).zip(SitesWeights::head_shapes(shape, old.width));
        for ((tensor, values), (name, [_, columns])) in tensors {
            let values = matrix(values, columns)?;
            tensor.set(&match name {
                "first_weights" => pool.share(&values, 0, rng)?,
                "query_weights" | "query_bias" => queries.share(&values, 1, rng)?,
                _ => values,
            })?;
        }
        Ok(())
    }

    /// Makes each hidden unit that no sample switches on the twin of one that works.
    pub(super) fn revive(&self, batches: &[Vec<Sample<G>>], rng: &mut Rng) -> Result<()> {
        let (mixing, mut peaks) = (self.mixing()?, [Vec::new(), Vec::new()]);
        for batch in batches {
            let hidden = self.forward(batch.par_iter().map(|sample| &sample.position), &mixing)?.hidden;
            for (peaks, layer) in peaks.iter_mut().zip(hidden) {
                peaks.push(layer.detach().max(0)?);
            }
        }
        let [first, first_bias, second, second_bias, result, _, query, _] = &self.head;
        let board = self.board.iter().map(|board| &board.weights);
        let layers: [(Vec<&Var>, &[&Var]); 2] = [
            (board.chain([first, first_bias]).collect(), &[second, query]),
            (vec![second, second_bias], &[result]),
        ];
        for (peaks, (inputs, outputs)) in peaks.iter().zip(layers) {
            let peaks = floats(&Tensor::stack(peaks, 0)?.max(0)?)?;
            let mut working = (0..HIDDEN).filter(|&unit| peaks[unit] > 0.0).cycle();
            let source = |unit: usize| if peaks[unit] > 0.0 { unit } else { working.next().unwrap_or(unit) };
            let twins = Twins::of((0..HIDDEN).map(source))?;
            for weights in inputs {
                weights.set(&twins.copy(weights)?)?;
            }
            for weights in outputs {
                weights.set(&twins.share(weights, 0, rng)?)?;
            }
        }
        Ok(())
    }
}
