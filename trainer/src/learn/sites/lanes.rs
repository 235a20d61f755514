//! Arithmetic on the channels of sites, which lie in whole cache lines.

use fearless_simd::{f32x16, prelude::*};
use reversi_core::sites::SitesWeights;

use crate::learn::table::{LANES, Lanes, Line};

const CEILING: f32 = SitesWeights::CEILING as f32 / SitesWeights::SCALE;

#[inline(always)]
pub(super) fn each(work: impl Fn(usize) -> f32) -> Lanes {
    let mut lanes = [0.0; LANES];
    for (lane, value) in lanes.iter_mut().enumerate() {
        *value = work(lane);
    }
    lanes
}

#[inline(always)]
pub(super) fn clipped(sum: &Lanes) -> Line {
    Line(each(|lane| sum[lane].clamp(0.0, CEILING)))
}

/// Carries a gradient back through the clipping that gave `values`.
#[inline(always)]
pub(super) fn unclip(slopes: &mut [Line], values: &[Line]) {
    for (Line(slopes), Line(values)) in slopes.iter_mut().zip(values) {
        *slopes =
            each(|lane| if (values[lane] > 0.0) & (values[lane] < CEILING) { slopes[lane] } else { 0.0 });
    }
}

#[inline(always)]
pub(super) fn raise(most: &mut Lanes, values: &Lanes) {
    *most = each(|lane| if values[lane] > most[lane] { values[lane] } else { most[lane] });
}

/// The part of the gradient at a maximum that `values` takes. The first that has the maximum takes all.
#[inline(always)]
pub(super) fn claim<S: Simd>(simd: S, at_most: &mut Lanes, most: &Lanes, values: &Lanes) -> Lanes {
    let (left, mut taken) = (f32x16::from_slice(simd, at_most), [0.0; LANES]);
    let has_it = f32x16::from_slice(simd, values).simd_eq(f32x16::from_slice(simd, most));
    has_it.select(left, f32x16::splat(simd, 0.0)).store_slice(&mut taken);
    has_it.select(f32x16::splat(simd, 0.0), left).store_slice(at_most);
    taken
}

/// Adds a product of two matrices to `totals`. The rows of `right` and of `totals` have `depth` lines, an even number.
/// `left` gives two rows at a time: their numbers in the column that goes with each row of `right`.
#[inline(always)]
fn add_product<S: Simd, Columns: Iterator<Item = [f32; 2]>>(
    simd: S,
    totals: &mut [Line],
    left: impl Fn([usize; 2]) -> Columns,
    right: &[Line],
    depth: usize,
) {
    let rows = totals.len() / depth;
    for first in (0..rows).step_by(2) {
        let pair = [first, (first + 1).min(rows - 1)];
        for line in (0..depth).step_by(2) {
            let load = |lines: &[Line]| {
                [f32x16::from_slice(simd, &lines[0].0), f32x16::from_slice(simd, &lines[1].0)]
            };
            let mut sums = [load(&totals[pair[0] * depth + line..]), load(&totals[pair[1] * depth + line..])];
            for (factors, right) in left(pair).zip(right.chunks_exact(depth)) {
                let right = load(&right[line..]);
                for (sums, factor) in sums.iter_mut().zip(factors) {
                    let factor = f32x16::splat(simd, factor);
                    *sums = [
                        simd.mul_add_f32x16(factor, right[0], sums[0]),
                        simd.mul_add_f32x16(factor, right[1], sums[1]),
                    ];
                }
            }
            for (row, sums) in pair.into_iter().zip(sums) {
                sums[0].store_slice(&mut totals[row * depth + line].0);
                sums[1].store_slice(&mut totals[row * depth + line + 1].0);
            }
        }
    }
}

/// Adds each site's `inputs` times some `weights` to its `totals`.
#[inline(always)]
pub(super) fn transform<S: Simd>(
    simd: S,
    totals: &mut [Line],
    inputs: &[Line],
    weights: &[Line],
    depth: usize,
) {
    let numbers: &[f32] = bytemuck::cast_slice(inputs);
    let row = |site: usize| &numbers[site * depth * LANES..][..depth * LANES];
    add_product(
        simd,
        totals,
        |[one, other]| row(one).iter().zip(row(other)).map(|(&a, &b)| [a, b]),
        weights,
        depth,
    );
}

/// Adds up the gradient at those weights, given that at the totals.
#[inline(always)]
pub(super) fn correlate<S: Simd>(
    simd: S,
    at_weights: &mut [Line],
    inputs: &[Line],
    at_totals: &[Line],
    depth: usize,
) {
    let numbers: &[f32] = bytemuck::cast_slice(inputs);
    let columns = |[one, other]: [usize; 2]| {
        numbers.chunks_exact(depth * LANES).map(move |site| [site[one], site[other]])
    };
    add_product(simd, at_weights, columns, at_totals, depth);
}
