//! The integer arithmetic of the `lines` network: all of its SIMD, beside plain loops
//! that give the same numbers.
//!
//! Sums wrap, so their order cannot change a result.

use std::array;

use fearless_simd::{i16x16, i16x32, i32x8, i32x16, prelude::*, u8x16};

use super::{BLOCKS, Feature, HIDDEN};
use crate::{board::Symmetry, prefetch};

/// The channels of one block that are summed at a time.
pub(super) const LANES: usize = 16;

/// The channels that are summed at a time, few enough to stay in registers.
pub(super) const CHUNK: usize = BLOCKS * LANES;

/// The 16-bit words that a block's bytes make.
const WORDS: usize = LANES / 2;

/// What is added to the weight in a word's low byte, so that it has no sign.
const BIAS: i16 = 128;

/// One chunk of a table row, on two cache lines.
///
/// A word has one of a block's first eight weights in its low byte, and one of the last eight in its high byte.
/// The sum of the words and the sum of their high bytes give both totals, so no byte has to be widened.
#[derive(Clone, Copy)]
#[repr(align(128))]
pub(super) struct Row([[u8; LANES]; BLOCKS]);

impl Row {
    pub fn new(blocks: [[i8; LANES]; BLOCKS]) -> Self {
        Self(blocks.map(|block| {
            array::from_fn(|byte| match byte % 2 {
                0 => (i16::from(block[byte / 2]) + BIAS) as u8,
                _ => block[WORDS + byte / 2] as u8,
            })
        }))
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(&self.0[0]);
        prefetch(&self.0[BLOCKS / 2]);
    }
}

/// One chunk of the sum, or of the weights that make one logit of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Channels(pub [i16; CHUNK]);

/// The weights from one chunk to the hidden units: for each pair of channels, each unit's two.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct HiddenWeights(pub [[[i16; 2]; HIDDEN]; CHUNK / 2]);

/// The three loops that take the network's time.
pub(super) trait Kernel: Copy {
    /// The sum of the features' rows, each turned, after ReLU.
    fn sum(self, table: &[Row], features: &[Feature]) -> Channels;

    /// What the sum adds to one logit.
    fn dot(self, sum: &Channels, weights: &Channels) -> i32;

    /// Adds the sum's share to each hidden unit.
    fn add_to_hidden(self, sum: &Channels, weights: &HiddenWeights, hidden: &mut [i32; HIDDEN]);
}

/// The formulas as they stand, for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    fn sum(self, table: &[Row], features: &[Feature]) -> Channels {
        let mut sum = [0i16; CHUNK];
        for feature in features {
            for (block, bytes) in Symmetry::ALL.into_iter().zip(&table[feature.row()].0) {
                let totals = &mut sum[feature.turn().after(block).index() * LANES..][..LANES];
                for (lane, &word) in bytes.as_chunks().0.iter().enumerate() {
                    let word = i16::from_le_bytes(word);
                    totals[lane] = totals[lane].wrapping_add((word & 0xff) - BIAS);
                    totals[WORDS + lane] = totals[WORDS + lane].wrapping_add(word >> 8);
                }
            }
        }
        Channels(sum.map(|total| total.max(0)))
    }

    fn dot(self, sum: &Channels, weights: &Channels) -> i32 {
        let products =
            sum.0.iter().zip(&weights.0).map(|(&value, &weight)| i32::from(value) * i32::from(weight));
        products.fold(0, i32::wrapping_add)
    }

    fn add_to_hidden(self, sum: &Channels, weights: &HiddenWeights, hidden: &mut [i32; HIDDEN]) {
        for (channel, &value) in sum.0.iter().enumerate() {
            for (unit, pair) in hidden.iter_mut().zip(&weights.0[channel / 2]) {
                *unit = unit.wrapping_add(i32::from(value) * i32::from(pair[channel % 2]));
            }
        }
    }
}

/// The same on vectors: AVX-512, AVX2, SSE, NEON or simd128, as `S` says.
#[derive(Clone, Copy)]
pub(super) struct Vectors<S>(pub S);

impl<S: Simd> Kernel for Vectors<S> {
    #[inline(always)]
    fn sum(self, table: &[Row], features: &[Feature]) -> Channels {
        let simd = self.0;
        let mut sum = Channels([0; CHUNK]);
        // With 128-bit registers, eight blocks at once would spill.
        if S::i16s::LEN >= LANES {
            sum_blocks(simd, table, features, [[0, 1], [2, 3], [4, 5], [6, 7]], &mut sum);
        } else {
            sum_blocks(simd, table, features, [[0, 1], [2, 3]], &mut sum);
            sum_blocks(simd, table, features, [[4, 5], [6, 7]], &mut sum);
        }
        sum
    }

    #[inline(always)]
    fn dot(self, sum: &Channels, weights: &Channels) -> i32 {
        let simd = self.0;
        let mut total = i32x8::splat(simd, 0);
        for (values, weights) in sum.0.chunks_exact(LANES).zip(weights.0.chunks_exact(LANES)) {
            total += simd.pairwise_dot_product_i16x16(
                i16x16::from_slice(simd, values),
                i16x16::from_slice(simd, weights),
            );
        }
        simd.reduce_sum_i32x8(total)
    }

    #[inline(always)]
    fn add_to_hidden(self, sum: &Channels, weights: &HiddenWeights, hidden: &mut [i32; HIDDEN]) {
        let simd = self.0;
        let (low, high) = hidden.split_at_mut(HIDDEN / 2);
        let mut totals = [i32x16::from_slice(simd, low), i32x16::from_slice(simd, high)];
        // The ReLU leaves many pairs of channels at 0. This has a bit for each of the others.
        let mut live = 0;
        for (index, channels) in sum.0.chunks_exact(LANES).enumerate() {
            let pairs: i32x8<S> = i16x16::from_slice(simd, channels).bitcast();
            live |= simd.to_bitmask_mask32x8(pairs.simd_gt(0)) << (index * LANES / 2);
        }
        // Each pair is spread over a vector, so that no sum has to cross its lanes.
        while live != 0 {
            let index = live.trailing_zeros() as usize;
            live &= live - 1;
            let [even, odd] = sum.0.as_chunks().0[index];
            let pair = i32::from(even as u16) | i32::from(odd) << 16;
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            for (total, weights) in
                totals.iter_mut().zip(weights.0[index].as_flattened().chunks_exact(HIDDEN))
            {
                *total += simd.pairwise_dot_product_i16x32(pair, i16x32::from_slice(simd, weights));
            }
        }
        totals[0].store_slice(low);
        totals[1].store_slice(high);
    }
}

/// For each turn, where in a row the block starts that goes to each block of the sum.
static SOURCES: [[u8; BLOCKS]; BLOCKS] = {
    let mut offsets = [[0; BLOCKS]; BLOCKS];
    let mut each = 0;
    while each < BLOCKS * BLOCKS {
        let (turn, block) = (each / BLOCKS, each % BLOCKS);
        let source = Symmetry::ALL[turn].inverse().after(Symmetry::ALL[block]);
        offsets[turn][block] = (source.index() * LANES) as u8;
        each += 1;
    }
    offsets
};

#[inline(always)]
fn sum_blocks<S: Simd, const COUNT: usize>(
    simd: S,
    table: &[Row],
    features: &[Feature],
    pairs: [[usize; 2]; COUNT],
    sum: &mut Channels,
) {
    let zero = i16x16::splat(simd, 0);
    let unbiased = i16x16::splat(simd, (features.len() as i16).wrapping_mul(-BIAS));
    let mut totals = [(unbiased, zero); COUNT];
    for feature in features {
        let row = table[feature.row()].0.as_flattened();
        let sources = &SOURCES[feature.turn().index()];
        // SAFETY: `SOURCES` holds only the starts of blocks. Masking them instead slows the search by a tenth.
        #[allow(unsafe_code)]
        let source = |block: usize| unsafe {
            let start = usize::from(sources[block]);
            row.get_unchecked(start..start + LANES)
        };
        for ((whole, high), [left, right]) in totals.iter_mut().zip(pairs) {
            let (left, right) =
                (u8x16::from_slice(simd, source(left)), u8x16::from_slice(simd, source(right)));
            let words: i16x16<S> = simd.combine_u8x16(left, right).bitcast();
            *whole += words;
            *high += words >> 8;
        }
    }
    for ((whole, high), [left, right]) in totals.into_iter().zip(pairs) {
        for (totals, start) in [(whole - (high << 8), 0), (high, WORDS)] {
            let halves = simd.split_i16x16(simd.max_i16x16(totals, zero));
            halves.0.store_slice(&mut sum.0[left * LANES + start..][..WORDS]);
            halves.1.store_slice(&mut sum.0[right * LANES + start..][..WORDS]);
        }
    }
}
