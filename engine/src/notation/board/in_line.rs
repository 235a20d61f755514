//! Finds a board in a line, among numbers, labels and remarks, and apart from the rules that frame titles.

use super::{
    cells::{disc, has_digits, is_board, is_cell, is_gap, is_rule, symbols, words},
    fen,
    mover::{side, stated},
    string::Board,
};
use crate::{
    notation::{error::NotationError, prose::Line},
    rules::Colour,
};

/// A board is sought only among so many words.
const MOST_WORDS: usize = 128;

/// A board, and what its line has besides.
pub(crate) struct Found<const N: usize> {
    pub board: Board<N>,
    /// A side that stands before it, which may as well be a label.
    pub hint: Option<Colour>,
    /// The text after it, if that holds moves.
    pub moves: Option<Line>,
    /// Whether it ends with OBF's semicolon, so that no later line goes on with it.
    pub is_closed: bool,
}

impl<const N: usize> Found<N> {
    /// Reads the board that `text` opens with, which comes after the words `before`.
    pub(super) fn read(before: &str, text: &str) -> Result<Self, NotationError> {
        let (mut board, rest) = Board::split(text)?;
        board.hear(stated(before))?;
        let line = Line::new(rest);
        let is_played =
            (line.has_moves() || line.is_passes()) && line.opening_run(&board.start(), &[]).is_some();
        // After moves, such words are about the last position.
        if !is_played {
            let after = &text[text.ceil_char_boundary(N * N)..];
            board.hear(stated(if board.mover.is_some() { rest } else { after }))?;
        }
        let hint = words(before, parts_words).last().and_then(|(_, word)| side(word));
        Ok(Self { board, hint, moves: is_played.then_some(line), is_closed: text.contains(';') })
    }
}

fn parts_words(symbol: char) -> bool {
    is_gap(symbol) || matches!(symbol, ':' | '=' | '(' | '\'')
}

/// Whether a word is at least a whole board.
pub(crate) fn is_whole<const N: usize>(word: &str) -> bool {
    word.len() >= N * N && is_board(word) && !is_rule(word)
}

/// Whether a word that could be cells is a row's number or a mover, which stands before them.
fn is_label<const N: usize>(word: &str, after: &str) -> bool {
    let next = words(after, parts_words).next().map_or(0, |(_, next)| next.len());
    let is_number =
        word.len() <= 10 && word.contains(char::is_numeric) && !word.contains(char::is_alphabetic);
    word.len() == 1 && next > 1
        || is_number && (next != word.len() || !has_digits(symbols(after).take(N * N)))
}

/// Whether a board, maybe a faulty one, starts with this word. One that opens its line needs less to show for it.
fn starts_board<const N: usize>(word: &str, text: &str, is_first: bool) -> bool {
    let strays = |text: &str| symbols(text).take(N * N).filter(|&symbol| !is_cell(symbol)).count();
    if 4 * strays(word) > word.len() || is_rule(text.trim_end()) {
        return false;
    }
    let cells: String = symbols(text).take(N * N).filter(|&symbol| is_cell(symbol)).collect();
    let has_disc = cells.contains(|symbol| disc(symbol).is_some());
    // A title between two rules has many letters, and no discs side by side.
    let is_title = strays(text) > 2 && !["XO", "OX", "*O", "O*"].iter().any(|pair| cells.contains(pair));
    let is_nearly_whole = has_disc && cells.len() + if is_board(text) { N } else { 2 } >= N * N;
    !is_title && (is_nearly_whole || is_first && is_board(text))
}

/// Where a board starts in a line.
fn start<const N: usize>(text: &str) -> Option<usize> {
    let words = || words(text, parts_words).take(MOST_WORDS);
    let whole = words().find(|(_, word)| is_whole::<N>(word));
    let in_groups = || {
        let unlabelled = words().filter(|&(at, word)| !is_label::<N>(word, &text[at + word.len()..]));
        let starts =
            |&(index, (at, word)): &(usize, (usize, &str))| starts_board::<N>(word, &text[at..], index == 0);
        unlabelled.enumerate().find(starts).map(|(_, found)| found)
    };
    whole.or_else(in_groups).map(|(at, _)| at)
}

/// The board in a line, if it has one.
pub(crate) fn find<const N: usize>(text: &str) -> Option<Result<Found<N>, NotationError>> {
    match fen::find::<N>(text) {
        Some(board) => Some(board.and_then(|board| Found::read("", &board))),
        None => start::<N>(text).map(|at| Found::read(&text[..at], &text[at..])),
    }
}
