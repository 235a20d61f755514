//! A game: where it started, and every move since.

use super::{Colour, IllegalMove, Position, Square, Symmetry};

/// One placed disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply<const N: usize = 8> {
    /// The position in which it was placed.
    pub before: Position<N>,
    /// Where it was placed.
    pub square: Square,
}

/// A legal game, finished or not. Passes are implied, never stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<const N: usize = 8> {
    plies: Vec<Ply<N>>,
    position: Position<N>,
}

impl<const N: usize> Default for History<N> {
    fn default() -> Self {
        Self::new(Position::start())
    }
}

impl<const N: usize> History<N> {
    /// A game that starts from `start`.
    pub fn new(start: Position<N>) -> Self {
        Self { plies: Vec::new(), position: start }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position<N> {
        self.plies.first().map_or(&self.position, |ply| &ply.before)
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position<N> {
        &self.position
    }

    /// The moves so far.
    pub fn plies(&self) -> &[Ply<N>] {
        &self.plies
    }

    /// The moves so far, run together: `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.plies.iter().map(|ply| ply.square.to_string()).collect()
    }

    /// The side that had to pass after the last move, if one did.
    pub fn passed(&self) -> Option<Colour> {
        let last = self.plies.last()?.before.mover();
        (self.position.to_move() == Some(last)).then_some(!last)
    }

    /// Plays a move for whoever places next.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let before = self.position;
        self.position = before.play(square)?;
        self.plies.push(Ply { before, square });
        Ok(())
    }

    /// The same game on a turned or mirrored board.
    pub(crate) fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |ply: &Ply<N>| Ply {
            before: ply.before.turned(symmetry),
            square: symmetry.square(ply.square, N),
        };
        Self { plies: self.plies.iter().map(turn).collect(), position: self.position.turned(symmetry) }
    }

    /// Takes back the last placed disc, if there is one.
    pub fn undo(&mut self) -> Option<Square> {
        let ply = self.plies.pop()?;
        self.position = ply.before;
        Some(ply.square)
    }
}
