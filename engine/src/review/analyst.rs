//! The worth in discs of every legal move of a position.

use std::sync::Arc;

use serde::Serialize;

use crate::{
    rules::{Position, Square},
    search::{Budget, EvaluationError, Evaluator, NoClock, Params, Search},
    solver::{Goal, Solver},
};

/// A simulation adds a node for each move, and few positions have more moves than this.
const NODES_PER_SIMULATION: usize = 16;
const MOST_NODES: usize = 1 << 22;

const TABLE_BYTES: usize = 1 << 24;

/// How hard an [`Analyst`] works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The simulations of each move's own search.
    pub simulations: u32,
    /// Positions with at most this many empties are solved.
    pub exact_from: usize,
}

impl Default for Effort {
    fn default() -> Self {
        Self { simulations: 10_000, exact_from: 18 }
    }
}

/// What a move is worth to its mover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    #[serde(rename = "move")]
    pub square: Square,
    /// The final margin with best play after it, to a tenth of a disc.
    pub value: f32,
    /// Whether that is proven.
    pub exact: bool,
}

/// Gives each move a search of its own, since one search of the position would hardly look at the bad ones.
///
/// [`Analyst::analyse`] works in one go. A caller that must stay responsive calls [`Analyst::begin`], and then
/// [`Analyst::work`] until that is done. Pauses do not change the values.
pub struct Analyst {
    evaluator: Arc<dyn Evaluator<Position>>,
    effort: Effort,
    search: Search<Position>,
    /// Made when a position first needs it.
    solver: Option<Solver>,
    position: Position,
    /// The best first.
    values: Vec<MoveValue>,
    /// Whether the search is on the next move already.
    is_searching: bool,
}

impl Analyst {
    /// An analyst that searches with `evaluator`.
    pub fn new(evaluator: Arc<dyn Evaluator<Position>>, effort: Effort) -> Self {
        // A player gives up discs to make a win safe. Here only the discs count.
        let mut params = Params::default();
        (params.result_weight, params.margin_weight) = (0.0, MARGIN_WEIGHT);
        let (position, capacity) = (Position::start(), effort.simulations as usize);
        let search =
            Search::new(position, params, capacity.saturating_mul(NODES_PER_SIMULATION).min(MOST_NODES));
        Self { evaluator, effort, search, solver: None, position, values: Vec::new(), is_searching: false }
    }

    fn is_exact(&self) -> bool {
        self.position.empties() <= self.effort.exact_from
    }

    /// Turns to `position`.
    pub fn begin(&mut self, position: &Position) {
        (self.position, self.values, self.is_searching) = (*position, Vec::new(), false);
        if self.is_exact() {
            self.solver
                .get_or_insert_with(|| Solver::new(Some(self.evaluator.clone()), TABLE_BYTES))
                .begin(position);
        }
    }

    /// The moves that are done so far, the best first.
    pub fn values(&self) -> &[MoveValue] {
        &self.values
    }

    /// Works until every move has its value or `pause` is true, and says whether every move has.
    pub fn work(&mut self, pause: &dyn Fn() -> bool) -> Result<bool, EvaluationError> {
        let is_exact = self.is_exact();
        if let Some(solver) = self.solver.as_mut().filter(|_| is_exact) {
            solver.run(Goal::EveryMargin, u64::MAX, 1, pause)?;
            let solved = solver.moves().iter().filter(|each| each.proven.start() == each.proven.end());
            let value = |square, margin: i8| MoveValue { square, value: margin.into(), exact: true };
            self.values = solved.map(|each| value(each.square, *each.proven.start())).collect();
        } else {
            while let Some(square) = self.position.legal().iter().nth(self.values.len()) {
                let Some(value) = self.search_move(square, pause)? else { break };
                self.values.push(value);
            }
        }
        self.values.sort_by(|a, b| b.value.total_cmp(&a.value).then(a.square.cmp(&b.square)));
        Ok(self.values.len() == self.position.legal().len())
    }

    /// The value of a move, or `None` if its search is paused.
    fn search_move(
        &mut self,
        square: Square,
        pause: &dyn Fn() -> bool,
    ) -> Result<Option<MoveValue>, EvaluationError> {
        let (mover, after) = (self.position.mover(), self.position.play_unchecked(square));
        if !std::mem::replace(&mut self.is_searching, true) {
            self.search.restart(after);
        }
        // The first simulation only gives the replies their priors.
        let simulations = self.effort.simulations.max(2);
        let budget = Budget::simulations(simulations.saturating_sub(self.search.visits()));
        self.search.run(&*self.evaluator, budget, 1, &NoClock, pause)?;
        let solved = self.search.solved();
        if solved.is_none() && self.search.visits() < simulations {
            return Ok(None);
        }
        self.is_searching = false;
        let estimate = || {
            // The mean of the whole search would count the replies that it has refuted.
            let reply = self.search.best()?;
            let margin =
                reply.value?.margin.clamp((*reply.proven.start()).into(), (*reply.proven.end()).into());
            Some(if after.mover() == mover { margin } else { -margin })
        };
        let value = solved.map(|margin| margin.of(mover).into()).or_else(estimate).unwrap_or_default();
        Ok(Some(MoveValue { square, value: tenths(value), exact: solved.is_some() }))
    }

    /// The value of every move of `position`, the best first.
    pub fn analyse(&mut self, position: &Position) -> Result<&[MoveValue], EvaluationError> {
        self.begin(position);
        self.work(&|| false)?;
        Ok(&self.values)
    }
}

/// The utility of a disc, when the result has none.
const MARGIN_WEIGHT: f32 = 0.04;

/// Rounds to a tenth, and never to a negative zero.
pub(super) fn tenths(discs: f32) -> f32 {
    (discs * 10.0).round() / 10.0 + 0.0
}
