//! The state of the playing view: a game, and the worker that answers in it.

use reversi_engine::rules::{Colour, Square};

use super::{
    client::{Client, Command, Report},
    game::{Game, Status},
    link::{self, LinkError},
    message::{self, Message, Tone},
};
use crate::messages::{Answer, Opponent};

/// Anything that can happen at a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The person chose a square.
    Play(Square),
    /// The person asked for a new game.
    NewGame,
    /// The person chose a colour, which starts a new game.
    ChooseSide(Colour),
    /// The person chose an opponent, who takes over the game.
    ChooseOpponent(Opponent),
    /// The person followed a link with this fragment.
    Open(String),
    /// The person wants another try at what failed.
    Retry,
    /// The browser did something that it was told to.
    Hear(Report),
}

/// Where the person plays.
#[derive(Debug)]
pub struct Table {
    game: Game,
    client: Client,
    bad_link: Option<LinkError>,
    threads: usize,
}

impl Table {
    /// A new game, whose random choices follow from `seed`.
    pub fn new(seed: u32) -> Self {
        Self { game: Game::new(seed), client: Client::default(), bad_link: None, threads: 0 }
    }

    /// Applies an action, and returns what the browser must do about it.
    pub fn apply(&mut self, action: Action) -> Vec<Command> {
        match action {
            Action::Play(square) if !self.game.legal().contains(square) => {}
            Action::Play(square) => {
                self.change(|game| game.history.play(square).expect("the square is legal"))
            }
            Action::NewGame => self.change(Game::restart),
            Action::ChooseSide(side) => self.change(|game| {
                game.side = side;
                game.restart();
            }),
            Action::ChooseOpponent(opponent) => self.change(|game| game.opponent = opponent),
            Action::Open(fragment) => match link::read(&fragment, self.game.seed) {
                Ok(opened) => self.change(|game| *game = opened),
                Err(error) => self.bad_link = Some(error),
            },
            Action::Retry => self.client.retry(),
            Action::Hear(report) => self.hear(report),
        }
        let expect_model = self.game.opponent.needs_model() && self.game.status() != Status::Over;
        self.client.want(self.game.task(), expect_model);
        self.client.commands()
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many threads the latest search used, or 0 before the first.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The fragment for the address bar. A bad link stays there, to be mended, until the person goes on.
    pub fn link(&self) -> Option<String> {
        self.bad_link.is_none().then(|| link::write(&self.game))
    }

    /// What the person most needs to know.
    pub fn message(&self) -> Message {
        if let Some(error) = &self.bad_link {
            return Tone::Problem { can_retry: false }
                .say(format!("That link could not be opened: {error}."));
        }
        let obstacle = self.client.obstacle().filter(|_| self.game.status() != Status::Over);
        obstacle.unwrap_or_else(|| message::describe(&self.game))
    }

    /// A change by the person, who has thereby moved on from any bad link.
    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        self.bad_link = None;
        change(&mut self.game);
    }

    fn hear(&mut self, report: Report) {
        if let Some(Answer::Move { square, threads }) = self.client.hear(report) {
            self.threads = threads.unwrap_or(self.threads);
            if let Err(illegal) = self.game.history.play(square) {
                self.client.hear(Report::WorkerFailed(illegal.to_string()));
            }
        }
    }
}

#[cfg(test)]
mod tests;
