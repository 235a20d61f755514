//! The rules of Othello, on boards of 8x8 and 4x4.

pub(crate) mod bitboard;
mod colour;
mod history;
mod margin;
mod perft;
mod position;
pub mod reference;
mod square;
mod squares;
mod symmetry;

pub use colour::Colour;
pub use history::{History, Ply};
pub use margin::Margin;
pub use perft::perft;
pub use position::{IllegalMove, Position};
pub use square::{NotASquare, Square};
pub use squares::Squares;
pub use symmetry::Symmetry;
