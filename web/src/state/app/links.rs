//! Getting to a view: by a link, by its tab, or by what was stored.

use super::{App, View};
use crate::{
    spelling::{Moves, Sheet},
    state::{
        Against, Game, Line, Offer, SavedGame, Status, Study, Tone,
        link::{self, Link},
        store::{SavedReview, Write},
    },
};

impl App {
    pub(super) fn start(&mut self, entries: Vec<Write>, fragment: &str) {
        self.follow(entries);
        let damage = self.notice.take();
        if let Some(SavedReview { game, line, ply }) = self.store.review().cloned() {
            self.study = Study::new(game, 0);
            self.study.line = Line::at(line.0, ply);
        }
        self.take_up_latest();
        self.open(fragment);
        self.notice = self.notice.take().filter(|_| self.has_bad_link || damage.is_none()).or(damage);
    }

    /// Seats the game that was last played, or else a new one with the latest choices.
    pub(super) fn take_up_latest(&mut self) {
        let (mut game, settings) = (self.table.game.clone(), self.store.settings());
        if let Some((id, saved)) = self.store.current().filter(|_| self.served.is_none()) {
            return self.seat(saved.open(game.ladder), Some(id.into()));
        }
        game.set_level(settings.level);
        (game.think, game.side) = (settings.think, settings.side);
        game.against = if self.served.is_some() { Against::Own } else { settings.against };
        self.seat(game, None);
        self.table.is_dealing = self.store.settings().balanced;
    }

    /// Takes in entries of the storage, and goes along with what another tab has done in this game.
    pub(super) fn follow(&mut self, entries: Vec<Write>) {
        let stored = |app: &Self| app.store.game(app.table.id.as_ref()?).cloned();
        let before = stored(self);
        for (key, text) in entries {
            match text.map(|text| self.store.load(&key, &text)) {
                Some(Err(fault)) => self.notice = Some(Tone::Problem.say(fault)),
                Some(Ok(())) => {}
                None => self.store.unload(&key),
            }
        }
        let moved_on = stored(self).filter(|saved| Some(saved) != before.as_ref());
        let game = moved_on.map(|saved| saved.open(self.table.game.ladder.clone()));
        // The tab in which the person moved is the one whose opponent answers.
        if let Some(game) = game.filter(|game| game.status() != Status::Thinking) {
            self.seat(game, self.table.id.clone());
        }
    }

    pub(super) fn open(&mut self, fragment: &str) {
        match link::read(fragment, self.table.game.ladder.clone(), self.table.game.seed) {
            Err(error) => {
                self.has_bad_link = true;
                self.notice = Some(Tone::Problem.say(format!("That link could not be opened: {error}.")));
            }
            Ok(Link { view: View::Play, game, names_game: true }) => self.visit(game),
            Ok(Link { view: View::Review, game, names_game: true }) => {
                // The line that is under review already keeps its game and its names.
                if game.line.whole() != self.study.line.whole() {
                    self.study =
                        Study::new(Sheet { given: game.given, ..game.line.whole().clone().into() }, 0);
                }
                (self.study.line, self.study.editor) = (game.line, None);
                (self.view, self.panel) = (View::Review, None);
            }
            Ok(Link { view, .. }) => (self.view, self.panel) = (view, None),
        }
    }

    /// Seats a game from elsewhere, or the stored game that it is. The game in progress stays stored.
    pub(super) fn visit(&mut self, game: Game) {
        let (ladder, address) = (game.ladder.clone(), link::write(&game));
        let is_it = |(_, saved): &(&str, &SavedGame)| {
            saved.ply == game.line.ply()
                && (saved.ply > 0 || saved.seed == game.seed)
                && link::write(&saved.open(ladder.clone())) == address
        };
        let stored = self.store.current().into_iter().chain(self.store.games()).find(is_it);
        let (id, game) = match stored {
            Some((id, saved)) => (Some(id.to_owned()), saved.open(ladder.clone())),
            None => (None, game.clone()),
        };
        let left = self
            .store
            .current()
            .filter(|(left, saved)| Some(*left) != id.as_deref() && saved.outcome().is_none());
        if let Some((left, _)) = left {
            self.notice =
                Some(Tone::Aside.say("Your unfinished game is kept.").offering(Offer::Resume(left.into())));
        }
        if game.against == Against::Own && self.own_model().is_none() {
            self.notice = Some(
                Tone::Aside.say("That game’s own model is not on this device, so a level plays instead."),
            );
        }
        self.seat(game, id);
        (self.view, self.panel) = (View::Play, None);
    }

    pub(super) fn show(&mut self, view: View) {
        let has_nothing = self.study == Study::default() && self.table.game.line.ply() > 0;
        match view {
            View::Review if has_nothing => self.review_table(),
            View::Learn if self.view == View::Learn => self.lesson = None,
            _ => self.view = view,
        }
    }

    pub(super) fn review_table(&mut self) {
        let game = SavedGame::new(&self.table.game, self.now);
        self.review(game.sheet(), game.ply);
    }

    pub(super) fn review(&mut self, game: Sheet, ply: usize) {
        (self.study, self.view, self.panel) = (Study::new(game, ply), View::Review, None);
        self.keep_study();
    }

    pub(super) fn keep_study(&mut self) {
        let Study { game, line, .. } = &self.study;
        self.store.set_review(SavedReview {
            game: game.clone(),
            line: Moves(line.whole().clone()),
            ply: line.ply(),
        });
    }

    /// The fragment for the address bar. A bad link stays there, to be mended, until the person goes on.
    pub fn link(&self) -> Option<String> {
        (!self.has_bad_link).then(|| match self.view {
            View::Play => link::write(&self.table.game),
            View::Review => self.study.link(),
            View::Learn => "#view=learn".into(),
        })
    }
}
