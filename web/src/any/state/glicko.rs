//! Glickman's Glicko-2, on the Elo scale.

use std::f32::consts::{LN_10, PI};

/// The Elo in one unit of the method's own scale.
const UNIT: f32 = 400.0 / LN_10;

/// How fast the volatility may change.
const TAU: f32 = 0.5;

/// A rating, how uncertain that is, and how much the strength behind it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glicko {
    pub rating: f32,
    pub deviation: f32,
    volatility: f32,
}

impl Glicko {
    pub fn new(rating: f32, deviation: f32) -> Self {
        Self { rating, deviation, volatility: 0.06 }
    }

    /// The rating after a period with some games, each with its opponent and a score from 0 to 1.
    pub fn after(self, games: &[(Self, f32)]) -> Self {
        let (mut information, mut surplus) = (0.0, 0.0);
        for (other, score) in games {
            let weight = 1.0 / (1.0 + 3.0 * (other.deviation / UNIT / PI).powi(2)).sqrt();
            // Further out, a float could not tell the expected score from a certainty.
            let lead = (weight * (self.rating - other.rating) / UNIT).clamp(-6.0, 6.0);
            let expected = 1.0 / (1.0 + (-lead).exp());
            information += weight * weight * expected * (1.0 - expected);
            surplus += weight * (score - expected);
        }
        let variance = (self.deviation / UNIT).powi(2);
        let volatility = self.volatility_after(variance + 1.0 / information, surplus / information);
        let variance = 1.0 / (1.0 / (variance + volatility * volatility) + information);
        Self {
            rating: self.rating + UNIT * variance * surplus,
            deviation: UNIT * variance.sqrt(),
            volatility,
        }
    }

    /// The likeliest volatility, by bisection on the logarithm of its square's growth.
    fn volatility_after(self, variance: f32, improvement: f32) -> f32 {
        let (mut growth, mut step) = (0.0_f32, 1.0);
        while step > 1e-6 {
            let own = self.volatility.powi(2) * growth.exp();
            let slope = own * (improvement.powi(2) - variance - own) / (2.0 * (variance + own).powi(2));
            growth += if slope > growth / (TAU * TAU) { step } else { -step };
            step /= 2.0;
        }
        self.volatility * (growth / 2.0).exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_result_of_glickmans_example() {
        let games = [(1400.0, 30.0, 1.0), (1550.0, 100.0, 0.0), (1700.0, 300.0, 0.0)];
        let after = Glicko::new(1500.0, 200.0)
            .after(&games.map(|(rating, deviation, score)| (Glicko::new(rating, deviation), score)));
        assert!(
            (after.rating - 1464.06).abs() < 0.02 && (after.deviation - 151.52).abs() < 0.02,
            "{after:?}"
        );
        assert!((0.05999..0.06).contains(&after.volatility), "{after:?}");
    }
}
