//! Transcripts: a game's squares in order, in their many spellings.

use reversi_core::notation::plain;

use crate::rules::Square;

/// Longer spellings first, so that `pass` is not read as `pa`.
const PASSES: [&str; 5] = ["pass", "@@@@", "pa", "ps", "--"];

/// How chess programs write that a disc is placed.
const DROP: &str = "P@";

/// What a record has for one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Square(Square),
    Pass,
    Unreadable(String),
}

impl Entry {
    pub fn unreadable(text: &str) -> Self {
        Self::Unreadable(text.chars().take(12).collect())
    }

    /// The entry of a format that gives each move a field of its own.
    pub fn of_field(text: &str) -> Self {
        let text = plain(text);
        match text.trim() {
            text if text == "-" || strip_pass(text) == Some("") => Self::Pass,
            text => text.parse().map_or_else(|_| Self::unreadable(text), Self::Square),
        }
    }
}

/// Reads one square as a person may type it.
pub fn read_square(text: &str) -> Option<Square> {
    plain(text).replace(' ', "").parse().ok()
}

/// The entries of a transcript. What is not a move is one too, so that it is never skipped.
pub(crate) fn entries(text: &str) -> Vec<Entry> {
    let text = without_drops(text);
    let (mut entries, mut rest) = (Vec::new(), skip_separators(&text));
    while !rest.is_empty() {
        let (entry, after) = strip_entry(rest).unwrap_or_else(|| {
            let ends =
                |&(at, symbol): &(usize, char)| " ,;".contains(symbol) || strip_square(&rest[at..]).is_some();
            let end = rest.char_indices().skip(1).find(ends).map_or(rest.len(), |(at, _)| at);
            (Entry::unreadable(&rest[..end]), &rest[end..])
        });
        entries.push(entry);
        rest = skip_separators(after);
    }
    entries
}

/// Respells a chess program's moves. There, a doubled square is a pass.
pub(crate) fn without_drops(text: &str) -> String {
    if !text.contains(DROP) {
        return text.into();
    }
    let is_doubled =
        |word: &str| word.split_at_checked(2).is_some_and(|(a, b)| a == b && strip_square(a).is_some());
    let words = text.split(' ').map(|word| if is_doubled(word) { PASSES[0] } else { word });
    words.collect::<Vec<_>>().join(" ").replace(DROP, "")
}

fn strip_entry(text: &str) -> Option<(Entry, &str)> {
    let square = || strip_square(text).map(|(square, after)| (Entry::Square(square), after));
    strip_pass(text).map(|after| (Entry::Pass, after)).or_else(square)
}

/// A digit straight after a square, as in `a10`, is a slip unless it numbers the next move.
fn strip_square(text: &str) -> Option<(Square, &str)> {
    let (name, after) = text.split_at_checked(2)?;
    let is_stray =
        || after.starts_with(|symbol: char| symbol.is_ascii_digit()) && strip_move_number(after).is_none();
    name.parse().ok().filter(|_| !is_stray()).map(|square| (square, after))
}

fn strip_pass(text: &str) -> Option<&str> {
    let is_next = |pass: &&str| text.get(..pass.len()).is_some_and(|next| next.eq_ignore_ascii_case(pass));
    PASSES.into_iter().find(is_next).map(|pass| &text[pass.len()..])
}

/// The text after a move number such as `12.` or `12)`, if it opens with one.
pub(crate) fn strip_move_number(text: &str) -> Option<&str> {
    let digits = text.bytes().take(3).take_while(u8::is_ascii_digit).count();
    text[digits..].strip_prefix(['.', ')', ':']).filter(|_| digits > 0)
}

fn skip_separators(mut text: &str) -> &str {
    loop {
        // Two hyphens are a pass, and four are a pass between two separators.
        let is_pass = text.starts_with("--") && !text.starts_with("---");
        let hyphen = || text.strip_prefix('-').filter(|_| !is_pass);
        let mark = text.strip_prefix([' ', ',', ';', '"', '.', '!', '?']);
        // Logistello signs each move with its colour.
        let sign = || text.strip_prefix('+').filter(|after| strip_square(after).is_some());
        match mark.or_else(hyphen).or_else(sign).or_else(|| strip_move_number(text)) {
            Some(after) => text = after,
            None => return text,
        }
    }
}
