//! What a review asks of Othello: its dealt moves, its openings and its endgames.

use std::sync::Arc;

use reversi_core::review::{Endgames, Reviewed};

use super::opening_name;
use crate::{
    notation::Record,
    rules::{History, Position, Square},
    search::{EvaluationError, Evaluator},
    solver::{Goal, Solver},
};

const TABLE_BYTES: usize = 1 << 24;

/// The solver, which is made when a position first needs it.
#[derive(Default)]
pub struct LazySolver(Option<Solver>);

impl Endgames<Position> for LazySolver {
    fn begin(&mut self, position: &Position, empties: usize, network: &Arc<dyn Evaluator<Position>>) -> bool {
        let is_late = position.empties() <= empties;
        if is_late {
            self.0.get_or_insert_with(|| Solver::new(Some(network.clone()), TABLE_BYTES)).begin(position);
        }
        is_late
    }

    fn margins(&mut self, pause: &dyn Fn() -> bool) -> Result<Vec<(Square, i8)>, EvaluationError> {
        let Some(solver) = &mut self.0 else { return Ok(Vec::new()) };
        solver.run(Goal::EveryMargin, u64::MAX, 1, pause)?;
        let solved = solver.moves().iter().filter(|each| each.proven.start() == each.proven.end());
        Ok(solved.map(|each| (each.square, *each.proven.start())).collect())
    }
}

impl Reviewed for Position {
    const SHORTLIST: Option<usize> = None;
    const SIMULATIONS: u32 = 10_000;

    /// A simulation adds a node for each move, and few positions have more moves than this.
    const ROOM: usize = 16;

    type Record = Record;
    type Endgames = LazySolver;

    fn study(record: &Record) -> (&History, usize, Option<&'static str>) {
        (&record.history, record.given, opening_name(&record.history).filter(|_| record.given == 0))
    }
}
