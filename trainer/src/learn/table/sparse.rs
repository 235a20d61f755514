//! The table on the CPU, where a step touches only the rows that its batch picked.

use std::sync::Arc;

use candle_core::{Device, Tensor};
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use reversi_core::lines::{BLOCKS, Feature, Layout};

use super::{Contents, LANES, Lanes, Line, Picks, Table, add, descend_row, lines};
use crate::{error::Result, learn::parameters::floats};

/// The rows that a thread takes at a time.
const ROWS_AT_A_TIME: usize = 1024;

pub(in crate::learn) struct SparseTable {
    layout: Arc<Layout>,
    /// The lines in a block.
    depth: usize,
    weights: Vec<Line>,
    squares: Vec<f32>,
}

/// A feature, and the place in the batch of the position that picked it.
type Use = (Feature, u32);

impl SparseTable {
    pub fn new(layout: Arc<Layout>, width: usize) -> Self {
        Self { layout, depth: width / (BLOCKS * LANES), weights: Vec::new(), squares: Vec::new() }
    }

    #[inline(always)]
    fn sum_into(&self, picks: &Picks, sums: &mut [Lanes]) {
        let depth = self.depth;
        for (features, sum) in picks.each().zip(sums.chunks_exact_mut(BLOCKS * depth)) {
            for line in 0..depth {
                let mut totals = [[0.0; LANES]; BLOCKS];
                for &feature in features {
                    let row = &self.weights[feature.row() * BLOCKS * depth + line..];
                    for (total, &source) in totals.iter_mut().zip(self.layout.sources(feature)) {
                        add(total, &row[usize::from(source) * depth].0);
                    }
                }
                for (block, total) in totals.into_iter().enumerate() {
                    sum[block * depth + line] = total;
                }
            }
        }
    }

    /// Every use of a row, sorted by row and then by place, and where each row's start.
    fn uses_by_row(&self, parts: &[(Picks, Tensor)]) -> (Vec<Use>, Vec<u32>) {
        let mut starts = vec![0u32; self.layout.rows() + 2];
        for (picks, _) in parts {
            picks.features.iter().for_each(|feature| starts[feature.row() + 2] += 1);
        }
        let mut count = 0;
        for start in &mut starts {
            count += *start;
            *start = count;
        }
        let mut uses = vec![Use::default(); count as usize];
        for (features, place) in parts.iter().flat_map(|(picks, _)| picks.each()).zip(0..) {
            for &feature in features {
                let next = &mut starts[feature.row() + 1];
                uses[*next as usize] = (feature, place);
                *next += 1;
            }
        }
        (uses, starts)
    }
}

/// What the threads of one step share.
struct Descent<'a> {
    layout: &'a Layout,
    depth: usize,
    uses: &'a [Use],
    gradients: &'a [Line],
    rate: f32,
}

impl Descent<'_> {
    #[inline(always)]
    fn update(&self, rows: &mut [Line], squares: &mut [f32], starts: &[u32]) {
        let (depth, length) = (self.depth, BLOCKS * self.depth);
        let mut gradient = vec![Line::default(); length];
        for ((row, square), bounds) in rows.chunks_exact_mut(length).zip(squares).zip(starts.windows(2)) {
            if bounds[0] == bounds[1] {
                continue;
            }
            for &(feature, place) in &self.uses[bounds[0] as usize..bounds[1] as usize] {
                for line in 0..depth {
                    let at_sum = &self.gradients[place as usize * length + line..];
                    for (block, &source) in self.layout.sources(feature).iter().enumerate() {
                        add(&mut gradient[usize::from(source) * depth + line].0, &at_sum[block * depth].0);
                    }
                }
            }
            descend_row(row, square, &mut gradient, self.rate);
        }
    }
}

impl Table for SparseTable {
    fn sum(&self, picks: &Picks) -> Result<Tensor> {
        let count = picks.each().len();
        let mut sums = vec![[0.0; LANES]; count * BLOCKS * self.depth];
        dispatch!(Level::new(), _simd => self.sum_into(picks, &mut sums));
        Ok(Tensor::from_vec(sums.into_flattened(), (count, BLOCKS * self.depth * LANES), &Device::Cpu)?)
    }

    fn descend(&mut self, parts: &[(Picks, Tensor)], rate: f32) -> Result<()> {
        let gather = || {
            let mut gradients = Vec::new();
            for (_, gradient) in parts {
                gradients.extend(lines(&floats(gradient)?));
            }
            Result::<_>::Ok(gradients)
        };
        let ((uses, starts), gradients) = rayon::join(|| self.uses_by_row(parts), gather);
        let descent =
            Descent { layout: &self.layout, depth: self.depth, uses: &uses, gradients: &gradients?, rate };
        let shares = self.weights.par_chunks_mut(ROWS_AT_A_TIME * BLOCKS * self.depth);
        shares.zip(self.squares.par_chunks_mut(ROWS_AT_A_TIME)).enumerate().with_max_len(1).for_each(
            |(share, (rows, squares))| {
                let starts = &starts[share * ROWS_AT_A_TIME..];
                dispatch!(Level::new(), _simd => descent.update(rows, squares, starts));
            },
        );
        Ok(())
    }

    fn contents(&self) -> Result<Contents> {
        let weights = self.weights.iter().map(|line| line.0).collect::<Vec<_>>().into_flattened();
        Ok(Contents { weights, squares: self.squares.clone() })
    }

    fn set_contents(&mut self, contents: Contents) -> Result<()> {
        (self.weights, self.squares) = (lines(&contents.weights).collect(), contents.squares);
        Ok(())
    }
}
