//! Go of Life and Go, at `go-of-life/`.

#[cfg(feature = "page")]
mod board;
#[cfg(feature = "page")]
mod cells;
mod change;
mod hosted;
mod primer;
#[cfg(feature = "page")]
mod rules;
mod searched;
mod spelling;
#[cfg(test)]
mod tests;

use reversi_go::Position;

pub type Worker = crate::any::worker::Worker<Position>;

#[cfg(feature = "page")]
pub fn start() {
    crate::any::page::start::<Position>();
}
