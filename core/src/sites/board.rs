//! The wide sum over the whole board and its layer, packed for the kernel.

use std::array;

use super::{
    BoardWeights, SitesWeights,
    head::Units,
    kernel::{Block, Kernel, MIXING_BITS, MOST_PICKS, Row, Totals},
};

const CHUNK: usize = SitesWeights::CHUNK;
const PARTS: usize = BoardWeights::CHUNK / CHUNK;

/// The layer's weights are 16-bit multiples of one over this.
const WEIGHT_SCALE: f32 = (1 << MIXING_BITS) as f32;

#[derive(Default)]
pub(super) struct Board {
    /// By row, then by the board's chunk.
    table: Vec<[Row; PARTS]>,
    blocks: Vec<[Block; PARTS]>,
}

impl Board {
    pub fn new(BoardWeights { table, weights }: &BoardWeights) -> Self {
        let row = |weights: &[i8; BoardWeights::CHUNK]| {
            array::from_fn(|part| Row::new(&weights.as_chunks().0[part]))
        };
        let blocks = |weights: &[Units; BoardWeights::CHUNK]| {
            array::from_fn(|part| {
                Block::new(|input, output| weights[part * CHUNK + input][output] * WEIGHT_SCALE)
            })
        };
        Self {
            table: table.as_chunks().0.iter().map(row).collect(),
            blocks: weights.as_chunks().0.as_chunks().0.iter().map(blocks).collect(),
        }
    }

    /// Adds what some rows give to the first layer's sums.
    #[inline(always)]
    pub fn add(&self, kernel: impl Kernel, rows: &[u16], mut sums: Units) -> Units {
        debug_assert!(rows.len() <= MOST_PICKS);
        let (chunks, mut totals) = (self.blocks.len(), Totals::default());
        for (chunk, blocks) in self.blocks.iter().enumerate() {
            let rows = rows.iter().map(|&row| &self.table[usize::from(row) * chunks + chunk]);
            for (channels, block) in kernel.sum(rows, BoardWeights::CEILING).iter().zip(blocks) {
                totals = kernel.mix(totals, channels, block);
            }
        }
        for (sum, &total) in sums.iter_mut().zip(&totals.0) {
            *sum += total as f32 * (BoardWeights::SHARE / (WEIGHT_SCALE * SitesWeights::SCALE));
        }
        sums
    }
}
