//! Where a game ends, and its tags and moves apart from comments and variations.

use reversi_core::notation::{plain, quoted, tree::DEEPEST_NESTING};

use super::{
    game::Game,
    tag::{opens, tag},
};
use crate::notation::formats::scan::Scan;

const LONGEST_TAG: usize = 1 << 12;

fn is_result(word: &str) -> bool {
    let is_score = |score: &str| ["1/2", "½"].contains(&score) || score.parse::<u8>().is_ok();
    word == "*" || word.split_once('-').is_some_and(|(first, second)| is_score(first) && is_score(second))
}

/// The length of a line up to the next tag, so that a file on one line costs no more than one on many.
fn piece_length(text: &str, is_last: bool) -> Option<usize> {
    // In a spreadsheet's cell, a tag's own bracket comes second.
    let own = usize::from(text.starts_with('"'));
    // A name may hold a bracket and a word, and then its own closing quote or a curly one.
    let is_tag = |at: usize| {
        let value =
            text[at + 1..].trim_start_matches(|symbol: char| symbol.is_ascii_alphanumeric() || symbol == ' ');
        let is_sure = value.strip_prefix('"').is_some_and(|value| !value.trim_start().starts_with(']'));
        opens(&text[at..]) && (is_sure || at > LONGEST_TAG)
    };
    let is_end = |&(at, mark): &(usize, &str)| mark == "\n" || at > own && is_tag(at);
    text.match_indices(['\n', '[']).find(is_end).map(|(at, _)| at).or(is_last.then_some(text.len()))
}

/// The length of the comment that `text` opens with, and whether it is closed before the next game.
fn comment_length(text: &str, is_last: bool) -> Option<(usize, bool)> {
    let is_end = |&(at, mark): &(usize, &str)| match mark {
        "\n" => opens(&text[at + 1..]),
        "[" => text[at..].starts_with("[Event \""),
        _ => true,
    };
    match text.match_indices(['}', '\n', '[']).find(is_end) {
        Some((at, "}")) => Some((at + 1, true)),
        Some((at, _)) => Some((at, false)),
        None => is_last.then_some((text.len(), false)),
    }
}

fn word_length(piece: &str, is_in_variation: bool) -> usize {
    let ends = |symbol: char| {
        symbol.is_whitespace() || ",;\"{([".contains(symbol) || is_in_variation && symbol == ')'
    };
    piece.char_indices().skip(1).find(|&(_, symbol)| ends(symbol)).map_or(piece.len(), |(end, _)| end)
}

/// A game ends at its result, or else where the next one's tags begin.
pub(crate) fn scan<const N: usize>(text: &str, is_last: bool) -> Option<Scan<N>> {
    let (mut game, mut at, mut depth, mut piece_end) = (Game::default(), 0, 0, 0);
    while let Some(symbol) = text[at..].chars().next() {
        if piece_end <= at {
            piece_end = at + piece_length(&text[at..], is_last)?;
        }
        let piece = &text[at..piece_end];
        at += match symbol {
            _ if opens(piece) => {
                let tag = tag(piece);
                let is_repeated = |(name, ..): &(String, _, _)| {
                    ["event", "black", "white"].contains(&&**name) && game.place(name).is_some()
                };
                if !game.moves.is_empty() || depth > 0 || tag.as_ref().is_some_and(is_repeated) {
                    break;
                }
                let length = tag.as_ref().map_or(piece.len(), |(.., length)| *length);
                match tag {
                    Some((name, value, _)) => game.tags.push((name, value)),
                    None => {
                        game.fault.get_or_insert_with(|| format!("the tag {} is not closed", quoted(piece)));
                        game.tags
                            .extend(piece.starts_with("[Event ").then(|| ("event".into(), String::new())));
                    }
                }
                length
            }
            '{' => {
                let (length, is_closed) = comment_length(&text[at..], is_last)?;
                if !is_closed {
                    game.fault.get_or_insert_with(|| format!("the comment {} is not closed", quoted(piece)));
                }
                length
            }
            ';' | '%' | '#' if text[..at].ends_with([' ', '\n']) => piece.len(),
            '(' if depth == DEEPEST_NESTING => return Some(Scan::too_deep(at)),
            '(' | ')' if symbol == '(' || depth > 0 => {
                depth = if symbol == '(' { depth + 1 } else { depth - 1 };
                1
            }
            _ if symbol.is_whitespace() || ",;\"".contains(symbol) => symbol.len_utf8(),
            _ => {
                let length = word_length(piece, depth > 0);
                let word = plain(&piece[..length]);
                // What has moves after it is a slip, however like a result it looks.
                let is_last_word = || !piece[length..].trim_start().starts_with(char::is_alphanumeric);
                if depth == 0 && is_result(&word) && is_last_word() {
                    return Some(Scan::whole(at + length, vec![game.read()]));
                }
                // A variation is not the game, and `$2` is a comment on a move.
                if depth == 0 && word.strip_prefix('$').is_none_or(|code| code.parse::<u8>().is_err()) {
                    game.moves.extend([&word, " "]);
                }
                length
            }
        };
    }
    if depth > 0 {
        game.fault.get_or_insert("a variation's bracket is not closed".into());
    }
    (is_last || at < text.len()).then(|| Scan::whole(at, vec![game.read()]))
}
