//! Bradley-Terry ratings on the Elo scale, with intervals from a bootstrap over opening pairs.

use std::f64::consts::{FRAC_PI_2, LN_10};

use rand::Rng as _;
use reversi_core::{Rng, players::Estimate, seeded};

use crate::Tally;

const RESAMPLES: usize = 1000;
const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;

/// The share of the points that a lead of `elo` should give.
pub(crate) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + (-elo / ELO_PER_LOG_ODDS).exp())
}

/// The games between two players.
pub(crate) struct Pairing {
    pub players: [usize; 2],
    /// How many opening pairs gave the first 0, 1, 2, 3 and 4 half points.
    pub pairs: [u32; 5],
}

/// A pairing as the fit sees it.
struct Evidence {
    players: [usize; 2],
    games: f64,
    points: f64,
}

impl Pairing {
    /// One for each match, which is given with the numbers of its two players.
    pub fn of(tallies: &[([usize; 2], Tally)]) -> Vec<Self> {
        tallies
            .iter()
            .map(|(players, tally)| Self { players: *players, pairs: tally.pair_counts() })
            .collect()
    }

    /// A prior of so many games and points is added, which keeps a clean sweep's rating finite.
    fn evidence(&self, pairs: [u32; 5], prior: (f64, f64)) -> Evidence {
        let points: f64 = (0..).zip(pairs).map(|(halves, count)| f64::from(halves * count) / 2.0).sum();
        Evidence {
            players: self.players,
            games: 2.0 * f64::from(pairs.iter().sum::<u32>()) + prior.0,
            points: points + prior.1,
        }
    }

    /// The prior draw is resampled too, as half a win and half a loss with Gamma(1/2) weights.
    /// Otherwise a clean sweep, or a few like pairs, would seem certain.
    fn resampled(&self, rng: &mut Rng) -> Evidence {
        let mut ends = self.pairs;
        (1..5).for_each(|halves| ends[halves] += ends[halves - 1]);
        let mut pairs = [0; 5];
        for drawn in (0..ends[4]).map(|_| rng.random_range(0..ends[4])) {
            pairs[ends.partition_point(|&end| end <= drawn)] += 1;
        }
        let games = -rng.random_range(1e-6..0.99f64).ln();
        self.evidence(pairs, (games, games * rng.random_range(0.01..FRAC_PI_2 - 0.01).sin().powi(2)))
    }
}

/// The ratings of some players, the first of whom is at 0. Games must connect them all.
pub(crate) struct Fit {
    ratings: Vec<f64>,
    resampled: Vec<Vec<f64>>,
}

impl Fit {
    pub fn new(players: usize, pairings: &[Pairing], seed: u64) -> Self {
        let (ratings, mut rng) = (ratings(players, pairings), seeded(seed));
        let resample = |_| {
            let evidence: Vec<_> = pairings.iter().map(|pairing| pairing.resampled(&mut rng)).collect();
            most_likely(ratings.clone(), &evidence)
        };
        Self { resampled: (0..RESAMPLES).map(resample).collect(), ratings }
    }

    /// How far one player is rated above another.
    pub fn lead(&self, player: usize, over: usize) -> Estimate {
        let lead = |ratings: &Vec<f64>| (100.0 * (ratings[player] - ratings[over])).round() / 100.0;
        let mut leads: Vec<_> = self.resampled.iter().map(lead).collect();
        leads.sort_by(f64::total_cmp);
        Estimate {
            elo: lead(&self.ratings),
            interval: [leads[RESAMPLES / 40], leads[RESAMPLES - 1 - RESAMPLES / 40]],
        }
    }
}

/// The ratings of a [`Fit`], without the work of its intervals.
pub(crate) fn ratings(players: usize, pairings: &[Pairing]) -> Vec<f64> {
    let evidence: Vec<_> =
        pairings.iter().map(|pairing| pairing.evidence(pairing.pairs, (1.0, 0.5))).collect();
    most_likely(vec![0.0; players], &evidence)
}

/// Newton's method from `ratings`, with the first held where it is.
fn most_likely(mut ratings: Vec<f64>, evidence: &[Evidence]) -> Vec<f64> {
    let count = ratings.len();
    for _ in 0..200 {
        // Each row is the likelihood's curvature, and then its slope.
        let mut system = vec![vec![0.0; count + 1]; count];
        for &Evidence { players: [a, b], games, points } in evidence {
            let expected = expected_score(ratings[a] - ratings[b]);
            let (curvature, surplus) =
                (games * (expected * (1.0 - expected)).max(1e-12), points - games * expected);
            for (own, other, surplus) in [(a, b, surplus), (b, a, -surplus)] {
                system[own][own] += curvature;
                system[own][other] -= curvature;
                system[own][count] += surplus;
            }
        }
        system[0] = (0..=count).map(|column| f64::from(column == 0)).collect();
        let step = solve(system);
        let largest = step.iter().fold(0f64, |largest, each| largest.max(each.abs()));
        // Far from the peak, a whole step can overshoot.
        ratings
            .iter_mut()
            .zip(step)
            .for_each(|(rating, step)| *rating += ELO_PER_LOG_ODDS * step / largest.max(1.0));
        if largest < 1e-5 {
            break;
        }
    }
    ratings
}

/// Gauss-Jordan elimination. The matrix is diagonally dominant, so it needs no pivoting.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    let count = system.len();
    for column in 0..count {
        let pivot = system[column].clone();
        for (_, row) in system.iter_mut().enumerate().filter(|&(index, _)| index != column) {
            let factor = row[column] / pivot[column];
            row.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
        }
    }
    system.iter().enumerate().map(|(index, row)| row[count] / row[index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRUTH: [f64; 5] = [0.0, 80.0, 330.0, 400.0, 620.0];

    /// Games between near neighbours, from openings that favour one colour.
    fn simulated(pairs: usize, rng: &mut Rng) -> Vec<Pairing> {
        let neighbours = (0..5).flat_map(|a| (a + 1..5.min(a + 3)).map(move |b| [a, b]));
        let play = |players: [usize; 2]| {
            let (expected, mut counts) = (expected_score(TRUTH[players[0]] - TRUTH[players[1]]), [0; 5]);
            for _ in 0..pairs {
                let bias = rng.random::<f64>() * expected.min(1.0 - expected);
                counts[[bias, -bias]
                    .map(|bias| 2 * usize::from(rng.random_bool(expected + bias)))
                    .iter()
                    .sum::<usize>()] += 1;
            }
            Pairing { players, pairs: counts }
        };
        neighbours.map(play).collect()
    }

    #[test]
    fn two_players_are_as_far_apart_as_their_score_says() {
        // With the prior draw, that is 75.5 points of 101.
        let fit = Fit::new(2, &[Pairing { players: [1, 0], pairs: [0, 0, 25, 0, 25] }], 1);
        assert!((fit.lead(1, 0).elo - 400.0 * (75.5f64 / 25.5).log10()).abs() < 0.01);
    }

    #[test]
    fn known_ratings_are_recovered() {
        let fit = Fit::new(5, &simulated(10_000, &mut seeded(1)), 1);
        assert!(
            (0..5).all(|player| (fit.lead(player, 0).elo - TRUTH[player]).abs() < 8.0),
            "{:?}",
            fit.ratings
        );
    }

    #[test]
    fn the_intervals_cover_the_truth_about_95_percent_of_the_time() {
        let (mut rng, mut covered) = (seeded(2), 0);
        for seed in 0..250 {
            let fit = Fit::new(5, &simulated(100, &mut rng), seed);
            for (player, over) in [(1, 0), (2, 1), (4, 3), (4, 0)] {
                let [low, high] = fit.lead(player, over).interval;
                covered += usize::from((low..=high).contains(&(TRUTH[player] - TRUTH[over])));
            }
        }
        println!("{covered} of 1000");
        assert!((925..975).contains(&covered), "{covered} of 1000");
    }

    #[test]
    fn a_few_split_pairs_are_not_taken_for_certainty() {
        let [low, high] =
            Fit::new(2, &[Pairing { players: [1, 0], pairs: [0, 0, 1, 0, 0] }], 1).lead(1, 0).interval;
        assert!(low < -100.0 && high > 100.0, "{low} {high}");
    }

    #[test]
    fn a_chain_of_clean_sweeps_stays_finite_and_uncertain() {
        let sweeps: Vec<_> =
            (0..10).map(|below| Pairing { players: [below + 1, below], pairs: [0, 0, 0, 0, 50] }).collect();
        let Estimate { elo, interval: [low, high] } = Fit::new(11, &sweeps, 1).lead(10, 9);
        assert!(
            (elo - 400.0 * 201f64.log10()).abs() < 0.01 && low < elo - 100.0 && high > elo + 100.0,
            "{low} {elo} {high}"
        );
    }
}
