//! A genetic algorithm for minimax's weights.

use std::ops::ControlFlow;

use rand::{Rng as _, seq::IndexedRandom};
use rayon::prelude::*;
use reversi_engine::{Rng, players::MinimaxWeights, rules::History, seeded};

use super::{Entrant, Match, random_openings, weights_file::confine};
use crate::MatchError;

/// The best tenth live on unchanged, and a parent is the best of three drawn at random.
const ELITE_SHARE: usize = 10;
const TOURNAMENT: usize = 3;

/// The share of genes that mutate, and how far one can move: a share of its size, plus a little so that 0 can move too.
const MUTATION_RATE: f64 = 0.25;
const MUTATION_REACH: (f32, f32) = (0.5, 1.0);

/// A margin of a whole board is worth this much of a game, which tells apart those who win as often.
const MARGIN_WORTH: f64 = 0.5;

/// A population of weights. Fitness is how each does in games against the default weights.
pub struct Evolution {
    /// After a generation, the fittest come first.
    population: Vec<MinimaxWeights>,
    depth: u32,
    games: usize,
    rng: Rng,
}

fn genes(weights: &mut MinimaxWeights) -> impl Iterator<Item = &mut f32> {
    weights.squares.iter_mut().chain(weights.phases.as_flattened_mut())
}

fn mutated(mut weights: MinimaxWeights, rate: f64, rng: &mut Rng) -> MinimaxWeights {
    for gene in genes(&mut weights) {
        if rng.random_bool(rate) {
            let step = rng.random::<f32>() - rng.random::<f32>();
            *gene = confine(*gene + step * (MUTATION_REACH.0 * gene.abs() + MUTATION_REACH.1));
        }
    }
    weights
}

fn crossed(mut mother: MinimaxWeights, mut father: MinimaxWeights, rng: &mut Rng) -> MinimaxWeights {
    genes(&mut mother)
        .zip(genes(&mut father))
        .filter(|_| rng.random())
        .for_each(|(gene, other)| *gene = *other);
    mother
}

impl Evolution {
    /// `size` variants of the default weights, each to play `games` at `depth` in every generation.
    pub fn new(size: usize, depth: u32, games: usize, seed: u64) -> Self {
        let mut rng = seeded(seed);
        let population =
            (0..size.max(1)).map(|_| mutated(MinimaxWeights::default(), 1.0, &mut rng)).collect();
        Self { population, depth, games, rng }
    }

    /// Sorts the first `count` by their games from fresh openings, the same for all. Returns their mean score.
    fn rank(&mut self, count: usize, games: usize) -> Result<f64, MatchError> {
        let seed = self.rng.random();
        let openings: Vec<History> = random_openings(games.div_ceil(2), seed);
        let defaults = Entrant::minimax(MinimaxWeights::default(), self.depth);
        let measure = |&weights: &MinimaxWeights| {
            let mut discs = 0.0;
            let entrant = Entrant::minimax(weights, self.depth);
            let score = Match::new([&entrant, &defaults], &openings, games, seed).play(1, |game, _| {
                discs += f64::from(game.margin());
                ControlFlow::Continue(())
            })?;
            Ok((score.score + MARGIN_WORTH * discs / (64 * games) as f64, score.score, weights))
        };
        let mut ranked = self.population[..count].par_iter().map(measure).collect::<Result<Vec<_>, _>>()?;
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.population.iter_mut().zip(&ranked).for_each(|(place, (.., weights))| *place = *weights);
        Ok(ranked.iter().map(|(_, score, _)| score).sum::<f64>() / count as f64)
    }

    fn elite(&self) -> usize {
        self.population.len().div_ceil(ELITE_SHARE)
    }

    /// Plays a generation's games and breeds the next. Returns the generation's mean score.
    pub fn step(&mut self) -> Result<f64, MatchError> {
        let score = self.rank(self.population.len(), self.games)?;
        let (parents, places): (_, Vec<_>) = (self.population.clone(), (0..self.population.len()).collect());
        let (elite, rng) = (self.elite(), &mut self.rng);
        for child in &mut self.population[elite..] {
            let mut parent = || parents[places.choose_multiple(rng, TOURNAMENT).copied().min().unwrap_or(0)];
            let (mother, father) = (parent(), parent());
            *child = mutated(crossed(mother, father, rng), MUTATION_RATE, rng);
        }
        Ok(score)
    }

    /// The best of the elite after ten times as many games, since a generation's few leave much to luck.
    pub fn champion(mut self) -> Result<MinimaxWeights, MatchError> {
        self.rank(self.elite(), ELITE_SHARE * self.games)?;
        Ok(self.population[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_takes_each_gene_from_one_parent_and_mutation_moves_some() {
        let all = |gene| MinimaxWeights { squares: [gene; 6], phases: [[gene; 4]; 3] };
        let mut rng = seeded(1);
        let mut count = |breed: &dyn Fn(&mut Rng) -> MinimaxWeights, gene| {
            (0..100).map(|_| genes(&mut breed(&mut rng)).filter(|each| **each == gene).count()).sum::<usize>()
        };
        assert!((820..980).contains(&count(&|rng| crossed(all(1.0), all(2.0), rng), 1.0)));
        assert!((1280..1420).contains(&count(&|rng| mutated(all(0.0), MUTATION_RATE, rng), 0.0)));
    }

    #[test]
    fn selection_raises_the_populations_score() {
        let mut evolution = Evolution::new(40, 1, 40, 1);
        let scores: Vec<_> = (0..15).map(|_| evolution.step().unwrap()).collect();
        assert!(scores[12..].iter().sum::<f64>() / 3.0 > scores[0] + 0.05, "{scores:?}");
    }
}
