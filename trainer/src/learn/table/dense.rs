//! The table in Candle's stock operators, for any device.

use std::sync::Arc;

use candle_core::{DType, Device, Tensor};
use reversi_core::lines::{BLOCKS, Feature, Layout};

use super::{
    Contents, Picks, Table,
    adagrad::{EPSILON, LIMIT},
};
use crate::{error::Result, learn::parameters::floats};

pub(in crate::learn) struct DenseTable {
    layout: Arc<Layout>,
    /// `[rows, width]`.
    weights: Tensor,
    /// `[rows, 1]`.
    squares: Tensor,
}

impl DenseTable {
    pub fn new(layout: Arc<Layout>, width: usize, device: &Device) -> Result<Self> {
        let weights = Tensor::zeros((layout.rows(), width), DType::F32, device)?;
        let squares = Tensor::zeros((layout.rows(), 1), DType::F32, device)?;
        Ok(Self { layout, weights, squares })
    }

    /// For each block of the sum, the block of the whole table that the feature adds to it.
    fn blocks(&self, feature: Feature) -> [u32; BLOCKS] {
        self.layout.sources(feature).map(|source| (feature.row() * BLOCKS) as u32 + u32::from(source))
    }

    /// The table, or a gradient of it, with a block in each row.
    fn as_blocks(&self, tensor: &Tensor) -> Result<Tensor> {
        Ok(tensor.reshape((self.layout.rows() * BLOCKS, ()))?)
    }

    fn indices(&self, indices: Vec<u32>) -> Result<Tensor> {
        Ok(Tensor::new(indices, self.weights.device())?)
    }
}

impl Table for DenseTable {
    fn sum(&self, picks: &Picks) -> Result<Tensor> {
        // Positions differ in their number of legal squares, so the shorter lists are padded and masked.
        let (count, longest) = (picks.each().len(), picks.each().map(<[_]>::len).max().unwrap_or(0));
        let padded =
            || picks.each().flat_map(|features| (0..longest).map(|index| features.get(index).copied()));
        let blocks =
            self.indices(padded().flat_map(|feature| self.blocks(feature.unwrap_or_default())).collect())?;
        let mask = padded().map(|feature| f32::from(feature.is_some())).collect();
        let mask = Tensor::from_vec(mask, (count, 1, longest), self.weights.device())?;
        let rows = self.as_blocks(&self.weights)?.index_select(&blocks, 0)?.reshape((count, longest, ()))?;
        Ok(mask.matmul(&rows)?.squeeze(1)?)
    }

    fn descend(&mut self, parts: &[(Picks, Tensor)], rate: f32) -> Result<()> {
        let mut gradient = self.as_blocks(&self.weights.zeros_like()?)?;
        for (picks, at_sums) in parts {
            let places =
                picks.each().zip(0..).flat_map(|(features, place)| features.iter().map(move |_| place));
            let at_blocks = at_sums.index_select(&self.indices(places.collect())?, 0)?;
            let blocks =
                self.indices(picks.features.iter().flat_map(|&feature| self.blocks(feature)).collect())?;
            gradient = gradient.index_add(&blocks, &at_blocks.reshape((blocks.elem_count(), ()))?, 0)?;
        }
        let gradient = gradient.reshape(self.weights.shape())?;
        self.squares = (&self.squares + gradient.sqr()?.mean_keepdim(1)?)?;
        let rates = ((&self.squares + f64::from(EPSILON))?.sqrt()?.recip()? * f64::from(rate))?;
        self.weights = (&self.weights - gradient.broadcast_mul(&rates)?)?.clamp(-LIMIT, LIMIT)?;
        Ok(())
    }

    fn contents(&self) -> Result<Contents> {
        Ok(Contents { weights: floats(&self.weights)?, squares: floats(&self.squares)? })
    }

    fn set_contents(&mut self, contents: Contents) -> Result<()> {
        self.weights = Tensor::from_vec(contents.weights, self.weights.shape(), self.weights.device())?;
        self.squares = Tensor::from_vec(contents.squares, self.squares.shape(), self.squares.device())?;
        Ok(())
    }
}
