//! The playing view's actions, and keeping its game stored.

use reversi_core::{board::Colour, game::History};

use super::{App, SetUp, Sound};
use crate::any::{
    hosted::Hosted,
    messages::Choice,
    state::{
        Against, Game, Line, Settings, Status, TableAction, Tone,
        store::{Choices, seat},
    },
};

impl<G: Hosted> App<G> {
    pub(super) fn at_table(&mut self, action: TableAction) {
        match action {
            TableAction::NewGame => self.new_game(),
            TableAction::Side(side) => {
                self.table.game.terms.stand_in = None;
                self.choose_side(side);
            }
            TableAction::Level(level) => self.choose_opponent(|game| {
                game.set_level(level);
                (game.against, game.terms.custom, game.terms.stand_in) = (Against::Level, None, None);
            }),
            TableAction::Own if self.own_model().is_none() => {}
            TableAction::Own => self.choose_opponent(|game| {
                (game.against, game.terms.custom, game.terms.stand_in) = (Against::Own, None, None);
            }),
            TableAction::Think(think) => self.choose_opponent(|game| game.think = think),
            TableAction::Undo => self.go_to(self.table.game.undo_ply()),
            TableAction::Redo => self.go_to(self.table.game.redo_ply()),
            TableAction::Hint => {
                self.coach.retry();
                self.table.ask_for_hint();
            }
            TableAction::MoveNow => {
                let news = self.opponent.hurry();
                self.hear(news);
            }
        }
    }

    pub(super) fn match_me(&mut self) {
        let even = self.even_opponent();
        self.choose_opponent(|game| {
            (game.against, game.terms.custom, game.terms.stand_in) = (Against::Own, Some(even), None)
        });
    }

    pub(super) fn begin(&mut self, SetUp { side, balanced, variant, terms }: SetUp) {
        let game = self.table.change();
        game.against = match game.against {
            _ if terms.custom.is_some() => Against::Own,
            Against::Own if game.terms.custom.is_some() => Against::Level,
            unchanged => unchanged,
        };
        (game.line, game.terms) = (History::new(G::start_of(&variant)).into(), terms);
        self.store.set_settings(Settings { balanced, ..self.store.settings().clone() });
        self.choose_side(side);
        self.panel = None;
    }

    fn choose_side(&mut self, side: Option<Colour>) {
        let game = self.table.change();
        game.side = side.unwrap_or(game.side);
        game.against = match (side, game.against) {
            (None, _) => Against::Friend,
            (_, Against::Friend) => Against::Level,
            (_, unchanged) => unchanged,
        };
        self.remember_players();
        self.new_game();
    }

    /// A finished game keeps its opponent and two people keep their game, so another opponent gets a new one.
    fn choose_opponent(&mut self, choose: impl FnOnce(&mut Game<G>)) {
        let mut game = self.table.game.clone();
        choose(&mut game);
        let is_over = game.line.whole().position().outcome().is_some()
            || game.terms.loser.is_some()
            || self.table.game.is_watched();
        let parts_friends = self.table.game.against == Against::Friend && game.against != Against::Friend;
        if parts_friends && !is_over && game.chosen().next().is_some() {
            let id = self.save_game();
            self.offer_way_back(id);
        }
        *self.table.change() = game;
        self.remember_players();
        let table = &mut self.table;
        if is_over || parts_friends {
            self.new_game();
        } else if table.is_untouched() {
            // The first move is the new opponent's to make, so that the game is against it alone.
            table.game.line = table.game.dealt().into();
            table.marks.met.clear();
        } else {
            if table.kept(0).flaw().is_none() && table.marks.met.iter().any(|met| *met != table.game.rival())
            {
                self.notice = Some(Tone::Aside.say(say::second_opponent()));
            }
            self.keep_game();
        }
    }

    /// On a board that the networks cannot play, the highest level without one takes over.
    pub(super) fn fit_level(&mut self) {
        let game = &mut self.table.game;
        if let Some(reason) = game.line.position().beyond_networks()
            && (game.against == Against::Level && game.opponent().checkpoint().is_some()
                || game.rung().is_some())
        {
            (game.against, game.terms.custom) = (Against::Level, None);
            game.set_level(
                game.ladder
                    .levels()
                    .iter()
                    .rposition(|level| level.checkpoint().is_none())
                    .map_or(1, |index| index + 1),
            );
            self.notice = Some(Tone::Aside.say(say::stands_in(&reason, &say::named(&game.opponent().name))));
        }
    }

    pub(super) fn remember_players(&mut self) {
        let (game, settings) = (&self.table.game, self.store.settings().clone());
        // The next visit starts with a game that the person plays.
        if game.is_watched() {
            return;
        }
        let (against, level, think, side) = (game.against, game.level(), game.think, seat::<G>(game.side));
        self.store.set_settings(Settings { against, level, think, side, ..settings });
        let game = &self.table.game;
        let variant = if G::VARIANTS.is_empty() { String::new() } else { game.line.position().options() };
        let terms = game.terms.afresh();
        self.store.set_choices(Choices { variant, terms, ..self.store.choices().clone() });
    }

    pub(super) fn flip(&mut self, key: &str) {
        let mut choices = self.store.choices().clone();
        match choices.flipped.iter().position(|own| own == key) {
            Some(index) => drop(choices.flipped.remove(index)),
            None => choices.flipped.push(key.into()),
        }
        self.store.set_choices(choices);
    }

    pub(super) fn set(&mut self, settings: Settings) {
        let changes_opening = settings.balanced != self.store.settings().balanced;
        self.store.set_settings(settings);
        if changes_opening {
            self.new_game();
        }
    }

    fn go_to(&mut self, ply: Option<usize>) {
        if let Some(ply) = ply {
            self.table.marks.undos |= ply < self.table.game.line.ply();
            self.table.change().line.seek(ply);
            self.keep_game();
        }
    }

    /// Marks the game once a hint is shown.
    pub(super) fn note_hint(&mut self) {
        if self.table.hint().is_some() && !self.table.marks.hints {
            self.table.marks.hints = true;
            self.keep_game();
        }
    }

    pub(super) fn play(&mut self, square: G::Move) {
        if self.table.change().line.play(square).is_ok() {
            self.save_game();
            self.outdate_review();
            self.sound_move();
        }
    }

    pub(super) fn reply(&mut self, choice: Choice<G::Move>) {
        if let Err(cause) = self.table.answer(choice) {
            return self.opponent.distrust(cause);
        }
        if self.table.game.is_watched() {
            self.outdate_review();
        } else if self.table.id.is_some() || self.table.game.status() == Status::Over {
            self.save_game();
        }
        self.tap = None;
        self.sound_move();
    }

    fn sound_move(&mut self) {
        let game = &self.table.game;
        let winner = game.verdict().and_then(|margin| margin.winner());
        self.sound(sound_after(game.line.shown(), winner.is_some_and(|winner| game.is_person(winner))));
    }

    /// Stores a change to the game, if the game is stored at all.
    pub(super) fn keep_game(&mut self) {
        if self.table.id.is_some() {
            self.save_game();
        }
    }

    /// Returns the game's id.
    fn save_game(&mut self) -> String {
        let id = self.store.keep(self.table.id.take(), self.table.kept(self.now));
        if let Some(kept) = self.store.kept(&id) {
            // A line that has led back into a finished one has that one's moves ahead.
            self.table.game.line = Line::at(kept.game.moves.0.clone(), kept.game.ply);
            self.table.marks.undos |= kept.marks.as_ref().is_some_and(|marks| marks.undos);
        }
        self.table.id.insert(id).clone()
    }
}

/// The sound of the latest move of `history`.
pub(super) fn sound_after<G: Hosted>(history: &History<G>, is_won: bool) -> Sound {
    match history.passed() {
        _ if is_won => Sound::Success,
        _ if history.position().outcome().is_some() => Sound::End,
        Some(_) => Sound::Notice,
        None => Sound::Move,
    }
}
