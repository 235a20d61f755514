//! What the records of all games share: their contents, their errors, and the syntax of SGF and PGN.

mod error;
mod file;
pub mod notes;
pub mod pgn;
mod record;
pub mod sgf;
pub mod tree;
mod words;

pub use error::{Fault, RecordError, WriteError};
pub use file::{LONGEST_GAME, read_text};
pub use record::{Record, Verdict};
pub use words::{is_unruly, known, one_line, plain, quoted};
