//! A game between the person and an opponent.

use std::rc::Rc;

use reversi_engine::{
    notation::write_board,
    players::{Ladder, Level, Mind, Think},
    rules::{Colour, History, Position, Squares},
};

use crate::messages::{Opponent, Task};

/// The level that a visitor meets first. It needs no model.
const FIRST_LEVEL: usize = 2;

/// The moves, and who makes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The moves so far.
    pub history: History,
    /// The person's colour.
    pub side: Colour,
    /// The opponents on offer.
    pub ladder: Rc<Ladder>,
    /// Which of them has the other colour, from 1.
    level: usize,
    /// How long it thinks.
    pub think: Think,
    /// Fixes the opponent's random choices.
    pub seed: u32,
}

/// Whose turn it is, as the person sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The person is to move.
    Yours,
    /// The opponent is to move.
    Thinking,
    /// Neither side can move.
    Over,
}

impl Status {
    /// The value of the board's `data-status`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yours => "yours",
            Self::Thinking => "thinking",
            Self::Over => "over",
        }
    }
}

impl Game {
    /// What a visitor gets without choosing anything.
    pub(super) fn new(ladder: Rc<Ladder>, seed: u32) -> Self {
        let level = FIRST_LEVEL.min(ladder.levels().len());
        Self {
            history: History::default(),
            side: Colour::Black,
            ladder,
            level,
            think: Think::default(),
            seed,
        }
    }

    /// The opponent's number, from 1.
    pub fn level(&self) -> usize {
        self.level
    }

    /// A level above the highest is the highest.
    pub(super) fn set_level(&mut self, level: usize) {
        self.level = level.clamp(1, self.ladder.levels().len());
    }

    /// The opponent.
    pub fn opponent(&self) -> &Level {
        &self.ladder.levels()[self.level - 1]
    }

    /// Whose turn it is.
    pub fn status(&self) -> Status {
        match self.history.position().to_move() {
            None => Status::Over,
            Some(mover) if mover == self.side => Status::Yours,
            Some(_) => Status::Thinking,
        }
    }

    /// Where the person may play now.
    pub fn legal(&self) -> Squares {
        if self.status() == Status::Yours { self.history.position().legal() } else { Squares::default() }
    }

    /// Starts again, with other random choices.
    pub(super) fn restart(&mut self) {
        self.history = History::default();
        self.seed = self.seed.wrapping_add(1);
    }

    /// What the worker must do for the game to go on.
    pub(super) fn task(&self) -> Option<Task> {
        (self.status() == Status::Thinking).then(|| Task::Move {
            opponent: match self.opponent().mind {
                Mind::Baseline(baseline) => Opponent::Baseline(baseline),
                Mind::Network(_) => Opponent::Network(self.ladder.thinking().clone(), self.think),
            },
            board: board_string(self.history.position()),
            seed: self.seed,
        })
    }
}

/// The cells and then the mover, with no space that an address would have to escape.
pub(super) fn board_string(position: &Position) -> String {
    write_board(position) + if position.mover() == Colour::Black { "X" } else { "O" }
}
