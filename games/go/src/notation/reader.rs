//! The games of a text: a tree of SGF each, or a line of moves.

use reversi_core::{
    game::History,
    notation::{Fault, LONGEST_GAME, RecordError, plain, quoted, tree},
};

use super::{Record, sgf};
use crate::{Move, Position};

/// The words of a line, without the numbers of its moves and any remark.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split('#').next().unwrap_or_default().split([' ', ',', ';', '.']);
    words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_like_move(word: &str) -> bool {
    Move::named(word).is_some() || matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..])
}

/// A line in which nothing is like a move is a title. Any text may stand between trees, so there all must be moves.
fn read_line(line: &str, start: &Position, follows_tree: bool) -> Option<Result<Record, Fault>> {
    let line = plain(line);
    if !words(&line).any(is_like_move) || follows_tree && words(&line).any(|word| Move::named(word).is_none())
    {
        return None;
    }
    if line.len() > LONGEST_GAME {
        return Some(Err(Fault::new("it is longer than 1 MB")));
    }
    let mut record = Record::from(History::new(start.clone()));
    let entry = |word| Move::named(word).ok_or_else(|| format!("{} is not a move", quoted(word)));
    Some(words(&line).try_for_each(|word| record.enter(entry(word))).map(|()| record))
}

/// `start` is that of the variant which `options` name. An empty text is that start.
pub(super) fn games(
    text: String,
    start: Position,
    options: String,
) -> impl Iterator<Item = Result<Record, RecordError>> {
    let empty = text.trim().is_empty().then(|| Ok(History::new(start.clone()).into()));
    let (mut used, mut line, mut count, mut follows_tree) = (0, 1, 0, false);
    empty.into_iter().chain(std::iter::from_fn(move || {
        while used < text.len() {
            let (rest, first_line) = (&text[used..], line);
            let (length, game) = match tree::line_length(rest) {
                _ if rest.starts_with('\n') => (1, None),
                0 => {
                    follows_tree = true;
                    let (length, tree) = tree::take::<sgf::Go>(rest);
                    (length, Some(tree.and_then(|tree| sgf::read(&tree, &options))))
                }
                length => (length, read_line(&rest[..length], &start, follows_tree)),
            };
            (used, line) = (used + length, line + rest[..length].matches('\n').count());
            if let Some(game) = game {
                count += 1;
                return Some(game.map_err(|fault| fault.in_game(count, first_line)));
            }
        }
        None
    }))
}
