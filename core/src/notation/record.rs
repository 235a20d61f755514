//! A game with what its file says about it.

use super::Fault;
use crate::{
    board::{Colour, Margin},
    game::{History, Rules},
    search::State,
};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// By a count of discs, or drawn.
    Margin(Margin),
    /// By resignation or time, by a count that is not given, or in a game without a score.
    Winner(Colour),
}

impl Verdict {
    /// Black's margin, in which a win without a count is the least.
    pub fn lead(self) -> i8 {
        match self {
            Self::Margin(margin) => margin,
            Self::Winner(winner) => Margin::new(winner, 1),
        }
        .of(Colour::Black)
    }

    /// How a position has ended, if it has.
    pub fn of<G: State>(position: &G) -> Option<Self> {
        let margin = position.outcome()?;
        Some(margin.winner().filter(|_| G::MAX_MARGIN == 1).map_or(Self::Margin(margin), Self::Winner))
    }
}

/// A game, who played it, and when. Text that the file does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<G: Rules> {
    /// The moves, and the position that they start from.
    pub history: History<G>,
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// The tournament or the place.
    pub event: String,
    /// When it was played, as the file spells it.
    pub date: String,
    /// The result that the file states. It matters only if the game is unfinished.
    pub stated: Option<Verdict>,
    /// The name and value of each tag of its PGN, in a game that keeps them.
    pub tags: Vec<(String, String)>,
}

impl<G: Rules> From<History<G>> for Record<G> {
    fn from(history: History<G>) -> Self {
        Self::new(history, Default::default(), None)
    }
}

impl<G: Rules> Record<G> {
    /// A game with the names of Black, White, the event and the date.
    pub fn new(
        history: History<G>,
        [black, white, event, date]: [String; 4],
        stated: Option<Verdict>,
    ) -> Self {
        Self { history, black, white, event, date, stated, tags: Vec::new() }
    }

    /// Black, White, the event and the date.
    pub fn names(&self) -> [&str; 4] {
        [&self.black, &self.white, &self.event, &self.date]
    }

    /// The result by the moves, or if they stop before the end, as stated.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::of(self.history.position()).or(self.stated)
    }

    /// Plays the next move of a file, or fails with the reason that it is none.
    pub fn enter(&mut self, entry: Result<G::Move, String>) -> Result<(), Fault> {
        let number = self.history.plies().len() + 1;
        let action = entry.map_err(|cause| Fault::of_move(number, cause))?;
        self.history.play(action).map_err(|cause| Fault::of_move(number, cause))
    }
}
