//! Where a game ends, and its tags and moves apart from comments and variations.

use super::tag::{opens, tag};
use crate::notation::{plain, quoted, tree::DEEPEST_NESTING};

const LONGEST_TAG: usize = 1 << 12;

/// How one game's files differ from another's.
pub trait Dialect {
    /// Whether they keep to chess's standard, in which every `;` opens a comment, a comment may hold a tag, and a result ends a game.
    /// A line that opens with move 1 then also opens a game.
    const IS_STANDARD: bool;

    /// Whether a word is a result.
    fn is_result(word: &str) -> bool;
}

/// One game, as yet only text.
#[derive(Default)]
pub struct Game {
    /// The name and the value of each tag.
    pub tags: Vec<(String, String)>,
    /// The words of its main line, each followed by a space.
    pub moves: String,
    /// What is wrong with its syntax.
    pub fault: Option<String>,
}

impl Game {
    /// The value of the first tag of this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(each, _)| each.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }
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
fn comment_length<D: Dialect>(text: &str, is_last: bool) -> Option<(usize, bool)> {
    if D::IS_STANDARD
        && let Some((at, "}")) = text[1..].match_indices(['{', '}']).next()
    {
        return Some((at + 2, true));
    }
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

fn opens_with_first_move(line: &str) -> bool {
    line.strip_prefix("1.").is_some_and(|rest| !rest.trim_start().starts_with(['.', '…']))
}

/// The length of the first game, which ends at its result or where the next one begins, and the game unless it is nested
/// too deeply. Unless the text `is_last`, there is nothing while more of it is needed.
pub fn scan<D: Dialect>(text: &str, is_last: bool) -> Option<(usize, Option<Game>)> {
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
                    ["event", "black", "white"].iter().any(|once| once.eq_ignore_ascii_case(name))
                        && game.tag(name).is_some()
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
                let (length, is_closed) = comment_length::<D>(&text[at..], is_last)?;
                if !is_closed {
                    game.fault.get_or_insert_with(|| format!("the comment {} is not closed", quoted(piece)));
                }
                length
            }
            ';' if D::IS_STANDARD => text[at..].find('\n').unwrap_or(text.len() - at),
            '1' if D::IS_STANDARD
                && depth == 0
                && !game.moves.is_empty()
                && text[..at].ends_with('\n')
                && opens_with_first_move(piece) =>
            {
                break;
            }
            '%' if D::IS_STANDARD && text[..at].ends_with('\n') => {
                text[at..].find('\n').unwrap_or(text.len() - at)
            }
            ';' | '%' | '#' if !D::IS_STANDARD && text[..at].ends_with([' ', '\n']) => piece.len(),
            '(' if depth == DEEPEST_NESTING => return Some((at, None)),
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
                if depth == 0 && D::is_result(&word) && (D::IS_STANDARD || is_last_word()) {
                    return Some((at + length, Some(game)));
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
    (is_last || at < text.len()).then_some((at, Some(game)))
}
