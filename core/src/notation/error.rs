//! Why a record cannot be read or written.

use std::fmt::Display;

/// Why one game of an input cannot be read, or the input as a whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RecordError {
    /// The line of the fault, or else that on which its game starts, from 1.
    pub line: Option<usize>,
    message: String,
}

impl RecordError {
    /// An error whose message has all but the line.
    pub fn new(line: Option<usize>, message: impl Display) -> Self {
        Self { line, message: message.to_string() }
    }
}

/// What is wrong with a game, whatever its place in a file.
#[derive(Debug)]
pub struct Fault {
    /// How many lines it lies below the game's first.
    lines: usize,
    number: Option<usize>,
    cause: String,
}

impl Fault {
    /// A fault of the whole game.
    pub fn new(cause: impl Display) -> Self {
        Self { lines: 0, number: None, cause: cause.to_string() }
    }

    /// A fault of one move. They count from 1.
    pub fn of_move(number: usize, cause: impl Display) -> Self {
        Self { number: Some(number), ..Self::new(cause) }
    }

    /// The same fault, this many lines below the game's first.
    pub fn below(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// The error of the game that has this number in its file, and starts in this line.
    pub fn in_game(self, game: usize, line: usize) -> RecordError {
        let place = self.number.map(|number| format!(", move {number}")).unwrap_or_default();
        RecordError::new(Some(line + self.lines), format_args!("game {game}{place}: {}", self.cause))
    }
}

/// Why a game cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The game, the format that it lacks, and those that it has.
    #[error("{0} has no format {1:?}; use {formats}", formats = .2.join(", "))]
    Format(&'static str, String, &'static [&'static str]),
    /// The format, and what the game has that it has no room for.
    #[error("{0} cannot hold {1}")]
    NoRoom(&'static str, &'static str),
}
