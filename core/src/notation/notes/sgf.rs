//! Notes in SGF: `V` for Black's value, `C` for the comment, and a tree for each variation.

use std::iter::from_fn;

use super::{Marks, Note, Variations, number};
use crate::notation::{
    WriteError,
    sgf::{escape, unescape},
};

/// The length of a text up to the first of some symbols that is outside any value.
fn length_to(text: &str, ends: &[u8]) -> usize {
    let (mut is_within, mut is_escaped) = (false, false);
    let is_end = |byte: u8| {
        let is_end = !is_within && ends.contains(&byte);
        is_within = if is_within { is_escaped || byte != b']' } else { byte == b'[' };
        is_escaped = is_within && !is_escaped && byte == b'\\';
        is_end
    };
    text.bytes().position(is_end).unwrap_or(text.len())
}

/// Each bracket and each node, with what follows it.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    from_fn(move || {
        let (first, piece) = (text.chars().next()?.len_utf8(), text);
        text = &text[first + length_to(&text[first..], b"();")..];
        Some(&piece[..piece.len() - text.len()])
    })
}

/// The first value of a node's property, as it is written.
fn property<'a>(mut node: &'a str, name: &str) -> Option<&'a str> {
    loop {
        let (before, rest) = node.split_at(node.find('[')?);
        let mut is_escaped = false;
        let end = rest.bytes().position(|byte| {
            let is_plain = !std::mem::take(&mut is_escaped);
            is_escaped = is_plain && byte == b'\\';
            is_plain && byte == b']'
        })?;
        if before.trim_start_matches(';').trim() == name {
            return Some(&rest[1..end]);
        }
        node = &rest[end + 1..];
    }
}

/// The text of a game without variations before its first move, and then that of each move.
fn turns(text: &str) -> Vec<String> {
    let mut turns = vec![String::new()];
    for piece in pieces(text).take_while(|piece| !piece.starts_with(')')) {
        turns.extend(property(piece, "B").or(property(piece, "W")).map(|_| String::new()));
        turns.last_mut().into_iter().for_each(|turn| *turn += piece.trim_end());
    }
    turns
}

pub(super) fn write<M>(
    plain: &str,
    notes: &[Note<M>],
    variations: Variations<M>,
) -> Result<String, WriteError> {
    let mut turns_left = turns(plain).into_iter();
    // The main line is the first branch of each fork, so the variations close the text, the latest first.
    let (mut text, mut end) = (turns_left.next().unwrap_or_default(), String::from(")\n"));
    for (ply, turn) in turns_left.enumerate() {
        let note = notes.iter().find(|note| note.ply == ply);
        let others = note.map(variations).transpose()?.unwrap_or_default();
        let trees: String =
            others.iter().map(|line| format!("\n({})", turns(line)[ply + 1..].concat())).collect();
        if !trees.is_empty() {
            end.insert_str(0, &format!("){trees}"));
        }
        text.extend([if trees.is_empty() { "\n" } else { "\n(" }, &turn]);
        if let Some(value) = note.and_then(|note| note.value) {
            text += &format!("V[{}]", if turn.starts_with(";B") { value } else { 0.0 - value });
        }
        text.extend(
            note.filter(|note| !note.comment.is_empty()).map(|note| format!("C[{}]", escape(&note.comment))),
        );
    }
    Ok(text + &end)
}

pub(super) fn games(text: &str) -> impl Iterator<Item = Marks> {
    let mut pieces = pieces(text);
    from_fn(move || {
        let (mut marks, mut path, mut forks) =
            (Marks { is_for_black: true, ..Marks::default() }, String::new(), Vec::new());
        let mut is_leaf = false;
        loop {
            match pieces.next()? {
                open if open.starts_with('(') => forks.push(path.len()),
                close if close.starts_with(')') => {
                    marks.lines.extend(
                        (std::mem::take(&mut is_leaf) && marks.has_room()).then(|| format!("({path})")),
                    );
                    path.truncate(forks.pop().unwrap_or(0));
                    if forks.is_empty() {
                        return Some(marks);
                    }
                }
                node => {
                    let (value, comment) = (property(node, "V").and_then(number), property(node, "C"));
                    (path, is_leaf) = (path + node, true);
                    if marks.lines.is_empty() && marks.has_room() && (value.is_some() || comment.is_some()) {
                        marks.remarks.push((
                            format!("({path})"),
                            value,
                            unescape(comment.unwrap_or_default()),
                        ));
                    }
                }
            }
        }
    })
}
