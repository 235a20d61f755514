//! One row's step of Adagrad, on numbers that lie in whole cache lines.

use reversi_core::lines::TABLE_SCALE;

/// Weights stay within what int8 can hold.
pub(super) const LIMIT: f32 = 127.0 / TABLE_SCALE;

/// Added to an accumulator, so that a row without a gradient stays where it is.
pub(super) const EPSILON: f32 = 1e-16;

/// The numbers that are handled at a time: one cache line, and one or two vectors.
pub(in crate::learn) const LANES: usize = 16;
pub(in crate::learn) type Lanes = [f32; LANES];

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(in crate::learn) struct Line(pub Lanes);

pub(in crate::learn) fn lines(values: &[f32]) -> impl Iterator<Item = Line> {
    values.as_chunks().0.iter().copied().map(Line)
}

#[inline(always)]
pub(in crate::learn) fn add(total: &mut Lanes, lanes: &Lanes) {
    *total = std::array::from_fn(|lane| total[lane] + lanes[lane]);
}

/// Moves a row against its gradient, and clears that. `square` is the row's accumulator.
#[inline(always)]
pub(in crate::learn) fn descend_row(row: &mut [Line], square: &mut f32, gradient: &mut [Line], rate: f32) {
    let mut squared = [0.0; LANES];
    for Line(slopes) in &*gradient {
        add(&mut squared, &slopes.map(|slope| slope * slope));
    }
    *square += squared.iter().sum::<f32>() / (row.len() * LANES) as f32;
    let rate = rate / (*square + EPSILON).sqrt();
    for (Line(weights), Line(slopes)) in row.iter_mut().zip(gradient) {
        *weights = std::array::from_fn(|lane| (weights[lane] - rate * slopes[lane]).clamp(-LIMIT, LIMIT));
        *slopes = [0.0; LANES];
    }
}
