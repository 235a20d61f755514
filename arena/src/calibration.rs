//! Makes a ladder: picks its networks from many snapshots, and rates them at every thinking time.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use reversi_core::{
    game::{History, Playable, variant},
    players::{Baseline, Checkpoint, Ladder, Level, Mind, Rating, Think, Thinking},
    search::Evaluator,
};

use crate::{
    ArenaError, Score, Standings,
    any::Entrant,
    neighbours::{self, Plan, games_of},
    rating::{Fit, Pairing, ratings},
    series::Series,
};

/// Every list of entrants opens with Random, Greedy and the game's yardstick. The first two are levels.
const ANCHORS: usize = 3;
const YARDSTICK: usize = 2;
const GREEDY: usize = 1;

/// The words for the networks' levels, from the weakest.
const WORDS: [&str; 4] = ["Novice", "Skilled", "Expert", "Master"];

/// What the weakest network should score against Greedy.
const FIRST_STEP: f64 = 0.8;

/// A model that could become a level.
#[derive(Clone)]
pub struct Snapshot<G: Playable> {
    checkpoint: Checkpoint,
    evaluator: Arc<dyn Evaluator<G>>,
}

impl<G: Playable> Snapshot<G> {
    /// Loads a model for the variant of `start`.
    pub fn load_for(bytes: &[u8], start: &G) -> Result<Self, reversi_onnx::LoadError> {
        Ok(Self { evaluator: reversi_onnx::load_for(bytes, start)?, checkpoint: Checkpoint::new("", bytes)? })
    }

    /// Its network.
    pub fn evaluator(&self) -> Arc<dyn Evaluator<G>> {
        self.evaluator.clone()
    }

    /// Its checksum and origin.
    pub fn checkpoint(&self) -> &Checkpoint {
        &self.checkpoint
    }
}

/// A new ladder, and what it rests on.
#[non_exhaustive]
pub struct Calibrated {
    /// The ladder. Its models are to be kept where it says.
    pub ladder: Ladder,
    /// Every snapshot at Casual.
    pub snapshots: Standings,
    /// How the weakest network did against Greedy, at Casual.
    pub first_step: Score,
    /// The levels at every thinking time.
    pub standings: Standings,
}

/// How to calibrate. Games are kept in the folder, so that it resumes and a new model plays little but its own.
#[non_exhaustive]
pub struct Calibration<'a, G: Playable> {
    pub(crate) start: G,
    pub(crate) folder: &'a Path,
    pub(crate) openings: &'a [History<G>],
    thinking: Thinking,
    /// The games of each entrant at Max. Shorter thinking times get more.
    pub games: usize,
    /// Fixes which openings each match takes, and the players' random choices.
    pub seed: u64,
    /// How many games are played at once.
    pub jobs: usize,
}

/// Told the thinking time in hand, and how many of its games are done and due.
type Watch<'a> = &'a mut dyn FnMut(Think, usize, usize);

/// The anchors, and then some snapshots at each thinking time in turn.
struct Field<G: Playable> {
    entrants: Vec<Entrant<G>>,
    plans: Vec<Plan>,
    names: Vec<String>,
}

/// The place in a field of one of its `count` snapshots.
fn place(snapshot: usize, count: usize, think: Think) -> usize {
    ANCHORS + think as usize * count + snapshot
}

/// Four of the snapshots, from the weakest: one that scores about [`FIRST_STEP`] against Greedy,
/// the strongest, and the two that make the steps between them most alike.
fn pick(elos: &[f64], against_greedy: &[f64]) -> [usize; 4] {
    let mut order: Vec<_> = (0..elos.len()).collect();
    order.sort_by(|&a, &b| elos[a].total_cmp(&elos[b]));
    let miss = |place: &usize| (against_greedy[order[*place]] - FIRST_STEP).abs();
    let top = order.len() - 1;
    let first = (0..=top - 3).min_by(|a, b| miss(a).total_cmp(&miss(b))).expect("there are four");
    let ladders = (first + 1..top).flat_map(|low| (low + 1..top).map(move |high| [first, low, high, top]));
    let unevenness = |picks: &[usize; 4]| {
        picks.windows(2).map(|step| (elos[step[1]] - elos[step[0]]).powi(2)).sum::<f64>()
    };
    let ladders = ladders.map(|places| places.map(|place| order[place]));
    ladders.min_by(|a, b| unevenness(a).total_cmp(&unevenness(b))).expect("two lie between")
}

impl<'a, G: Playable> Calibration<'a, G> {
    /// A calibration in the variant of `start`, of networks that think so, with as many games as the game plans.
    pub fn for_start(start: &G, folder: &'a Path, openings: &'a [History<G>], thinking: Thinking) -> Self {
        Self { start: start.clone(), folder, openings, thinking, games: G::LADDER.games, seed: 1, jobs: 1 }
    }

    fn field(&self, snapshots: &[(String, &Snapshot<G>)], thinks: &[Think]) -> Result<Field<G>, ArenaError> {
        let plan = |meets_first, think: Think| Plan {
            meets_first,
            cost: think as usize,
            games: self.games.max(2) * G::LADDER.games_factor[think as usize],
        };
        let baseline = plan(0, Think::Casual);
        let baseline = Plan { games: baseline.games.max(G::LADDER.baseline_games), ..baseline };
        let anchors: [_; ANCHORS] = ["random", "greedy", G::LADDER.yardstick];
        let load = |spec| Entrant::load_for(spec, &self.start, |_| None);
        let mut field = Field {
            entrants: anchors.into_iter().map(load).collect::<Result<_, _>>()?,
            plans: vec![baseline, baseline, plan(GREEDY, Think::Casual)],
            names: anchors.map(String::from).into(),
        };
        for &think in thinks {
            let mut settings = self.thinking.settings(think);
            settings.params = G::PARAMS;
            let (simulations, nodes) = (settings.budget.most_simulations(), settings.solver_nodes);
            for (index, (name, snapshot)) in snapshots.iter().enumerate() {
                let own = field.entrants.len();
                let first = match (think, index) {
                    (Think::Casual, 0) => GREEDY,
                    (Think::Casual, _) => own - 1,
                    _ => own - snapshots.len(),
                };
                // Stored games know it by how it plays, whichever level it becomes.
                let spec = format!("sims={simulations},nodes={nodes},variety={}", settings.variety);
                let entrant = Entrant::network_for(&spec, &self.start, snapshot.evaluator(), settings);
                field.entrants.push(entrant.of_file(&snapshot.checkpoint.sha256));
                field.plans.push(plan(first, think));
                field.names.push(format!("{name},think={}", think.name()));
            }
        }
        Ok(field)
    }

    fn play<'f>(&'f self, field: &'f Field<G>, watch: Watch) -> Result<Series<'f, G>, ArenaError> {
        let mut series = Series::open(self.folder, &field.entrants, self.openings, self.seed, self.jobs)?;
        let watch = &mut |cost: usize, done, due| watch(Think::ALL[cost], done, due);
        neighbours::play(&mut series, &field.plans, watch)?;
        // Each network's step is published, but others may rank in between and get all its games.
        for (own, plan) in field.plans.iter().enumerate().skip(ANCHORS) {
            series.play(
                [own, plan.meets_first],
                self.games.max(plan.games / 4).next_multiple_of(2),
                &mut || {},
            )?;
        }
        neighbours::introduce(&mut series, &field.plans)?;
        Ok(series)
    }

    /// The standings of a field, and a way to any entrant's rating with its step over another.
    fn fit(
        &self,
        field: &Field<G>,
        series: &Series<G>,
    ) -> (Standings, impl Fn(usize, Option<usize>) -> Rating + use<G>) {
        let tallies = neighbours::tallies(series, field.names.len());
        let fit = Fit::new(field.names.len(), &Pairing::of(&tallies), self.seed);
        let standings = Standings::new(&field.names, &tallies, &fit);
        (standings, move |own, below: Option<usize>| {
            let step = below.map(|below| fit.lead(own, below));
            Rating::new(fit.lead(own, 0), step, games_of(&tallies, own) as u32)
        })
    }

    /// Rates one model at every thinking time. `company` plays at Casual, and ties it to the anchors.
    pub fn rate(
        &self,
        model: (String, &Snapshot<G>),
        company: &[(String, &Snapshot<G>)],
        watch: Watch,
    ) -> Result<Standings, ArenaError> {
        let others = company.iter().filter(|(_, other)| other.checkpoint.sha256 != model.1.checkpoint.sha256);
        let mut field = self.field(&others.cloned().collect::<Vec<_>>(), &[Think::Casual])?;
        let own = self.field(&[model], &Think::ALL)?;
        for index in ANCHORS..own.names.len() {
            field.plans.push(Plan { meets_first: field.plans.len() - 1, ..own.plans[index] });
            field.entrants.push(own.entrants[index].clone());
            field.names.push(own.names[index].clone());
        }
        Ok(self.fit(&field, &self.play(&field, watch)?).0)
    }

    /// Picks the levels' networks at Casual, and gives the first's score against Greedy.
    fn audition<'s>(
        &self,
        snapshots: &[&'s Snapshot<G>],
        watch: Watch,
    ) -> Result<([&'s Snapshot<G>; 4], Score, Standings), ArenaError> {
        let name =
            |Checkpoint { games, sha256, .. }: &Checkpoint| format!("{games} games ({})", &sha256[..8]);
        let named: Vec<_> = snapshots.iter().map(|&each| (name(&each.checkpoint), each)).collect();
        let field = self.field(&named, &[Think::Casual])?;
        let mut series = self.play(&field, watch)?;

        let (count, games) = (field.names.len(), field.plans[GREEDY].games / 4 * 2);
        let elos = ratings(count, &Pairing::of(&neighbours::tallies(&series, count))).split_off(ANCHORS);
        // A score against Greedy does not follow from ratings, so the weakest half play for theirs.
        let is_weak = |own: usize| 2 * elos.iter().filter(|&&elo| elo < elos[own]).count() < elos.len();
        let mut scores = vec![None; elos.len()];
        for own in (0..elos.len()).filter(|&own| is_weak(own)) {
            let meeting = [ANCHORS + own, GREEDY];
            series.play(meeting, games, &mut || {})?;
            let (players, tally) = series.tally(meeting, games);
            scores[own] = Some(if players == meeting { tally } else { tally.reversed() }.score());
        }
        let shares = scores.iter().map(|score| score.as_ref().map_or(f64::INFINITY, |score| score.score));
        let picks = pick(&elos, &shares.collect::<Vec<_>>());
        let first_step = scores.swap_remove(picks[0]).expect("the first pick is among the weak");
        Ok((picks.map(|pick| snapshots[pick]), first_step, self.fit(&field, &series).0))
    }

    /// Makes a ladder of Random, Greedy and four of `snapshots`, whose files it names `models/level3.onnx` and up.
    pub fn ladder(&self, snapshots: &[Snapshot<G>], watch: Watch) -> Result<Calibrated, ArenaError> {
        let mut distinct: Vec<_> = snapshots.iter().collect();
        distinct.sort_by_key(|each| (each.checkpoint.games, &each.checkpoint.sha256));
        distinct.dedup_by_key(|each| &each.checkpoint.sha256);
        if distinct.len() < WORDS.len() {
            return Err(ArenaError::TooFew { wanted: WORDS.len(), found: distinct.len() });
        }
        let (picks, first_step, snapshots) = self.audition(&distinct, watch)?;

        let named: Vec<_> = (3..).map(|number| format!("level{number}")).zip(picks).collect();
        let field = self.field(&named, &Think::ALL)?;
        let (standings, rate) = self.fit(&field, &self.play(&field, watch)?);
        let baseline = |word, baseline, rating| {
            Level::new(word, Mind::Baseline(baseline), BTreeMap::from([(Think::Casual, rating)]))
        };
        let mut levels = vec![
            baseline("Random", Baseline::Random, rate(0, None)),
            baseline("Greedy", Baseline::Greedy, rate(GREEDY, Some(0))),
        ];
        for (index, (name, snapshot)) in named.iter().enumerate() {
            let mut checkpoint = snapshot.checkpoint.clone();
            checkpoint.file = format!("models/{name}.onnx");
            let places = Think::ALL.map(|think| (think, place(index, named.len(), think)));
            let ratings = places.map(|(think, own)| (think, rate(own, Some(field.plans[own].meets_first))));
            levels.push(Level::new(WORDS[index], Mind::Network(checkpoint), ratings.into()));
        }
        let yardsticks = BTreeMap::from([(G::LADDER.yardstick.into(), rate(YARDSTICK, None))]);
        let ladder = Ladder::new(self.thinking.clone(), levels, yardsticks)?.rated_in(&variant(&self.start));
        Ok(Calibrated { ladder, snapshots, first_step, standings })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picks_start_just_above_greedy_and_climb_evenly_to_the_strongest() {
        let elos = [100.0, 300.0, 500.0, 850.0, 1000.0, 1450.0, 1700.0, 2010.0, 2000.0];
        let scores = [0.55, 0.78, 0.93, 0.99, 1.0, 1.0, 1.0, 1.0, 1.0];
        assert_eq!(pick(&elos, &scores), [1, 3, 5, 7]);
    }

    #[test]
    fn four_snapshots_are_all_picked_whatever_they_score() {
        assert_eq!(pick(&[90.0, 10.0, 200.0, 50.0], &[0.6, 0.4, 0.8, 0.5]), [1, 3, 0, 2]);
    }
}
