//! The search of one position: which move comes next, how deep, and when it is done.
//!
//! Depth is spent, not counted: a move costs the more, the less the network and the history expect of it.

use super::{
    Deepening,
    history::{Context, History, Label, Pages},
    score::{self, Score, is_decisive, of_units},
    table::Entry,
};

/// What a later move costs: in any case, for each unit of surprise, and for the logarithm of its rank.
const LEAST_COST: f32 = 0.1;
const SURPRISE_COST: f32 = 0.52;
const RANK_COST: f32 = 0.4;

/// What it costs besides: where an earlier one should have cut off, and for each unit by which the position lags.
const CUT_COST: f32 = 0.3;
const LAG_COST: f32 = 2.5;
const GREATEST_LAG: f32 = 0.4;

/// The first move costs this, and none costs less. So does one that is searched again since it did well.
const FULL_COST: f32 = 0.85;

/// A later move that would overdraw the depth by more is skipped.
const OVERDRAFT: f32 = 0.5;

/// A position is not searched if it leads by this, and so much for each ply. Both grow by a share for each unit of its score.
const SAFE_LEAD: [f32; 2] = [0.055, 0.09];
const LEAD_GROWTH: f32 = 1.0;

/// A pass is tried above this depth. It gets a share of that, less some plies.
const PASSES_ABOVE: f32 = 1.5;
const PASS_DEPTH: [f32; 2] = [0.75, 2.0];

/// An evaluation is drawn this share of the way to the one before, by no more than the share of a limit. That cancels noise.
const SMOOTHING: f32 = 0.45;
const SMOOTHED: Score = of_units(0.1);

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
    stage: Stage,
}

fn label<G: Deepening>(game: &G, action: G::Move) -> Label {
    (1 + 2 * G::number(action) + game.mover() as usize) as Label
}

/// About the natural logarithm.
fn logarithm(number: usize) -> f32 {
    ((number as f32).to_bits() - 1f32.to_bits()) as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

impl Call {
    /// What is thought of a position, and whether that is answer enough.
    #[inline]
    pub fn glance(&self, entry: &Entry) -> (Score, bool) {
        let tells = |floor: Score, ceiling: Score| {
            entry.is_floor && entry.score >= floor || entry.is_ceiling && entry.score <= ceiling
        };
        let is_principal = self.kind == Kind::Principal;
        if !is_principal && entry.depth >= self.depth - 0.04 && tells(self.beta, self.alpha) {
            return (entry.score, true);
        }
        let change =
            self.expected.map_or(0, |expected| (expected - entry.evaluation).clamp(-SMOOTHED, SMOOTHED));
        let smoothed = entry.evaluation + (SMOOTHING * change as f32) as Score;
        let standing = if tells(smoothed, smoothed) { entry.score } else { smoothed };
        if self.depth <= 0.0 {
            return (standing, true);
        }
        let growth = 1.0 + LEAD_GROWTH * score::units(standing.abs()).min(2.0);
        let is_safe = standing - of_units((SAFE_LEAD[0] + SAFE_LEAD[1] * self.depth) * growth) >= self.beta;
        if is_safe && !is_principal && !is_decisive(self.beta) && !is_decisive(standing) {
            return ((standing + self.beta) / 2, true);
        }
        (standing, false)
    }
}

impl<G: Deepening> Frame<G> {
    pub fn new(game: G, entry: Entry, call: Call, standing: Score, desk: &mut Desk) -> Self {
        let passes = call.kind != Kind::Principal
            && call.depth > PASSES_ABOVE
            && standing >= call.beta
            && !is_decisive(call.beta)
            && call.context[0] != 0
            && game.passed().is_some();
        let (best, first, tried, stage) = (-Score::MAX, desk.candidates.len(), 0, Stage::Pass);
        let mut frame = Self { game, entry, call, standing, best, has_gained: false, first, tried, stage };
        if !passes {
            frame.begin(desk);
        }
        frame
    }

    /// Lists the moves, and turns to the first.
    fn begin(&mut self, desk: &mut Desk) {
        let pages = Pages::new(self.call.context);
        desk.candidates.extend(self.game.moves().enumerate().map(|(place, action)| {
            let cost = SURPRISE_COST * self.entry.surprise(place)
                - desk.history.credit(pages, label(&self.game, action));
            let steps =
                if self.entry.best == Some(place as u16) { 0 } else { 1 + (cost * COST_STEPS) as u32 };
            steps << PLACE_BITS | place as u32
        }));
        self.turn_to_next(desk);
    }

    /// Turns to the cheapest move that is left, unless none is worth its cost.
    fn turn_to_next(&mut self, desk: &mut Desk) -> bool {
        let left = &mut desk.candidates[self.first + self.tried..];
        let Some(cheapest) = left.iter().copied().min() else { return false };
        left.swap(0, left.iter().take_while(|&&each| each != cheapest).count());
        if self.tried == 0 {
            self.stage = if self.call.kind == Kind::Principal { Stage::Wide } else { Stage::Full };
            return true;
        }
        let own =
            LEAST_COST + (cheapest >> PLACE_BITS) as f32 / COST_STEPS + RANK_COST * logarithm(self.tried + 1);
        let lag = score::units(self.call.alpha - self.standing).clamp(0.0, GREATEST_LAG);
        let cost = own + LAG_COST * lag + if self.call.kind == Kind::Cut { CUT_COST } else { 0.0 };
        let is_reduced = cost > FULL_COST && self.call.depth > FULL_COST;
        self.stage = if is_reduced { Stage::Reduced(cost) } else { Stage::Full };
        let is_root = self.call.expected.is_none();
        // A loss is proven only by every move.
        cost <= self.call.depth + OVERDRAFT || is_root || self.best < 0 && is_decisive(self.best)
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
        self.game.moves().nth(place).expect("a candidate is one of the moves")
    }

    /// The position whose score it needs next, and its question.
    pub fn ask(&self, desk: &Desk) -> (G, Call) {
        let Call { depth, alpha, beta, kind, context, .. } = self.call;
        let opposite = if kind == Kind::Cut { Kind::All } else { Kind::Cut };
        let (depth, beta, kind) = match self.stage {
            Stage::Pass => (PASS_DEPTH[0] * depth - PASS_DEPTH[1], beta, opposite),
            Stage::Reduced(cost) => (depth - cost, alpha + 1, Kind::Cut),
            Stage::Full => (depth - FULL_COST, alpha + 1, opposite),
            Stage::Wide => (depth - FULL_COST, beta, Kind::Principal),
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
        if depth >= self.entry.depth - 2.0 || kind == Kind::Principal {
            (self.entry.depth, self.entry.score) = (depth, self.best);
            self.entry.is_floor = self.has_gained;
            self.entry.is_ceiling = self.best < beta;
        }
        self.best
    }
}
