//! Gomoku's positions and games as text: `size=15&rule=renju&moves=h8,i9`.

use reversi_core::{
    board::Colour,
    game::{History, Rules},
};
use reversi_gomoku::{Point, Position};

use crate::any::{
    goban::spelling::{Fault, Stones, board, link_parts, read_link, variant},
    spelling::Spelt,
};

impl Stones for Position {
    fn linked_start(options: &str) -> Result<Self, String> {
        Self::start_with(options).map_err(|error| error.to_string())
    }

    fn with_stones(&self, cells: &[Option<Colour>], mover: Colour) -> Result<Self, String> {
        let stones =
            cells.iter().zip(Point::all(self.size())).filter_map(|(&cell, point)| Some((cell?, point)));
        self.set_up(stones, mover).map_err(|error| error.to_string())
    }
}

impl Spelt for Position {
    type Fault = Fault;

    fn spell(&self) -> String {
        format!("{}&{}", variant(self), board(self))
    }

    fn read_spelling(text: &str) -> Result<Self, Fault> {
        Ok(Self::read_link(text)?.position().clone())
    }

    fn link_parts(game: &History<Self>) -> Vec<String> {
        link_parts(game)
    }

    fn read_link(fragment: &str) -> Result<History<Self>, Fault> {
        read_link(fragment)
    }
}
