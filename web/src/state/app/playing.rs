//! The playing view's actions, and keeping its game stored.

use reversi_engine::{
    notation::read_game,
    rules::{History, Square},
};

use super::{App, Asset, Effect, Sound, View, files::Download};
use crate::{
    messages::Choice,
    state::{Against, Game, Line, SavedGame, Settings, Status, TableAction},
};

impl App {
    pub(super) fn at_table(&mut self, action: TableAction) {
        // A finished game keeps its opponent, so another one gets a new game.
        let is_over = self.table.game.status() == Status::Over;
        match action {
            TableAction::NewGame => self.new_game(),
            TableAction::Side(side) => self.choose_players(true, |game| {
                game.side = side.unwrap_or(game.side);
                game.against = match (side, game.against) {
                    (None, _) => Against::Friend,
                    (_, Against::Friend) => Against::Level,
                    (_, unchanged) => unchanged,
                };
            }),
            TableAction::Level(level) => self.choose_players(is_over, |game| {
                game.set_level(level);
                game.against = Against::Level;
            }),
            TableAction::Own if self.own_model().is_none() => {}
            TableAction::Own => self.choose_players(is_over, |game| game.against = Against::Own),
            TableAction::Think(think) => self.choose_players(is_over, |game| game.think = think),
            TableAction::Undo => self.go_to(self.table.game.undo_ply()),
            TableAction::Redo => self.go_to(self.table.game.redo_ply()),
            TableAction::Hint => self.table.ask_for_hint(),
            TableAction::MoveNow => {
                let news = self.opponent.hurry();
                self.hear(news);
            }
        }
    }

    fn choose_players(&mut self, starts_anew: bool, choose: impl FnOnce(&mut Game)) {
        choose(self.table.change());
        let (game, settings) = (&self.table.game, self.store.settings().clone());
        let (against, level, think, side) = (game.against, game.level(), game.think, game.side);
        self.store.set_settings(Settings { against, level, think, side, ..settings });
        if starts_anew { self.new_game() } else { self.keep_game() }
    }

    pub(super) fn set(&mut self, settings: Settings) {
        let changes_opening = settings.balanced != self.store.settings().balanced;
        self.store.set_settings(settings);
        if changes_opening {
            self.new_game();
        }
    }

    pub(super) fn new_game(&mut self) {
        let mut game = self.table.game.clone();
        (game.line, game.given, game.seed) = (Line::default(), 0, game.seed.wrapping_add(1));
        self.seat(game, None);
        self.table.is_dealing = self.store.settings().balanced;
        self.store.set_current(None);
    }

    /// Puts a game on the board. The chosen level stands in for a model that is not on this device.
    pub(super) fn seat(&mut self, mut game: Game, id: Option<String>) {
        if game.against == Against::Own && self.own_model().is_none() {
            game.against = Against::Level;
        }
        self.pending = None;
        self.table.seat(game, id);
    }

    /// Gives a game that waits for a balanced opening one, as soon as the list is here.
    pub(super) fn deal(&mut self) {
        if !self.table.is_dealing {
            return;
        }
        self.effects.extend(self.openings.begin().then_some(Effect::Fetch(Asset::Openings)));
        let Download::Ready(text) = &self.openings else { return };
        let (game, lines) = (&mut self.table.game, text.lines().collect::<Vec<_>>());
        // The seeds of one visit are consecutive, and a prime spreads them over the list.
        let line = lines.get(game.seed.wrapping_mul(7919) as usize % lines.len().max(1));
        match line.and_then(|line| read_game(line).ok()) {
            Some(opening) => {
                (game.given, game.line) = (opening.plies().len(), opening.into());
                self.table.is_dealing = false;
            }
            None => self.openings = Download::Failed("openings.txt is not a list of openings".into()),
        }
    }

    fn go_to(&mut self, ply: Option<usize>) {
        if let Some(ply) = ply {
            self.table.change().line.seek(ply);
            self.keep_game();
        }
    }

    pub(super) fn play(&mut self, square: Square) {
        if self.table.change().line.play(square).is_ok() {
            self.save_game();
            self.sound_move();
        }
    }

    pub(super) fn reply(&mut self, choice: Choice) {
        match self.table.answer(choice) {
            Ok(()) if self.table.game.status() == Status::Over => self.save_game(),
            Ok(()) => self.keep_game(),
            Err(cause) => return self.opponent.distrust(cause),
        }
        self.sound_move();
    }

    fn sound_move(&mut self) {
        let game = &self.table.game;
        let winner = game.line.position().outcome().and_then(|margin| margin.winner());
        self.sound(sound_after(game.line.shown(), winner.is_some_and(|winner| game.is_person(winner))));
    }

    /// Stores a change to the game, if the game is stored at all.
    fn keep_game(&mut self) {
        if self.table.id.is_some() {
            self.save_game();
        }
    }

    /// A finished game is never changed. Another line from it is stored as a game of its own.
    fn save_game(&mut self) {
        let game = SavedGame::new(&self.table.game, self.now);
        let finished =
            self.table.id.as_ref().and_then(|id| self.store.game(id)).filter(|old| old.outcome().is_some());
        let id = match finished {
            Some(old) if old.moves == game.moves => return,
            Some(_) => None,
            None => self.table.id.take(),
        };
        self.table.id = Some(self.store.put_game(id, game));
        self.store.set_current(self.table.id.clone());
    }

    pub(super) fn resume(&mut self, id: &str) {
        let Some(saved) = self.store.game(id).cloned() else { return };
        if saved.outcome().is_some() {
            return self.review(saved.sheet(), usize::MAX);
        }
        self.seat(saved.open(self.table.game.ladder.clone()), Some(id.into()));
        self.store.set_current(Some(id.into()));
        (self.view, self.panel) = (View::Play, None);
    }

    pub(super) fn delete(&mut self, id: &str) {
        self.store.remove_game(id);
        if self.table.id.as_deref() == Some(id) {
            self.new_game();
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

/// The sound of the latest move of `history`.
pub(super) fn sound_after(history: &History, is_won: bool) -> Sound {
    match history.passed() {
        _ if is_won => Sound::Success,
        _ if history.position().is_over() => Sound::End,
        Some(_) => Sound::Notice,
        None => Sound::Move,
    }
}
