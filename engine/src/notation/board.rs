//! Board strings: every cell from `a1`, and then the mover.

use super::{NotationError, plain};
use crate::rules::{Colour, Position, Square};

/// A board string, and the text that follows it.
pub(super) struct Board<'a, const N: usize> {
    pub position: Position<N>,
    /// Whether the named mover is stuck, so that a written pass may come first.
    pub owes_pass: bool,
    pub rest: &'a str,
}

fn colour(symbol: char) -> Option<Colour> {
    match symbol {
        'X' | 'x' | '*' | 'B' | 'b' | '0' => Some(Colour::Black),
        'O' | 'o' | 'W' | 'w' | '1' => Some(Colour::White),
        _ => None,
    }
}

fn is_cell(symbol: char) -> bool {
    colour(symbol).is_some() || matches!(symbol, '-' | '.')
}

/// Whether the text opens like a board. No legal transcript starts with as many cell symbols.
pub(super) fn is_board(text: &str) -> bool {
    let opening = text.chars().filter(|symbol| !matches!(symbol, ' ' | '"')).take(12);
    opening.filter(|&symbol| is_cell(symbol)).count() >= 11
}

pub(super) fn split<const N: usize>(text: &str) -> Result<Board<'_, N>, NotationError> {
    let text = text.trim_matches([' ', '"']);
    // After a semicolon, OBF lists scored moves, which are not moves played.
    let (text, after) = text.split_once(';').unwrap_or((text, ""));
    let symbols = || text.char_indices().filter(|&(_, symbol)| symbol != ' ');
    let wrong_length = |found| NotationError::BoardLength { expected: N * N, found };

    let mut discs = Vec::new();
    let mut unread = symbols();
    for (read, square) in Square::all(N).enumerate() {
        let (_, symbol) = unread.next().ok_or(wrong_length(read))?;
        if !is_cell(symbol) {
            return Err(NotationError::BoardCell { number: read + 1, symbol });
        }
        discs.push((square, colour(symbol)));
    }
    // A mover set apart from 63 cells must not be taken for the last of them.
    if unread.clone().next().is_none() && text.trim_end().rsplit_once(' ').is_some_and(ends_with_lone_mover) {
        return Err(wrong_length(N * N - 1));
    }

    let rest = unread.next().map_or("", |(at, _)| &text[at..]);
    let (named, rest) = match rest.chars().next() {
        // `b` is both a colour and a column.
        Some(symbol) if !starts_with_move(rest) => {
            let after_mover = rest[symbol.len_utf8()..].trim_start();
            if is_cell(symbol) && starts_with_disc(after_mover) {
                return Err(wrong_length(symbols().count() - 1));
            }
            (colour(symbol).ok_or(NotationError::BoardMover(symbol))?, after_mover)
        }
        _ => (Colour::Black, rest),
    };

    let of =
        |wanted| discs.iter().filter(|(_, disc)| *disc == Some(wanted)).map(|&(square, _)| square).collect();
    let position =
        Position::new(of(Colour::Black), of(Colour::White), named).expect("each cell is read once");
    let rest = if rest.trim().is_empty() && !after.contains(':') { after } else { rest };
    Ok(Board { position, owes_pass: position.mover() != named, rest })
}

fn ends_with_lone_mover((cells, last): (&str, &str)) -> bool {
    last.len() == 1 && cells.split_whitespace().any(|group| group.len() > 1)
}

fn starts_with_move(text: &str) -> bool {
    text.get(..2).is_some_and(|name| name.parse::<Square>().is_ok())
}

/// Whether a disc's symbol comes next that no transcript could open with.
fn starts_with_disc(text: &str) -> bool {
    text.starts_with(['X', 'x', '*', 'O', 'o', 'W', 'w'])
}

/// Reads a board string. Without a mover it is Black's turn; a stuck mover passes.
pub fn read_board<const N: usize>(text: &str) -> Result<Position<N>, NotationError> {
    let text = plain(text);
    let board = split(&text)?;
    if board.rest.trim().is_empty() {
        Ok(board.position)
    } else {
        let found = text.chars().filter(|&symbol| symbol != ' ').count() - 1;
        Err(NotationError::BoardLength { expected: N * N, found })
    }
}

/// The cells of a position, row by row: `X` for Black, `O` for White and `-` for an empty square.
pub fn write_board<const N: usize>(position: &Position<N>) -> String {
    let symbol = |square| match position.disc(square) {
        Some(Colour::Black) => 'X',
        Some(Colour::White) => 'O',
        None => '-',
    };
    Square::all(N).map(symbol).collect()
}
