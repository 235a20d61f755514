//! The list of the games that were read, and the search in it.

use super::Opened;
use crate::any::{hosted::Hosted, messages::Place};

/// Parts each letter from its accents, as Unicode's NFKD does, and makes it small. The browser has the tables for that.
pub(crate) type Decompose = fn(&str) -> String;

/// Letters that carry their accent within them, and what people type instead.
const WHOLE_LETTERS: [(char, &str); 9] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('ð', "d"),
    ('ø', "o"),
    ('þ', "th"),
    ('đ', "d"),
    ('ı', "i"),
    ('ł', "l"),
    ('œ', "oe"),
];

/// The letters and digits of `text`, in lower case and without accents.
fn fold(text: &str, decompose: Decompose) -> String {
    let text = if text.is_ascii() { text.to_ascii_lowercase() } else { decompose(text) };
    let mut folded = String::new();
    for letter in text.chars().filter(|letter| letter.is_alphanumeric()) {
        match WHOLE_LETTERS.iter().find(|(whole, _)| *whole == letter) {
            Some((_, typed)) => folded.push_str(typed),
            None => folded.push(letter),
        }
    }
    folded
}

/// The games that the search finds, each with its index and its place in its file.
pub(super) fn found<G: Hosted>(
    opened: &Opened<G>,
    places: &[Place],
    decompose: Decompose,
) -> Vec<(usize, Place)> {
    let words = opened.search.split(|each: char| each.is_whitespace() || each.is_ascii_punctuation());
    let words: Vec<_> = words.map(|word| fold(word, decompose)).filter(|word| !word.is_empty()).collect();
    let mut found = Vec::new();
    for (index, game) in opened.games.iter().enumerate() {
        let place = places.get(index).cloned().unwrap_or(Place { number: index + 1, ..Place::default() });
        let has_words = || {
            let texts = [&game.black, &game.white, &game.event, &game.date].map(|text| fold(text, decompose));
            words.iter().all(|word| texts.iter().any(|text| text.contains(word.as_str())))
        };
        if words.is_empty() || opened.search.trim().parse() == Ok(place.number) || has_words() {
            found.push((index, place));
        }
    }
    found
}
