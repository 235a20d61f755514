//! The pieces on a board, by their letters in a FEN.

use reversi_chess::Position;
use reversi_core::{board::Colour, game::Rules};

pub(super) const EMPTY: char = '-';

/// Each kind's small letter.
pub(super) const KINDS: [char; 6] = ['k', 'q', 'r', 'b', 'n', 'p'];

/// A letter for each square, from a1.
pub(super) fn letters(position: &Position) -> Vec<char> {
    position.pieces().unwrap_or_default()
}

pub(super) fn colour(letter: char) -> Option<Colour> {
    (letter != EMPTY).then_some(if letter.is_ascii_uppercase() { Colour::White } else { Colour::Black })
}

pub(super) fn coloured(kind: char, colour: Colour) -> char {
    if colour == Colour::White { kind.to_ascii_uppercase() } else { kind }
}

/// An empty square gives a pawn, which is what is taken there en passant.
pub(super) fn kind_name(letter: char) -> String {
    say::piece(&letter.to_ascii_lowercase())
}

pub(super) fn square_name(square: usize) -> String {
    format!("{}{}", &Position::COLUMNS[square % 8..][..1], square / 8 + 1)
}

/// A side may castle wherever its king and a rook are at home.
pub(super) fn set_up(letters: &[char], mover: Colour) -> Option<Position> {
    let ranks: Vec<String> = letters.rchunks(8).map(|rank| rank.iter().collect()).collect();
    let fen = format!("{} {} KQkq -", ranks.join("/").replace(EMPTY, "1"), &mover.name()[..1]);
    Position::default().with_fen(&fen).ok()
}
