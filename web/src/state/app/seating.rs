//! Which game is on the board: a new one, a stored one, or one from elsewhere.

use reversi_engine::notation::read_game;

use super::{App, Asset, Effect, View, files::Download};
use crate::state::{Against, Game, Line, Offer, SavedGame, Tone, game::DEALT_PLIES, link, store::Marks};

impl App {
    /// Puts a game on the board. The chosen level stands in for a model that is not on this device.
    fn seat(&mut self, mut game: Game, id: Option<String>, marks: Marks) {
        if game.against == Against::Own && self.own_model().is_none() {
            game.against = Against::Level;
        }
        self.tap = None;
        self.table.seat(game, id, marks);
    }

    /// Whether there is such a game.
    pub(super) fn seat_stored(&mut self, id: &str) -> bool {
        let Some(kept) = self.store.kept(id) else { return false };
        let game = kept.game.open(self.table.game.ladder.clone());
        let marks = kept.marks.clone().unwrap_or_else(|| Marks::guess(&game, 0, kept.is_joined()));
        self.seat(game, Some(id.into()), marks);
        true
    }

    /// A new game between the players at the table.
    pub(super) fn seat_new(&mut self) {
        let mut game = self.table.game.clone();
        (game.line, game.given, game.seed) = (Line::default(), 0, game.seed.wrapping_add(1));
        self.seat(game, None, Marks { born: self.now, ..Marks::default() });
        self.table.is_dealing = self.store.settings().balanced;
    }

    /// A new game between the players that were chosen last.
    pub(super) fn seat_chosen(&mut self) {
        let (game, settings) = (&mut self.table.game, self.store.settings());
        game.set_level(settings.level);
        (game.think, game.side) = (settings.think, settings.side);
        game.against = if self.served.is_some() { Against::Own } else { settings.against };
        self.seat_new();
    }

    /// Seats the game that was last played, or else a new one.
    pub(super) fn take_up_latest(&mut self) {
        let current = self.store.current().filter(|_| self.served.is_none()).map(|(id, _)| id.to_owned());
        if !current.is_some_and(|id| self.seat_stored(&id)) {
            self.seat_chosen();
        }
    }

    pub(super) fn new_game(&mut self) {
        self.seat_new();
        self.store.set_current(None);
    }

    /// Seats a game from elsewhere, or the stored game that it is. The game in progress stays stored.
    pub(super) fn visit(&mut self, game: Game) {
        let (ladder, address) = (game.ladder.clone(), link::write(&game));
        let is_it = |(_, saved): &(&str, &SavedGame)| {
            saved.ply == game.line.ply()
                && (saved.ply > 0 || saved.seed == game.seed)
                && link::write(&saved.open(ladder.clone())) == address
        };
        let current = self.store.current();
        let id = current.into_iter().chain(self.store.games()).find(is_it).map(|(id, _)| id.to_owned());
        if let Some((left, _)) =
            current.filter(|(left, saved)| Some(*left) != id.as_deref() && saved.outcome().is_none())
        {
            self.offer_way_back(left.into());
        }
        if game.against == Against::Own && self.own_model().is_none() {
            self.notice = Some(
                Tone::Aside.say("That game’s own model is not on this device, so a level plays instead."),
            );
        }
        if !id.is_some_and(|id| self.seat_stored(&id)) {
            self.seat_visitor(game);
        }
        (self.view, self.panel) = (View::Play, None);
    }

    /// A game that is not stored begins here if it has no move but a dealt opening and the opponent's first.
    fn seat_visitor(&mut self, game: Game) {
        let is_begun = game.chosen().any(|colour| game.is_person(colour));
        let is_doubted = !is_begun && game.given == DEALT_PLIES;
        let marks = Marks::guess(&game, self.now, is_begun || game.given > 0);
        self.seat(game, None, marks);
        self.table.is_doubted = is_doubted;
        if is_begun {
            self.outdate_review();
        }
    }

    pub(super) fn offer_way_back(&mut self, id: String) {
        self.notice = Some(Tone::Aside.say("Your unfinished game is kept.").offering(Offer::Resume(id)));
    }

    /// The balanced openings, a line each. They are fetched when they are first asked for.
    fn openings(&mut self) -> Option<Vec<&str>> {
        self.effects.extend(self.openings.begin().then_some(Effect::Fetch(Asset::Openings)));
        let Download::Ready(text) = &self.openings else { return None };
        Some(text.lines().collect())
    }

    /// Gives a game that waits for a balanced opening one, as soon as the list is here.
    pub(super) fn deal(&mut self) {
        if !self.table.is_dealing {
            return;
        }
        // The seeds of one visit are consecutive, and a prime spreads them over the list.
        let draw = self.table.game.seed.wrapping_mul(7919) as usize;
        let Some(lines) = self.openings() else { return };
        match lines.get(draw % lines.len().max(1)).and_then(|line| read_game(line).ok()) {
            Some(opening) => {
                (self.table.game.given, self.table.game.line) = (opening.plies().len(), opening.into());
                self.table.is_dealing = false;
            }
            None => self.openings = Download::Failed("openings.txt is not a list of openings".into()),
        }
    }

    /// Lets a link's game count if its given moves are in the list. A link could call any moves dealt.
    pub(super) fn confirm_opening(&mut self) {
        if !self.table.is_doubted {
            return;
        }
        let moves = self.table.game.dealt().transcript();
        if let Some(is_listed) = self.openings().map(|lines| lines.contains(&moves.as_str())) {
            (self.table.is_doubted, self.table.marks.joined) = (false, !is_listed);
            self.keep_game();
        }
    }

    pub(super) fn resume(&mut self, id: &str) {
        match self.store.kept(id) {
            Some(kept) if kept.is_finished() => self.review(kept.game.sheet(), usize::MAX),
            Some(_) => {
                self.seat_stored(id);
                self.store.set_current(Some(id.into()));
                self.outdate_review();
                (self.view, self.panel) = (View::Play, None);
            }
            None => self.bring_back(id),
        }
    }

    pub(super) fn delete(&mut self, id: &str) {
        self.store.delete(id);
        if self.table.id.as_deref() == Some(id) {
            self.seat_new();
        }
        self.notice = Some(Tone::Aside.say("The game is deleted.").offering(Offer::Resume(id.into())));
    }

    /// A game that was being played returns to the board, if no other has taken its place.
    pub(super) fn bring_back(&mut self, id: &str) {
        if self.store.bring_back(id) {
            if self.table.is_untouched() && self.store.current().is_some_and(|(current, _)| current == id) {
                self.seat_stored(id);
            }
            self.notice = Some(Tone::Notice.say("The game is back."));
        }
    }

    pub(super) fn play_on(&mut self) {
        let mut game = self.table.game.clone();
        game.line = self.study.line.shown().clone().into();
        (game.given, game.side, game.seed) =
            (game.line.ply(), game.line.position().mover(), game.seed.wrapping_add(1));
        self.visit(game);
    }
}
