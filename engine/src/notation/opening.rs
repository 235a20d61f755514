//! How a game in one of the bracketed formats shows where it starts.

use reversi_core::notation::tree;

use super::pgn;

/// So much text from a bracket on tells whether a game opens with it.
const LENGTH: usize = 48;

#[derive(Clone, Copy)]
pub(super) enum Opening {
    /// GGF or SGF.
    Tree,
    Pgn,
    Json,
}

impl Opening {
    pub fn of(text: &str) -> Option<Self> {
        let text = &text[..text.floor_char_boundary(LENGTH)];
        let is_nest = |bracket| text.len() == LENGTH && text.bytes().all(|byte| byte == bracket);
        let is_object = text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
        if tree::opens(text) || is_nest(b'(') {
            Some(Self::Tree)
        } else if is_object || is_nest(b'[') {
            Some(Self::Json)
        } else {
            pgn::opens(text).then_some(Self::Pgn)
        }
    }

    /// What the next game may be found by, after one whose end cannot be.
    pub fn marks(self) -> &'static [&'static str] {
        match self {
            Self::Tree => &["(;GM[", "(;FF["],
            Self::Pgn => &["\n[Event ", "\n\n["],
            Self::Json => &["\n{\""],
        }
    }
}

/// Where the plain text in the first line ends: at the line break, or where a game opens. `None` asks for more text.
pub(super) fn line_end(text: &str, is_last: bool) -> Option<usize> {
    for (at, symbol) in text.match_indices(['\n', '(', '[', '{', '"']) {
        let rest = &text[at..];
        if symbol == "\n" || Opening::of(rest).is_some() {
            return Some(at);
        }
        if rest.len() < LENGTH && !is_last && symbol != "\"" {
            return None;
        }
    }
    is_last.then_some(text.len())
}
