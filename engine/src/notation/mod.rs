//! Games as players keep them: one reader for every format, and writers for those that are text.
//!
//! Each module uses only those before it: `error`, `record`, `moves`, `prose`, `board`, `formats`, `text`, `reader`,
//! `writing`, `game`.

mod board;
mod error;
mod formats;
mod game;
mod moves;
mod prose;
mod reader;
mod record;
mod text;
mod writing;

pub use board::{read_board, read_game, write_board, write_obf};
pub use error::{MoveError, NotationError, ReadError};
pub use formats::{link::read_link, wthor::WthorNames};
pub use moves::read_square;
pub use reader::Reader;
pub use record::Record;
pub use reversi_core::notation::Verdict;
pub use writing::Format;
