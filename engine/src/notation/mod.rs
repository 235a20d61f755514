//! Games as players keep them: one reader for every format, and writers for those that are text.

mod board;
mod diagram;
mod error;
mod fen;
mod game;
mod ggf;
mod lines;
mod link;
mod opening;
mod pgn;
mod prose;
mod quest;
mod reader;
mod record;
mod replay;
mod sgf;
mod source;
mod transcript;
mod tree;
mod wthor;

pub use board::{read_board, write_board, write_obf};
pub use error::{MoveError, NotationError, ReadError};
pub use link::read_link;
pub use reader::Reader;
pub use record::{Format, Record};
pub use reversi_core::notation::Verdict;
pub use wthor::WthorNames;

use crate::rules::{History, Square};
use replay::Replay;
use reversi_core::notation::{LONGEST_GAME, plain, tree::DEEPEST_NESTING};

/// One game of a file, good or bad.
type Outcome<const N: usize> = Result<Record<N>, NotationError>;

/// Reads a transcript, a board string, or a board string and the moves played from it, with nothing around it.
/// For whatever a person may paste, there is [`Reader`].
pub fn read_game<const N: usize>(text: &str) -> Result<History<N>, NotationError> {
    let text = plain(text);
    let (start, moves) =
        if board::is_board(&text) { board::split(&text)? } else { (Replay::default(), &*text) };
    Ok(start.transcript(&transcript::entries(moves))?.history)
}

/// Reads one square as a person may type it.
pub fn read_square(text: &str) -> Option<Square> {
    plain(text).replace(' ', "").parse().ok()
}
