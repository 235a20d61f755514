//! The review of a whole game: what each move lost, and each player's sum.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use super::{
    Analyst, Effort, MoveValue, Reviewed, as_names,
    value::{as_name, rounded},
};
use crate::{
    board::Colour,
    game::{Fate, Ply},
    search::{EvaluationError, Evaluator},
};

/// A move that is worth this much without a proof may still be winning.
const AS_GOOD_AS_WON: f32 = 0.9;

/// How many of a player's worst moves are named.
const WORST: usize = 3;

/// One move, judged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct PlyReview<G: Reviewed> {
    /// Who played it.
    pub colour: Colour,
    /// The move.
    #[serde(rename = "move", serialize_with = "as_name")]
    pub square: G::Move,
    /// Its [value](MoveValue::value) for its mover.
    pub value: f32,
    /// The best move: the one played, if none is better.
    #[serde(serialize_with = "as_name")]
    pub best: G::Move,
    /// By how much the best move is better.
    pub loss: f32,
    /// Whether the value, the best move and the loss are all proven.
    pub exact: bool,
    /// Whether it was dealt rather than chosen, as in XOT. It then counts against nobody.
    pub given: bool,
    /// Every legal move, or those of the shortlist, the best first.
    pub moves: Vec<MoveValue<G::Move>>,
    /// The line of a forced win that it let go, or else nothing.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_names")]
    pub missed: Vec<G::Move>,
}

impl<G: Reviewed> PlyReview<G> {
    /// Judges a ply by the values of its position's moves, the best first. `None` if its own is not among them.
    pub fn new(ply: &Ply<G>, moves: &[MoveValue<G::Move>]) -> Option<Self> {
        let played = moves.iter().find(|each| each.square == ply.square)?;
        let best = moves.first().filter(|best| best.value > played.value).unwrap_or(played);
        Some(Self {
            colour: ply.before.mover(),
            square: ply.square,
            value: played.value,
            best: best.square,
            loss: rounded::<G>(best.value - played.value),
            exact: moves.iter().all(|each| each.exact),
            given: false,
            moves: moves.into(),
            missed: Vec::new(),
        })
    }

    /// Judges a ply with an analyst.
    pub fn by(analyst: &mut Analyst<G>, ply: &Ply<G>) -> Result<Self, EvaluationError> {
        analyst.begin(&ply.before);
        analyst.include(ply.square);
        analyst.work(&|| false)?;
        let mut judged = Self::new(ply, analyst.values()).expect("the move was included");
        match analyst.proof() {
            Some(proof) if proof.fate == Fate::Win && judged.value < AS_GOOD_AS_WON => {
                judged.missed.clone_from(&proof.line);
            }
            // A move that is not on the shortlist might be better than all that are.
            None if G::SHORTLIST.is_some() => judged.exact &= judged.value == 1.0,
            _ => {}
        }
        Ok(judged)
    }
}

/// How one side played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The moves that it chose.
    pub moves: usize,
    /// What they lost in all.
    pub loss: f32,
    /// The numbers, from 1, of up to three plies that lost the most, the worst first.
    pub worst: Vec<usize>,
}

/// A game, judged move by move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Review<G: Reviewed> {
    /// The name of its opening, if it has a common one.
    pub opening: Option<&'static str>,
    /// One for each move.
    pub plies: Vec<PlyReview<G>>,
}

impl<G: Reviewed> Review<G> {
    /// Reviews a game on the threads of rayon's current pool. `on_ply` is called as each ply is done.
    pub fn new(
        record: &G::Record,
        evaluator: &Arc<dyn Evaluator<G>>,
        effort: Effort,
        on_ply: &(dyn Fn() + Sync),
    ) -> Result<Self, EvaluationError> {
        let (history, given, opening) = G::study(record);
        let judge = |analyst: &mut Analyst<G>, (index, ply): (usize, &Ply<G>)| {
            let judged = PlyReview::by(analyst, ply)?;
            on_ply();
            Ok((index, PlyReview { given: index < given, ..judged }))
        };
        // Plies differ much in cost, so each thread takes the next as it comes free.
        let plies = history.plies().iter().enumerate().par_bridge();
        let mut plies: Vec<_> =
            plies.map_init(|| Analyst::new(evaluator.clone(), effort), judge).collect::<Result<_, _>>()?;
        plies.sort_by_key(|(index, _)| *index);
        Ok(Self { opening, plies: plies.into_iter().map(|(_, ply)| ply).collect() })
    }

    /// One side's loss and worst moves.
    pub fn summary(&self, colour: Colour) -> Summary {
        let mut own: Vec<_> =
            (1..).zip(&self.plies).filter(|(_, ply)| ply.colour == colour && !ply.given).collect();
        own.sort_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
        Summary {
            moves: own.len(),
            loss: rounded::<G>(own.iter().map(|(_, ply)| ply.loss).sum()),
            worst: own
                .iter()
                .filter(|(_, ply)| ply.loss > 0.0)
                .take(WORST)
                .map(|(number, _)| *number)
                .collect(),
        }
    }
}
