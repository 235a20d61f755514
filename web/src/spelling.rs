//! Positions and games as text, which is how they travel to a worker and into storage.

use reversi_engine::{
    notation::{NotationError, Record, read_board, read_link, write_board},
    rules::{Colour, History, Position},
};
use serde::{Deserialize, Serialize};

/// A position, spelt as its cells and then its mover, with no space that an address would have to escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board(pub Position);

impl From<Board> for String {
    fn from(Board(position): Board) -> Self {
        write_board(&position) + if position.mover() == Colour::Black { "X" } else { "O" }
    }
}

impl TryFrom<String> for Board {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        read_board(&text).map(Self)
    }
}

/// A game, spelt as in a link: `board=...&moves=f5d6`, without the parts that say nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Moves(pub History);

/// The parts of a link that give `history`.
pub(crate) fn link_parts(history: &History) -> impl Iterator<Item = String> {
    let start = *history.start();
    let board = (start != Position::start()).then(|| format!("board={}", String::from(Board(start))));
    let moves = (!history.plies().is_empty()).then(|| format!("moves={}", history.transcript()));
    board.into_iter().chain(moves)
}

impl From<Moves> for String {
    fn from(Moves(history): Moves) -> Self {
        link_parts(&history).collect::<Vec<_>>().join("&")
    }
}

impl TryFrom<String> for Moves {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        read_link(&text).map(Self)
    }
}

/// A game with its players' names. Text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// The game.
    pub moves: Moves,
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// The tournament or the place.
    pub event: String,
    /// When it was played.
    pub date: String,
    /// How many of the first plies were dealt.
    pub given: usize,
}

impl Sheet {
    /// The name of whoever played `colour`, or else that of the colour.
    pub fn name(&self, colour: Colour) -> String {
        let name = if colour == Colour::Black { &self.black } else { &self.white };
        if name.is_empty() { colour.to_string() } else { name.clone() }
    }
}

impl From<History> for Sheet {
    fn from(history: History) -> Self {
        Self { moves: Moves(history), ..Self::default() }
    }
}

impl From<Record> for Sheet {
    fn from(Record { history, black, white, event, date, given, .. }: Record) -> Self {
        Self { moves: Moves(history), black, white, event, date, given }
    }
}

impl From<Sheet> for Record {
    fn from(Sheet { moves, black, white, event, date, given }: Sheet) -> Self {
        let mut record = Self::from(moves.0);
        (record.black, record.white, record.event, record.date) = (black, white, event, date);
        record.given = given;
        record
    }
}
