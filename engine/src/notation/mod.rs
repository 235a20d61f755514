//! Games as players keep them: one reader for every format, and writers for those that are text.

mod board;
mod diagram;
mod error;
mod fen;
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
pub use record::{Format, Record, Verdict};
pub use wthor::WthorNames;

use crate::rules::{History, Square};
use replay::Replay;

/// The most bytes that one game may take.
const LONGEST_GAME: usize = 1 << 20;

/// The most brackets that may be open at once.
const DEEPEST_NESTING: usize = 1000;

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

/// Folds what keyboards and editors make of ASCII back into it: full-width forms, dashes and marks of no width.
fn plain(text: &str) -> String {
    let fold = |symbol| match symbol {
        '\u{ad}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{2010}'..='\u{2013}' | '\u{2212}' => Some('-'),
        '\u{3001}' => Some(','),
        // The full-width block mirrors ASCII, which spares the page Unicode's tables.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ if char::is_whitespace(symbol) || symbol.is_control() => Some(' '),
        _ => Some(symbol),
    };
    text.chars().filter_map(fold).collect()
}
