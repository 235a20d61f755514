//! Which game is on the board: a new one, a stored one, or one from elsewhere.

use reversi_core::game::History;

use super::{App, Asset, Effect, View, files::Download};
use crate::any::state::store::seat;
use crate::any::state::{Against, Game, Offer, SavedGame, Terms, Tone, link, store::Marks};
use crate::any::{
    custom::{Brain, Custom},
    hosted::Hosted,
};

impl<G: Hosted> App<G> {
    /// Puts a game on the board. The chosen level stands in for a model that is not on this device.
    fn seat(&mut self, mut game: Game<G>, id: Option<String>, marks: Marks) {
        if self.lacks_model(&game) {
            (game.against, game.terms.custom) = (Against::Level, None);
        }
        let level = game.level();
        for player in
            game.terms.players().filter(|player| player.brain == Brain::Own && self.own_model().is_none())
        {
            player.brain = Brain::Level(level);
        }
        self.tap = None;
        self.table.seat(game, id, marks);
    }

    fn lacks_model(&self, game: &Game<G>) -> bool {
        game.against == Against::Own && game.terms.needs_own_model() && self.own_model().is_none()
    }

    /// Whether there is such a game.
    pub(super) fn seat_stored(&mut self, id: &str) -> bool {
        let Some(kept) = self.store.kept(id) else { return false };
        let game = kept.open(self.table.game.ladder.clone());
        let marks = kept.marks.clone().unwrap_or_else(|| Marks::guess(&game, 0, kept.is_joined()));
        self.seat(game, Some(id.into()), marks);
        true
    }

    /// The rung that should give the person an even game.
    pub(super) fn even_opponent(&self) -> Custom {
        let ladder = &self.table.game.ladder;
        let rating = self.store.ratings(ladder).last().map_or(0.0, |latest| latest.rating);
        Custom::matched(ladder.rung_near(rating as i32).elo)
    }

    /// A new game between the players at the table.
    pub(super) fn seat_new(&mut self) {
        let mut game = self.table.game.clone();
        let handicap = game.terms.handicap.filter(|_| game.against != Against::Friend);
        let line = History::new(
            game.line.position().variant_start().with_handicap(game.side, handicap.unwrap_or(0)),
        )
        .into();
        for custom in game.terms.custom.iter_mut().filter(|custom| custom.brain == Brain::Matched) {
            *custom = self.even_opponent();
        }
        (game.line, game.given, game.seed, game.terms) =
            (line, 0, game.seed.wrapping_add(1), game.terms.afresh());
        self.seat(game, None, Marks { born: self.now, ..Marks::default() });
        self.table.is_dealing = self.store.settings().balanced && handicap.is_none();
    }

    /// A new game between the players that were chosen last.
    pub(super) fn seat_chosen(&mut self) {
        let (game, settings) = (&mut self.table.game, self.store.settings());
        game.set_level(settings.level);
        (game.think, game.side) = (settings.think, seat::<G>(settings.side));
        game.against = if self.served.is_some() { Against::Own } else { settings.against };
        let choices = self.store.choices();
        (game.line, game.terms) = (History::new(G::start_of(&choices.variant)).into(), choices.terms.clone());
        game.terms.custom.take_if(|_| self.served.is_some());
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
    pub(super) fn visit(&mut self, game: Game<G>) {
        let (ladder, address) = (game.ladder.clone(), link::write(&game));
        let is_it = |(id, saved): &(&str, &SavedGame<G>)| {
            saved.ply == game.line.ply()
                && (saved.ply > 0 || saved.seed == game.seed)
                && self.store.kept(id).is_some_and(|kept| link::write(&kept.open(ladder.clone())) == address)
        };
        let current = self.store.current();
        let id = current.into_iter().chain(self.store.games()).find(is_it).map(|(id, _)| id.to_owned());
        if let Some((left, _)) =
            current.filter(|(left, _)| Some(*left) != id.as_deref() && !self.store.is_finished(left))
        {
            self.offer_way_back(left.into());
        }
        if self.lacks_model(&game) {
            self.notice = Some(Tone::Aside.say(say::model_elsewhere()));
        }
        if !id.is_some_and(|id| self.seat_stored(&id)) {
            self.seat_visitor(game);
        }
        (self.view, self.panel) = (View::Play, None);
    }

    /// A game that is not stored begins here if it has no move but a dealt opening and the opponent's first.
    fn seat_visitor(&mut self, game: Game<G>) {
        let is_begun = game.chosen().any(|colour| game.is_person(colour));
        let is_doubted = !is_begun && G::DEALT.contains(&game.given);
        let marks = Marks::guess(&game, self.now, is_begun || game.given > 0);
        self.seat(game, None, marks);
        self.table.is_doubted = is_doubted;
        if is_begun {
            self.outdate_review();
        }
    }

    pub(super) fn offer_way_back(&mut self, id: String) {
        self.notice = Some(Tone::Aside.say(say::game_kept()).offering(Offer::Resume(id)));
    }

    /// The balanced openings of the table's variant. They are fetched when they are first asked for.
    fn openings(&mut self) -> Option<Vec<&str>> {
        self.effects.extend(self.openings.begin().then_some(Effect::Fetch(Asset::Openings)));
        let Download::Ready(text) = &self.openings else { return None };
        let options = self.table.game.line.position().options();
        let own = |line| match str::split_once(line, ' ').filter(|_| !G::VARIANTS.is_empty()) {
            Some((variant, moves)) => (variant == options).then_some(moves),
            None => Some(line),
        };
        Some(text.lines().filter_map(own).collect())
    }

    /// Gives a game that waits for a balanced opening one, as soon as the list is here.
    pub(super) fn deal(&mut self) {
        if !self.table.is_dealing {
            return;
        }
        // The seeds of one visit are consecutive, and a prime spreads them over the list.
        let draw = self.table.game.seed.wrapping_mul(7919) as usize;
        let variant = self.table.game.line.position().options().replace(',', "&");
        let Some(lines) = self.openings() else { return };
        let line = lines.get(draw % lines.len().max(1));
        match line.and_then(|moves| G::read_link(&format!("{variant}&moves={moves}")).ok()) {
            // A link may have brought a variant that the page does not offer.
            None if lines.is_empty() && !G::VARIANTS.is_empty() => self.table.is_dealing = false,
            Some(opening) => {
                (self.table.game.given, self.table.game.line) = (opening.plies().len(), opening.into());
                self.table.is_dealing = false;
            }
            None => self.openings = Download::Failed(format!("{} is not a list of openings", G::OPENINGS)),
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
        self.notice = Some(Tone::Aside.say(say::game_deleted()).offering(Offer::Resume(id.into())));
    }

    /// A game that was being played returns to the board, if no other has taken its place.
    pub(super) fn bring_back(&mut self, id: &str) {
        if self.store.bring_back(id) {
            if self.table.is_untouched() && self.store.current().is_some_and(|(current, _)| current == id) {
                self.seat_stored(id);
            }
            self.notice = Some(Tone::Notice.say(say::game_back()));
        }
    }

    pub(super) fn play_on(&mut self) {
        let mut game = self.table.game.clone();
        game.line = self.study.line.shown().clone().into();
        game.terms = Terms { stand_in: None, ..game.terms.afresh() };
        (game.given, game.side, game.seed) =
            (game.line.ply(), game.line.position().mover(), game.seed.wrapping_add(1));
        self.visit(game);
    }
}
