//! Where a line of plain text ends. One that holds many games is taken in pieces.

use reversi_core::notation::plain;

use crate::notation::{
    board::{
        cells::{is_cell, is_gap},
        in_line::is_whole,
    },
    formats::Opening,
    moves::{CONVINCING, Replay, entries},
};

/// A line is whole up to this length, but for a second board. After it, the line ends where a game starts.
const LONG: usize = 1 << 12;

fn starts_game<const N: usize>(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(Opening::LENGTH)];
    head.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
        && Replay::<N>::default().reach(&entries(&plain(head)), 0) >= 2 * CONVINCING
}

/// The length of the first piece: up to the line break, or to where a game opens. `None` asks for more text.
pub(super) fn piece_length<const N: usize>(text: &str, is_last: bool) -> Option<usize> {
    let (mut starts_word, mut has_board, mut closed) = (true, false, None);
    for (at, symbol) in text.char_indices() {
        let rest = &text[at..];
        let is_bracket = matches!(symbol, '(' | '[' | '{');
        if symbol == '\n' || (is_bracket || symbol == '"') && Opening::of(rest).is_some() {
            return Some(at);
        }
        if is_bracket && rest.len() < Opening::LENGTH && !is_last {
            return None;
        }
        let is_gap = is_gap(symbol) || symbol == '\t';
        if std::mem::replace(&mut starts_word, is_gap) && !is_gap {
            let is_board =
                rest.get(..N * N).is_some_and(|word| word.chars().all(is_cell) && is_whole::<N>(word));
            if is_board && std::mem::replace(&mut has_board, true) {
                // What follows the first board's semicolon may name the second one's mover.
                return closed.or(Some(at));
            }
            if at > LONG && starts_game::<N>(rest) {
                return Some(at);
            }
        }
        closed = (symbol == ';' && has_board).then_some(at + 1).or(closed);
    }
    is_last.then_some(text.len())
}
