//! One game of self-play, driven a leaf at a time so that many can share a batch.

use rand::{Rng as _, distr::weighted::WeightedIndex};
use rand_distr::{Gamma, StudentT};
use reversi_core::{
    Rng,
    game::{Margins, Playable, komi},
    search::{MoverValue, Params, Search},
    seeded,
};

use super::{
    curriculum::{Curriculum, Seat},
    findings::Findings,
};
use crate::{
    TrainError,
    config::{Config, SelfPlayKeys},
    error::Result,
    folder::{Record, Step, favourite},
};

/// Below this temperature, the best move is simply played.
const FROZEN: f64 = 0.02;

/// The openings that are drawn for one game before an unbalanced one will do.
const MOST_OPENINGS: u32 = 50;

/// What the search at hand is for.
enum Stage {
    /// No search is under way.
    Between,
    /// A small search that says whether an opening is balanced, with the tries that are left.
    Opening(u32),
    /// The root is being evaluated, so that it has priors to add noise to.
    Starting,
    /// A small search that only finds a move and a value.
    Fast,
    /// A full search, with the root's priors from before the noise.
    Full(Vec<f32>),
}

pub(super) struct SelfPlayGame<'a, G: Playable> {
    keys: &'a SelfPlayKeys,
    starts: Vec<G>,
    /// That of this game's variant.
    start: G,
    /// Whether this game may be resigned, or finished in haste.
    may_be_cut: bool,
    params: Params,
    search: Search<G>,
    exact: Option<Margins<G>>,
    stage: Stage,
    rng: Rng,
    /// The plies left at which one random move is due.
    random_at: Option<usize>,
    record: Record<G>,
    seat: Option<Seat<'a, G>>,
    /// Why the opponent could not go on.
    failure: Option<TrainError>,
}

impl<'a, G: Playable> SelfPlayGame<'a, G> {
    /// A board with no game on it yet.
    pub fn new(config: &'a Config, curriculum: Option<&'a Curriculum<G>>) -> Self {
        let keys = &config.selfplay;
        let capacity = Search::<G>::capacity_for(
            keys.simulations.max(keys.fast_simulations).max(keys.finish_simulations),
        );
        Self {
            keys,
            starts: config.model.starts(),
            start: G::default(),
            may_be_cut: false,
            params: config.search.params(),
            search: Search::new(G::default(), config.search.params(), capacity),
            exact: (keys.exact_empties > 0).then(G::endgames).flatten(),
            stage: Stage::Between,
            rng: seeded(0),
            random_at: None,
            record: Record::default(),
            seat: curriculum.map(Seat::new),
            failure: None,
        }
    }

    /// Starts the game that `seed` and the network fix.
    pub fn start(&mut self, seed: u64) {
        self.rng = seeded(seed);
        self.start = self.draw_variant();
        self.seat.iter_mut().for_each(|seat| seat.begin(&mut self.rng));
        // The search takes an opponent to be as strong as itself, so its verdict on such a game means little.
        self.may_be_cut = self.keys.resign_beyond.min(self.keys.finish_beyond) < 1.0
            && !self.seat.as_ref().is_some_and(Seat::plays)
            && !self.rng.random_bool(self.keys.played_out_share);
        self.stage = self.open(MOST_OPENINGS);
    }

    /// The komi has long tails, so that a network meets whatever a person may ask for.
    fn draw_variant(&mut self) -> G {
        let start =
            &self.starts[if self.starts.len() > 1 { self.rng.random_range(0..self.starts.len()) } else { 0 }];
        let Some(komi) = komi(start).filter(|_| self.keys.komi_spread > 0.0) else { return start.clone() };
        let shift = self.keys.komi_spread * self.rng.sample(StudentT::new(3.0).expect("3 is positive"));
        let komi = (2.0 * (f64::from(komi) + shift)).round() / 2.0;
        G::start_with(&format!("{},komi={komi}", start.options())).unwrap_or_else(|_| start.clone())
    }

    fn is_decided(&self, beyond: f64) -> bool {
        self.may_be_cut && beyond < 1.0 && favourite(&self.record.steps, beyond).is_some()
    }

    /// Draws an opening, which is kept without a look if no more may be tried.
    fn open(&mut self, tries: u32) -> Stage {
        let start = loop {
            let plies = self.rng.random_range(0..=self.keys.opening_plies);
            let opening = self.start.random_opening(plies, &mut self.rng);
            if opening.position().outcome().is_none() {
                let start = opening.position().clone();
                self.seat.iter_mut().for_each(|seat| seat.game = opening.clone());
                break start;
            }
        };
        let has_random_move = self.rng.random_bool(self.keys.random_move_share);
        self.random_at = has_random_move.then(|| self.rng.random_range(1..=start.plies_left().max(1)));
        self.search.restart(start);
        if tries == 0 || self.keys.opening_balance >= 1.0 {
            return Stage::Between;
        }
        self.search.grant(self.keys.fast_simulations);
        Stage::Opening(tries - 1)
    }

    /// The next position for the network, or `None` once the game is over.
    #[inline]
    pub fn next_leaf(&mut self) -> Option<G> {
        loop {
            if let Some(leaf) = self.search.next_leaf() {
                return Some(leaf);
            }
            if self.search.game().outcome().is_some()
                || self.failure.is_some()
                || self.is_decided(self.keys.resign_beyond)
            {
                return None;
            }
            self.advance();
        }
    }

    /// Takes the evaluation of the last leaf.
    #[inline]
    pub fn back_up(&mut self, priors: &[f32], value: MoverValue) {
        self.search.back_up(priors, value);
    }

    /// The game that has just ended.
    pub fn take_record(&mut self) -> Result<Record<G>> {
        let record = std::mem::take(&mut self.record);
        self.failure.take().map_or(Ok(record), Err)
    }

    fn advance(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Between) {
            Stage::Opening(tries) => {
                let value = self.search.best().and_then(|best| best.value).unwrap_or_default();
                if f64::from(value.result.abs()) <= self.keys.opening_balance {
                    Stage::Between
                } else {
                    self.open(tries)
                }
            }
            Stage::Between => self.begin_move(),
            Stage::Starting => {
                let (position, floor) = (self.search.game(), self.keys.bold_prior as f32);
                let floor = |action| if position.is_bold(action) { floor } else { 0.0 };
                let priors: Vec<_> =
                    self.search.moves().iter().map(|report| report.prior.max(floor(report.action))).collect();
                let noise = self.dirichlet(&priors);
                self.search.mix_into_priors(&noise, self.keys.noise_share as f32);
                self.search.grant(self.keys.simulations);
                Stage::Full(priors)
            }
            Stage::Fast => self.choose(&Findings::of_search(&self.search), None),
            Stage::Full(mut priors) => {
                // Moves that did not fit the root's node have priors only once the search has reached them.
                priors.extend(self.search.moves().iter().skip(priors.len()).map(|report| report.prior));
                let mut findings = Findings::of_search(&self.search);
                if self.keys.sharpness > 0.0 {
                    findings.sharpen(&self.search, &priors, &self.params, self.keys.sharpness as f32);
                }
                findings.favour_pass();
                let visited = findings.weights.iter().zip(priors).filter(|&(&share, _)| share > 0.0);
                let surprise = visited.map(|(share, prior)| share * (share / prior).ln()).sum::<f32>();
                self.choose(&findings, Some(surprise.max(0.0)))
            }
        };
    }

    fn begin_move(&mut self) -> Stage {
        match self.seat.as_mut().map_or(Ok(None), Seat::choose) {
            Ok(None) => {}
            Ok(Some(action)) => return self.play(&Findings::of_given(action), 0, None),
            Err(error) => {
                self.failure = Some(error);
                return Stage::Between;
            }
        }
        let position = self.search.game();
        let moves = position.moves().len();
        if moves == 1 {
            return self.play(&Findings::of_forced(position), 0, Some(0.0));
        }
        if let Some(margins) =
            self.exact.as_mut().filter(|_| position.plies_left() <= self.keys.exact_empties)
        {
            let findings = Findings::of_margins(position, &margins(position));
            return self.choose(&findings, Some(0.0));
        }
        if self.is_decided(self.keys.finish_beyond) {
            self.search.grant(self.keys.finish_simulations);
            return Stage::Fast;
        }
        if !self.rng.random_bool(self.keys.full_share) {
            self.search.grant(self.keys.fast_simulations);
            return Stage::Fast;
        }
        // Noise must reach the moves that a kept tree has deferred.
        if self.search.defers() {
            self.search.restart(position.clone());
        }
        self.search.grant((!self.search.is_started()).into());
        Stage::Starting
    }

    /// With `noise_shaping`, the likelier moves get more of it.
    fn dirichlet(&mut self, priors: &[f32]) -> Vec<f32> {
        let shapes: Vec<_> =
            priors.iter().map(|&prior| f64::from(prior).powf(self.keys.noise_shaping)).collect();
        let mean = shapes.iter().sum::<f64>() / shapes.len() as f64;
        let draw = |shape: &f64| {
            let gamma = Gamma::new(self.keys.noise_alpha * (shape / mean), 1.0).expect("a prior is never 0");
            self.rng.sample(gamma).max(f64::MIN_POSITIVE)
        };
        let draws: Vec<f64> = shapes.iter().map(draw).collect();
        let total: f64 = draws.iter().sum();
        draws.iter().map(|draw| (draw / total) as f32).collect()
    }

    fn choose(&mut self, findings: &Findings<G>, surprise: Option<f32>) -> Stage {
        let (Findings { weights, best, .. }, position) = (findings, self.search.game());
        let temperature = self.keys.temperature.at(position.ply() as u64);
        let choice = if self.random_at.take_if(|due| position.plies_left() <= *due).is_some() {
            self.rng.random_range(0..weights.len())
        } else if temperature > FROZEN {
            let most = weights.iter().copied().fold(0.0, f32::max);
            let weights = weights.iter().map(|&weight| f64::from(weight / most).powf(1.0 / temperature));
            WeightedIndex::new(weights).map_or(*best, |weights| self.rng.sample(weights))
        } else {
            *best
        };
        self.play(findings, choice, surprise)
    }

    /// Makes the move at `choice`. Only findings that come with their `surprise` give a policy target.
    fn play(
        &mut self,
        Findings { moves, weights, best, value }: &Findings<G>,
        choice: usize,
        surprise: Option<f32>,
    ) -> Stage {
        let position = self.search.game();
        let legal = position.legal_moves();
        let place = |action| legal.binary_search(action).expect("a search has only legal moves");
        let mut visits = Vec::new();
        if surprise.is_some() && legal.len() > 1 {
            let most = weights.iter().copied().fold(0.0, f32::max);
            visits.resize(legal.len(), 0);
            for (action, weight) in moves.iter().zip(weights) {
                // Most sharpened weights are below the first step, and chance keeps their mean.
                let rounding = if self.keys.sharpness > 0.0 { self.rng.random() } else { 0.5 };
                visits[place(action)] = (255.0 * weight / most + rounding) as u8;
            }
        }
        self.record.steps.push(Step {
            board: position.pack(),
            mover: position.mover(),
            choice: place(&moves[choice]) as u16,
            random: choice != *best,
            value: *value,
            visits,
            surprise: surprise.unwrap_or(0.0),
        });
        if let Some(seat) = &mut self.seat {
            seat.game.play(moves[choice]).expect("it is among the legal moves");
        }
        self.search.move_to(position.after(moves[choice]));
        Stage::Between
    }
}
