//! A line as its words.

use super::word::{Kind, Word};
use crate::notation::moves::without_drops;

/// A line of text, without its `{comments}`.
pub(crate) struct Line {
    pub(super) words: Vec<Word>,
    pub(super) has_prose: bool,
    /// The number that it opens with, if its moves stand apart as numbered ones do.
    pub number: Option<usize>,
}

/// Whether a symbol parts words. Scripts without spaces stand right beside the moves, and so do arrows and emoji.
fn is_gap(symbol: char) -> bool {
    ",;:\"'`()[]{}<>=/|?!&#*_".contains(symbol)
        || ('\u{2000}'..'\u{fffd}').contains(&symbol)
        || symbol > '\u{ffff}'
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split('{');
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    [first].into_iter().chain(rest).collect::<Vec<_>>().join(" ")
}

/// The words of some text that has no spaces.
fn words_in(group: &str) -> impl Iterator<Item = Word> {
    let is_in_link = group.contains("://") || group.starts_with("www.");
    group.split_inclusive(is_gap).filter_map(move |part| {
        let word = part.trim_end_matches(is_gap);
        let is_move_number = word.parse::<u8>().is_ok() && part.ends_with([')', ':']);
        Word::new(word, is_in_link).filter(|_| !is_move_number)
    })
}

/// Drops bare numbers that count up from the start of the line, as in `1 f5 2 d6`.
fn drop_move_numbers(words: &mut Vec<Word>) {
    let Some(Kind::Number(mut last)) = words.first().map(|word| word.kind) else { return };
    if words.len() > 1 {
        words.remove(0);
    }
    words.retain(|word| match word.kind {
        Kind::Number(number) if (last + 1..=last + 2).contains(&number) => {
            last = number;
            false
        }
        _ => true,
    });
}

/// In "f5d6 -- nice game", or before a postscript, nobody passes.
fn demote_passes(words: &mut [Word]) {
    for index in 1..words.len() {
        if words[index - 1].kind == Kind::Passes && matches!(words[index].kind, Kind::Prose | Kind::Stub) {
            words[index - 1].kind = Kind::Prose;
        }
    }
}

impl Line {
    pub fn new(text: &str) -> Self {
        let text = without_drops(&without_comments(text));
        let mut words = text.split(' ').flat_map(words_in).collect();
        drop_move_numbers(&mut words);
        demote_passes(&mut words);
        let has_prose = words.iter().any(|word| word.kind == Kind::Prose)
            || text.contains(|symbol: char| is_gap(symbol) && symbol.is_alphabetic());
        let digits = text.trim_start().split(|symbol: char| !symbol.is_ascii_digit()).next();
        let number = digits.and_then(|digits| digits.parse().ok());
        let number = number.filter(|_| words.iter().all(|word| word.entries.len() == 1));
        Self { words, has_prose, number }
    }

    /// Whether it holds a square or a slip for one.
    pub fn has_moves(&self) -> bool {
        self.words.iter().any(Word::starts_run)
    }

    /// Whether it holds nothing but passes.
    pub fn is_passes(&self) -> bool {
        self.words.iter().all(|word| word.kind == Kind::Passes)
    }

    /// Whether it holds nothing but a signature's two hyphens, or nothing at all.
    pub fn is_blank(&self) -> bool {
        self.words.iter().all(|word| word.is_dash) && self.words.len() <= 1
    }
}
