//! Rates entrants of very different strengths, spending their games on those who turn out to be near.

use reversi_core::game::Playable;

use crate::{
    ArenaError, Tally,
    rating::{Pairing, ratings},
    series::Series,
};

/// An entrant's games come in about this many rounds, after each of which its neighbours are found anew.
const ROUNDS: usize = 5;

/// The games between two neighbours, unless one of them is planned fewer in all.
const FEWEST_GAMES: usize = 10;

/// What is planned for the entrant at the same place in the series' list.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// An earlier entrant to meet first, which puts this one on the scale.
    pub meets_first: usize,
    /// What its games cost, as a rank that never falls along the list. Its own games are against none dearer.
    pub cost: usize,
    /// It plays until it has this many.
    pub games: usize,
}

/// Every match among the first `count` entrants that has a whole pair.
pub(crate) fn tallies<G: Playable>(series: &Series<G>, count: usize) -> Vec<([usize; 2], Tally)> {
    let meetings = (0..count).flat_map(|a| (0..a).map(move |b| [a, b]));
    let tallies = meetings.map(|meeting| series.tally_so_far(meeting));
    tallies.filter(|(_, tally)| tally.pair_counts() != [0; 5]).collect()
}

/// The games of one entrant.
pub(crate) fn games_of(tallies: &[([usize; 2], Tally)], entrant: usize) -> usize {
    let own = tallies.iter().filter(|(players, _)| players.contains(&entrant));
    own.map(|(_, tally)| tally.score().games as usize).sum()
}

/// The entrants that are rated next below and next above `own`.
fn neighbours(ratings: &[f64], own: usize) -> impl Iterator<Item = usize> + use<> {
    let mut order: Vec<_> = (0..ratings.len()).collect();
    order.sort_by(|&a, &b| ratings[a].total_cmp(&ratings[b]));
    let place = order.iter().position(|&each| each == own).expect("it is one of them");
    [place.checked_sub(1), Some(place + 1)].map(|place| order.get(place?).copied()).into_iter().flatten()
}

/// Plays until everyone has their games. `watch` is told the cost in hand, and how many of its games are done and due.
pub(crate) fn play<G: Playable>(
    series: &mut Series<G>,
    plans: &[Plan],
    watch: &mut dyn FnMut(usize, usize, usize),
) -> Result<(), ArenaError> {
    let mut count = 0;
    for class in plans.chunk_by(|a, b| a.cost == b.cost) {
        let members = count..count + class.len();
        count = members.end;
        let batch = |own: usize| 2 * plans[own].games.div_ceil(4 * ROUNDS);
        let due = class.iter().map(|plan| plan.games).sum();
        for own in members.clone().filter(|&own| own > 0) {
            series.play([own, plans[own].meets_first], batch(own), &mut || watch(class[0].cost, 0, due))?;
        }
        loop {
            let tallies = tallies(series, count);
            let had = |own: usize| games_of(&tallies, own).min(plans[own].games);
            let short = members.clone().filter(|&own| had(own) < plans[own].games);
            let Some(own) = short.min_by_key(|&own| had(own)) else { break };

            let (mut done, mut lacks) = (members.clone().map(had).sum(), plans[own].games - had(own));
            for other in neighbours(&ratings(count, &Pairing::of(&tallies)), own) {
                let more = batch(own).min(lacks);
                let played = series.tally_so_far([own, other]).1.score().games as usize;
                lacks -= more;
                series.play([own, other], (played + more).next_multiple_of(2), &mut || {
                    done += 1;
                    watch(class[0].cost, due.min(done), due);
                })?;
            }
        }
    }
    Ok(())
}

/// Plays until every two entrants that are rated next to one another have met, however few games were planned.
pub(crate) fn introduce<G: Playable>(series: &mut Series<G>, plans: &[Plan]) -> Result<(), ArenaError> {
    let due = |pair: [usize; 2]| pair.map(|own| plans[own].games).into_iter().fold(FEWEST_GAMES, usize::min);
    loop {
        let ratings = ratings(plans.len(), &Pairing::of(&tallies(series, plans.len())));
        let mut pairs =
            (0..plans.len()).flat_map(|own| neighbours(&ratings, own).map(move |other| [own, other]));
        let is_short = |&pair: &[usize; 2]| (series.tally_so_far(pair).1.score().games as usize) < due(pair);
        let Some(pair) = pairs.find(is_short) else { return Ok(()) };
        series.play(pair, due(pair).next_multiple_of(2), &mut || {})?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_of_the_scale_have_one_neighbour() {
        let of = |own| neighbours(&[0.0, 900.0, -50.0, 300.0], own).collect::<Vec<_>>();
        assert_eq!([0, 1, 2, 3].map(of), [vec![2, 3], vec![3], vec![0], vec![0, 1]]);
    }
}
