//! Chess, at `chess/`.

#[cfg(feature = "page")]
mod board;
#[cfg(feature = "page")]
mod cells;
#[cfg(feature = "page")]
mod figures;
mod hosted;
mod pieces;
#[cfg(feature = "page")]
mod rules;
mod searched;
mod spelling;
#[cfg(test)]
mod tests;

use reversi_chess::Position;

pub type Worker = crate::any::worker::Worker<Position>;

#[cfg(feature = "page")]
pub fn start() {
    crate::any::page::start::<Position>();
}
