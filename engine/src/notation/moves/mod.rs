//! Moves as records spell them, and playing them in turn.

mod entry;
mod replay;

pub use entry::read_square;
pub(crate) use entry::{Entry, entries, strip_move_number, without_drops};
pub(crate) use replay::{CONVINCING, MOST_ENTRIES, Replay};
