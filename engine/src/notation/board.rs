//! Board strings: every cell from `a1`, and then the mover.

use super::{NotationError, plain, replay::Replay};
use crate::rules::{Colour, Position, Square};

pub(super) fn colour(symbol: char) -> Option<Colour> {
    match symbol {
        'X' | 'x' | '*' | 'B' | 'b' | '0' => Some(Colour::Black),
        'O' | 'o' | 'W' | 'w' | '1' => Some(Colour::White),
        _ => None,
    }
}

pub(super) fn is_cell(symbol: char) -> bool {
    colour(symbol).is_some() || matches!(symbol, '-' | '.')
}

/// Whether the text opens like a board. No legal transcript starts with as many cell symbols.
pub(super) fn is_board(text: &str) -> bool {
    let opening = text.chars().filter(|symbol| !matches!(symbol, ' ' | '"')).take(12);
    opening.filter(|&symbol| is_cell(symbol)).count() >= 11
}

/// The mover's symbol, if the text is that alone or says who is to move.
pub(super) fn named_mover(text: &str) -> Option<char> {
    let text = text.trim_matches([' ', ';', ',', '"']).to_ascii_lowercase();
    let names = |name: &str| {
        text == name
            || ["{} to move", "{} to play", "to move: {}", "{}'s turn", "{}'s move"]
                .iter()
                .any(|form| text.contains(&form.replace("{}", name)))
    };
    let named = match text.as_bytes() {
        [symbol] => colour(char::from(*symbol)),
        _ => [Colour::Black, Colour::White].into_iter().find(|colour| names(colour.name())),
    };
    named.map(symbol)
}

/// The start that a board string gives, and the text that follows it.
pub(super) fn split<const N: usize>(text: &str) -> Result<(Replay<N>, &str), NotationError> {
    let text = text.trim_matches([' ', '"', ',']);
    // After a semicolon, OBF lists scored moves, which are not moves played.
    let is_mover_apart = |&(at, _): &(usize, _)| {
        text[at + 1..].split(';').next().is_some_and(|cell| named_mover(cell).is_some())
    };
    let end = text.match_indices(';').take(2).find(|end| !is_mover_apart(end));
    let (text, after) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    let symbols = || text.char_indices().filter(|&(_, symbol)| !" ,;\"".contains(symbol));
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
            if is_cell(symbol) && starts_with_cells(after_mover) {
                let found = symbols().take_while(|&(_, symbol)| is_cell(symbol)).count();
                return Err(wrong_length(if found.isqrt().pow(2) == found { found } else { found - 1 }));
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
    Ok((Replay::new(position, named), rest))
}

fn ends_with_lone_mover((cells, last): (&str, &str)) -> bool {
    last.len() == 1 && cells.split_whitespace().any(|group| group.len() > 1)
}

fn starts_with_move(text: &str) -> bool {
    text.get(..2).is_some_and(|name| name.parse::<Square>().is_ok())
}

/// Whether cells come next that no transcript or word could open with.
fn starts_with_cells(text: &str) -> bool {
    let word = text.split([' ', ';']).next().unwrap_or_default();
    !word.is_empty()
        && word != "--"
        && word.chars().all(is_cell)
        && !starts_with_move(word)
        && !word.starts_with("1.")
}

/// The start that a board string gives, which no moves may follow.
pub(super) fn read_alone<const N: usize>(text: &str) -> Result<Replay<N>, NotationError> {
    let text = plain(text);
    let (start, rest) = split(&text)?;
    if rest.trim_matches([' ', ';']).is_empty() {
        Ok(start)
    } else {
        let found = text.chars().filter(|&symbol| symbol != ' ').count() - 1;
        Err(NotationError::BoardLength { expected: N * N, found })
    }
}

/// Reads a board string. Without a mover it is Black's turn; a stuck mover passes.
pub fn read_board<const N: usize>(text: &str) -> Result<Position<N>, NotationError> {
    Ok(*read_alone(text)?.position())
}

fn symbol(colour: Colour) -> char {
    match colour {
        Colour::Black => 'X',
        Colour::White => 'O',
    }
}

/// The cells of a position, row by row: `X` for Black, `O` for White and `-` for an empty square.
pub fn write_board<const N: usize>(position: &Position<N>) -> String {
    Square::all(N).map(|square| position.disc(square).map_or('-', symbol)).collect()
}

/// The cells of a position, a space and its mover.
pub fn write_obf<const N: usize>(position: &Position<N>) -> String {
    format!("{} {}", write_board(position), symbol(position.mover()))
}
