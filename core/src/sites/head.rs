//! The layers of a `sites` network that follow the pooling.

use super::{Shape, SitesWeights, kernel::Channels};
use crate::{model::tanh, search::MoverValue};

const CHUNK: usize = SitesWeights::CHUNK;
const HIDDEN: usize = SitesWeights::HIDDEN;

/// The kernel holds a query as 16-bit multiples of one over this.
const QUERY_SCALE: f32 = 1024.0;

/// What the kernel's product of a site and a query is worth.
pub(super) const LOGIT_UNIT: f32 = 1.0 / (QUERY_SCALE * SitesWeights::SCALE);

/// The outputs of a layer are worked out this many at a time.
pub(super) type Units = [f32; HIDDEN];

/// The weights and the bias of one output.
type Column = (Units, f32);

pub(super) struct Head {
    /// By chunk: what a unit of each channel's sum adds to the first layer, and a unit of its maximum.
    first: Vec<[[Units; CHUNK]; 2]>,
    numbers: Vec<Units>,
    contexts: Vec<Units>,
    second: ([Units; HIDDEN], Units),
    result: Column,
    margin: Option<Column>,
    /// By query and then by chunk, in the kernel's units.
    queries: Vec<([Units; HIDDEN], Units)>,
    /// The logits of the moves that have no site.
    extras: Vec<Column>,
}

fn units(values: &[f32], scale: f32) -> Units {
    std::array::from_fn(|unit| values[unit] * scale)
}

/// `COUNT` rows of a matrix whose rows are `stride` long, from the start of `values`.
fn matrix<const COUNT: usize>(values: &[f32], stride: usize, scale: f32) -> [Units; COUNT] {
    std::array::from_fn(|row| units(&values[row * stride..], scale))
}

fn column(weights: &[f32], bias: &[f32], index: usize, scale: f32) -> Column {
    (std::array::from_fn(|row| weights[row * bias.len() + index] * scale), bias[index] * scale)
}

/// Each output is summed in the order of the inputs, so vectors of any length give the same bits.
#[inline(always)]
fn accumulate<'a>(mut totals: Units, terms: impl Iterator<Item = (f32, &'a Units)>) -> Units {
    for (input, weights) in terms {
        for unit in 0..HIDDEN {
            totals[unit] += input * weights[unit];
        }
    }
    totals
}

#[inline(always)]
fn layer(inputs: &Units, (weights, bias): &([Units; HIDDEN], Units)) -> Units {
    accumulate(*bias, inputs.iter().copied().zip(weights))
}

#[inline(always)]
fn output(inputs: &Units, (weights, bias): &Column) -> f32 {
    let mut sums = [0.0; 8];
    for unit in 0..HIDDEN {
        sums[unit % 8] += inputs[unit] * weights[unit];
    }
    sums.iter().sum::<f32>() + bias
}

#[inline(always)]
pub(super) fn relu(mut units: Units) -> Units {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

impl Head {
    pub fn new(shape: Shape, width: usize, tensors: &[Vec<f32>; 8]) -> Self {
        let [first, contexts, second, second_bias, values, values_bias, query, query_bias] = tensors;
        let (unit, queried) = (1.0 / SitesWeights::SCALE, shape.queries() * width);
        let pooled = |start: usize| {
            [(start, unit * SitesWeights::SUM_SHARE), (width + start, unit)]
                .map(|(row, scale)| matrix(&first[row * HIDDEN..], HIDDEN, scale))
        };
        let chunk = |start: usize| {
            (matrix(&query[start..], query_bias.len(), QUERY_SCALE), units(&query_bias[start..], QUERY_SCALE))
        };
        Self {
            first: (0..width).step_by(CHUNK).map(pooled).collect(),
            numbers: first.as_chunks().0[2 * width..].into(),
            contexts: contexts.as_chunks().0.into(),
            second: (matrix(second, HIDDEN, 1.0), units(second_bias, 1.0)),
            result: column(values, values_bias, 0, 1.0),
            margin: shape.territory.map(|territory| column(values, values_bias, 1, territory.margin_unit)),
            queries: (0..queried).step_by(CHUNK).map(chunk).collect(),
            extras: (queried..query_bias.len()).map(|index| column(query, query_bias, index, 1.0)).collect(),
        }
    }

    /// The first layer's sums, before any site is added.
    #[inline(always)]
    pub fn begin(&self, context: usize, numbers: impl Iterator<Item = f32>) -> Units {
        accumulate(self.contexts[context], numbers.zip(&self.numbers))
    }

    /// Adds the pool of one chunk to those sums.
    #[inline(always)]
    pub fn add(&self, mut sums: Units, chunk: usize, pool: &[Channels; 2]) -> Units {
        for (pooled, weights) in pool.iter().zip(&self.first[chunk]) {
            let mut inputs = [0.0; CHUNK];
            inputs.iter_mut().zip(&pooled.0).for_each(|(input, &value)| *input = f32::from(value as u16));
            sums = accumulate(sums, inputs.iter().copied().zip(weights));
        }
        sums
    }

    #[inline(always)]
    pub fn value(&self, first: &Units) -> MoverValue {
        let second = relu(layer(first, &self.second));
        let result = tanh(output(&second, &self.result));
        MoverValue { result, margin: self.margin.as_ref().map_or(result, |margin| output(&second, margin)) }
    }

    /// One chunk of one query, counted through them all.
    #[inline(always)]
    pub fn query(&self, index: usize, first: &Units) -> Channels {
        // Adding this leaves a sum's nearest integer in its low bits.
        const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
        let (exact, mut query) = (layer(first, &self.queries[index]), Channels::default());
        for (rounded, exact) in query.0.iter_mut().zip(&exact) {
            *rounded = (exact.clamp(-32767.0, 32767.0) + ROUNDER).to_bits() as i16;
        }
        query
    }

    #[inline(always)]
    pub fn extras(&self, first: &Units) -> impl Iterator<Item = f32> {
        self.extras.iter().map(|extra| output(first, extra))
    }
}
