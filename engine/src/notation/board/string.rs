//! Board strings: every cell from `a1`, and then the mover.

use reversi_core::notation::plain;

use super::{
    cells::{self, disc, has_digits, is_board, is_cell, is_gap, symbols},
    mover::side,
};
use crate::{
    notation::{
        error::NotationError,
        moves::{Entry, Replay, entries, strip_move_number},
    },
    rules::{Colour, History, Position, Square, Squares},
};

/// The discs of a board, and its mover if that is known yet.
pub(crate) struct Board<const N: usize> {
    discs: [Squares; 2],
    pub mover: Option<Colour>,
}

fn first_word(text: &str) -> &str {
    text.split(is_gap).next().unwrap_or_default()
}

fn starts_with_move(text: &str) -> bool {
    text.get(..2).is_some_and(|name| name.parse::<Square>().is_ok())
}

/// The mover that the text after a board opens with, and the text after that. A mover is a whole word.
fn strip_mover(text: &str, has_digits: bool) -> Option<(Colour, &str)> {
    // `b` is both a colour and a column, and `1` both a colour and a move's number.
    if starts_with_move(text) || strip_move_number(text).is_some() {
        return None;
    }
    let word = first_word(text).trim_end_matches(['.', ':', ')', '!']);
    let (symbol, after) = (word.chars().next()?, &text[word.len()..]);
    let next = after.trim_start_matches([' ', ':']);
    if let Some(colour) = side(word) {
        // As in `White wins` and `X: 34`.
        let is_subject = after.starts_with(':') || word.len() > 1 && next.starts_with(char::is_lowercase);
        return (!is_subject || starts_with_move(next)).then_some((colour, next));
    }
    let (colour, glued) = (disc(symbol)?, &text[1..]);
    let is_move = |entry: &Entry| !matches!(entry, Entry::Unreadable(_));
    let is_mover = match word.len() {
        1 => has_digits || first_word(next).is_empty() || starts_with_move(next),
        _ => starts_with_move(glued) || word.len() > 3 && entries(&word[1..]).iter().all(is_move),
    };
    is_mover.then_some((colour, glued))
}

/// The part of the text after a board that may be moves played. After a semicolon, OBF lists scored ones.
fn played(text: &str) -> &str {
    match text.split_once(';') {
        Some((before, after)) if symbols(before).next().is_none() && !after.contains(':') => after,
        Some((before, _)) => before,
        None => text,
    }
}

impl<const N: usize> Board<N> {
    /// The board that a text opens with, and what follows it and its mover.
    pub fn split(text: &str) -> Result<(Self, &str), NotationError> {
        let (discs, after) = cells::read::<N>(text)?;
        let (own, rest) = (&text[..text.len() - after.len()], after.trim_start_matches(is_gap));
        let is_glued = rest.len() == after.len();
        let (mover, after) = match strip_mover(rest, has_digits(own.chars())) {
            Some((mover, after)) => (Some(mover), after),
            None => (None, after),
        };

        let rest = after.split(';').next().unwrap_or_default().trim_start_matches(is_gap);
        let word = first_word(rest);
        let is_more_cells = !["", "--", ".", "..."].contains(&word)
            && !starts_with_move(word)
            && strip_move_number(word).is_none()
            && word.chars().all(|symbol| symbol == '-' || own.contains(symbol))
            && (word != "-" || rest.len() == 1 || is_cell_word(rest[1..].trim_start()));
        if is_more_cells && (mover.is_some() || word.len() > 1)
            || is_glued && mover.is_some() && side(word).is_some()
        {
            let found = symbols(text).take_while(|&symbol| is_cell(symbol)).count();
            let is_square = found.isqrt().pow(2) == found;
            let found = if is_square { found } else { (found - 1).max(N * N + 1) };
            return Err(NotationError::BoardLength { expected: N * N, found });
        }
        let is_stray = |symbol: &char| {
            let is_alone = rest.trim_end() == symbol.encode_utf8(&mut [0; 4]) && !symbol.is_ascii_digit();
            (is_glued || is_alone || is_more_cells) && !starts_with_move(rest) && !".)".contains(*symbol)
        };
        match rest.chars().next().filter(is_stray) {
            Some(symbol) if mover.is_none() => Err(NotationError::BoardMover(symbol)),
            _ => Ok((Self { discs, mover }, played(after))),
        }
    }

    fn position(&self, mover: Colour) -> Position<N> {
        Position::new(self.discs[0], self.discs[1], mover).expect("each cell is read once")
    }

    /// Takes what the words around it say of its mover. That must agree with what is known, after any forced pass.
    pub fn hear(&mut self, stated: Option<Colour>) -> Result<(), NotationError> {
        let Some(stated) = stated else { return Ok(()) };
        let known = *self.mover.get_or_insert(stated);
        if self.position(known).to_move() == self.position(stated).to_move() {
            return Ok(());
        }
        Err(NotationError::Malformed("both Black and White are said to move on this board".into()))
    }

    /// A game from this board, with Black to move unless the mover is known.
    pub fn start(&self) -> Replay<N> {
        let mover = self.mover.unwrap_or(Colour::Black);
        let mut start = Replay::new(self.position(mover), mover);
        start.record.assumes_mover = self.mover.is_none();
        start
    }

    /// The board that is all of `text`.
    pub fn alone(text: &str) -> Result<Self, NotationError> {
        let text = plain(text);
        let (board, rest) = Self::split(&text)?;
        match symbols(rest).next() {
            None => Ok(board),
            Some(symbol) if board.mover.is_none() => Err(NotationError::BoardMover(symbol)),
            Some(_) => Err(NotationError::BoardLength { expected: N * N, found: symbols(&text).count() - 1 }),
        }
    }
}

fn is_cell_word(text: &str) -> bool {
    first_word(text).chars().all(is_cell)
}

/// The start that a board string gives, which no moves may follow.
pub(crate) fn read_alone<const N: usize>(text: &str) -> Result<Replay<N>, NotationError> {
    Ok(Board::alone(text)?.start())
}

/// Reads a board string. Without a mover it is Black's turn; a stuck mover passes.
pub fn read_board<const N: usize>(text: &str) -> Result<Position<N>, NotationError> {
    Ok(*read_alone(text)?.position())
}

/// Reads a transcript, a board string, or a board string and the moves played from it, with nothing around it.
/// For whatever a person may paste, there is [`Reader`](crate::notation::Reader).
pub fn read_game<const N: usize>(text: &str) -> Result<History<N>, NotationError> {
    let text = plain(text);
    let board = is_board(&text).then(|| Board::split(&text)).transpose()?;
    let (start, moves) = board.map_or((Replay::default(), &*text), |(board, rest)| (board.start(), rest));
    Ok(start.transcript(&entries(moves))?.history)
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
