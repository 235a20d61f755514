//! Positions and games as text: `size=9&komi=10.5&pie=off&life=on&moves=e5,pass,d5*`.

use reversi_core::{
    board::Colour,
    game::{History, Rules},
    options::settings,
};
use reversi_go::{Point, Position};

use crate::any::{
    goban::spelling::{Fault, Stones, link_parts, read_link},
    spelling::Spelt,
};

/// The side of the board that the networks know.
pub(super) const LEARNED_SIZE: usize = 9;

/// The komi that evens a game with Life on that board.
pub(super) const FAIR_KOMI: &str = "10.5";

/// Whether a position's variant has this option on.
pub(super) fn has(position: &Position, option: &str) -> bool {
    settings(&position.options()).any(|setting| (setting.key, setting.value) == (option, "on"))
}

impl Stones for Position {
    fn linked_start(options: &str) -> Result<Self, String> {
        let start = Self::start_with(options).map_err(|error| error.to_string())?;
        let fair = (start.size() == LEARNED_SIZE && has(&start, "life"))
            .then(|| format!("komi={FAIR_KOMI},{options}"));
        Ok(fair.and_then(|fair| Self::start_with(&fair).ok()).unwrap_or(start))
    }

    fn with_stones(&self, cells: &[Option<Colour>], mover: Colour) -> Result<Self, String> {
        self.set_up(
            cells.iter().zip(Point::all(self.size())).filter_map(|(&cell, point)| Some((cell?, point))),
            mover,
        )
    }
}

impl Spelt for Position {
    type Fault = Fault;

    /// What is legal depends on every board so far, so a position is spelt as its game.
    fn spell(&self) -> String {
        link_parts(&self.game().unwrap_or_else(|| History::new(self.clone()))).join("&")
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

    /// A star belongs to the last move.
    fn without_punctuation(fragment: &str) -> &str {
        fragment.trim_end_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != '*')
    }
}
