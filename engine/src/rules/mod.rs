//! The rules of Othello, on boards of 8x8, 6x6 and 4x4.

pub(crate) mod bitboard;
pub(crate) mod flipping;
mod game;
mod perft;
mod position;
pub mod reference;

pub use perft::perft;
pub use position::{IllegalMove, Position};
pub use reversi_core::board::{Colour, Margin, NotASquare, Square, Squares, Symmetry};

/// A legal game, finished or not. Passes are implied, never stored.
pub type History<const N: usize = 8> = reversi_core::game::History<Position<N>>;

/// One placed disc.
pub type Ply<const N: usize = 8> = reversi_core::game::Ply<Position<N>>;
