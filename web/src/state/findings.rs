//! The values that the coach has found, and what they say of the moves that were played.

use std::collections::HashMap;

use reversi_engine::rules::{Colour, History, Ply, Position, Square};

use crate::{
    messages::{Depth, Task, Worth},
    spelling::Board,
};

/// About forty games' worth. Beyond it they are forgotten, and found again as they are needed.
const MOST_POSITIONS: usize = 2500;

/// A smaller loss is within an estimate's error, and is not called a mistake.
const MISTAKE: f32 = 2.0;
const BLUNDER: f32 = 8.0;

/// The value of each move, for the positions that have been looked at.
#[derive(Debug, Default)]
pub struct Findings(HashMap<Position, (Depth, Vec<Worth>)>);

/// One move, beside the best of its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// The move.
    pub played: Worth,
    /// The best: the one played, if none is better.
    pub best: Worth,
}

impl Judgement {
    /// The discs by which the best is better.
    pub fn loss(&self) -> f32 {
        self.best.discs - self.played.discs
    }

    /// Whether the loss is proven.
    pub fn is_exact(&self) -> bool {
        self.played.exact && self.best.exact
    }

    /// `?` for a mistake, `??` for a blunder, and nothing for any other move. It goes by the loss as that is shown.
    pub fn sign(&self) -> &'static str {
        ["", "?", "??"][[MISTAKE, BLUNDER].iter().filter(|&&step| self.loss().round() >= step).count()]
    }

    /// The loss, as in "about 3 discs".
    pub fn cost(&self) -> String {
        let discs = self.loss().round() as u32;
        format!(
            "{}{discs} disc{}",
            if self.is_exact() { "" } else { "about " },
            if discs == 1 { "" } else { "s" }
        )
    }
}

/// A value to the nearest disc, with its sign.
pub fn signed(discs: f32) -> String {
    match discs.round() as i32 {
        0 => "0".into(),
        ahead @ 1.. => format!("+{ahead}"),
        behind => format!("−{}", -behind),
    }
}

impl Findings {
    pub(super) fn add(&mut self, position: Position, depth: Depth, values: Vec<Worth>) {
        if self.0.len() >= MOST_POSITIONS {
            self.0.clear();
        }
        let depth = if values.iter().all(|each| each.exact) { Depth::Solved } else { depth };
        self.0.insert(position, (depth, values));
    }

    /// Whether `position` has been looked at so closely, or needs no look.
    pub fn has(&self, position: &Position, depth: Depth) -> bool {
        position.is_over() || self.0.get(position).is_some_and(|(own, _)| *own >= depth)
    }

    /// The task that looks so closely at `position`, unless that is done.
    pub(super) fn task(&self, position: &Position, depth: Depth) -> Option<Task> {
        (!self.has(position, depth)).then_some(Task::Appraise(Board(*position), depth))
    }

    /// The moves of `position`, the best first. None until it has been looked at.
    pub fn values(&self, position: &Position) -> &[Worth] {
        self.0.get(position).map_or(&[], |(_, values)| values)
    }

    /// The margin that `colour` can expect from `position`, and whether that is proven.
    pub fn outlook(&self, position: &Position, colour: Colour) -> Option<(f32, bool)> {
        let sign = if position.mover() == colour { 1.0 } else { -1.0 };
        let ended = position.outcome().map(|margin| (margin.of(colour).into(), true));
        let values = self.values(position);
        ended.or(values.first().map(|best| (sign * best.discs, values.iter().all(|each| each.exact))))
    }

    /// How good `square` is in `position`.
    pub fn judge(&self, position: &Position, square: Square) -> Option<Judgement> {
        let values = self.values(position);
        let played = *values.iter().find(|each| each.square == square)?;
        Some(Judgement {
            played,
            best: values.first().copied().filter(|best| best.discs > played.discs).unwrap_or(played),
        })
    }

    /// The mistakes of `colour` after the first `given` plies, the biggest first, each with its index.
    pub fn mistakes(&self, game: &History, given: usize, colour: Colour) -> Vec<(usize, Judgement)> {
        let judged = own_plies(game, given, colour)
            .filter_map(|(index, ply)| Some((index, self.judge(&ply.before, ply.square)?)));
        let mut mistakes: Vec<_> = judged.filter(|(_, judgement)| !judgement.sign().is_empty()).collect();
        mistakes.sort_by(|(_, a), (_, b)| b.loss().total_cmp(&a.loss()));
        mistakes
    }
}

/// The plies that `colour` chose, each with its index.
pub(super) fn own_plies(game: &History, given: usize, colour: Colour) -> impl Iterator<Item = (usize, &Ply)> {
    game.plies().iter().enumerate().skip(given).filter(move |(_, ply)| ply.before.mover() == colour)
}
