//! Gomoku's files and its solver of forcing lines, for the worker.

use std::{sync::Arc, time::Duration};

use reversi_core::{
    benchmark::undecided_positions,
    game::{Fate, Forcing, History, Notation},
    search::{Clock, Evaluator},
};
use reversi_gomoku::{Point, Position};

use crate::any::{
    goban::files,
    hosted::Hosted,
    messages::{Advice, Upload, Worth},
    spelling::Spelt,
    worker::{Failure, Games, Searched, Solver},
};

/// The solver's nodes in a puzzle, and for a hint or each move of a game that is searched for puzzles.
pub(super) const PUZZLE_NODES: u64 = 100_000;
const GLANCE_NODES: u64 = 2000;

/// A shorter win is seen at once, and a longer one is no puzzle for most.
const PUZZLE_PLIES: std::ops::RangeInclusive<usize> = 5..=11;

impl Searched for Position {
    type Solver = Threats;

    const GLANCES: [u32; 2] = [5000, 150];
    const TREE_BYTES: usize = 56 << 20;

    fn games_in<'a>(upload: &'a Upload, _: &[Upload], variant: &str) -> Option<Games<'a, Self>> {
        Some(files::games_in(upload, variant, Self::is_named_in))
    }

    fn timed_positions(network: &dyn Evaluator<Self>, is_fast: bool) -> Result<Vec<Self>, Failure> {
        Ok(undecided_positions(&Self::default(), network, is_fast)?)
    }
}

#[derive(Default)]
pub struct Threats;

impl Solver<Position> for Threats {
    fn values(&mut self, position: &Position) -> Result<Vec<Worth<Point>>, Failure> {
        let solution = position.solve(PUZZLE_NODES, &|| false);
        let result = solution.fate.result();
        let discs = Position::SCALE.unit * f32::from(result.unwrap_or(0));
        Ok(vec![Worth { square: solution.best.ok_or("no move was found")?, discs, exact: result.is_some() }])
    }

    fn advise(&mut self, position: &Position) -> Result<Option<Advice<Point>>, Failure> {
        let solution = position.solve(GLANCE_NODES, &|| false);
        Ok(solution.best.filter(|_| solution.fate == Fate::Win).map(|square| Advice { square, result: 1.0 }))
    }

    fn puzzles(&mut self, game: &History<Position>) -> Result<Vec<(Position, Point)>, Failure> {
        let puzzle = |position: &Position| {
            let solution = position.solve(GLANCE_NODES, &|| false);
            let is_puzzle = solution.fate == Fate::Win && PUZZLE_PLIES.contains(&solution.line.len());
            solution.best.filter(|_| is_puzzle).map(|best| (position.clone(), best))
        };
        Ok(game.plies().iter().filter_map(|ply| puzzle(&ply.before)).collect())
    }

    /// The problems are even openings, in which it searches until it is stopped.
    fn speed(
        number: u64,
        _: &Arc<dyn Evaluator<Position>>,
        time: Duration,
        clock: &dyn Clock,
    ) -> Result<f64, Failure> {
        let (game, started) =
            (Position::read_link(Position::TIMED[number as usize % Position::TIMED.len()])?, clock.now());
        let elapsed = || clock.now().saturating_sub(started);
        let nodes = game.position().solve(u64::MAX, &|| elapsed() >= time).nodes;
        Ok(nodes as f64 / elapsed().as_secs_f64().max(1e-3))
    }
}
