//! A game on the playing view: its moves, and who makes them.

use std::rc::Rc;

use reversi_engine::{
    players::{Ladder, Level, Think},
    rules::{Colour, History, Squares},
};
use serde::{Deserialize, Serialize};

use super::line::Line;

/// The level that a visitor meets first. It needs no model.
pub(super) const FIRST_LEVEL: usize = 2;

/// The length of a balanced opening.
pub(super) const DEALT_PLIES: usize = 8;

/// The moves, and who makes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The moves so far, and any that were taken back.
    pub line: Line,
    /// How many of the first were dealt.
    pub given: usize,
    /// The person's colour.
    pub side: Colour,
    /// Who has the other.
    pub against: Against,
    /// The levels on offer.
    pub ladder: Rc<Ladder>,
    /// Which of them is chosen, from 1.
    level: usize,
    /// How long it thinks.
    pub think: Think,
    /// Fixes the opponent's random choices.
    pub seed: u32,
}

/// The kinds of opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    /// The chosen level.
    #[default]
    Level,
    /// Another person at this device.
    Friend,
    /// The person's own model.
    Own,
}

/// Whose turn it is, as the person sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A person is to move.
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
        let (level, think) = (FIRST_LEVEL.min(ladder.levels().len()), Think::default());
        let (side, against) = (Colour::Black, Against::Level);
        Self { line: Line::default(), given: 0, side, against, ladder, level, think, seed }
    }

    /// The chosen level's number, from 1.
    pub fn level(&self) -> usize {
        self.level
    }

    /// A level above the highest is the highest.
    pub(super) fn set_level(&mut self, level: usize) {
        self.level = level.clamp(1, self.ladder.levels().len());
    }

    /// The chosen level.
    pub fn opponent(&self) -> &Level {
        &self.ladder.levels()[self.level - 1]
    }

    /// Whether a person moves for `colour`.
    pub fn is_person(&self, colour: Colour) -> bool {
        colour == self.side || self.against == Against::Friend
    }

    /// What the page calls whoever has `colour`.
    pub fn name(&self, colour: Colour) -> String {
        match self.against {
            Against::Friend => colour.to_string(),
            _ if colour == self.side => "You".into(),
            Against::Level => self.opponent().name.clone(),
            Against::Own => "Your model".into(),
        }
    }

    /// What tells this opponent from one of another strength.
    pub(super) fn rival(&self) -> String {
        match self.against {
            Against::Own => "own".into(),
            _ if self.opponent().checkpoint().is_some() => format!("{} {}", self.level, self.think.name()),
            _ => self.level.to_string(),
        }
    }

    /// The mover of each ply that was not dealt, including those taken back.
    pub(super) fn chosen(&self) -> impl Iterator<Item = Colour> {
        self.line.whole().plies().iter().skip(self.given).map(|ply| ply.before.mover())
    }

    /// The moves that were dealt.
    pub(super) fn dealt(&self) -> History {
        Line::at(self.line.whole().clone(), self.given).shown().clone()
    }

    /// Whose turn it is.
    pub fn status(&self) -> Status {
        match self.line.position().to_move() {
            None => Status::Over,
            Some(mover) if self.is_person(mover) => Status::Yours,
            Some(_) => Status::Thinking,
        }
    }

    /// Where the person may play now.
    pub fn legal(&self) -> Squares {
        if self.status() == Status::Yours { self.line.position().legal() } else { Squares::default() }
    }

    /// The ply at which a person last chose a move, to which an undo goes back.
    pub fn undo_ply(&self) -> Option<usize> {
        let latest = self.line.shown().plies().iter().rposition(|ply| self.is_person(ply.before.mover()));
        latest.filter(|&ply| ply >= self.given)
    }

    /// The ply at which a person is next to move among those taken back, or else their end.
    pub fn redo_ply(&self) -> Option<usize> {
        let mut ahead = self.line.whole().plies().iter().enumerate().skip(self.line.ply() + 1);
        let turn = ahead.find(|(_, ply)| self.is_person(ply.before.mover())).map(|(index, _)| index);
        self.line.next().map(|_| turn.unwrap_or(self.line.length()))
    }
}
