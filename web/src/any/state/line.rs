//! A line of play, and a place in it.

use reversi_core::game::History;

use crate::any::hosted::Hosted;

/// Moves that can be stepped through. A different move drops those ahead.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line<G: Hosted> {
    whole: History<G>,
    /// A beginning of `whole`.
    shown: History<G>,
}

impl<G: Hosted> From<History<G>> for Line<G> {
    fn from(history: History<G>) -> Self {
        Self { whole: history.clone(), shown: history }
    }
}

impl<G: Hosted> Line<G> {
    /// `whole`, after its first `ply` moves, or at its end if it has fewer.
    pub fn at(whole: History<G>, ply: usize) -> Self {
        let mut line = Self::from(whole);
        line.seek(ply);
        line
    }

    /// The moves up to the place.
    pub fn shown(&self) -> &History<G> {
        &self.shown
    }

    /// Those, and the moves ahead.
    pub fn whole(&self) -> &History<G> {
        &self.whole
    }

    /// The position at the place.
    pub fn position(&self) -> &G {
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
    pub fn next(&self) -> Option<G::Move> {
        self.whole.plies().get(self.ply()).map(|ply| ply.square)
    }

    /// Every position, from the start to the end.
    pub fn positions(&self) -> impl Iterator<Item = &G> {
        self.whole.plies().iter().map(|ply| &ply.before).chain([self.whole.position()])
    }

    pub(super) fn seek(&mut self, ply: usize) {
        self.shown = self.whole.clone();
        while self.ply() > ply {
            self.shown.undo();
        }
    }

    pub(super) fn play(&mut self, square: G::Move) -> Result<(), G::Illegal> {
        let is_ahead = self.next() == Some(square);
        self.shown.play(square)?;
        if !is_ahead {
            self.whole = self.shown.clone();
        }
        Ok(())
    }
}
