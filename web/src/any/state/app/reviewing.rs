//! Which game is under review, and keeping that stored.

use reversi_core::board::Colour;

use super::{App, View};
use crate::any::{
    hosted::Hosted,
    spelling::Sheet,
    state::{Game, SavedGame, Study, store::SavedReview},
};

impl<G: Hosted> App<G> {
    pub(super) fn restore_review(&mut self) {
        if let Some(saved) = self.store.review().cloned() {
            (self.is_review_outdated, self.study) = (saved.outdated, Study::restore(saved));
        }
    }

    /// The review's tab has what was reviewed last, or the game just played if that is later.
    pub(super) fn show_review(&mut self) {
        let wants_game = self.is_review_outdated || self.study == Study::default();
        self.view = View::Review;
        if !wants_game || self.study.editor.is_some() {
            return;
        }
        match self.store.games().first().filter(|_| self.table.is_untouched()) {
            Some((_, latest)) => self.review(latest.sheet(), latest.ply),
            None if self.table.game.line.length() > 0 => self.review_table(),
            None => {}
        }
    }

    pub(super) fn review_table(&mut self) {
        let (game, mut sheet) = (&self.table.game, SavedGame::new(&self.table.game, self.now).sheet());
        if game.is_watched() {
            (sheet.black, sheet.white) = (game.name(Colour::Black), game.name(Colour::White));
        }
        self.review(sheet, game.line.ply());
    }

    pub(super) fn review(&mut self, game: Sheet<G>, ply: usize) {
        (self.study, self.view, self.panel) = (Study::new(game, ply), View::Review, None);
        self.keep_study();
    }

    /// The line that is under review already keeps its game and its names, and at the same place its editor.
    pub(super) fn review_link(&mut self, Game { line, given, .. }: Game<G>) {
        if line.whole() != self.study.line.whole() {
            self.study = Study::new(line.whole().clone().into(), 0);
        }
        if line != self.study.line {
            (self.study.line, self.study.editor) = (line, None);
        }
        self.study.game.given = self.study.game.given.max(given);
        (self.view, self.panel) = (View::Review, None);
        self.keep_study();
    }

    pub(super) fn keep_study(&mut self) {
        self.is_review_outdated = false;
        self.store.set_review(self.study.save());
    }

    pub(super) fn outdate_review(&mut self) {
        self.is_review_outdated = true;
        if let Some(saved) = self.store.review().filter(|saved| !saved.outdated).cloned() {
            self.store.set_review(SavedReview { outdated: true, ..saved });
        }
    }
}
