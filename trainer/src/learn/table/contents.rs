//! The numbers of a table: at the start, from a file or a checkpoint, and rounded so that a model compresses well.

use rand::Rng as _;
use reversi_core::{Rng, lines::TABLE_SCALE, sites::SitesWeights};

use crate::{error::Result, folder::Tensors, learn::parameters::take};

const _: () = assert!(SitesWeights::SCALE == TABLE_SCALE, "both tables are rounded alike");

/// Rows start positive, so that every channel is alive, and round to 0, so that unseen ones add nothing.
const LARGEST_AT_START: f32 = 0.45 / TABLE_SCALE;

/// Beyond this, in units of the file's integers, every weight rounds to 0 or past their range.
const COARSEST: f32 = 64.0;

#[derive(Clone)]
pub(in crate::learn) struct Contents {
    /// Row after row. Of a `lines` row's twin blocks, only the first is used.
    pub weights: Vec<f32>,
    /// For each row, the sum over all steps of its gradient's mean square.
    pub squares: Vec<f32>,
}

impl Contents {
    pub fn random(rows: usize, width: usize, rng: &mut Rng) -> Self {
        let weights = (0..rows * width).map(|_| rng.random::<f32>() * LARGEST_AT_START).collect();
        Self { weights, squares: vec![0.0; rows] }
    }

    pub fn of_file(table: &[i8], width: usize) -> Self {
        let weights = table.iter().map(|&weight| f32::from(weight) / TABLE_SCALE).collect();
        Self { weights, squares: vec![0.0; table.len() / width] }
    }

    /// As a checkpoint's tensors.
    pub fn named(self, name: &str) -> Tensors {
        Tensors::from([(name.into(), self.weights), (format!("{name}.square"), self.squares)])
    }

    /// Takes them out of those.
    pub fn take(tensors: &mut Tensors, name: &str, rows: usize, width: usize) -> Result<Self> {
        Ok(Self {
            weights: take(tensors, name, rows * width)?,
            squares: take(tensors, &format!("{name}.square"), rows)?,
        })
    }

    /// Scales accumulators that have `seen` some positions to what they would be after `positions`.
    pub fn scaled_to(mut self, seen: usize, positions: u64) -> Self {
        // A row that those missed is taken to be as rare as the rarer ones that they met.
        let mut met: Vec<_> = self.squares.iter().copied().filter(|&square| square > 0.0).collect();
        met.sort_by(f32::total_cmp);
        let (rare, scale) =
            (met.get(met.len() / 10).copied().unwrap_or_default(), positions as f32 / seen as f32);
        self.squares.iter_mut().for_each(|square| *square = square.max(rare) * scale);
        self
    }

    /// The weights, each row's rounded to a step that is `rounding` for a row of mean importance.
    ///
    /// An error in a row costs its square times the row's squared gradients, so this spreads the cost evenly.
    /// Steps are powers of two, which keeps the number of distinct bytes small.
    pub fn rounded(self, rounding: f32) -> Vec<f32> {
        let Self { mut weights, squares } = self;
        let mean = squares.iter().map(|&square| f64::from(square)).sum::<f64>() / squares.len() as f64;
        let width = weights.len() / squares.len();
        for (row, square) in weights.chunks_exact_mut(width).zip(squares) {
            let step = (rounding * (mean as f32 / square).sqrt()).log2().round().exp2();
            if step > 1.0 {
                let step = step.min(COARSEST) / TABLE_SCALE;
                row.iter_mut().for_each(|weight| {
                    *weight = (*weight / step + 0.5f32.copysign(*weight)) as i32 as f32 * step;
                });
            }
        }
        weights
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_less_a_row_was_taught_the_coarser_it_is() {
        let rounded = |rounding| {
            let contents =
                Contents { weights: vec![-13.0 / TABLE_SCALE; 4], squares: vec![64.0, 1.0, 0.25, 0.0] };
            contents.rounded(rounding).iter().map(|weight| weight * TABLE_SCALE).collect::<Vec<_>>()
        };
        assert_eq!(rounded(1.0), [-13.0, -12.0, -16.0, 0.0]);
        assert_eq!(rounded(0.0), [-13.0; 4]);
    }
}
