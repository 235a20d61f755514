//! The `lines` network, packed for the kernel, as an evaluator.

use std::{array, sync::Arc};

use fearless_simd::{Level, dispatch};

use super::{
    BLOCKS, Features, HIDDEN, Head, Layout, TABLE_SCALE, Weights,
    kernel::{CHUNK, Channels, HiddenWeights, Kernel, LANES, Portable, Row, Vectors},
    weights::{HEAD_SCALE, quantise_head},
};
use crate::{
    board::Squares,
    game::OnSquares,
    model::{ModelError, ModelFile, softmax, tanh},
    search::MoverValue,
};

/// What one unit of a head's integer total is worth.
const UNIT: f32 = 1.0 / (TABLE_SCALE * HEAD_SCALE);

/// 128 channels of the network: their part of the table, and of each phase's first layers.
struct Chunk {
    table: Vec<Row>,
    /// By phase, then by cell.
    policy: Vec<Channels>,
    hidden: Vec<HiddenWeights>,
}

/// The parts of a phase's head that stay in floating point.
struct Finish {
    policy_bias: Vec<f32>,
    hidden_bias: [f32; HIDDEN],
    /// The weights and bias of the result, then of the margin.
    outputs: [([f32; HIDDEN], f32); 2],
}

/// A `lines` network for a board of `N` by `N`. It gives the same bits on every processor.
pub struct Network<const N: usize = 8> {
    layout: Arc<Layout>,
    chunks: Vec<Chunk>,
    phases: Vec<u8>,
    finishes: Vec<Finish>,
    /// `None` for the portable path.
    level: Option<Level>,
}

impl<const N: usize> Network<N> {
    /// Loads a `lines` model file.
    pub fn from_onnx(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::from_file(ModelFile::read(bytes)?)
    }

    /// Loads a parsed file, and holds at most two copies of its table at a time.
    /// WebAssembly's memory never shrinks, so a page pays for that peak for as long as it is open.
    pub fn from_file(file: ModelFile) -> Result<Self, ModelError> {
        file.expect_size(N)?;
        let weights = Weights::from_file(&file)?;
        drop(file);
        Ok(Self::new(&weights))
    }

    /// Packs weights for the kernel.
    ///
    /// # Panics
    /// If they are for another board, or their lengths do not fit their layout.
    pub fn new(weights: &Weights) -> Self {
        assert_eq!(weights.layout.size(), N, "the weights are for another board");
        let level = Level::new();
        Self {
            layout: weights.layout.clone(),
            chunks: (0..weights.width / CHUNK).map(|chunk| Chunk::new(weights, chunk)).collect(),
            phases: weights.phases.clone(),
            finishes: weights.heads.iter().map(Finish::new).collect(),
            level: (!level.is_fallback()).then_some(level),
        }
    }

    /// The same network without SIMD.
    pub fn portable(self) -> Self {
        Self { level: None, ..self }
    }

    /// As [`Evaluator::evaluate`](crate::search::Evaluator::evaluate), which the game implements with it.
    #[inline]
    pub fn judge(&self, position: &impl OnSquares<N>, priors: &mut [f32]) -> MoverValue {
        self.run(
            #[inline(always)]
            || position.squares(),
            priors,
        )
    }

    /// The squares are worked out with the kernel's instructions at hand.
    #[inline(always)]
    fn run(&self, squares: impl Fn() -> [Squares; 4], priors: &mut [f32]) -> MoverValue {
        match self.level {
            Some(level) => dispatch!(level, simd => self.forward(Vectors(simd), squares(), priors)),
            None => self.forward(Portable, squares(), priors),
        }
    }

    #[inline(always)]
    fn forward(&self, kernel: impl Kernel, squares: [Squares; 4], priors: &mut [f32]) -> MoverValue {
        let mut room = Features::default();
        let features = self.layout.features_on(N, squares, &mut room);
        let [own, other, legal, _] = squares;
        let phase = usize::from(self.phases[N * N - own.len() - other.len()]);
        let finish = &self.finishes[phase];

        for chunk in &self.chunks {
            for feature in &features[..self.layout.patterns.len()] {
                chunk.table[feature.row()].prefetch();
            }
        }

        let mut hidden = [0; HIDDEN];
        for (chunk, index) in self.chunks.iter().zip(0..) {
            let sum = kernel.sum(&chunk.table, features);
            kernel.add_to_hidden(&sum, &chunk.hidden[phase], &mut hidden);
            let policy = &chunk.policy[phase * N * N..][..N * N];
            for (logit, square) in priors.iter_mut().zip(legal.iter()) {
                let cell = square.cell(N);
                let so_far = if index == 0 { finish.policy_bias[cell] } else { *logit };
                *logit = so_far + kernel.dot(&sum, &policy[cell]) as f32 * UNIT;
            }
        }
        softmax(priors);
        finish.value(&hidden)
    }
}

impl Chunk {
    fn new(weights: &Weights, chunk: usize) -> Self {
        // A chunk takes 16 channels from each block.
        let channel = |own: usize| own / LANES * (weights.width / BLOCKS) + chunk * LANES + own % LANES;
        let row = |row: &[i8]| {
            Row::new(array::from_fn(|block| {
                *row[channel(block * LANES)..].first_chunk().expect("a whole row")
            }))
        };
        let cells = weights.layout.size().pow(2);
        let logit = |head: &Head, cell: usize| {
            Channels(array::from_fn(|own| quantise_head(head.policy[channel(own) * cells + cell])))
        };
        let hidden = |head: &Head| {
            let weight = |own, unit: usize| quantise_head(head.hidden[channel(own) * HIDDEN + unit]);
            HiddenWeights(array::from_fn(|pair| {
                array::from_fn(|unit| [weight(2 * pair, unit), weight(2 * pair + 1, unit)])
            }))
        };
        Self {
            table: weights.table.chunks_exact(weights.width).map(row).collect(),
            policy: weights.heads.iter().flat_map(|head| (0..cells).map(|cell| logit(head, cell))).collect(),
            hidden: weights.heads.iter().map(hidden).collect(),
        }
    }
}

impl Finish {
    fn new(head: &Head) -> Self {
        Self {
            policy_bias: head.policy_bias.clone(),
            hidden_bias: array::from_fn(|unit| head.hidden_bias[unit]),
            outputs: [0, 1].map(|output| {
                (array::from_fn(|unit| head.output[2 * unit + output]), head.output_bias[output])
            }),
        }
    }

    #[inline(always)]
    fn value(&self, totals: &[i32; HIDDEN]) -> MoverValue {
        let mut hidden = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            let input = totals[unit] as f32 * UNIT + self.hidden_bias[unit];
            hidden[unit] = if input > 0.0 { input } else { 0.0 };
        }
        let [result, margin] = &self.outputs;
        MoverValue { result: tanh(output(&hidden, result)), margin: output(&hidden, margin) }
    }
}

/// Four running sums, which a compiler can keep in one vector without changing their order.
#[inline(always)]
fn output(hidden: &[f32; HIDDEN], (weights, bias): &([f32; HIDDEN], f32)) -> f32 {
    let mut sums = [0.0; 4];
    for unit in 0..HIDDEN {
        sums[unit % 4] += hidden[unit] * weights[unit];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3]) + bias
}

#[cfg(test)]
mod tests;
