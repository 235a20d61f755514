//! What a run's games are like: their length, their kinds of move, and Black's score by komi.

use std::collections::BTreeMap;

use reversi_core::{
    board::Colour,
    game::{Playable, komi},
};

use super::Plot;
use crate::{
    Metrics,
    error::Result,
    folder::{Folder, Record, Shard, rules_of},
};

pub(super) const GENERATION: &str = "generation";

/// The [kind](reversi_core::game::Rules::kind_of) of move whose use is plotted.
const LIFE: &str = "Life step";

/// The plots of the latest games take whole generations, until they have so many.
const LATEST_GAMES: usize = 20_000;

/// A point of those plots rests on at least so many games or moves.
const FEWEST: usize = 20;

/// The plies that make one point.
const PLIES_AT_A_TIME: usize = 5;

/// For each line and each place along it, in halves, a sum and a count.
#[derive(Default)]
struct Shares(BTreeMap<(String, i64), (f64, usize)>);

impl Shares {
    fn count(&mut self, line: String, place: i64, share: f64) {
        let (sum, count) = self.0.entry((line, place)).or_default();
        (*sum, *count) = (*sum + share, *count + 1);
    }

    /// In per cent, with Wilson's 95% interval if it is wanted.
    fn plot(self, mut plot: Plot, has_intervals: bool) -> Plot {
        for ((line, place), (sum, count)) in self.0.into_iter().filter(|(_, (_, count))| *count >= FEWEST) {
            let (count, z) = (count as f64, 1.96f64);
            let spread = z * (sum * (1.0 - sum / count) + z * z / 4.0).sqrt();
            let interval =
                [-spread, spread].map(|shift| 100.0 * (sum + z * z / 2.0 + shift) / (count + z * z));
            plot.add(&line, place as f64 / 2.0, 100.0 * sum / count, has_intervals.then_some(interval));
        }
        plot
    }
}

fn latest_games<G: Playable>(folder: &Folder, generation: u32) -> Result<Vec<Record<G>>> {
    let mut games = Vec::new();
    for generation in folder.shards()?.into_iter().rev().filter(|&each| each <= generation) {
        if games.len() < LATEST_GAMES {
            games.extend(Shard::read(&folder.shard(generation))?.games);
        }
    }
    Ok(games)
}

/// None for a game without a komi. The journal must not be empty.
pub(super) fn plots<G: Playable>(start: &G, folder: &Folder, journal: &[Metrics]) -> Result<Vec<Plot>> {
    if komi(start).is_none() {
        return Ok(Vec::new());
    }
    let mut length = Plot::new("length.svg", "The length of games", [GENERATION, "mean plies"]);
    let mut usage = Plot::new("life.svg", "How often Life is used", [GENERATION, "steps in a game"]);
    for (metrics, (rules, census)) in
        journal.iter().flat_map(|each| each.census.iter().map(move |rules| (each, rules)))
    {
        let (place, games) = (metrics.generation.into(), census.games as f64);
        length.add(rules, place, census.plies as f64 / games, None);
        census
            .moves
            .get(LIFE)
            .into_iter()
            .for_each(|&steps| usage.add(rules, place, steps as f64 / games, None));
    }

    let (mut scores, mut timing) = (Shares::default(), Shares::default());
    for game in latest_games::<G>(folder, journal[journal.len() - 1].generation)? {
        let plies: Vec<_> = game.steps.iter().filter_map(|step| step.ply()).collect();
        let (rules, result) =
            (rules_of(&plies[0].0), game.value().unwrap_or_default().of(Colour::Black).result);
        let komi = komi(&plies[0].0).unwrap_or_default();
        scores.count(
            rules.clone(),
            (2.0 * komi) as i64,
            if result == 0.0 { 0.5 } else { f64::from(result > 0.0) },
        );
        let has_life = journal[journal.len() - 1]
            .census
            .get(&rules)
            .is_some_and(|census| census.moves.contains_key(LIFE));
        for (position, action) in plies.iter().filter(|_| has_life) {
            let place = position.ply() / PLIES_AT_A_TIME * PLIES_AT_A_TIME + PLIES_AT_A_TIME.div_ceil(2);
            timing.count(rules.clone(), 2 * place as i64, f64::from(G::kind_of(*action) == Some(LIFE)));
        }
    }
    let komi =
        Plot::new("komi.svg", "Black's score in the latest games, with 95% intervals", ["komi", "score (%)"]);
    let when =
        Plot::new("life-by-ply.svg", "When Life is used in the latest games", ["ply", "share of moves (%)"]);
    Ok(vec![scores.plot(komi, true), usage, timing.plot(when, false), length])
}
