//! Moves as text: `h8i9j10` in its many spellings, and Gomocup's offsets from the centre.

use reversi_core::{game::Rules, notation::quoted};

use super::{Given, Outcome};
use crate::Point;

const SEPARATORS: [char; 13] = [' ', ',', ';', '"', '\'', '“', '”', '.', '!', '?', '-', '|', '`'];

/// Whether a move starts here: a letter, and then a digit.
fn opens_move(text: &[u8]) -> bool {
    matches!(text, [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

fn has_move_word(text: &str) -> bool {
    let is_run = |word: &[u8]| word.windows(2).filter(|pair| opens_move(pair)).nth(1).is_some();
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    words.map(str::as_bytes).any(|word| opens_move(word) || is_run(word))
}

/// A line without a remark after `#`, or a label before a colon.
fn body(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default();
    let is_label = |label: &str| !has_move_word(label) && label.trim().parse::<usize>().is_err();
    line.split_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest)
}

/// Whether a line is a game, perhaps mistyped, and not a title.
pub(super) fn has_moves(line: &str) -> bool {
    has_move_word(body(line))
}

pub(super) fn is_all_moves(line: &str) -> bool {
    has_moves(line) && entries(line).all(|entry| entry.is_ok())
}

/// A move number such as `12.` or `12)`, and the text after it.
fn split_number(text: &str) -> Option<(usize, &str)> {
    let digits = text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    Some((text[..digits].parse().ok()?, text[digits..].strip_prefix(['.', ')', ':'])?))
}

/// The moves of a line. Whatever is not one is an error, so that it is never skipped.
fn entries(line: &str) -> impl Iterator<Item = Result<Point, String>> {
    let mut rest = body(line);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(SEPARATORS);
        while let Some((_, after)) = split_number(rest) {
            rest = after.trim_start_matches(SEPARATORS);
        }
        let is_end = |&(at, symbol): &(usize, char)| {
            SEPARATORS.contains(&symbol) || opens_move(rest.as_bytes()) && !symbol.is_ascii_digit() && at > 1
        };
        let end = rest.char_indices().find(is_end).map_or(rest.len(), |(at, _)| at);
        let word = &rest[..end];
        rest = &rest[end..];
        (!word.is_empty())
            .then(|| Point::named(word).ok_or_else(|| format!("{} is not a move", quoted(word))))
    })
}

/// The game in the first of some lines, and its length. It goes on in a line that opens with the number of the next
/// move or pair of moves, and down a column of single moves.
pub(super) fn read(lines: impl Iterator<Item = (String, usize)>, given: Given) -> (usize, Outcome) {
    let (mut record, mut fault) = (given.empty_game(), None);
    let (mut length, mut moves, mut is_column) = (0, 0, true);
    for (index, (line, end)) in lines.enumerate() {
        let count = entries(&line).count();
        let number = split_number(body(&line).trim_start()).map(|(number, _)| number);
        // In a numbered list of games, the second line has the number 2 as well, but more than a pair of moves.
        let is_next = number.is_some_and(|number| {
            number > 1 && (number == moves + 1 || 2 * (number - 1) == moves && (count <= 2 || moves > 2))
        });
        is_column &= count == 1 && (index == 0 || number.is_none());
        if index > 0 && !(has_moves(&line) && (is_next || is_column)) {
            break;
        }
        if fault.is_none() {
            fault = entries(&line)
                .try_for_each(|entry| record.enter(entry))
                .err()
                .map(|fault| fault.below(index));
        }
        (length, moves) = (end, moves + count);
    }
    (length, fault.map_or(Ok(record), Err))
}

/// The pairs of a line such as `0,0, 1,-1`.
pub(super) fn offsets(line: &str) -> Option<Vec<[isize; 2]>> {
    let fields = line.split([',', ' ', '\t']).filter(|field| !field.is_empty());
    let numbers: Vec<isize> = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let (pairs, odd) = numbers.as_chunks();
    (odd.is_empty() && line.contains(',') && !pairs.is_empty()).then(|| pairs.into())
}

pub(super) fn read_offsets(offsets: &[[isize; 2]], given: Given) -> Outcome {
    let mut record = given.empty_game();
    let centre = record.history.start().size() / 2;
    for &[across, down] in offsets {
        let place = centre.checked_add_signed(across).zip(centre.checked_add_signed(down));
        let point = place.and_then(|(column, row)| Point::at(column, row));
        record.enter(point.ok_or_else(|| format!("{across},{down} from the centre is off the board")))?;
    }
    Ok(record)
}
