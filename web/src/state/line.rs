//! A line of play, and a place in it.

use reversi_engine::rules::{History, IllegalMove, Position, Square};

/// Moves that can be stepped through. A different move drops those ahead.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    whole: History,
    /// A beginning of `whole`.
    shown: History,
}

impl From<History> for Line {
    fn from(history: History) -> Self {
        Self { whole: history.clone(), shown: history }
    }
}

impl Line {
    /// `whole`, after its first `ply` moves, or at its end if it has fewer.
    pub fn at(whole: History, ply: usize) -> Self {
        let mut line = Self::from(whole);
        line.seek(ply);
        line
    }

    /// The moves up to the place.
    pub fn shown(&self) -> &History {
        &self.shown
    }

    /// Those, and the moves ahead.
    pub fn whole(&self) -> &History {
        &self.whole
    }

    /// The position at the place.
    pub fn position(&self) -> &Position {
        self.shown.position()
    }

    /// How many moves lie behind.
    pub fn ply(&self) -> usize {
        self.shown.plies().len()
    }

    /// How many moves there are in all.
    pub fn length(&self) -> usize {
        self.whole.plies().len()
    }

    /// The move ahead, if there is one.
    pub fn next(&self) -> Option<Square> {
        self.whole.plies().get(self.ply()).map(|ply| ply.square)
    }

    /// Every position, from the start to the end.
    pub fn positions(&self) -> impl Iterator<Item = &Position> {
        self.whole.plies().iter().map(|ply| &ply.before).chain([self.whole.position()])
    }

    pub(super) fn seek(&mut self, ply: usize) {
        self.shown = self.whole.clone();
        while self.ply() > ply {
            self.shown.undo();
        }
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let is_ahead = self.next() == Some(square);
        self.shown.play(square)?;
        if !is_ahead {
            self.whole = self.shown.clone();
        }
        Ok(())
    }
}
