//! Notes in PGN: a comment in braces, which opens with `[%value 1.5]` for the mover's value, and variations in brackets.

use std::iter::from_fn;

use super::{Marks, Note, Variations, number};
use crate::notation::{WriteError, one_line, pgn::opens};

const VALUE: &str = "[%value";
const PASS: &str = "--";
const LONGEST_LINE: usize = 79;

/// Each tag's line, comment, bracket and word.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    from_fn(move || {
        text = text.trim_start();
        let through = |ends: &[char]| text.find(ends).map_or(text.len(), |at| at + 1);
        let length = match text.chars().next()? {
            '{' => through(&['}']),
            ';' => through(&['\n', '\r']),
            _ if opens(text) => through(&['\n', '\r']),
            '(' | ')' => 1,
            _ => text
                .find(|symbol: char| symbol.is_whitespace() || "{();".contains(symbol))
                .unwrap_or(text.len()),
        };
        let token;
        (token, text) = text.split_at(length);
        Some(token)
    })
}

fn is_result(word: &str) -> bool {
    word == "*"
        || word.contains('-')
            && word.starts_with(|symbol: char| symbol.is_ascii_digit())
            && !word.contains('.')
            && !word.starts_with("0-0")
}

/// The move or the pass in a word, without its number.
fn turn(word: &str) -> Option<&str> {
    let bare = word.split_once('.').filter(|(number, _)| number.parse::<u32>().is_ok());
    let bare = bare.map_or(word, |(_, rest)| rest.trim_start_matches('.'));
    let is_move = bare.contains(|symbol: char| symbol.is_ascii_digit()) && bare.contains(char::is_alphabetic);
    (is_move || [PASS, "O-O", "0-0"].iter().any(|start| bare.starts_with(start))).then_some(bare)
}

/// One move or pass of a game without notes, with its number, and whether it is the first to have that.
struct Turn<'a>(&'a str, bool, &'a str);

impl Turn<'_> {
    /// After a break in the moves, the second of a number repeats it.
    fn write(&self, is_after_break: bool) -> String {
        match *self {
            Self(number, true, name) => format!("{number}. {name}"),
            Self(number, _, name) if is_after_break => format!("{number}... {name}"),
            Self(.., name) => name.into(),
        }
    }
}

fn turns(text: &str) -> Vec<Turn<'_>> {
    let (mut turns, mut number, mut is_first) = (Vec::new(), "", false);
    for word in tokens(text).filter(|word| !opens(word)) {
        match turn(word) {
            Some(name) => turns.push(Turn(number, std::mem::take(&mut is_first), name)),
            None => (number, is_first) = (word.trim_end_matches('.'), !word.ends_with("..")),
        }
    }
    turns
}

pub(super) fn write<M>(
    plain: &str,
    notes: &[Note<M>],
    variations: Variations<M>,
) -> Result<String, WriteError> {
    let (mut words, mut plies, mut is_after_break) = (Vec::new(), 0.., true);
    for (index, turn) in turns(plain).iter().enumerate() {
        words.push(turn.write(std::mem::take(&mut is_after_break)));
        let (ply, before) = ((turn.2 != PASS).then(|| plies.next()).flatten(), words.len());
        let Some(note) = notes.iter().find(|note| Some(note.ply) == ply) else { continue };
        let value = note.value.map(|value| format!("{VALUE} {value}] ")).unwrap_or_default();
        // PGN has no escape for a brace.
        let comment = value + &one_line(&note.comment).replace('{', "(").replace('}', ")");
        words.extend((!comment.is_empty()).then(|| format!("{{{}}}", comment.trim_end())));
        for line in variations(note)? {
            let own: Vec<_> = turns(&line)
                .iter()
                .skip(index)
                .enumerate()
                .map(|(step, turn)| turn.write(step == 0))
                .collect();
            words.push(format!("({})", own.join(" ")));
        }
        is_after_break = words.len() > before;
    }
    words.extend(tokens(plain).last().map(String::from));
    let (mut text, mut column) =
        (tokens(plain).take_while(|token| opens(token)).collect::<String>(), LONGEST_LINE);
    for word in words {
        let fits = column + 1 + word.len() <= LONGEST_LINE;
        column = word.len() + if fits { column + 1 } else { 0 };
        text.extend([if fits { " " } else { "\n" }, &word]);
    }
    Ok(text + "\n\n")
}

/// The value in a comment, and its words without any program's commands, such as `[%clk 0:03:00]`.
fn remark(comment: &str) -> (Option<f32>, String) {
    let value = comment.split_once(VALUE).and_then(|(_, rest)| number(rest.split(']').next()?));
    let mut parts = comment.trim_start_matches(['{', ';']).trim_end_matches('}').split("[%");
    let first = parts.next().unwrap_or_default();
    (
        value,
        parts
            .fold(first.into(), |words: String, part| {
                words + part.split_once(']').map_or("", |(_, rest)| rest)
            })
            .trim()
            .into(),
    )
}

pub(super) fn games(text: &str) -> impl Iterator<Item = Marks> {
    let mut tokens = tokens(text).peekable();
    from_fn(move || {
        tokens.peek()?;
        let mut head: String = from_fn(|| tokens.next_if(|token| opens(token))).collect();
        head.extend(head.is_empty().then_some("[Event \"?\"]\n"));
        // Each open variation has the move that it stands in for, and how many come before that.
        let (mut marks, mut path, mut forks) =
            (Marks { lines: vec![String::new()], ..Marks::default() }, Vec::new(), Vec::new());
        let game = |path: &[&str]| format!("{head}\n{} *\n", path.join(" "));
        while let Some(token) = tokens.next_if(|token| !opens(token)) {
            match token {
                "(" => forks.push((path.pop(), path.len())),
                ")" if let Some((replaced, length)) = forks.pop() => {
                    marks.lines.extend(marks.has_room().then(|| game(&path)));
                    path.truncate(length);
                    path.extend(replaced);
                }
                _ if token.starts_with(['{', ';']) => {
                    let (value, words) = remark(token);
                    if forks.is_empty() && marks.has_room() && (value.is_some() || !words.is_empty()) {
                        marks.remarks.push((game(&path), value, words));
                    }
                }
                _ if forks.is_empty() && is_result(token) => break,
                _ => path.extend(turn(token)),
            }
        }
        marks.lines[0] = game(&path);
        Some(marks)
    })
}
