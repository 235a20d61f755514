//! A game with what its file says about it.

use std::time::Duration;

pub(super) use reversi_core::notation::{known, one_line};

use super::{Verdict, board::write_obf, ggf, pgn, sgf};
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
    /// Whether the last move forces a pass that the record does not write.
    pub owes_pass: bool,
    /// What is left on Black's clock and on White's, if the record has them.
    pub clocks: [Option<Duration>; 2],
}

/// Black's lead in discs, if a board could give it.
pub(super) fn verdict_of_lead(discs: i32) -> Option<Verdict> {
    (-64..=64).contains(&discs).then(|| Verdict::Margin(Margin::new(Colour::Black, discs as i8)))
}

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The squares run together, after the first board if that is not the standard one.
    Transcript,
    /// The last position, as OBF.
    Board,
    /// Tags and numbered moves.
    Pgn,
    /// The format of GGS and NBoard.
    Ggf,
    /// The Smart Game Format.
    Sgf,
}

impl<const N: usize> From<History<N>> for Record<N> {
    fn from(history: History<N>) -> Self {
        Self { history, ..Self::default() }
    }
}

impl<const N: usize> Record<N> {
    /// The game as text that ends in a line break. Such texts in a row make a file of many games.
    pub fn write(&self, format: Format) -> String {
        let history = &self.history;
        match format {
            Format::Transcript if self.is_standard() && !history.plies().is_empty() => {
                history.transcript() + "\n"
            }
            Format::Transcript if !history.plies().is_empty() => {
                format!("{} {}\n", write_obf(history.start()), history.transcript())
            }
            Format::Transcript | Format::Board => write_obf(history.position()) + ";\n",
            Format::Pgn => pgn::write(self),
            Format::Ggf => ggf::write(self),
            Format::Sgf => sgf::write(self),
        }
    }

    /// The result by the moves, or if they stop before the end, as stated.
    pub fn verdict(&self) -> Option<Verdict> {
        self.history.position().outcome().map(Verdict::Margin).or(self.stated)
    }

    pub(super) fn is_standard(&self) -> bool {
        *self.history.start() == Position::start()
    }

    /// Each move, and each pass between two moves.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Colour, Option<Square>)> {
        let mut due = self.history.start().mover();
        self.history.plies().iter().flat_map(move |ply| {
            let mover = ply.before.mover();
            let pass = (std::mem::replace(&mut due, !mover) != mover).then_some((!mover, None));
            pass.into_iter().chain([(mover, Some(ply.square))])
        })
    }
}
