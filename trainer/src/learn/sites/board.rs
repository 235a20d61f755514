//! The wide sum over the whole board while it learns: its table by hand, and its layer in Candle.

use candle_core::{Device, Tensor, Var, backprop::GradStore};
use rayon::prelude::*;
use reversi_core::{
    Rng,
    lines::quantise,
    sites::{BoardWeights, SitesWeights},
};

use super::{POSITIONS_AT_A_TIME, channels::Channels, table::Table};
use crate::{
    error::Result,
    learn::{
        parameters::{Parameters, floats},
        table::{Contents, lines},
    },
};

const CEILING: f32 = BoardWeights::CEILING as f32 / SitesWeights::SCALE;

/// The table's name in a checkpoint.
pub(super) const NAME: &str = "board_table";

pub(super) struct Board {
    pub table: Table,
    pub weights: Var,
    pub width: usize,
}

impl Board {
    pub fn new(rows: usize, width: usize, parameters: &mut Parameters, rng: &mut Rng) -> Result<Self> {
        let shape = [width, SitesWeights::HIDDEN];
        let weights = parameters.weights("board_weights".into(), &shape, 1.0 / (width as f32).sqrt(), rng)?;
        Ok(Self { table: Table::new(Contents::random(rows, width, rng)), weights, width })
    }

    /// The clipped sums of a batch, and what they add to the first layer.
    pub fn forward(&self, batch: &[Channels]) -> Result<(Var, Tensor)> {
        let sum = |each: &Channels| self.table.sum(&each.picked.board, each.picked.board.len(), CEILING);
        let sums: Vec<_> = batch.par_iter().with_min_len(POSITIONS_AT_A_TIME).map(sum).collect();
        let sums = Var::from_slice(
            bytemuck::cast_slice::<_, f32>(&sums.concat()),
            (batch.len(), self.width),
            &Device::Cpu,
        )?;
        let share = (sums.matmul(&self.weights)? * f64::from(BoardWeights::SHARE))?;
        Ok((sums, share))
    }

    /// Adds the batch's gradient to the table's.
    pub fn backward(&mut self, batch: &[Channels], sums: &Var, gradients: &GradStore) -> Result<()> {
        let mut slopes = floats(gradients.get(sums).expect("every output reads the sums"))?;
        for (slope, sum) in slopes.iter_mut().zip(floats(sums)?) {
            *slope = if sum > 0.0 && sum < CEILING { *slope } else { 0.0 };
        }
        let slopes: Vec<_> = lines(&slopes).collect();
        for (each, slopes) in batch.iter().zip(slopes.chunks_exact(self.table.depth)) {
            self.table.add_gradient(&each.picked.board, slopes);
        }
        Ok(())
    }

    pub fn export(&self, rounding: f32) -> Result<BoardWeights> {
        let table = self.table.contents().rounded(rounding).into_iter().map(quantise).collect();
        Ok(BoardWeights { table, weights: floats(&self.weights)? })
    }
}
