//! A game between the person and an opponent.

use reversi_engine::{
    notation::write_board,
    rules::{Colour, History, Position, Squares},
};

use crate::messages::{Opponent, Task};

/// The moves, and who makes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The moves so far.
    pub history: History,
    /// The person's colour.
    pub side: Colour,
    /// Who has the other colour.
    pub opponent: Opponent,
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
    pub(super) fn new(seed: u32) -> Self {
        Self { history: History::default(), side: Colour::Black, opponent: Opponent::Network, seed }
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
            opponent: self.opponent,
            board: board_string(self.history.position()),
            seed: self.seed,
        })
    }
}

/// The cells and then the mover, with no space that an address would have to escape.
pub(super) fn board_string(position: &Position) -> String {
    write_board(position) + if position.mover() == Colour::Black { "X" } else { "O" }
}
