//! The search of one position: which move comes next, how deep, and when it is done.
//!
//! Depth is spent, not counted: a move costs the more, the less the network and the history expect of it.

use super::{
    Deepening, Tuning,
    history::{Context, History, Label, Pages},
    score::{self, Score, is_decisive, of_units},
    surprises::{Surprises, UNLISTED},
    table::Entry,
};

/// What a later move costs in any case.
const LEAST_COST: f32 = 0.1;

/// A position is not taken to lag by more.
const GREATEST_LAG: f32 = 0.4;

/// A position of no more moves is narrow.
const FEW_MOVES: usize = 12;

/// A pass gets a share of the depth, less some plies.
const PASS_DEPTH: [f32; 2] = [0.75, 2.0];

/// A candidate is its cost in steps, above its place among the moves. The best move of the last search has no steps.
const PLACE_BITS: u32 = 12;
const COST_STEPS: f32 = 1024.0;

/// What is expected of a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// It is on the best line, and its score is wanted.
    Principal,
    /// One move will be good enough.
    Cut,
    /// None will.
    All,
}

/// The question that a position is asked.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub depth: f32,
    pub alpha: Score,
    pub beta: Score,
    pub kind: Kind,
    pub context: Context,
    /// The evaluation before the last move, for the side that now moves.
    pub expected: Option<Score>,
}

/// How the move at hand is being searched.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// There is none yet: if a pass is good enough, so is some move.
    Pass,
    /// Whether it beats alpha, at this cost.
    Reduced(f32),
    /// The same at its full cost.
    Full,
    /// By how much.
    Wide,
}

/// What the frames of one thread share.
pub(super) struct Desk {
    pub history: History,
    /// Each frame's candidates: those that were tried, in that order, and then the others.
    pub candidates: Vec<u32>,
}

pub(super) struct Frame<G> {
    pub game: G,
    /// Its score is counted from the root.
    pub entry: Entry,
    call: Call,
    /// What is thought of it before any move is tried.
    standing: Score,
    best: Score,
    /// Whether that is more than was first asked for.
    has_gained: bool,
    /// Where its candidates start, and how many are done with.
    first: usize,
    tried: usize,
    /// How many moves it has, and what the one at hand costs in full.
    count: usize,
    full_cost: f32,
    stage: Stage,
}

fn label<G: Deepening>(game: &G, action: G::Move) -> Label {
    (1 + 2 * G::number(action) + game.mover() as usize) as Label
}

fn forced_cost<G: Deepening>(entry: &Entry) -> Option<f32> {
    G::TUNING.forced_cost.filter(|_| entry.surprises.is_forced())
}

/// About the natural logarithm.
fn logarithm(number: usize) -> f32 {
    ((number as f32).to_bits() - 1f32.to_bits()) as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

impl Call {
    /// What is thought of a position, and whether that is answer enough.
    #[inline]
    pub fn glance<G: Deepening>(&self, entry: &Entry) -> (Score, bool) {
        let tells = |floor: Score, ceiling: Score| {
            entry.is_floor && entry.score >= floor || entry.is_ceiling && entry.score <= ceiling
        };
        let is_principal = self.kind == Kind::Principal;
        let Tuning { safe_lead, smoothing: [smoothing, limit], keeps_proofs, .. } = G::TUNING;
        let is_deep = entry.depth >= self.depth - 0.04 || keeps_proofs && is_decisive(entry.score);
        if !is_principal && is_deep && tells(self.beta, self.alpha) {
            return (entry.score, true);
        }
        if forced_cost::<G>(entry).is_some() {
            return (entry.evaluation, false);
        }
        let limit = of_units(limit);
        let change = self.expected.map_or(0, |expected| (expected - entry.evaluation).clamp(-limit, limit));
        let smoothed = entry.evaluation + (smoothing * change as f32) as Score;
        let standing = if tells(smoothed, smoothed) { entry.score } else { smoothed };
        if self.depth <= 0.0 {
            return (standing, true);
        }
        let growth = 1.0 + score::units(standing.abs()).min(2.0);
        let is_safe = standing - of_units((safe_lead[0] + safe_lead[1] * self.depth) * growth) >= self.beta;
        if is_safe && !is_principal && !is_decisive(self.beta) && !is_decisive(standing) {
            return ((standing + self.beta) / 2, true);
        }
        (standing, false)
    }
}

impl<G: Deepening> Frame<G> {
    pub fn new(game: G, entry: Entry, call: Call, standing: Score, desk: &mut Desk) -> Self {
        let passes = call.kind != Kind::Principal
            && call.depth > G::TUNING.passes_above
            && standing >= call.beta
            && !is_decisive(call.beta)
            && call.context[0] != 0
            && game.passed().is_some();
        let (best, first, tried, stage) = (-Score::MAX, desk.candidates.len(), 0, Stage::Pass);
        let (has_gained, count, full_cost) = (false, 0, 0.0);
        let mut frame =
            Self { game, entry, call, standing, best, has_gained, first, tried, count, full_cost, stage };
        if !passes {
            frame.begin(desk);
        }
        frame
    }

    #[inline]
    fn candidate(&self, place: usize, action: G::Move, surprise: f32, history: &History) -> u32 {
        let credit =
            history.credit(Pages::new(self.call.context), label(&self.game, action), G::TUNING.credits);
        let cost = G::TUNING.surprise_cost * surprise - credit;
        let steps = if self.entry.best == Some(place as u16) { 0 } else { 1 + (cost * COST_STEPS) as u32 };
        steps << PLACE_BITS | place as u32
    }

    /// Lists the moves, or of many the likely ones, and turns to the first.
    fn begin(&mut self, desk: &mut Desk) {
        let (Desk { history, candidates }, surprises) = (&mut *desk, self.entry.surprises);
        self.count = self.game.moves().len();
        if Surprises::has_all(self.count) {
            let moves = self.game.moves().enumerate();
            candidates.extend(
                moves.map(|(place, action)| self.candidate(place, action, surprises.at(place), history)),
            );
        } else {
            let best = self.entry.best.map(usize::from).filter(|&best| best < self.count);
            let others = surprises.picks(self.count).filter(|pick| Some(pick.0) != best);
            for (place, surprise) in others.chain(best.map(|best| (best, 0.0))) {
                candidates.push(self.candidate(place, self.action(place), surprise, history));
            }
        }
        self.turn_to_next(desk);
    }

    #[cold]
    fn list_the_rest(&self, desk: &mut Desk) {
        for (place, action) in self.game.moves().enumerate() {
            if (0..self.tried).all(|rank| self.place_of(rank, desk) != place) {
                desk.candidates.push(self.candidate(place, action, UNLISTED, &desk.history));
            }
        }
    }

    /// Turns to the cheapest move that is left, unless none is worth its cost.
    fn turn_to_next(&mut self, desk: &mut Desk) -> bool {
        let (tuning, Call { depth, alpha, kind, expected, .. }) = (G::TUNING, self.call);
        // The root tries every move, and a loss is proven only by every move.
        let is_obliged = expected.is_none() || self.best < 0 && is_decisive(self.best);
        let has_run_out = self.first + self.tried == desk.candidates.len() && self.tried < self.count;
        if has_run_out && (is_obliged || tuning.surprise_cost * UNLISTED <= depth) {
            self.list_the_rest(desk);
        }
        let left = &mut desk.candidates[self.first + self.tried..];
        let Some(cheapest) = left.iter().copied().min() else { return false };
        left.swap(0, left.iter().take_while(|&&each| each != cheapest).count());
        let unlikely = (cheapest >> PLACE_BITS) as f32 / COST_STEPS;
        let share = if self.count <= FEW_MOVES { tuning.narrow_share } else { 1.0 };
        self.full_cost = forced_cost::<G>(&self.entry)
            .unwrap_or(share * tuning.full_cost + tuning.unlikely_cost * unlikely.min(1.0));
        if self.tried == 0 {
            self.stage = if kind == Kind::Principal { Stage::Wide } else { Stage::Full };
            return true;
        }
        let own = LEAST_COST + unlikely + tuning.rank_cost * logarithm(self.tried + 1);
        let lag = score::units(alpha - self.standing).clamp(0.0, GREATEST_LAG);
        let cost = own + tuning.lag_cost * lag + if kind == Kind::Cut { tuning.cut_cost } else { 0.0 };
        self.stage = if cost.min(depth) > self.full_cost { Stage::Reduced(cost) } else { Stage::Full };
        cost <= depth + tuning.overdraft || is_obliged
    }

    /// The place among the moves of the one that was tried after so many others.
    fn place_of(&self, rank: usize, desk: &Desk) -> usize {
        (desk.candidates[self.first + rank] % (1 << PLACE_BITS)) as usize
    }

    /// That of the move at hand.
    pub fn place(&self, desk: &Desk) -> usize {
        self.place_of(self.tried, desk)
    }

    fn action(&self, place: usize) -> G::Move {
        self.game.move_at(place).expect("a candidate is one of the moves")
    }

    /// The position whose score it needs next, and its question.
    pub fn ask(&self, desk: &Desk) -> (G, Call) {
        let Call { depth, alpha, beta, kind, context, .. } = self.call;
        let opposite = if kind == Kind::Cut { Kind::All } else { Kind::Cut };
        let (depth, beta, kind) = match self.stage {
            Stage::Pass => (PASS_DEPTH[0] * depth - PASS_DEPTH[1], beta, opposite),
            Stage::Reduced(cost) => (depth - cost, alpha + 1, Kind::Cut),
            Stage::Full => (depth - self.full_cost, alpha + 1, opposite),
            Stage::Wide => (depth - self.full_cost, beta, Kind::Principal),
        };
        let (game, last) = if self.stage == Stage::Pass {
            (self.game.passed().expect("it could pass"), 0)
        } else {
            let action = self.action(self.place(desk));
            (self.game.after(action), label(&self.game, action))
        };
        let expected = Some(-self.entry.evaluation);
        (game, Call { depth, alpha: -beta, beta: -alpha, kind, context: [last, context[0]], expected })
    }

    /// Whether a score would make the move at hand the best.
    pub fn is_won_by(&self, score: Score) -> bool {
        score > self.call.alpha
            && (self.stage == Stage::Wide || self.stage == Stage::Full && score >= self.call.beta)
    }

    /// Takes the answer, for its own mover, and gives its own score if it is done.
    pub fn hear(&mut self, score: Score, desk: &mut Desk) -> Option<Score> {
        let Call { depth, alpha, beta, context, .. } = self.call;
        match self.stage {
            Stage::Pass if score >= beta && !is_decisive(score) => return Some(score),
            Stage::Pass => self.begin(desk),
            Stage::Reduced(_) if score > alpha => self.stage = Stage::Full,
            Stage::Full if score > alpha && score < beta => self.stage = Stage::Wide,
            _ => {
                self.best = self.best.max(score);
                if score > alpha {
                    self.has_gained = true;
                    (self.call.alpha, self.entry.best) = (score, Some(self.place(desk) as u16));
                }
                if score >= beta {
                    for rank in 0..=self.tried {
                        let label = label(&self.game, self.action(self.place_of(rank, desk)));
                        desk.history.note(Pages::new(context), label, depth, rank == self.tried);
                    }
                }
                self.tried += 1;
                if score >= beta || !self.turn_to_next(desk) {
                    return Some(self.finish(desk));
                }
            }
        }
        None
    }

    fn finish(&mut self, desk: &mut Desk) -> Score {
        desk.candidates.truncate(self.first);
        let Call { depth, beta, kind, .. } = self.call;
        if self.best > beta && !is_decisive(self.best) && !is_decisive(beta) {
            self.best -= (G::TUNING.modesty * (self.best - beta) as f32) as Score;
        }
        if depth >= self.entry.depth - 2.0 || kind == Kind::Principal {
            (self.entry.depth, self.entry.score) = (depth, self.best);
            self.entry.is_floor = self.has_gained;
            self.entry.is_ceiling = self.best < beta;
        }
        self.best
    }
}
