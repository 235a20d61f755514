//! Othello's positions and games as text.

use reversi_engine::{
    notation::{NotationError, Record, read_board, read_link, write_board},
    rules::{Colour, History, Position},
};

use crate::any::spelling::{Moves, Sheet, Spelt};

impl Spelt for Position {
    type Fault = NotationError;

    /// Its cells, and then its mover.
    fn spell(&self) -> String {
        write_board(self) + if self.mover() == Colour::Black { "X" } else { "O" }
    }

    fn read_spelling(text: &str) -> Result<Self, NotationError> {
        read_board(text)
    }

    fn link_parts(game: &History) -> Vec<String> {
        let board = (*game.start() != Self::start()).then(|| format!("board={}", game.start().spell()));
        let moves = (!game.plies().is_empty()).then(|| format!("moves={}", game.transcript()));
        board.into_iter().chain(moves).collect()
    }

    fn read_link(fragment: &str) -> Result<History, NotationError> {
        read_link(fragment)
    }
}

impl From<Record> for Sheet<Position> {
    fn from(Record { history, black, white, event, date, given, .. }: Record) -> Self {
        Self { moves: Moves(history), black, white, event, date, given }
    }
}

impl From<Sheet<Position>> for Record {
    fn from(Sheet { moves, black, white, event, date, given }: Sheet<Position>) -> Self {
        let mut record = Self::from(moves.0);
        (record.black, record.white, record.event, record.date) = (black, white, event, date);
        record.given = given;
        record
    }
}
