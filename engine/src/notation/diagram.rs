//! Finds a board in plain text: in one line or in rows, and apart from the rules that underline titles.

use std::io::BufRead;

use super::{
    NotationError,
    board::{colour, is_board, is_cell, named_mover},
    fen,
    source::Source,
};

fn is_rule(text: &str) -> bool {
    text.bytes().all(|byte| byte == text.as_bytes()[0])
}

/// The cells of a line that is one row of a board, or a few, with any row numbers in its margins.
fn row(text: &str) -> Option<String> {
    let mut groups: Vec<_> =
        text.split([' ', '|', ',', ';', '"']).filter(|group| !group.is_empty()).collect();
    // A lone 1 may as well be a white disc, but not among letters.
    let is_lettered =
        text.contains(['X', 'x', 'O', 'o', '*', 'B', 'W']) || groups.len() == 9 || groups.len() == 2;
    let is_number = |group: &&str| matches!(group.as_bytes(), [b'2'..=b'9']) || is_lettered && *group == "1";
    groups.pop_if(|group| is_number(group));
    let cells = groups[usize::from(groups.first().is_some_and(is_number))..].concat();
    (cells.len() >= 4 && cells.chars().all(is_cell)).then_some(cells)
}

/// The board string in a line, and what follows it. A mover that the words around it name is put in its place.
fn in_line<const N: usize>(text: &str) -> Option<String> {
    let mut words = text.match_indices([' ', ':', ',', ';', '=']).map(|(at, _)| &text[at + 1..]).take(64);
    let opens_with_board = |rest: &&str| {
        let word = rest.split([' ', ',', ';']).next().unwrap_or_default();
        word.len() >= N * N - N && is_board(word)
    };
    let board = words.find(opens_with_board).filter(|_| !is_board(text)).unwrap_or(text);
    let mut symbols = board.char_indices().filter(|(_, symbol)| !matches!(symbol, ' ' | '"'));
    let cells: Vec<_> = symbols.by_ref().take(N * N).map(|(_, symbol)| symbol).collect();
    let (end, strays) = (
        symbols.next().map_or(board.len(), |(at, _)| at),
        cells.iter().filter(|&&cell| !is_cell(cell)).count(),
    );
    let is_whole = cells.len() - strays + 2 >= N * N && cells.iter().any(|&cell| colour(cell).is_some());
    // A title between two rules has many letters, and no discs side by side.
    let is_title = strays > 2 && !board.contains("XO") && !board.contains("OX");
    if !(is_board(board) || is_whole) || is_rule(board.trim()) || is_title {
        return None;
    }
    let is_unnamed = board[end..].split([' ', ';']).next().is_none_or(|word| word.len() != 1);
    let mover = named_mover(text).filter(|_| is_unnamed && is_whole);
    Some(mover.map_or_else(|| board.into(), |mover| format!("{} {mover}", &board[..end])))
}

/// Whether a line holds a board or a row of one.
pub(super) fn is_part<const N: usize>(text: &str) -> bool {
    row(text).is_some() || in_line::<N>(text).is_some()
}

/// The board string that starts in this line, with what follows it there.
pub(super) fn find<const N: usize>(
    source: &mut Source<impl BufRead>,
    text: &str,
) -> Option<Result<String, NotationError>> {
    if let Some(board) = fen::find::<N>(text) {
        return Some(board);
    }
    let mut board = match row(text).filter(|row| row.len() < N * N) {
        Some(row) => join_rows::<N>(source, row)?,
        None => in_line::<N>(text)?,
    };
    let lacks_mover = !board.contains(';') && row(&board).is_some_and(|cells| cells.len() == N * N);
    let next_line = lacks_mover.then(|| source.peek_line(0)).flatten();
    if let Some((mover, next)) = next_line.and_then(|(text, next)| Some((named_mover(&text)?, next))) {
        source.advance(next);
        board.extend([' ', mover]);
    }
    Some(Ok(board))
}

/// The cells of a board that is laid out in rows, unless the first row is only a rule under a title.
fn join_rows<const N: usize>(source: &mut Source<impl BufRead>, mut cells: String) -> Option<String> {
    if is_rule(&cells) && !(N * N).is_multiple_of(cells.len()) {
        return None;
    }
    let (width, mut end) = (cells.len(), 0);
    // A wider board is read to its end, so that its size can be named.
    while cells.len() < (N * N).max(if width <= 2 * N - 2 { width * width } else { 0 }) {
        let next = source.peek_line(end).and_then(|(text, next)| Some((row(&text)?, next)));
        let Some((row, next)) = next.filter(|(row, _)| row.len() < N * N) else { break };
        (cells, end) = (cells + &row, next);
    }
    if is_rule(&cells) || end == 0 && cells.len() < 12 {
        return None;
    }
    source.advance(end);
    Some(cells)
}
