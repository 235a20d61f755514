//! Boards: as a string, among the words of a line, or in rows; and who is to move on them.

pub(crate) mod cells;
pub(crate) mod fen;
pub(crate) mod in_line;
pub(crate) mod mover;
pub(crate) mod rows;
mod string;

pub(crate) use string::{Board, read_alone};
pub use string::{read_board, read_game, write_board, write_obf};
