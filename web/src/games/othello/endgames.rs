//! Endgames: short ones for the solver alone, and long ones on demand, with a network to order the moves.

use std::{sync::Arc, time::Duration};

use reversi_engine::{
    players::random_game,
    review::Puzzle,
    rules::{History, Position, Square},
    search::{Clock, EvaluationError, Evaluator},
    seeded,
    solver::{Goal, Solver},
};

use crate::any::{
    messages::{Advice, Worth},
    worker::{self, Failure, Solved},
};

const TABLE_BYTES: usize = 1 << 22;

const LONG_TABLE_BYTES: usize = 1 << 25;

/// The solver of short endgames and that of long ones, once each has been needed.
#[derive(Default)]
pub struct Endgames(Option<Solver>, Option<Solver>);

/// The moves whose margins are known, the best first.
fn solved_moves(solver: &Solver) -> Vec<Worth<Square>> {
    let solved = solver.moves().iter().filter(|each| each.proven.start() == each.proven.end());
    let mut values: Vec<_> = solved
        .map(|each| Worth { square: each.square, discs: (*each.proven.start()).into(), exact: true })
        .collect();
    values.sort_by(|a, b| b.discs.total_cmp(&a.discs));
    values
}

fn is_short(position: &Position) -> bool {
    position.empties() <= *Puzzle::EMPTIES.end()
}

impl Endgames {
    fn solver(&mut self) -> &mut Solver {
        self.0.get_or_insert_with(|| Solver::new(None, TABLE_BYTES))
    }

    fn solve(&mut self, position: &Position, goal: Goal) -> Result<&Solver, EvaluationError> {
        let solver = self.solver();
        solver.begin(position);
        solver.run(goal, u64::MAX, 1, &|| false)?;
        Ok(solver)
    }
}

impl worker::Solver<Position> for Endgames {
    fn values(&mut self, position: &Position) -> Result<Vec<Worth<Square>>, Failure> {
        if !is_short(position) {
            return Err(format!("{} empty squares are too many for a puzzle", position.empties()).into());
        }
        Ok(solved_moves(self.solve(position, Goal::EveryMargin)?))
    }

    fn begin(&mut self, position: &Position, network: Arc<dyn Evaluator<Position>>) {
        // The old table goes first, so that the two never need memory at once.
        self.1 = None;
        self.1.insert(Solver::new(Some(network), LONG_TABLE_BYTES)).begin(position);
    }

    fn advance(&mut self, threads: usize, pause: &dyn Fn() -> bool) -> Result<Solved<Square>, Failure> {
        let solver = self.1.as_mut().ok_or("no position was begun")?;
        let had_best = solver.solved().is_some();
        let goal = if had_best { Goal::EveryMargin } else { Goal::Margin };
        let has_best = solver.run(goal, u64::MAX, threads, pause)? || had_best;
        Ok((if has_best { solved_moves(solver) } else { Vec::new() }, solver.nodes()))
    }

    fn advise(&mut self, position: &Position) -> Result<Option<Advice<Square>>, Failure> {
        if !is_short(position) {
            return Ok(None);
        }
        let best = self.solve(position, Goal::Margin)?.best();
        Ok(best.map(|best| Advice { square: best.square, result: best.proven.start().signum().into() }))
    }

    fn puzzles(&mut self, game: &History) -> Result<Vec<(Position, Square)>, Failure> {
        let mut puzzles = Vec::new();
        for position in game.plies().iter().map(|ply| ply.before) {
            let solution = Puzzle::solution_at(&position, self.solver())?;
            puzzles.extend(solution.map(|square| (position, square)));
        }
        Ok(puzzles)
    }

    /// The problems are the ends of seeded random games, from 20 empties.
    fn speed(
        number: u64,
        network: &Arc<dyn Evaluator<Position>>,
        time: Duration,
        clock: &dyn Clock,
    ) -> Result<f64, Failure> {
        let mut solver = Solver::new(Some(network.clone()), 1 << 24);
        solver.begin(random_game(40, &mut seeded(number)).position());
        let started = clock.now();
        let elapsed = || clock.now().saturating_sub(started);
        solver.run(Goal::EveryMargin, u64::MAX, 1, &|| elapsed() >= time)?;
        Ok(solver.nodes() as f64 / elapsed().as_secs_f64().max(1e-3))
    }
}
