//! Games and positions as text: transcripts and board strings, one game a line.

mod board;
mod lines;
mod transcript;

pub use board::{read_board, write_board};
pub use lines::{LineError, read_lines};

use crate::rules::{Colour, History, IllegalMove, Position};

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// An entry of a transcript cannot be played.
    #[error("move {number}: {cause}")]
    Move {
        /// Which entry, from 1, written passes included.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// A board string is too short or too long.
    #[error("a board has {expected} cells, but this has {found}")]
    BoardLength {
        /// The cells of a board.
        expected: usize,
        /// The cells that were read.
        found: usize,
    },
    /// A board string holds something that is neither a disc nor an empty square.
    #[error("cell {number} of the board is {symbol:?}, not X, O or -")]
    BoardCell {
        /// Which cell, from 1.
        number: usize,
        /// What stands there.
        symbol: char,
    },
    /// What follows the cells names no side.
    #[error("the board's mover is {0:?}, not X or O")]
    BoardMover(char),
    /// The text is far longer than any game.
    #[error("the line is longer than 1 MB")]
    TooLong,
}

/// Why an entry of a transcript cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// It is a pass by a side that can move.
    #[error("{0} cannot pass, having a move")]
    FalsePass(Colour),
    /// It is neither a square nor a pass.
    #[error("{0:?} is not a move")]
    Unreadable(String),
}

/// Reads one game: a transcript, a board string, or a board string and the moves played from it.
pub fn read_game<const N: usize>(text: &str) -> Result<History<N>, NotationError> {
    let text = plain(text);
    if !board::is_board(&text) {
        return transcript::replay(Position::start(), false, &text);
    }
    let board = board::split(&text)?;
    transcript::replay(board.position, board.owes_pass, board.rest)
}

/// Reads the moves of a game that starts from `start`.
pub fn read_transcript<const N: usize>(start: Position<N>, text: &str) -> Result<History<N>, NotationError> {
    transcript::replay(start, false, &plain(text))
}

/// Folds what keyboards and editors make of ASCII back into it: full-width forms, dashes and marks of no width.
fn plain(text: &str) -> String {
    let fold = |symbol| match symbol {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{2010}'..='\u{2013}' | '\u{2212}' => Some('-'),
        '\u{3001}' => Some(','),
        // The full-width block mirrors ASCII, which spares the page Unicode's tables.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ if char::is_whitespace(symbol) => Some(' '),
        _ => Some(symbol),
    };
    text.chars().filter_map(fold).collect()
}
