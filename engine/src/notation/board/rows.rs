//! A board in rows, as consoles print it: with row numbers, column letters, and remarks beside it.

use super::{
    cells::{disc, is_cell, is_gap, is_rule, symbols, words},
    in_line::Found,
    mover::stated,
};
use crate::notation::error::NotationError;

/// The most lines that are looked at for one board.
const MOST_LINES: usize = 64;

/// A line that is one row of a board, or a few.
struct Row {
    number: Option<u8>,
    cells: String,
    is_spaced: bool,
    /// What stands beside it.
    remark: String,
}

fn number(word: &str) -> Option<u8> {
    word.trim_end_matches(['.', ':', ')']).parse().ok().filter(|_| word.len() <= 3)
}

impl Row {
    fn of<const N: usize>(text: &str) -> Option<Self> {
        let mut words = words(text, is_gap).take(N * N + 2).peekable();
        let mut label = words.next_if(|(_, word)| number(word).is_some() && !word.chars().all(is_cell));
        let (mut groups, mut count, mut end, mut last_gap) = (Vec::<&str>::new(), 0, 0, usize::MAX);
        // After a row's worth, a wider gap or a group of another width starts a remark.
        while let Some((at, word)) = words.next_if(|&(at, word)| {
            let is_apart = count >= N
                && (at - end > last_gap || groups.last().is_some_and(|last| last.len() != word.len()));
            word.chars().all(is_cell) && !is_apart
        }) {
            last_gap = if groups.is_empty() { usize::MAX } else { at - end };
            (count, end) = (count + word.len(), at + word.len());
            groups.push(word);
        }
        // A 1 may as well be a white disc, but not among letters, nor as one cell too many.
        let is_letter = |symbol: char| disc(symbol).is_some() && !symbol.is_ascii_digit();
        let is_lettered = groups.iter().any(|group| group.contains(is_letter));
        let is_number = |groups: &[&str], group: &str| {
            let count: usize = groups.iter().map(|group| group.len()).sum();
            number(group).is_some()
                && groups.len() > 1
                && (is_lettered || count > N && !count.is_multiple_of(N))
        };
        if label.is_none() && is_number(&groups, groups.first()?) {
            label = Some((0, groups.remove(0)));
        }
        let right = match is_number(&groups, groups.last()?) {
            true => groups.pop(),
            false => words.next_if(|(_, word)| number(word).is_some()).map(|(_, word)| word),
        };
        let (cells, remark) = (groups.concat(), words.next().map_or("", |(at, _)| &text[at..]));
        let may_have_remark = (N - 1..2 * N).contains(&cells.len()) || cells.len().is_multiple_of(N);
        let number = label.map(|(_, word)| word).or(right).and_then(number);
        let row = Self { number, is_spaced: groups.len() > 1, remark: remark.into(), cells };
        ((4..N * N).contains(&row.cells.len()) && (remark.is_empty() || may_have_remark)).then_some(row)
    }

    fn is_rule(&self) -> bool {
        self.number.is_none() && is_rule(&self.cells)
    }

    /// Whether it is laid out as the `first` of a board is.
    fn is_like<const N: usize>(&self, first: &Self) -> bool {
        let is_wrapped = first.cells.len() > N && !first.is_rule() && self.cells.len() < first.cells.len();
        let fits =
            self.cells.len() == first.cells.len() || is_wrapped || !(self.is_rule() || first.is_rule());
        fits && (self.number.is_some(), self.is_spaced) == (first.number.is_some(), first.is_spaced)
    }
}

pub(crate) fn is_row<const N: usize>(text: &str) -> bool {
    Row::of::<N>(text).is_some()
}

/// Whether a line is the letters of the columns, or a line of a grid.
fn is_frame(text: &str) -> bool {
    let is_grid = text.contains('+') && symbols(text).all(|symbol| "+-=".contains(symbol));
    is_grid || symbols(text).take(4).map(|symbol| symbol.to_ascii_lowercase()).eq('a'..='d')
}

/// The rows that follow one another, each with the end of its line or of the frame under it.
fn gather<const N: usize>(lines: impl Iterator<Item = (String, usize)>) -> Vec<(Row, usize)> {
    let mut rows = Vec::<(Row, usize)>::new();
    for (text, end) in lines.take(MOST_LINES) {
        match (Row::of::<N>(&text), rows.first().map(|(first, _)| first)) {
            (Some(row), Some(first)) if row.number.is_some() && row.number == first.number => break,
            (Some(row), first) if first.is_none_or(|first| row.is_like::<N>(first)) => {
                // Only the last row has a semicolon, and a program may be waiting for the answer.
                let is_last = row.remark.trim_end().ends_with(';');
                rows.push((row, end));
                if is_last {
                    break;
                }
            }
            (row, Some(first))
                if !first.is_rule() && row.as_ref().is_some_and(Row::is_rule) || is_frame(&text) =>
            {
                rows.last_mut().into_iter().for_each(|(_, own)| *own = end);
            }
            _ => break,
        }
    }
    rows
}

/// The board that starts in the first of some lines, and where it ends; unless they are only rules under a title.
pub(crate) fn find<const N: usize>(
    lines: impl Iterator<Item = (String, usize)>,
) -> Option<(usize, Result<Found<N>, NotationError>)> {
    let mut rows = gather::<N>(lines);
    let height = (N * N).div_ceil(rows.first()?.0.cells.len());
    // Boards may follow one another without a gap. Any other number of rows is one faulty board.
    if rows.len().is_multiple_of(height) || rows.len() == MOST_LINES {
        rows.truncate(height);
    }
    let end = rows.last()?.1;
    let rows: Vec<_> = rows.into_iter().map(|(row, _)| row).collect();
    let cells: String = rows.iter().map(|row| &*row.cells).collect();
    let is_none = is_rule(&cells) || rows.len() == 1 && cells.len() < 12;
    (!is_none).then(|| (end, read(rows)))
}

fn read<const N: usize>(mut rows: Vec<Row>) -> Result<Found<N>, NotationError> {
    let is_numbered = rows[0].number.is_some();
    if rows[0].number > rows[rows.len() - 1].number {
        rows.reverse();
    }
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let fail = |fault: String| Err(NotationError::Malformed(fault));
    for (index, row) in rows.iter().enumerate() {
        // The last may be the rest of a wrapped string, or end with the mover.
        if row.cells.len() != first.cells.len() && (is_numbered || index + 1 < rows.len()) {
            let (number, own, other) = (index + 1, row.cells.len(), first.cells.len());
            return fail(format!("row {number} of the board has {own} cells, but the first has {other}"));
        }
        if row.number.map(usize::from) != first.number.map(|number| usize::from(number) + index) {
            return fail("the rows of the board are not numbered in order".into());
        }
    }
    let cells: String = rows.iter().map(|row| &*row.cells).collect();
    let has_mover = cells.len() == N * N + 1 && last.cells.len() != first.cells.len();
    if cells.len() != N * N && !has_mover {
        return Err(NotationError::BoardLength { expected: N * N, found: cells.len() });
    }
    let mut found = Found::read("", &format!("{cells} {}", if is_numbered { "" } else { &last.remark }))?;
    rows.iter().try_for_each(|row| found.board.hear(stated(&row.remark)))?;
    Ok(found)
}
