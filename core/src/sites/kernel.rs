//! The integer arithmetic of the `sites` network: all of its SIMD, beside plain loops that give the same numbers.

use std::array;

use fearless_simd::{i16x16, i16x32, i32x8, i32x16, prelude::*};

use super::{SiteSet, SitesWeights};

const CHUNK: usize = SitesWeights::CHUNK;
const WORDS: usize = CHUNK / 2;

/// What is added to the weight in a word's low byte, so that it has no sign.
const BIAS: i16 = 128;

// The sum over all sites fits in 16 bits without a sign.
const _: () = assert!(SiteSet::CAPACITY * SitesWeights::CEILING as usize <= u16::MAX as usize);

/// The most rows that a site may pick without its sum wrapping.
pub(super) const MOST_PICKS: usize = 255;

/// One chunk of a table row. As in `lines`, a word holds a weight of each half, so no byte has to be widened.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row([i16; WORDS]);

impl Row {
    pub fn new(weights: &[i8; CHUNK]) -> Self {
        Self(array::from_fn(|word| (i16::from(weights[word]) + BIAS) | i16::from(weights[WORDS + word]) << 8))
    }
}

/// One chunk of a site's channels, of their pool, or of a query.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Channels(pub [i16; CHUNK]);

/// One chunk of a round's outputs, in units that are [`MIXING_BITS`] finer than a channel's.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Totals(pub [i32; CHUNK]);

pub(super) const MIXING_BITS: u32 = 12;

/// What one chunk adds to another: for each pair of inputs, each output's two weights.
#[repr(align(64))]
pub(super) struct Block([[i16; 2 * CHUNK]; WORDS]);

impl Block {
    /// From the weight of each input and output, which is rounded.
    pub fn new(weight: impl Fn(usize, usize) -> f32) -> Self {
        Self(array::from_fn(|pair| {
            array::from_fn(|place| weight(2 * pair + place % 2, place / 2).round() as i16)
        }))
    }
}

/// The loops that take the network's time.
pub(super) trait Kernel: Copy {
    /// The sum over the first four sites in the first half of the channels, and over all eight in the second.
    fn near(self, sites: [&Channels; 8]) -> Channels;

    /// Adds the product of some channels and a block.
    fn mix(self, totals: Totals, inputs: &Channels, block: &Block) -> Totals;

    /// A site's channels with some totals added, and clipped.
    fn settle(self, site: &Channels, totals: Totals) -> Channels;

    /// The sum of some rows of `N` chunks, clipped to the range from 0 to `ceiling`.
    fn sum<'a, const N: usize>(
        self,
        rows: impl ExactSizeIterator<Item = &'a [Row; N]>,
        ceiling: i16,
    ) -> [Channels; N];

    /// The sum over some sites, which has no sign, and their maximum.
    fn pool<'a>(self, sites: impl Iterator<Item = &'a Channels>) -> [Channels; 2];

    /// What a chunk adds to one logit.
    fn dot(self, site: &Channels, query: &Channels) -> i32;
}

/// The formulas as they stand, for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    fn near(self, sites: [&Channels; 8]) -> Channels {
        Channels(array::from_fn(|lane| sites[..4 + 4 * (lane / WORDS)].iter().map(|site| site.0[lane]).sum()))
    }

    fn mix(self, mut totals: Totals, inputs: &Channels, block: &Block) -> Totals {
        for (input, &value) in inputs.0.iter().enumerate() {
            for (total, weights) in totals.0.iter_mut().zip(block.0[input / 2].as_chunks::<2>().0) {
                *total = total.wrapping_add(i32::from(value) * i32::from(weights[input % 2]));
            }
        }
        totals
    }

    fn settle(self, site: &Channels, totals: Totals) -> Channels {
        let sum = |lane: usize| i32::from(site.0[lane]) + (totals.0[lane] >> MIXING_BITS);
        Channels(array::from_fn(|lane| sum(lane).clamp(0, SitesWeights::CEILING.into()) as i16))
    }

    fn sum<'a, const N: usize>(
        self,
        rows: impl ExactSizeIterator<Item = &'a [Row; N]>,
        ceiling: i16,
    ) -> [Channels; N] {
        let mut sums = [[0; CHUNK]; N];
        for (chunk, row) in rows.flat_map(|row| row.iter().enumerate()) {
            for (lane, word) in row.0.iter().enumerate() {
                sums[chunk][lane] += (word & 0xff) - BIAS;
                sums[chunk][WORDS + lane] += word >> 8;
            }
        }
        sums.map(|sum| Channels(sum.map(|total| total.clamp(0, ceiling))))
    }

    fn pool<'a>(self, sites: impl Iterator<Item = &'a Channels>) -> [Channels; 2] {
        let (mut sum, mut most) = (Channels::default(), Channels::default());
        for (lane, &value) in sites.flat_map(|site| site.0.iter().enumerate()) {
            sum.0[lane] = sum.0[lane].wrapping_add(value);
            most.0[lane] = most.0[lane].max(value);
        }
        [sum, most]
    }

    fn dot(self, site: &Channels, query: &Channels) -> i32 {
        site.0.iter().zip(&query.0).map(|(&value, &weight)| i32::from(value) * i32::from(weight)).sum()
    }
}

/// The same on vectors: AVX-512, AVX2, SSE, NEON or simd128, as `S` says.
#[derive(Clone, Copy)]
pub(super) struct Vectors<S>(pub S);

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    fn load(self, Channels(channels): &Channels) -> [i16x16<S>; 2] {
        [i16x16::from_slice(self.0, &channels[..WORDS]), i16x16::from_slice(self.0, &channels[WORDS..])]
    }

    #[inline(always)]
    fn store(self, [low, high]: [i16x16<S>; 2]) -> Channels {
        let mut channels = Channels::default();
        low.store_slice(&mut channels.0[..WORDS]);
        high.store_slice(&mut channels.0[WORDS..]);
        channels
    }

    #[inline(always)]
    fn load_totals(self, Totals(totals): &Totals) -> [i32x16<S>; 2] {
        [i32x16::from_slice(self.0, &totals[..WORDS]), i32x16::from_slice(self.0, &totals[WORDS..])]
    }
}

impl<S: Simd> Kernel for Vectors<S> {
    #[inline(always)]
    fn near(self, sites: [&Channels; 8]) -> Channels {
        let [mut low, mut high] = self.load(sites[0]);
        for site in &sites[1..4] {
            low += self.load(site)[0];
        }
        for site in &sites[1..] {
            high += self.load(site)[1];
        }
        self.store([low, high])
    }

    #[inline(always)]
    fn mix(self, mut totals: Totals, inputs: &Channels, block: &Block) -> Totals {
        let (simd, [mut low, mut high]) = (self.0, self.load_totals(&totals));
        for (&[first, second], weights) in inputs.0.as_chunks().0.iter().zip(&block.0) {
            let pair = i32::from(first as u16) | i32::from(second) << 16;
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += simd.pairwise_dot_product_i16x32(pair, i16x32::from_slice(simd, &weights[..CHUNK]));
            high += simd.pairwise_dot_product_i16x32(pair, i16x32::from_slice(simd, &weights[CHUNK..]));
        }
        low.store_slice(&mut totals.0[..WORDS]);
        high.store_slice(&mut totals.0[WORDS..]);
        totals
    }

    #[inline(always)]
    fn settle(self, site: &Channels, totals: Totals) -> Channels {
        let (simd, [low, high]) = (self.0, self.load_totals(&totals));
        let (site, ceiling) = (i16x32::from_slice(simd, &site.0), i16x32::splat(simd, SitesWeights::CEILING));
        let change = simd.saturating_narrow_i32x16(low >> MIXING_BITS, high >> MIXING_BITS);
        let sum = site + simd.min_i16x32(change, ceiling - site);
        let mut channels = Channels::default();
        simd.max_i16x32(sum, i16x32::splat(simd, 0)).store_slice(&mut channels.0);
        channels
    }

    #[inline(always)]
    fn sum<'a, const N: usize>(
        self,
        rows: impl ExactSizeIterator<Item = &'a [Row; N]>,
        ceiling: i16,
    ) -> [Channels; N] {
        let simd = self.0;
        let (zero, ceiling) = (i16x16::splat(simd, 0), i16x16::splat(simd, ceiling));
        let (mut whole, mut high) = ([i16x16::splat(simd, rows.len() as i16 * -BIAS); N], [zero; N]);
        for row in rows {
            for chunk in 0..N {
                let words = i16x16::from_slice(simd, &row[chunk].0);
                whole[chunk] += words;
                high[chunk] += words >> 8;
            }
        }
        let mut sums = [Channels::default(); N];
        for chunk in 0..N {
            let low = simd.max_i16x16(whole[chunk] - (high[chunk] << 8), zero);
            let high = simd.max_i16x16(high[chunk], zero);
            sums[chunk] = self.store([simd.min_i16x16(low, ceiling), simd.min_i16x16(high, ceiling)]);
        }
        sums
    }

    #[inline(always)]
    fn pool<'a>(self, sites: impl Iterator<Item = &'a Channels>) -> [Channels; 2] {
        let simd = self.0;
        let [mut sum, mut most] = [[i16x16::splat(simd, 0); 2]; 2];
        for site in sites {
            let [low, high] = self.load(site);
            sum = [sum[0] + low, sum[1] + high];
            most = [simd.max_i16x16(most[0], low), simd.max_i16x16(most[1], high)];
        }
        [self.store(sum), self.store(most)]
    }

    #[inline(always)]
    fn dot(self, site: &Channels, query: &Channels) -> i32 {
        let (simd, site, query) = (self.0, self.load(site), self.load(query));
        let total: i32x8<S> = simd.pairwise_dot_product_i16x16(site[0], query[0])
            + simd.pairwise_dot_product_i16x16(site[1], query[1]);
        simd.reduce_sum_i32x8(total)
    }
}
