//! The words of a board game: its two sides, its score, and the squares and symmetries of its board.

mod colour;
mod margin;
mod square;
mod squares;
mod symmetry;

pub use colour::Colour;
pub use margin::Margin;
pub use square::{NotASquare, Square};
pub use squares::Squares;
pub use symmetry::Symmetry;
