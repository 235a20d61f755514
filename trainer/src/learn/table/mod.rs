//! The table of a `lines` or `sites` network while it learns: sums of rows, and Adagrad with one accumulator a row.

mod adagrad;
mod contents;
mod dense;
mod sparse;

pub(super) use adagrad::{LANES, Line, descend_row, lines};
use adagrad::{Lanes, add};
use candle_core::Tensor;
pub(super) use contents::Contents;
pub(super) use dense::DenseTable;
use reversi_core::{
    board::Squares,
    lines::{Feature, Features, Layout},
};
pub(super) use sparse::SparseTable;

use crate::error::Result;

/// The rows that each of some positions picks.
pub(super) struct Picks {
    features: Vec<Feature>,
    /// Where each position's features start, and where the last one's end.
    bounds: Vec<usize>,
}

impl Picks {
    pub fn new(layout: &Layout, positions: impl Iterator<Item = [Squares; 4]>) -> Self {
        let (mut picks, mut room) = (Self { features: Vec::new(), bounds: vec![0] }, Features::default());
        for position in positions {
            picks.features.extend(layout.features_of(position, &mut room));
            picks.bounds.push(picks.features.len());
        }
        picks
    }

    fn each(&self) -> impl ExactSizeIterator<Item = &[Feature]> {
        self.bounds.windows(2).map(|bounds| &self.features[bounds[0]..bounds[1]])
    }
}

pub(super) trait Table: Send + Sync {
    /// `[positions, width]`: the sum of each position's rows, each turned.
    fn sum(&self, picks: &Picks) -> Result<Tensor>;

    /// One step, given the gradient at the sums of each part of a batch.
    fn descend(&mut self, parts: &[(Picks, Tensor)], rate: f32) -> Result<()>;

    fn contents(&self) -> Result<Contents>;

    fn set_contents(&mut self, contents: Contents) -> Result<()>;
}
