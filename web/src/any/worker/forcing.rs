//! The solver of a game that has forcing lines.

use std::{sync::Arc, time::Duration};

use reversi_core::{
    game::{Fate, Forcing, History},
    search::{Clock, Evaluator},
};

use super::{Failure, Solver};
use crate::any::{
    hosted::Hosted,
    messages::{Advice, Worth},
};

/// The solver's nodes for a hint, and for each move of a game that is searched for puzzles.
const GLANCE_NODES: u64 = 2000;

/// A win of more plies is no puzzle for most.
const LONGEST_PUZZLE: usize = 11;

/// It takes so many `NODES` over a puzzle.
#[derive(Default)]
pub struct Threats<const NODES: u64>;

impl<G: Hosted + Forcing, const NODES: u64> Solver<G> for Threats<NODES> {
    fn values(&mut self, position: &G) -> Result<Vec<Worth<G::Move>>, Failure> {
        let solution = position.solve(NODES, &|| false);
        let result = solution.fate.result();
        let discs = G::SCALE.unit * f32::from(result.unwrap_or(0));
        Ok(vec![Worth { square: solution.best.ok_or("no move was found")?, discs, exact: result.is_some() }])
    }

    fn advise(&mut self, position: &G) -> Result<Option<Advice<G::Move>>, Failure> {
        let solution = position.solve(GLANCE_NODES, &|| false);
        Ok(solution.best.filter(|_| solution.fate == Fate::Win).map(|square| Advice { square, result: 1.0 }))
    }

    fn puzzles(&mut self, game: &History<G>) -> Result<Vec<(G, G::Move)>, Failure> {
        let puzzle = |position: &G| {
            let solution = position.solve(GLANCE_NODES, &|| false);
            let is_puzzle = solution.fate == Fate::Win
                && (G::PUZZLE_PLIES..=LONGEST_PUZZLE).contains(&solution.line.len());
            solution.best.filter(|_| is_puzzle).map(|best| (position.for_puzzle(), best))
        };
        Ok(game.plies().iter().filter_map(|ply| puzzle(&ply.before)).collect())
    }

    /// The problems are even openings, in which it searches until it is stopped.
    fn speed(
        number: u64,
        _: &Arc<dyn Evaluator<G>>,
        time: Duration,
        clock: &dyn Clock,
    ) -> Result<f64, Failure> {
        let (game, started) = (G::read_link(G::TIMED[number as usize % G::TIMED.len()])?, clock.now());
        let elapsed = || clock.now().saturating_sub(started);
        let nodes = game.position().solve(u64::MAX, &|| elapsed() >= time).nodes;
        Ok(nodes as f64 / elapsed().as_secs_f64().max(1e-3))
    }
}
