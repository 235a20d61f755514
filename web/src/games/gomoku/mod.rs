//! Gomoku, at `gomoku/`.

#[cfg(feature = "page")]
mod board;
mod hosted;
mod rows;
#[cfg(feature = "page")]
mod rules;
mod searched;
mod spelling;
#[cfg(test)]
mod tests;

use reversi_gomoku::Position;

pub type Worker = crate::any::worker::Worker<Position>;

#[cfg(feature = "page")]
pub fn start() {
    crate::any::page::start::<Position>();
}
