//! The state of the playing view: a game, and the worker that answers in it.

use std::rc::Rc;

use reversi_engine::{
    players::{Ladder, Think},
    rules::{Colour, Square},
};

use super::{
    client::{Client, Command, Report},
    game::{Game, Status},
    link::{self, LinkError},
    message::{self, Message, Tone},
};
use crate::messages::Answer;

/// Anything that can happen at a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The person chose a square.
    Play(Square),
    /// The person asked for a new game.
    NewGame,
    /// The person chose a colour, which starts a new game.
    ChooseSide(Colour),
    /// The person chose a level, which takes over the game.
    ChooseLevel(usize),
    /// The person chose how long the opponent thinks.
    ChooseThink(Think),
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
    /// How far the opponent had got with its latest move, if its time ran out.
    cut_short_at: Option<f32>,
}

impl Table {
    /// A new game, whose random choices follow from `seed`.
    pub fn new(ladder: Rc<Ladder>, seed: u32) -> Self {
        let game = Game::new(ladder, seed);
        Self { game, client: Client::default(), bad_link: None, threads: 0, cut_short_at: None }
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
            Action::ChooseLevel(level) => self.change(|game| game.set_level(level)),
            Action::ChooseThink(think) => self.change(|game| game.think = think),
            Action::Open(fragment) => match link::read(&fragment, self.game.ladder.clone(), self.game.seed) {
                Ok(opened) => self.change(|game| *game = opened),
                Err(error) => self.bad_link = Some(error),
            },
            Action::Retry => self.client.retry(),
            Action::Hear(report) => self.hear(report),
        }
        let network = self.game.opponent().checkpoint().filter(|_| self.game.status() != Status::Over);
        self.client.want(self.game.task(), network);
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
        let cut_short = || message::cut_short(&self.game, self.cut_short_at?);
        obstacle.or_else(cut_short).unwrap_or_else(|| message::describe(&self.game))
    }

    /// A change by the person, who has thereby moved on from any bad link.
    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        (self.bad_link, self.cut_short_at) = (None, None);
        change(&mut self.game);
    }

    fn hear(&mut self, report: Report) {
        if let Some(Answer::Move { square, threads, cut_short_at }) = self.client.hear(report) {
            self.cut_short_at = cut_short_at;
            self.threads = threads.unwrap_or(self.threads);
            if let Err(illegal) = self.game.history.play(square) {
                self.client.hear(Report::WorkerFailed(illegal.to_string()));
            }
        }
    }
}

#[cfg(test)]
mod tests;
