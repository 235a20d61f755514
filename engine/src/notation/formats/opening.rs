//! How a game in one of the bracketed formats shows where it starts.

use reversi_core::notation::tree;

use super::{json, pgn, scan::Scan};

#[derive(Clone, Copy)]
pub(crate) enum Opening {
    /// GGF or SGF.
    Tree,
    Pgn,
    Json,
}

impl Opening {
    /// So much text from a bracket on tells whether a game opens with it.
    pub const LENGTH: usize = 48;

    pub fn of(text: &str) -> Option<Self> {
        let text = &text[..text.floor_char_boundary(Self::LENGTH)];
        let is_nest = |bracket| text.len() == Self::LENGTH && text.bytes().all(|byte| byte == bracket);
        if tree::opens(text) || is_nest(b'(') {
            Some(Self::Tree)
        } else if json::opens(text) || is_nest(b'[') {
            Some(Self::Json)
        } else {
            pgn::opens(text).then_some(Self::Pgn)
        }
    }

    /// The game that `text` opens with. Unless the text `is_last`, `None` asks for more.
    pub fn scan<const N: usize>(self, text: &str, is_last: bool) -> Option<Scan<N>> {
        match self {
            Self::Tree => super::tree::scan(text, is_last),
            Self::Pgn => pgn::scan(text, is_last),
            Self::Json => json::scan(text, is_last),
        }
    }

    /// What the next game may be found by, after one whose end cannot be.
    pub fn marks(self) -> &'static [&'static str] {
        match self {
            Self::Tree => &["(;GM[", "(;FF["],
            Self::Pgn => &["[Event \"", "\n[Event ", "\n\n["],
            Self::Json => &["\n{\"", ",{\"", ", {\""],
        }
    }
}
