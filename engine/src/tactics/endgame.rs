//! How a network player spends its budget for the exact solver.

use std::{sync::Arc, time::Duration};

use reversi_core::game::{Progress, Prover};

use crate::{
    rules::{Position, Square},
    search::{Clock, EvaluationError, Evaluator},
    solver::{Goal, Solver},
};

/// The result of an easy position takes about `NODES_AT_0 * GROWTH^empties` nodes. Below that, nothing is tried.
const NODES_AT_0: f64 = 0.1;
const GROWTH: f64 = 2.25;

/// The share of a move's time that the solver may take, and the speed that is counted on for it.
const TIME_SHARE: f64 = 0.7;
const NODES_PER_SECOND: f64 = if cfg!(target_family = "wasm") { 1e7 } else { 2e7 };

/// The table has a byte for each node of the budget, up to this.
const LARGEST_TABLE: u64 = if cfg!(target_family = "wasm") { 1 << 24 } else { 1 << 26 };

/// The most empties at which an easy position's result fits in `nodes`.
fn reach_of(nodes: f64) -> usize {
    let needs = std::iter::successors(Some(NODES_AT_0 * GROWTH), |needed| Some(needed * GROWTH));
    needs.take_while(|&needed| needed < nodes).count()
}

/// What is left for the move at hand.
struct Allowance {
    nodes: u64,
    time: Option<Duration>,
}

pub struct Endgame<const N: usize> {
    network: Arc<dyn Evaluator<Position<N>>>,
    /// Made when a game first needs it.
    solver: Option<Solver<N>>,
    allowance: Option<Allowance>,
    cut_short_at: Option<f32>,
}

impl<const N: usize> Prover<Position<N>> for Endgame<N> {
    fn new(network: Arc<dyn Evaluator<Position<N>>>) -> Self {
        Self { network, solver: None, allowance: None, cut_short_at: None }
    }

    fn reach(time: Duration) -> usize {
        reach_of(time.as_secs_f64() * NODES_PER_SECOND)
    }

    fn cut_short_at(&self) -> Option<f32> {
        self.cut_short_at
    }

    fn forget(&mut self) {
        (self.solver, self.allowance) = (None, None);
    }

    fn begin(
        &mut self,
        position: &Position<N>,
        nodes: u64,
        move_time: Option<Duration>,
        own_time: Option<Duration>,
    ) {
        let time = move_time.map(|time| time.mul_f64(TIME_SHARE)).into_iter().chain(own_time).min();
        let expected = time.map_or(nodes, |time| nodes.min((time.as_secs_f64() * NODES_PER_SECOND) as u64));
        let is_worth_trying = position.legal().len() > 1 && position.empties() <= reach_of(expected as f64);
        self.cut_short_at = None;
        self.allowance = is_worth_trying.then_some(Allowance { nodes, time });
        if is_worth_trying {
            let table_bytes = expected.clamp(1 << 14, LARGEST_TABLE) as usize;
            self.solver
                .get_or_insert_with(|| Solver::new(Some(self.network.clone()), table_bytes))
                .begin(position);
        }
    }

    fn proven_win(&self) -> Option<Square> {
        let solver = self.solver.as_ref().filter(|_| self.allowance.is_some())?;
        solver.best().filter(|best| *best.proven.start() > 0).map(|best| best.square)
    }

    /// Proves the result first, so that a win is safe even if the margin is out of reach.
    fn think(
        &mut self,
        threads: usize,
        clock: &dyn Clock,
        pause: &dyn Fn() -> bool,
    ) -> Result<Progress<Square>, EvaluationError> {
        let (Some(solver), Some(allowance)) = (&mut self.solver, &mut self.allowance) else {
            return Ok(Progress::GaveUp);
        };
        let deadline = allowance.time.map(|time| clock.now().saturating_add(time));
        let stop = || deadline.is_some_and(|deadline| clock.now() >= deadline) || pause();
        let mut reach =
            |goal| solver.run(goal, allowance.nodes.saturating_sub(solver.nodes()), threads, &stop);
        let is_solved = reach(Goal::Result)? && reach(Goal::Margin)?;

        allowance.time = deadline.map(|deadline| deadline.saturating_sub(clock.now()));
        if !is_solved && solver.nodes() < allowance.nodes {
            if allowance.time != Some(Duration::ZERO) {
                return Ok(Progress::Paused);
            }
            self.cut_short_at = Some(solver.nodes() as f32 / allowance.nodes as f32);
        }
        self.allowance = None;
        let is_safe = is_solved || *solver.proven().start() > 0;
        Ok(solver.best().filter(|_| is_safe).map_or(Progress::GaveUp, |best| Progress::Found(best.square)))
    }
}
