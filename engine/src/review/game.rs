//! The review of a whole game: what each move lost, and each player's sum.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use super::{Analyst, Effort, MoveValue, analyst::tenths, opening_name};
use crate::{
    notation::Record,
    rules::{Colour, Ply, Position, Square},
    search::{EvaluationError, Evaluator},
};

/// How many of a player's worst moves are named.
const WORST: usize = 3;

/// One placed disc, judged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlyReview {
    /// Who placed it.
    pub colour: Colour,
    /// Where.
    #[serde(rename = "move")]
    pub square: Square,
    /// The final margin for its mover, with best play after it.
    pub value: f32,
    /// The best move: the one played, if none is better.
    pub best: Square,
    /// The discs by which the best move is better.
    pub loss: f32,
    /// Whether the value, the best move and the loss are all proven.
    pub exact: bool,
    /// Whether it was dealt rather than chosen, as in XOT. It then counts against nobody.
    pub given: bool,
    /// Every legal move, the best first.
    pub moves: Vec<MoveValue>,
}

impl PlyReview {
    /// Judges a ply by the values of its position's moves, the best first. `None` if its own is not among them.
    pub fn new(ply: &Ply, moves: &[MoveValue]) -> Option<Self> {
        let played = moves.iter().find(|each| each.square == ply.square)?;
        let best = moves.first().filter(|best| best.value > played.value).unwrap_or(played);
        Some(Self {
            colour: ply.before.mover(),
            square: ply.square,
            value: played.value,
            best: best.square,
            loss: tenths(best.value - played.value),
            exact: moves.iter().all(|each| each.exact),
            given: false,
            moves: moves.into(),
        })
    }
}

/// How one side played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The moves that it chose.
    pub moves: usize,
    /// The discs that they lost in all.
    pub loss: f32,
    /// The numbers, from 1, of up to three plies that lost the most, the worst first.
    pub worst: Vec<usize>,
}

/// A game, judged move by move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The name of its opening, if it has a common one.
    pub opening: Option<&'static str>,
    /// One for each placed disc.
    pub plies: Vec<PlyReview>,
}

impl Review {
    /// Reviews a game on the threads of rayon's current pool. `on_ply` is called as each ply is done.
    pub fn new(
        record: &Record,
        evaluator: &Arc<dyn Evaluator<Position>>,
        effort: Effort,
        on_ply: &(dyn Fn() + Sync),
    ) -> Result<Self, EvaluationError> {
        let judge = |analyst: &mut Analyst, (index, ply): (usize, &Ply)| {
            let judged =
                PlyReview::new(ply, analyst.analyse(&ply.before)?).expect("every legal move has a value");
            on_ply();
            Ok((index, PlyReview { given: index < record.given, ..judged }))
        };
        // Plies differ much in cost, so each thread takes the next as it comes free.
        let plies = record.history.plies().iter().enumerate().par_bridge();
        let mut plies: Vec<_> =
            plies.map_init(|| Analyst::new(evaluator.clone(), effort), judge).collect::<Result<_, _>>()?;
        plies.sort_by_key(|(index, _)| *index);
        let opening = opening_name(&record.history).filter(|_| record.given == 0);
        Ok(Self { opening, plies: plies.into_iter().map(|(_, ply)| ply).collect() })
    }

    /// One side's loss and worst moves.
    pub fn summary(&self, colour: Colour) -> Summary {
        let mut own: Vec<_> =
            (1..).zip(&self.plies).filter(|(_, ply)| ply.colour == colour && !ply.given).collect();
        own.sort_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
        Summary {
            moves: own.len(),
            loss: tenths(own.iter().map(|(_, ply)| ply.loss).sum()),
            worst: own
                .iter()
                .filter(|(_, ply)| ply.loss > 0.0)
                .take(WORST)
                .map(|(number, _)| *number)
                .collect(),
        }
    }
}
