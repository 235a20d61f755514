//! What a player proves before it searches: the shortest win by fours, so that it does not toy with a beaten opponent.

use std::{sync::Arc, time::Duration};

use reversi_core::{
    game::{Progress, Prover},
    search::{Clock, EvaluationError, Evaluator},
};

use super::fours::{Fours, Limits};
use crate::{Point, Position};

/// It tries no more fours than this, which take a fraction of a millisecond.
const MOST_NODES: u64 = 2000;

pub struct Finisher(Option<Point>);

fn shortest_win(position: &Position, nodes: u64) -> Option<Point> {
    let (lines, mover) = (&position.lines, position.mover);
    let has_four = |colour| !lines.points(colour, |windows| windows.points(windows.four)).is_empty();
    if position.outcome.is_some() || has_four(mover) || has_four(!mover) {
        return None;
    }
    let fours = lines.points(mover, |windows| windows.points(windows.three));
    let mut search = Fours::new(lines, mover, Limits { fours: 0, nodes: nodes as u32, is_thorough: true });
    while search.limits.nodes > 0 && search.limits.fours < 16 {
        search.limits.fours += 1;
        if search.wins(fours) {
            return search.line.last().copied().map(Point::of_site);
        }
    }
    None
}

impl Prover<Position> for Finisher {
    fn new(_: Arc<dyn Evaluator<Position>>) -> Self {
        Self(None)
    }

    fn forget(&mut self) {
        self.0 = None;
    }

    fn begin(&mut self, position: &Position, nodes: u64, _: Option<Duration>, _: Option<Duration>) {
        self.0 = shortest_win(position, nodes.min(MOST_NODES));
    }

    fn think(
        &mut self,
        _: usize,
        _: &dyn Clock,
        _: &dyn Fn() -> bool,
    ) -> Result<Progress<Point>, EvaluationError> {
        Ok(self.0.map_or(Progress::GaveUp, Progress::Found))
    }

    fn proven_win(&self) -> Option<Point> {
        self.0
    }
}
