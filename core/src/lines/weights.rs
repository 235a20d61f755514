//! The weights of a `lines` network, as a model file holds them.

use std::sync::Arc;

use super::{BLOCKS, Layout};

/// A table entry of 1.0 is stored as this.
pub const TABLE_SCALE: f32 = 64.0;

/// How many hidden units lead to the value.
pub const HIDDEN: usize = 32;

/// The kernel holds the weights that read the sum as 16-bit multiples of one over this.
pub(super) const HEAD_SCALE: f32 = 4096.0;

/// A learner's table entry as a file holds it.
#[inline]
pub fn quantise(weight: f32) -> i8 {
    let scaled = (weight * TABLE_SCALE).clamp(-127.0, 127.0);
    (scaled + 0.5f32.copysign(scaled)) as i8
}

pub(super) fn quantise_head(weight: f32) -> i16 {
    (weight * HEAD_SCALE).round() as i16
}

/// The layers that read the sum in one phase of the game. Matrices are `[inputs, outputs]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    /// From the channels to a logit for each cell. Within -8 to 8.
    pub policy: Vec<f32>,
    /// One for each cell.
    pub policy_bias: Vec<f32>,
    /// From the channels to the hidden units. Within -8 to 8.
    pub hidden: Vec<f32>,
    /// One for each hidden unit.
    pub hidden_bias: Vec<f32>,
    /// From the hidden units to the result before its tanh, and the margin in discs.
    pub output: Vec<f32>,
    /// One for each of those two.
    pub output_bias: Vec<f32>,
}

/// Everything that defines a `lines` network.
#[derive(Clone)]
pub struct Weights {
    /// Which rows a position picks.
    pub layout: Arc<Layout>,
    /// The channels of a row: a multiple of 128.
    pub width: usize,
    /// The rows, one after another, in units of one over [`TABLE_SCALE`].
    pub table: Vec<i8>,
    /// Which head serves each number of empties, from 0.
    pub phases: Vec<u8>,
    /// One for each phase.
    pub heads: Vec<Head>,
}

impl Weights {
    /// Rounds a learner's table, giving each block its twin's values (see [`Layout::twins`]).
    pub fn quantise_table(layout: &Layout, table: &[f32]) -> Vec<i8> {
        let width = table.len() / layout.rows();
        let mut quantised = vec![0; table.len()];
        for (row, (to, from)) in quantised.chunks_exact_mut(width).zip(table.chunks_exact(width)).enumerate()
        {
            for (block, &twin) in to.chunks_exact_mut(width / BLOCKS).zip(layout.twins(row)) {
                for (to, from) in block.iter_mut().zip(&from[usize::from(twin) * width / BLOCKS..]) {
                    *to = quantise(*from);
                }
            }
        }
        quantised
    }
}
