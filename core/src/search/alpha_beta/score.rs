//! Scores: the inverse tanh of the mover's expected result, so that a lead counts alike in even and in lopsided positions.

pub(super) type Score = i32;

/// The steps in a unit.
const STEPS: f32 = 2048.0;

/// A game that the root's mover has won. A later win scores one less for each ply.
pub(super) const WIN: Score = 30_000;

/// No evaluation comes near this, and no win falls short of it.
const DECISIVE: Score = 29_000;

pub(super) const fn of_units(units: f32) -> Score {
    (units * STEPS) as Score
}

pub(super) fn units(score: Score) -> f32 {
    score as f32 / STEPS
}

/// Only division and sums, so that every platform gets the same score.
pub(super) fn of_result(result: f32) -> Score {
    let result = result.clamp(-0.9999, 0.9999);
    let odds = (1.0 + result) / (1.0 - result);
    // The odds are a power of two times a number near 1, for which the series is short.
    let power = ((odds * std::f32::consts::SQRT_2).to_bits() >> 23) as i32 - 127;
    let near_one = f32::from_bits(odds.to_bits().wrapping_add_signed(-power << 23));
    let rest = (near_one - 1.0) / (near_one + 1.0);
    of_units(power as f32 * (std::f32::consts::LN_2 / 2.0) + rest + rest * rest * rest / 3.0)
}

pub(super) fn is_decisive(score: Score) -> bool {
    score.abs() > DECISIVE
}

/// The same outcome, if it is a win or a loss, so many plies further away.
pub(super) fn postponed(score: Score, plies: i32) -> Score {
    if is_decisive(score) { score - score.signum() * plies } else { score }
}

/// A score with a bonus, which neither a win nor a loss gets.
pub(super) fn favoured(score: Score, bonus: Score) -> Score {
    if is_decisive(score) { score } else { score + bonus }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_score_is_the_inverse_tanh_of_its_result() {
        for result in (-999..=999).map(|thousandths| thousandths as f32 / 1000.0) {
            assert!((super::units(super::of_result(result)) - result.atanh()).abs() < 0.001, "{result}");
        }
    }
}
