//! A record in each format that can be written.

use super::{
    board::write_obf,
    formats::{ggf, pgn, sgf},
    record::Record,
};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The squares run together, after the first board if that is not the standard one.
    Transcript,
    /// The last position, as OBF.
    Board,
    /// Tags and numbered moves.
    Pgn,
    /// The format of GGS and NBoard.
    Ggf,
    /// The Smart Game Format.
    Sgf,
}

impl Format {
    pub(super) const NAMES: [&str; 5] = ["transcript", "board", "pgn", "ggf", "sgf"];

    /// The format with this name in lower case.
    pub fn named(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|&each| each == name)?;
        Some([Self::Transcript, Self::Board, Self::Pgn, Self::Ggf, Self::Sgf][index])
    }
}

impl<const N: usize> Record<N> {
    /// The game as text that ends in a line break. Such texts in a row make a file of many games.
    pub fn write(&self, format: Format) -> String {
        let history = &self.history;
        match format {
            Format::Transcript if self.is_standard() && !history.plies().is_empty() => {
                history.transcript() + "\n"
            }
            Format::Transcript if !history.plies().is_empty() => {
                format!("{} {}\n", write_obf(history.start()), history.transcript())
            }
            Format::Transcript | Format::Board => write_obf(history.position()) + ";\n",
            Format::Pgn => pgn::write(self),
            Format::Ggf => ggf::write(self),
            Format::Sgf => sgf::write(self),
        }
    }
}
