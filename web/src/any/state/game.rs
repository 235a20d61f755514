//! A game on the playing view: its moves, and who makes them.

use std::rc::Rc;

use reversi_core::{
    board::{Colour, Margin},
    game::History,
    players::{Ladder, Level, Rung, Think},
};
use serde::{Deserialize, Serialize};

use super::{line::Line, terms::Terms};
use crate::any::{
    custom::{Brain, Custom},
    hosted::Hosted,
};

/// The level that a visitor meets first. It needs no model.
pub(super) const FIRST_LEVEL: usize = 2;

/// The moves, and who makes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Game<G: Hosted> {
    /// The moves so far, and any that were taken back.
    pub line: Line<G>,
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
    pub(crate) terms: Terms,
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
    /// The person's own model, or another player that they have set up.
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

impl<G: Hosted> Game<G> {
    /// What a visitor gets without choosing anything.
    pub(super) fn new(ladder: Rc<Ladder>, seed: u32) -> Self {
        let (level, think) = (FIRST_LEVEL.min(ladder.levels().len()), Think::default());
        let (side, against) = (G::FIRST, Against::Level);
        Self {
            line: Line::default(),
            given: 0,
            side,
            against,
            ladder,
            level,
            think,
            seed,
            terms: Terms::default(),
        }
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
        self.level_at(self.level)
    }

    /// Whether a person moves for `colour`.
    pub fn is_person(&self, colour: Colour) -> bool {
        self.terms.stand_in.is_none() && (colour == self.side || self.against == Against::Friend)
    }

    /// What the page calls whoever has `colour`.
    pub fn name(&self, colour: Colour) -> String {
        match self.against {
            Against::Friend => colour.to_string(),
            _ if let Some(custom) = self.custom(colour) => self.name_of(&custom.brain),
            _ if colour == self.side => "You".into(),
            Against::Level => self.opponent().name.clone(),
            Against::Own => "Your model".into(),
        }
    }

    /// The custom player that has `colour`.
    pub(super) fn custom(&self, colour: Colour) -> Option<&Custom> {
        let Terms { custom, stand_in, .. } = &self.terms;
        if colour == self.side {
            stand_in.as_ref()
        } else {
            custom.as_ref().filter(|_| self.against == Against::Own)
        }
    }

    /// The opponent's rung, if it is one.
    pub(crate) fn rung(&self) -> Option<Rung> {
        self.custom(!self.side)?.elo().map(|elo| self.ladder.rung_near(elo))
    }

    /// The level of this number, or the nearest.
    pub(super) fn level_at(&self, number: usize) -> &Level {
        &self.ladder.levels()[number.clamp(1, self.ladder.levels().len()) - 1]
    }

    pub(crate) fn name_of(&self, brain: &Brain) -> String {
        match brain {
            Brain::Level(number) => self.level_at(*number).name.clone(),
            Brain::Own => "Your model".into(),
            Brain::Rollout => "Rollout".into(),
            Brain::Rated => "Rated".into(),
            Brain::Matched => "Match me".into(),
            Brain::Named(name) => {
                name.get(..1).unwrap_or_default().to_ascii_uppercase() + name.get(1..).unwrap_or_default()
            }
        }
    }

    /// Whether two players play while the person watches.
    pub(crate) fn is_watched(&self) -> bool {
        self.terms.stand_in.is_some()
    }

    /// How it has ended, by its moves so far or otherwise.
    pub(crate) fn verdict(&self) -> Option<Margin> {
        self.terms.loser.map(|loser| Margin::new(!loser, 1)).or(self.line.position().outcome())
    }

    /// What tells this opponent from one of another strength.
    pub(super) fn rival(&self) -> String {
        match self.against {
            _ if let Some(rung) = self.rung() => format!("rated {}", rung.elo),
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
    pub(crate) fn dealt(&self) -> History<G> {
        Line::at(self.line.whole().clone(), self.given).shown().clone()
    }

    /// Whose turn it is.
    pub fn status(&self) -> Status {
        match self.line.position().to_move().filter(|_| self.terms.loser.is_none()) {
            None => Status::Over,
            Some(mover) if self.is_person(mover) => Status::Yours,
            Some(_) => Status::Thinking,
        }
    }

    /// The ply at which a person last chose a move, to which an undo goes back.
    pub fn undo_ply(&self) -> Option<usize> {
        let latest = self.line.shown().plies().iter().rposition(|ply| self.is_person(ply.before.mover()));
        latest.filter(|&ply| ply >= self.given && self.terms.loser.is_none())
    }

    /// The ply at which a person is next to move among those taken back, or else their end.
    pub fn redo_ply(&self) -> Option<usize> {
        let mut ahead = self.line.whole().plies().iter().enumerate().skip(self.line.ply() + 1);
        let turn = ahead.find(|(_, ply)| self.is_person(ply.before.mover())).map(|(index, _)| index);
        self.line.next().filter(|_| self.terms.loser.is_none()).map(|_| turn.unwrap_or(self.line.length()))
    }
}
