//! The ways in which a text says who is to move.

use super::cells::disc;
use crate::rules::Colour;

const NAMES: [(Colour, &str); 2] =
    [(Colour::Black, "black noir noirs schwarz 黒 黑"), (Colour::White, "white blanc blancs weiss weiß 白")];

/// The side that a whole word names, by its name or by its symbol. Digits are left out: programs differ on them.
pub(crate) fn side(word: &str) -> Option<Colour> {
    match *word.as_bytes() {
        [symbol] => disc(symbol.into()).filter(|_| !symbol.is_ascii_digit()),
        _ => {
            let is_among = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(word));
            NAMES.into_iter().find(|(_, names)| is_among(names)).map(|(colour, _)| colour)
        }
    }
}

/// The text in lower case, with spaces around each word and each colon.
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for symbol in text.chars() {
        match symbol {
            '黒' | '黑' | '白' => spaced.extend([' ', symbol, ' ']),
            '番' | '先' => spaced += " turn ",
            ':' | '=' => spaced += " : ",
            _ if symbol.is_ascii_alphanumeric() || "*ß".contains(symbol) => {
                spaced.push(symbol.to_ascii_lowercase())
            }
            _ => spaced.push(' '),
        }
    }
    spaced
}

/// Who a line says is to move, as in `White to move`, `O's turn`, `Turn: White` or `白番`.
pub(crate) fn stated(text: &str) -> Option<Colour> {
    let text = spaced(text);
    let words: Vec<_> = text.split(' ').filter(|word| !word.is_empty()).collect();
    // Markdown puts stars around a word.
    let side = |word: &str| side(word).or_else(|| side(word.trim_matches('*')));
    let rests = || (0..words.len()).map(|at| &words[at..]);
    let before = rests().find_map(|rest| match *rest {
        [name, "to", "move" | "play" | "go", ..]
        | [name, "s", "turn" | "move", ..]
        | [name, "am", "zug", ..]
        | [name, "turn", ..]
        | [name, "moves" | "plays"] => side(name),
        _ => None,
    });
    before.or_else(|| {
        rests().find_map(|rest| match *rest {
            ["turn" | "mover" | "next" | "side" | "trait", ":", name, ..]
            | ["to", "move" | "play", ":", name, ..]
            | ["trait", "aux" | "au", name, ..] => side(name),
            ["turn" | "mover", name] | ["to", "move", name] if rest.len() == words.len() => side(name),
            _ => None,
        })
    })
}
