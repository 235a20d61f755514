//! Arithmetic on the channels of sites, which lie in whole cache lines.

use fearless_simd::{f32x16, prelude::*};
use reversi_core::sites::SitesWeights;

use crate::learn::table::{LANES, Line};

pub(super) const CEILING: f32 = SitesWeights::CEILING as f32 / SitesWeights::SCALE;

/// What an instruction set does with lines.
pub(super) trait OnLines: Simd {
    #[inline(always)]
    fn all(self, value: f32) -> f32x16<Self> {
        f32x16::splat(self, value)
    }

    #[inline(always)]
    fn get(self, line: &Line) -> f32x16<Self> {
        f32x16::from_slice(self, &line.0)
    }

    #[inline(always)]
    fn line(self, values: f32x16<Self>) -> Line {
        let mut line = Line::default();
        values.store_slice(&mut line.0);
        line
    }

    #[inline(always)]
    fn add_to(self, total: &mut Line, values: f32x16<Self>) {
        *total = self.line(self.get(total) + values);
    }

    #[inline(always)]
    fn raise(self, most: &mut Line, values: &Line) {
        *most = self.line(self.max_f32x16(self.get(most), self.get(values)));
    }

    #[inline(always)]
    fn clipped(self, sum: f32x16<Self>) -> Line {
        self.clipped_at(sum, CEILING)
    }

    #[inline(always)]
    fn clipped_at(self, sum: f32x16<Self>, ceiling: f32) -> Line {
        self.line(self.min_f32x16(self.max_f32x16(sum, self.all(0.0)), self.all(ceiling)))
    }

    /// Carries a gradient back through the clipping that gave `values`.
    #[inline(always)]
    fn unclipped(self, slopes: f32x16<Self>, values: &Line) -> Line {
        let (values, zero) = (self.get(values), self.all(0.0));
        self.line((values.simd_gt(zero) & values.simd_lt(self.all(CEILING))).select(slopes, zero))
    }

    /// The part of the gradient at a maximum that `values` takes. The first that has the maximum takes all.
    #[inline(always)]
    fn claim(self, at_most: &mut Line, most: &Line, values: &Line) -> f32x16<Self> {
        let (left, has_it) = (self.get(at_most), self.get(values).simd_eq(self.get(most)));
        *at_most = self.line(has_it.select(self.all(0.0), left));
        has_it.select(left, self.all(0.0))
    }

    /// Adds to two lines of two rows the products of a factor for each row with those two lines of each row of `right`.
    #[inline(always)]
    fn add_products<'a>(
        self,
        totals: &mut [Line],
        rows: [usize; 2],
        terms: impl Iterator<Item = ([f32; 2], &'a [Line; 2])>,
    ) {
        let [mut a, mut b] = [self.get(&totals[rows[0]]), self.get(&totals[rows[0] + 1])];
        let [mut c, mut d] = [self.get(&totals[rows[1]]), self.get(&totals[rows[1] + 1])];
        for (factors, right) in terms {
            let [one, other, first, second] =
                [self.all(factors[0]), self.all(factors[1]), self.get(&right[0]), self.get(&right[1])];
            (a, b) = (self.mul_add_f32x16(one, first, a), self.mul_add_f32x16(one, second, b));
            (c, d) = (self.mul_add_f32x16(other, first, c), self.mul_add_f32x16(other, second, d));
        }
        [totals[rows[0]], totals[rows[0] + 1]] = [self.line(a), self.line(b)];
        [totals[rows[1]], totals[rows[1] + 1]] = [self.line(c), self.line(d)];
    }

    /// Adds each site's `inputs` times some `weights` to its `totals`. A site has `depth` lines, an even number, and
    /// the weights go by two lines of outputs, and then by input.
    #[inline(always)]
    fn transform(self, totals: &mut [Line], inputs: &[Line], weights: &[Line], depth: usize) {
        let (numbers, width): (&[f32], _) = (bytemuck::cast_slice(inputs), depth * LANES);
        let last = totals.len() / depth - 1;
        for first in (0..=last).step_by(2) {
            let second = last.min(first + 1);
            let (one, other) = (&numbers[first * width..][..width], &numbers[second * width..][..width]);
            for line in (0..depth).step_by(2) {
                let weights = &weights.as_chunks().0[line / 2 * width..][..width];
                let terms = (0..width).map(|input| ([one[input], other[input]], &weights[input]));
                self.add_products(totals, [first * depth + line, second * depth + line], terms);
            }
        }
    }

    /// Adds up the gradient at those weights, input by input, given that at the totals.
    #[inline(always)]
    fn correlate(self, at_weights: &mut [Line], inputs: &[Line], at_totals: &[Line], depth: usize) {
        let (pairs, halves): (&[[f32; 2]], _) = (bytemuck::cast_slice(inputs), depth / 2);
        for pair in 0..halves * LANES {
            for half in 0..halves {
                let sites =
                    pairs.chunks_exact(halves * LANES).zip(at_totals.as_chunks().0.chunks_exact(halves));
                let row = 2 * (pair * depth + half);
                self.add_products(
                    at_weights,
                    [row, row + depth],
                    sites.map(|(inputs, slopes)| (inputs[pair], &slopes[half])),
                );
            }
        }
    }
}

impl<S: Simd> OnLines for S {}
