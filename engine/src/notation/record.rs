//! A game with what its file says about it.

use std::time::Duration;

use reversi_core::notation::Verdict;

use super::error::NotationError;
use crate::rules::{Colour, History, Margin, Position, Square};

/// A game, who played it, and when. Text that the file does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<const N: usize = 8> {
    /// The moves, and the position that they start from.
    pub history: History<N>,
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// The tournament or the place.
    pub event: String,
    /// When it was played, as the file spells it.
    pub date: String,
    /// How many of the first plies were dealt to the players, as in XOT.
    pub given: usize,
    /// The result that the file states. Sites count differently, so it matters only if the game is unfinished.
    pub stated: Option<Verdict>,
    /// Whether the side named to move first is stuck.
    pub opens_with_pass: bool,
    /// Whether it starts from a board that names no mover, so that Black was taken to move.
    pub assumes_mover: bool,
    /// Whether the last move forces a pass that the record does not write.
    pub owes_pass: bool,
    /// What is left on Black's clock and on White's, if the record has them.
    pub clocks: [Option<Duration>; 2],
}

/// One game of a file, good or bad.
pub(crate) type Outcome<const N: usize> = Result<Record<N>, NotationError>;

/// Black's lead in discs, if a board could give it.
pub(crate) fn verdict_of_lead(discs: i32) -> Option<Verdict> {
    (-64..=64).contains(&discs).then(|| Verdict::Margin(Margin::new(Colour::Black, discs as i8)))
}

impl<const N: usize> From<History<N>> for Record<N> {
    fn from(history: History<N>) -> Self {
        Self { history, ..Self::default() }
    }
}

impl<const N: usize> Record<N> {
    /// The result by the moves, or if they stop before the end, as stated.
    pub fn verdict(&self) -> Option<Verdict> {
        self.history.position().outcome().map(Verdict::Margin).or(self.stated)
    }

    /// The same game with those of the names of Black, White, the event and the date that are not empty.
    pub(crate) fn named(mut self, names: &[String; 4]) -> Self {
        let own = [&mut self.black, &mut self.white, &mut self.event, &mut self.date];
        for (own, name) in own.into_iter().zip(names).filter(|(_, name)| !name.is_empty()) {
            own.clone_from(name);
        }
        self
    }

    pub(crate) fn is_standard(&self) -> bool {
        *self.history.start() == Position::start()
    }

    /// Each move, and each pass between two moves.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Colour, Option<Square>)> {
        let mut due = self.history.start().mover();
        self.history.plies().iter().flat_map(move |ply| {
            let mover = ply.before.mover();
            let pass = (std::mem::replace(&mut due, !mover) != mover).then_some((!mover, None));
            pass.into_iter().chain([(mover, Some(ply.square))])
        })
    }
}
