//! The integer arithmetic of the `sites` network: all of its SIMD, beside plain loops that give the same numbers.

use std::array;

use fearless_simd::{i16x16, i32x8, prelude::*};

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

/// The three loops that take the network's time.
pub(super) trait Kernel: Copy {
    /// The clipped sum of some rows.
    fn sum<'a>(self, rows: impl ExactSizeIterator<Item = &'a Row>) -> Channels;

    /// The sum over some sites, which has no sign, and their maximum.
    fn pool<'a>(self, sites: impl Iterator<Item = &'a Channels>) -> [Channels; 2];

    /// What a chunk adds to one logit.
    fn dot(self, site: &Channels, query: &Channels) -> i32;
}

/// The formulas as they stand, for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    fn sum<'a>(self, rows: impl ExactSizeIterator<Item = &'a Row>) -> Channels {
        let mut sum = [0; CHUNK];
        for (lane, word) in rows.flat_map(|row| row.0.iter().enumerate()) {
            sum[lane] += (word & 0xff) - BIAS;
            sum[WORDS + lane] += word >> 8;
        }
        Channels(sum.map(|total| total.clamp(0, SitesWeights::CEILING)))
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
}

impl<S: Simd> Kernel for Vectors<S> {
    #[inline(always)]
    fn sum<'a>(self, rows: impl ExactSizeIterator<Item = &'a Row>) -> Channels {
        let simd = self.0;
        let (zero, ceiling) = (i16x16::splat(simd, 0), i16x16::splat(simd, SitesWeights::CEILING));
        let (mut whole, mut high) = (i16x16::splat(simd, rows.len() as i16 * -BIAS), zero);
        for row in rows {
            let words = i16x16::from_slice(simd, &row.0);
            whole += words;
            high += words >> 8;
        }
        let low = simd.max_i16x16(whole - (high << 8), zero);
        self.store([simd.min_i16x16(low, ceiling), simd.min_i16x16(simd.max_i16x16(high, zero), ceiling)])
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
