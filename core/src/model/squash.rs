//! Softmax and tanh from plain arithmetic, so that every platform gets the same bits.

/// e to the power `x`, for `x` up to 0, to about five digits.
#[inline(always)]
fn decay(x: f32) -> f32 {
    // Adding this leaves a sum's nearest integer in its low bits.
    const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
    let x = if x > -80.0 { x } else { -80.0 };
    let shifted = x * std::f32::consts::LOG2_E + ROUNDER;
    let rest = x - (shifted - ROUNDER) * std::f32::consts::LN_2;
    let series =
        1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest * (1.0 / 24.0 + rest * (1.0 / 120.0)))));
    f32::from_bits(series.to_bits().wrapping_add(shifted.to_bits() << 23))
}

#[inline(always)]
pub(crate) fn tanh(x: f32) -> f32 {
    let decayed = decay(-2.0 * x.abs());
    ((1.0 - decayed) / (1.0 + decayed)).copysign(x)
}

/// Turns logits into shares that sum to 1.
#[inline(always)]
pub fn softmax(logits: &mut [f32]) {
    let highest =
        logits.iter().fold(f32::MIN, |highest, &logit| if logit > highest { logit } else { highest });
    let mut total = 0.0;
    for logit in logits.iter_mut() {
        *logit = decay(*logit - highest);
        total += *logit;
    }
    let scale = 1.0 / total;
    logits.iter_mut().for_each(|share| *share *= scale);
}

/// [`softmax`] for many logits. It sums them in eight lanes, so its last bits differ.
#[inline(always)]
pub(crate) fn softmax_in_lanes(logits: &mut [f32]) {
    let mut highest = [f32::MIN; 8];
    in_lanes(logits, |lane, logit| highest[lane] = if logit > highest[lane] { logit } else { highest[lane] });
    let highest =
        highest.into_iter().fold(f32::MIN, |highest, lane| if lane > highest { lane } else { highest });
    logits.iter_mut().for_each(|logit| *logit = decay(*logit - highest));
    let mut totals = [0.0; 8];
    in_lanes(logits, |lane, share| totals[lane] += share);
    let scale = 1.0 / totals.iter().sum::<f32>();
    logits.iter_mut().for_each(|share| *share *= scale);
}

#[inline(always)]
fn in_lanes(values: &[f32], mut take: impl FnMut(usize, f32)) {
    let (whole, rest) = values.as_chunks::<8>();
    whole.iter().for_each(|lanes| (0..8).for_each(|lane| take(lane, lanes[lane])));
    rest.iter().for_each(|&value| take(0, value));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_the_standard_library() {
        for x in (-4000..=4000).map(|step| step as f32 / 100.0) {
            assert!((tanh(x) - x.tanh()).abs() < 1e-5, "tanh {x}");
            assert!((decay(-x.abs()) / (-x.abs()).exp() - 1.0).abs() < 2e-5, "exp {x}");
        }
    }
}
