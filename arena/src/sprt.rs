//! A sequential test, which ends a match as soon as a difference is settled.

use serde::Serialize;

use crate::{Tally, rating::expected_score};

/// The odds at which the test stops: each wrong verdict has a chance of 5%.
const DECISIVE_ODDS: f64 = 0.95 / 0.05;

/// Each of a pair's five results counts as if it had been seen this often already,
/// so that a few like pairs do not seem to have no spread.
const PRIOR: f64 = 0.5;

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The first entrant's lead is more like the higher of the two.
    Better,
    /// It is more like the lower.
    NotBetter,
    /// More games are needed.
    Undecided,
}

/// A generalised sequential probability ratio test over opening pairs.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    scores: [f64; 2],
}

impl Sprt {
    /// The test between two leads in Elo, or `None` unless the first is the lower and neither means certainty.
    pub fn new(lower: f64, higher: f64) -> Option<Self> {
        let scores = [lower, higher].map(expected_score);
        (0.0 < scores[0] && scores[0] < scores[1] && scores[1] < 1.0).then_some(Self { scores })
    }

    /// The verdict on a match so far.
    pub fn judge(&self, tally: &Tally) -> Verdict {
        let pairs = tally.pair_counts();
        let count = f64::from(pairs.iter().sum::<u32>());
        let mean_of = |term: &dyn Fn(f64) -> f64| {
            let terms = (0..)
                .zip(pairs)
                .map(|(halves, seen)| (f64::from(seen) + PRIOR) * term(f64::from(halves) / 4.0));
            terms.sum::<f64>() / (count + 5.0 * PRIOR)
        };
        let mean = mean_of(&|score| score);
        let variance = mean_of(&|score| (score - mean).powi(2));
        let [low, high] = self.scores;
        let log_odds = count * (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        match log_odds.abs() >= DECISIVE_ODDS.ln() {
            false => Verdict::Undecided,
            true if log_odds > 0.0 => Verdict::Better,
            true => Verdict::NotBetter,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use reversi_core::seeded;

    use super::*;

    /// How many of 400 simulated tests say "better", and their mean length in games.
    fn simulate(lead: f64) -> (usize, usize) {
        let (sprt, mut rng) = (Sprt::new(0.0, 50.0).unwrap(), seeded(1));
        let (mut better, mut games) = (0, 0);
        for _ in 0..400 {
            let mut tally = Tally::default();
            let verdict = (0..).find_map(|number| {
                games += 1;
                tally.count(
                    number,
                    if rng.random_bool(expected_score(lead)) { 2 } else { -2 },
                    Default::default(),
                );
                Some(sprt.judge(&tally)).filter(|&verdict| verdict != Verdict::Undecided)
            });
            better += usize::from(verdict == Some(Verdict::Better));
        }
        (better, games / 400)
    }

    #[test]
    fn it_errs_about_one_time_in_twenty_and_settles_a_large_difference_soon() {
        let [(false_yes, close_games), (true_yes, _), (clear_yes, clear_games)] =
            [0.0, 50.0, 300.0].map(simulate);
        assert!((8..32).contains(&false_yes) && (368..392).contains(&true_yes), "{false_yes} {true_yes}");
        assert!(clear_yes == 400 && clear_games * 5 < close_games, "{clear_games} {close_games}");
    }
}
