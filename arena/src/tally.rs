//! The score of a match, and how far it can be trusted.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

/// The standard normal's 97.5th percentile.
const Z: f64 = 1.959_964;

/// The spread between pairs is estimated as if this many more had been seen whose games were independent.
const PRIOR_PAIRS: f64 = 2.0;

/// A match's result, from the first entrant's view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The games played.
    pub games: u32,
    /// Those that it won.
    pub wins: u32,
    /// Those that were drawn.
    pub draws: u32,
    /// Those that it lost.
    pub losses: u32,
    /// Its share of the points, from 0 to 1.
    pub score: f64,
    /// The 95% interval of that share.
    pub interval: [f64; 2],
    /// The processor time that each side thought for.
    pub cpu_seconds: [f64; 2],
}

/// Games as they come in, in any order.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The first entrant's half points in the games of each opening pair.
    pairs: BTreeMap<usize, Vec<u8>>,
    cpu: [Duration; 2],
}

impl Tally {
    pub(crate) fn count(&mut self, number: usize, margin: i8, cpu: [Duration; 2]) {
        self.pairs.entry(number / 2).or_default().push((margin.signum() + 1) as u8);
        self.cpu = [0, 1].map(|side| self.cpu[side].saturating_add(cpu[side]));
    }

    /// The same games, from the second entrant's view.
    pub(crate) fn reversed(mut self) -> Self {
        self.pairs.values_mut().flatten().for_each(|halves| *halves = 2 - *halves);
        self.cpu.reverse();
        self
    }

    /// How many whole pairs gave the first entrant 0, 1, 2, 3 and 4 half points.
    pub(crate) fn pair_counts(&self) -> [u32; 5] {
        let mut counts = [0; 5];
        for pair in self.pairs.values().filter(|pair| pair.len() == 2) {
            counts[usize::from(pair[0] + pair[1])] += 1;
        }
        counts
    }

    /// The result so far.
    pub fn score(&self) -> Score {
        let count = |halves| self.pairs.values().flatten().filter(|&&each| each == halves).count() as u32;
        let (wins, draws, losses) = (count(2), count(1), count(0));
        let games = wins + draws + losses;
        let score = if games == 0 { 0.5 } else { f64::from(2 * wins + draws) / f64::from(2 * games) };
        let interval = wilson(score, f64::from(games) / self.design_effect(score));
        Score {
            games,
            wins,
            draws,
            losses,
            score,
            interval,
            cpu_seconds: self.cpu.map(|cpu| cpu.as_secs_f64()),
        }
    }

    /// The variance of the score, over what independent games without draws would give.
    /// A lopsided opening splits its pair, which makes this less than 1.
    fn design_effect(&self, score: f64) -> f64 {
        let independent = 2.0 * score * (1.0 - score);
        if independent == 0.0 || self.pairs.is_empty() {
            return 1.0;
        }
        let excess = |pair: &Vec<u8>| pair.iter().map(|&halves| f64::from(halves) / 2.0 - score).sum::<f64>();
        let squares: f64 = self.pairs.values().map(|pair| excess(pair).powi(2)).sum();
        (squares / independent + PRIOR_PAIRS) / (self.pairs.len() as f64 - 1.0 + PRIOR_PAIRS)
    }
}

/// Wilson's interval for a share seen in so many independent trials.
fn wilson(share: f64, trials: f64) -> [f64; 2] {
    let centre = share * trials + Z * Z / 2.0;
    let reach = Z * (share * (1.0 - share) * trials + Z * Z / 4.0).sqrt();
    let [low, high] = [centre - reach, centre + reach].map(|end| end / (trials + Z * Z));
    [low.clamp(0.0, share), high.clamp(share, 1.0)]
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use reversi_core::seeded;

    use super::*;

    #[test]
    fn wilson_matches_a_published_interval() {
        let [low, high] = wilson(81.0 / 263.0, 263.0);
        assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn the_interval_covers_the_true_score_about_95_percent_of_the_time() {
        let mut rng = seeded(1);
        // An opening's bias helps in one game of its pair and hurts in the other.
        for (truth, bias) in [(0.5, 0.0), (0.6, 0.35), (0.9, 0.08)] {
            let covers = |_: &u32| {
                let mut pair =
                    || [bias, -bias].map(|bias| 2 * u8::from(rng.random_bool(truth + bias))).to_vec();
                let tally =
                    Tally { pairs: (0..50).map(|index| (index, pair())).collect(), ..Tally::default() };
                let [low, high] = tally.score().interval;
                (low..=high).contains(&truth)
            };
            let covered = (0..2000).filter(covers).count();
            assert!((1860..1950).contains(&covered), "{covered} of 2000 at {truth}");
        }
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let tally = Tally { pairs: (0..5).map(|index| (index, vec![2, 2])).collect(), ..Tally::default() };
        let [low, high] = tally.score().interval;
        assert!((low - 0.7225).abs() < 1e-3 && high == 1.0);
        assert_eq!(Tally::default().score().interval, [0.0, 1.0]);
    }
}
