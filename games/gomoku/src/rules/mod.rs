//! The rules: the board as lines of bits, what wins, and what renju forbids.

mod deepening;
mod game;
mod grid;
mod lines;
mod point;
mod position;
mod renju;
mod rule;
mod windows;

pub(crate) use deepening::scattered;
pub(crate) use grid::{Grid, LINES, MARGIN};
pub(crate) use lines::Lines;
pub use point::Point;
pub use position::{IllegalMove, Position};
pub use rule::Rule;
pub(crate) use windows::{Windows, bits};
