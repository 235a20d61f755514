//! The symbols of a board, and what may stand between them.

use crate::{
    notation::error::NotationError,
    rules::{Colour, Square, Squares},
};

const GAPS: [char; 9] = [' ', ',', ';', '"', '|', '/', '[', ']', '`'];

pub(crate) fn is_gap(symbol: char) -> bool {
    GAPS.contains(&symbol)
}

pub(super) fn disc(symbol: char) -> Option<Colour> {
    match symbol {
        'X' | 'x' | '*' | 'B' | 'b' | '0' => Some(Colour::Black),
        'O' | 'o' | 'W' | 'w' | '1' => Some(Colour::White),
        _ => None,
    }
}

pub(crate) fn is_cell(symbol: char) -> bool {
    disc(symbol).is_some() || matches!(symbol, '-' | '.')
}

pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_gap(symbol))
}

/// The words of a text, each with its place.
pub(super) fn words(text: &str, is_gap: fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(|symbol| !is_gap(symbol))?;
        end = text[start..].find(is_gap).map_or(text.len(), |length| start + length);
        Some((start, &text[start..end]))
    })
}

/// Whether the text opens like a board. No legal transcript starts with as many cell symbols.
pub(crate) fn is_board(text: &str) -> bool {
    symbols(text).take(12).filter(|&symbol| is_cell(symbol)).count() >= 11
}

/// Whether it is one symbol over and over, as under a title.
pub(super) fn is_rule(text: &str) -> bool {
    text.bytes().all(|byte| byte == text.as_bytes()[0])
}

/// Whether the discs among some symbols are digits. If not, a digit is a number or a slip.
pub(super) fn has_digits(symbols: impl Iterator<Item = char>) -> bool {
    let discs = symbols.filter(|&symbol| disc(symbol).is_some());
    discs.map(|symbol| if symbol.is_ascii_digit() { 1 } else { -1 }).sum::<isize>() > 0
}

/// Black's discs and White's on the board that `text` opens with, and the text after its last cell.
pub(super) fn read<const N: usize>(text: &str) -> Result<([Squares; 2], &str), NotationError> {
    let wrong_length = |found| NotationError::BoardLength { expected: N * N, found };
    let has_digits = has_digits(symbols(text).take(N * N));
    let (mut cells, mut width) = (Vec::new(), 0);
    for (at, word) in words(text, is_gap) {
        let wanted = N * N - cells.len();
        // After groups of cells, neither a mover nor any other word may make up for missing ones.
        let is_apart = !word.starts_with(is_cell) || wanted <= 2 && (wanted == 1 || word.len() > wanted + 1);
        if width > 1 && is_apart {
            return Err(wrong_length(cells.len()));
        }
        for symbol in word.chars().take(wanted) {
            if !is_cell(symbol) || disc(symbol).is_some() && symbol.is_ascii_digit() != has_digits {
                return Err(NotationError::BoardCell { number: cells.len() + 1, symbol });
            }
            cells.push(disc(symbol));
        }
        if cells.len() == N * N {
            let of = |colour| {
                let own = Square::all(N).zip(&cells).filter(|(_, cell)| **cell == Some(colour));
                own.map(|(square, _)| square).collect()
            };
            return Ok(([of(Colour::Black), of(Colour::White)], &text[at + wanted..]));
        }
        width = word.len();
    }
    Err(wrong_length(cells.len()))
}
