//! A ResNet's shape and wiring, written once for learning, for self-play and for its file.

use candle_core::{Device, Tensor};
use reversi_core::{
    game::Playable,
    model::{ModelError, ModelFile},
};

use crate::error::Result;

/// The channels of each square that the head reads, and its hidden units.
const HEAD_CHANNELS: usize = 8;
const HEAD_HIDDEN: usize = 128;

/// The channels that a block carries along the lines of the board.
const RAY_CHANNELS: usize = 8;

/// One convolution, which keeps the board's size.
pub(super) struct Convolution {
    pub name: String,
    /// Outputs, inputs, rows and columns.
    pub shape: [usize; 4],
    /// Whether it has a batch norm while it learns.
    pub normed: bool,
}

impl Convolution {
    /// One that spans the board has weights only along the rank, the file and the diagonals. This is 1 there.
    pub fn star(&self) -> Option<Vec<f32>> {
        let side = self.shape[3];
        let is_on_a_line = |cell: usize| {
            let [column, row] = [cell % side, cell / side].map(|place| place.abs_diff(side / 2));
            f32::from(column == 0 || row == 0 || column == row)
        };
        (side > 3).then(|| (0..side * side).map(is_on_a_line).collect())
    }
}

/// The operators that a ResNet is made of, on tensors or on the names in a graph.
pub(super) trait Wiring {
    type Value;

    /// Applies the convolution at this place in [`Tower::convolutions`].
    fn convolve(&mut self, index: usize, input: &Self::Value) -> Result<Self::Value>;
    fn relu(&mut self, input: &Self::Value) -> Result<Self::Value>;
    /// The right side may be one square, which then goes to all.
    fn add(&mut self, left: &Self::Value, right: &Self::Value) -> Result<Self::Value>;
    /// Each channel's mean over the board.
    fn pool(&mut self, input: &Self::Value) -> Result<Self::Value>;
}

/// Candle's operators, with the convolutions given by a function.
pub(super) struct OnTensors<F>(pub F);

impl<F: FnMut(usize, &Tensor) -> Result<Tensor>> Wiring for OnTensors<F> {
    type Value = Tensor;

    fn convolve(&mut self, index: usize, input: &Tensor) -> Result<Tensor> {
        (self.0)(index, input)
    }

    fn relu(&mut self, input: &Tensor) -> Result<Tensor> {
        Ok(input.relu()?)
    }

    fn add(&mut self, left: &Tensor, right: &Tensor) -> Result<Tensor> {
        Ok(left.broadcast_add(right)?)
    }

    fn pool(&mut self, input: &Tensor) -> Result<Tensor> {
        Ok(input.mean_keepdim((2, 3))?)
    }
}

/// The shape of a ResNet.
#[derive(Clone, Copy)]
pub(super) struct Tower {
    pub size: usize,
    pub planes: usize,
    /// The length of the policy.
    pub policy: usize,
    pub blocks: usize,
    pub channels: usize,
    pub pooling: bool,
    /// Whether its blocks lack the shortcut around them.
    pub plain: bool,
    /// Whether its blocks also look along ranks, files and diagonals.
    pub rays: bool,
}

impl Tower {
    pub fn of<G: Playable>(file: &ModelFile) -> Result<Self, ModelError> {
        let has = |name: &str| file.shape(&format!("{name}_weights")).is_ok();
        Ok(Self {
            size: file.size(),
            planes: G::PLANES,
            policy: G::policy_length(file.size()),
            blocks: (0..).take_while(|block| has(&format!("block{block}_first"))).count(),
            channels: file.shape("stem_weights")?.first().copied().unwrap_or(0),
            pooling: has("block0_pool"),
            plain: has("block0_plain"),
            rays: has("block0_rays"),
        })
    }

    /// In the order in which [`Tower::run`] applies them.
    pub fn convolutions(self) -> Vec<Convolution> {
        let (channels, second) = (self.channels, if self.plain { "plain" } else { "second" });
        let layer = |name: String, outputs, inputs, side, normed| Convolution {
            name,
            shape: [outputs, inputs, side, side],
            normed,
        };
        let mut layers = vec![layer("stem".into(), channels, self.planes, 3, true)];
        for block in 0..self.blocks {
            layers.push(layer(format!("block{block}_first"), channels, channels, 3, true));
            layers.extend(
                self.pooling.then(|| layer(format!("block{block}_pool"), channels, channels, 1, false)),
            );
            if self.rays {
                layers.push(layer(format!("block{block}_to_rays"), RAY_CHANNELS, channels, 1, true));
                layers.push(layer(
                    format!("block{block}_rays"),
                    RAY_CHANNELS,
                    RAY_CHANNELS,
                    2 * self.size - 1,
                    true,
                ));
                layers.push(layer(format!("block{block}_from_rays"), channels, RAY_CHANNELS, 1, false));
            }
            layers.push(layer(format!("block{block}_{second}"), channels, channels, 3, true));
        }
        layers.push(layer("neck".into(), HEAD_CHANNELS, channels, 1, true));
        layers
    }

    /// From the planes to the channels that the head reads.
    pub fn run<W: Wiring>(self, wiring: &mut W, planes: &W::Value) -> Result<W::Value> {
        let mut indices = 0..;
        let mut convolve =
            |wiring: &mut W, input: &W::Value| wiring.convolve(indices.next().unwrap_or(0), input);
        let stem = convolve(wiring, planes)?;
        let mut trunk = wiring.relu(&stem)?;
        for _ in 0..self.blocks {
            let mut inner = convolve(wiring, &trunk)?;
            if self.pooling {
                let pooled = wiring.pool(&trunk)?;
                let bias = convolve(wiring, &pooled)?;
                inner = wiring.add(&inner, &bias)?;
            }
            if self.rays {
                let mut seen = convolve(wiring, &trunk)?;
                for _ in 0..2 {
                    let active = wiring.relu(&seen)?;
                    seen = convolve(wiring, &active)?;
                }
                inner = wiring.add(&inner, &seen)?;
            }
            let inner = wiring.relu(&inner)?;
            let inner = convolve(wiring, &inner)?;
            let sum = if self.plain { inner } else { wiring.add(&trunk, &inner)? };
            trunk = wiring.relu(&sum)?;
        }
        let neck = convolve(wiring, &trunk)?;
        wiring.relu(&neck)
    }

    /// The head's inputs, hidden units, policy and cells.
    pub fn head_shape(self) -> [usize; 4] {
        [HEAD_CHANNELS * self.size * self.size, HEAD_HIDDEN, self.policy, self.size * self.size]
    }
}

pub(super) fn planes<'a, G: Playable>(
    positions: impl ExactSizeIterator<Item = &'a G>,
    size: usize,
    device: &Device,
) -> Result<Tensor> {
    let shape = (positions.len(), G::PLANES, size, size);
    Ok(Tensor::from_vec(positions.flat_map(G::planes).collect(), shape, device)?)
}

/// A convolution that keeps the board's size.
pub(super) fn convolve(input: &Tensor, weights: &Tensor) -> Result<Tensor> {
    Ok(input.conv2d(weights, weights.dim(3)? / 2, 1, 1, 1)?)
}
