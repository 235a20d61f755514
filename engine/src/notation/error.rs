//! Why a game cannot be read, and where it stands in its file.

use std::fmt;

use reversi_core::notation::quoted;

use crate::rules::{Colour, IllegalMove};

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// An entry of the game cannot be played.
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
    /// It is a game on another board, or by other rules.
    #[error("{0} is not supported")]
    Unsupported(String),
    /// The format's own syntax is broken.
    #[error("{0}")]
    Malformed(String),
    /// The text is far longer than any game.
    #[error("it is longer than 1 MB")]
    TooLong,
    /// Its brackets nest deeper than those of any game.
    #[error("it nests more than 1,000 levels deep")]
    TooDeep,
}

impl NotationError {
    /// Refuses any board but one of `N` by `N`, given the size as a record states it: `8`, `10` or `8:6`.
    pub(crate) fn expect_size<const N: usize>(size: &str) -> Result<(), Self> {
        let (columns, rows) = size.split_once([':', 'x']).unwrap_or((size, size));
        match [columns, rows].map(|side| side.trim().parse::<u16>().ok().map(usize::from)) {
            sides if sides == [Some(N); 2] => Ok(()),
            [Some(88), _] => Err(Self::Unsupported("an octagonal board".into())),
            [Some(columns), Some(rows)] => Err(Self::Unsupported(format!("a board of {columns}x{rows}"))),
            _ => Err(Self::Malformed(format!("{} is not the size of a board", quoted(size)))),
        }
    }
}

/// Why an entry of a game cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// It is a pass by a side that can move.
    #[error("{0} cannot pass, having a move")]
    FalsePass(Colour),
    /// The record gives it to the side whose turn it is not.
    #[error("it is {}'s turn, not {}'s", !*.0, .0)]
    OutOfTurn(Colour),
    /// It is neither a square nor a pass.
    #[error("{0:?} is not a move")]
    Unreadable(String),
}

/// Why a [`Reader`](super::Reader) has no game to give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// One game is bad. Later ones may be good.
    #[non_exhaustive]
    Game {
        /// Which game, from 1.
        number: usize,
        /// The line on which it starts, from 1, if the file is text.
        line: Option<usize>,
        /// What is wrong with it.
        cause: NotationError,
    },
    /// The file cannot be read any further.
    File(String),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game { number, cause: cause @ NotationError::Move { .. }, .. } => {
                write!(f, "game {number}, {cause}")
            }
            Self::Game { number, cause, .. } => write!(f, "game {number}: {cause}"),
            Self::File(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for ReadError {}
