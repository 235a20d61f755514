//! What one word of a line is: moves, a slip for some, or something else.

use crate::notation::moves::{CONVINCING, Entry, entries};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Squares, and maybe passes.
    Moves,
    Passes,
    /// It is shaped like moves, but some are none: `i6`, `f5d6x3`.
    Slip,
    /// One or two digits: a move's number without its dot, or a move without its column.
    Number(u8),
    /// One or two letters.
    Stub,
    Prose,
}

pub(super) struct Word {
    pub kind: Kind,
    /// What it comes to if it stands where moves should.
    pub entries: Vec<Entry>,
    pub is_in_link: bool,
    /// Whether it is the two hyphens above a signature, which are also a pass.
    pub is_dash: bool,
}

pub(super) fn squares(entries: &[Entry]) -> usize {
    entries.iter().filter(|entry| matches!(entry, Entry::Square(_))).count()
}

pub(super) fn entries_of(words: &[Word]) -> Vec<Entry> {
    words.iter().flat_map(|word| word.entries.iter().cloned()).collect()
}

/// Whether a word that has a letter, and is not all moves, was meant to be.
fn is_slip(core: &str, entries: &[Entry]) -> bool {
    let is_pair = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let pairs = core.as_bytes().windows(2).filter(is_pair).count();
    let (length, symbols) = (core.chars().count(), alphanumerics(core));
    let opens_with = |count: usize| entries.get(..count).is_some_and(|first| squares(first) == count);

    // `x5y6`, `Game:f5d6c3d3c4f4c5b3`, `f5d6oops`, `c33` and `i6`.
    let is_mostly_pairs = pairs >= 2 && 3 * pairs >= symbols;
    let has_many_moves = squares(entries) >= 2 * CONVINCING;
    let is_a_longer_square = opens_with(1) && symbols <= 4;
    let is_like_a_square = length <= 3 && symbols == length && core.contains(char::is_numeric);
    is_mostly_pairs || has_many_moves || opens_with(2) || is_a_longer_square || is_like_a_square
}

fn alphanumerics(text: &str) -> usize {
    text.chars().filter(|symbol| symbol.is_alphanumeric()).count()
}

impl Word {
    /// `None` for what says nothing of the moves: their numbers, scores, dates and punctuation.
    pub fn new(text: &str, is_in_link: bool) -> Option<Self> {
        let (entries, core) = (entries(text), text.trim_matches(['.', '-']));
        let is_clean = !entries.iter().any(|entry| matches!(entry, Entry::Unreadable(_)));
        let (is_short, has_letter) = (core.chars().count() <= 2, core.contains(char::is_alphabetic));
        // As in `2.xx`.
        let is_numbered_stub =
            entries.len() == 1 && text.starts_with(char::is_numeric) && alphanumerics(core) <= 4;
        let kind = match core.parse() {
            _ if entries.is_empty() => return None,
            _ if is_clean && squares(&entries) > 0 => Kind::Moves,
            _ if is_clean && (has_letter || entries.len() == 1) => Kind::Passes,
            Ok(number) if is_short => Kind::Number(number),
            _ if !has_letter => return None,
            _ if is_slip(core, &entries) => Kind::Slip,
            _ if is_short || is_numbered_stub => Kind::Stub,
            _ => Kind::Prose,
        };
        let is_whole = matches!(kind, Kind::Moves | Kind::Passes | Kind::Slip);
        let entries = if is_whole { entries } else { vec![Entry::unreadable(core)] };
        Some(Self { kind, entries, is_in_link, is_dash: text == "--" })
    }

    /// Whether it holds a square or a slip for one.
    pub fn starts_run(&self) -> bool {
        matches!(self.kind, Kind::Moves | Kind::Slip)
    }
}
