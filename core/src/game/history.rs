//! A game: where it started, and every move since.

use super::Rules;
use crate::board::{Colour, Symmetry};

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply<G: Rules> {
    /// The position in which it was made.
    pub before: G,
    /// The move.
    pub square: G::Move,
}

/// A legal game, finished or not. Forced passes are implied, never stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History<G: Rules> {
    plies: Vec<Ply<G>>,
    position: G,
}

impl<G: Rules> History<G> {
    /// A game that starts from `start`.
    pub fn new(start: G) -> Self {
        Self { plies: Vec::new(), position: start }
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        self.plies.first().map_or(&self.position, |ply| &ply.before)
    }

    /// The position after the last move.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// The moves so far.
    pub fn plies(&self) -> &[Ply<G>] {
        &self.plies
    }

    /// The moves so far, as one text: `f5d6c3`.
    pub fn transcript(&self) -> String {
        let mut text = String::new();
        for ply in &self.plies {
            text += if text.is_empty() { "" } else { G::SEPARATOR };
            text += &ply.square.to_string();
        }
        text
    }

    /// The side that had to pass after the last move, if one did.
    pub fn passed(&self) -> Option<Colour> {
        let last = self.plies.last()?.before.mover();
        (self.position.to_move() == Some(last)).then_some(!last)
    }

    /// Plays a move for whoever moves next.
    pub fn play(&mut self, square: G::Move) -> Result<(), G::Illegal> {
        let after = self.position.try_move(square)?;
        self.plies.push(Ply { before: std::mem::replace(&mut self.position, after), square });
        Ok(())
    }

    /// The same game on a turned or mirrored board.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |ply: &Ply<G>| Ply {
            before: ply.before.turned(symmetry),
            square: ply.before.turned_move(ply.square, symmetry),
        };
        Self { plies: self.plies.iter().map(turn).collect(), position: self.position.turned(symmetry) }
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<G::Move> {
        let ply = self.plies.pop()?;
        self.position = ply.before;
        Some(ply.square)
    }
}
