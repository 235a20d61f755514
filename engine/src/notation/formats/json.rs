//! JSON: a game as an object with named fields, alone or in lists.

use reversi_core::notation::tree::DEEPEST_NESTING;
use serde_json::Value;

use super::{
    fields::{Field, Fields},
    quest,
    scan::Scan,
};
use crate::notation::{error::NotationError, record::Outcome};

/// Whether an object starts here. One that opens with its list of games is passed over, so that it may be of any length.
pub(super) fn opens(text: &str) -> bool {
    let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    let is_list = symbols.clone().take(11).eq(r#"{"games":[{"#.chars());
    symbols.next() == Some('{') && symbols.next() == Some('"') && text.starts_with('{') && !is_list
}

/// A value as the text of a field. A list is its items, and a player their name.
fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => number.as_i64().map(|number| number.to_string()),
        Value::Array(items) => Some(items.iter().map(text_of).collect::<Option<Vec<_>>>()?.join(" ")),
        _ => value.get("name").or(value.get("move")).and_then(text_of),
    }
}

/// The games of a value: its own, or else those of the objects in it.
fn games_in<const N: usize>(value: &Value) -> Vec<Outcome<N>> {
    match value {
        _ if quest::is_game(value) => vec![quest::read(value)],
        Value::Object(object) => {
            let named =
                object.iter().filter_map(|(name, value)| Some((Field::named(name)?, text_of(value)?)));
            let own = Fields(named.map(|(field, text)| (Some(field), text)).collect()).games();
            if own.is_empty() { object.values().flat_map(games_in).collect() } else { own }
        }
        Value::Array(items) => items.iter().flat_map(games_in).collect(),
        _ => Vec::new(),
    }
}

fn read<const N: usize>(json: &str) -> Scan<N> {
    let games = match serde_json::from_str(json).map(|value| games_in(&value)) {
        Ok(games) if !games.is_empty() => Ok(games),
        Ok(_) => Err("the JSON has no `moves`, `transcript` or `board` that holds a game".into()),
        Err(error) => Err(format!("the JSON is malformed: {error}")),
    };
    Scan::whole(json.len(), games.unwrap_or_else(|fault| vec![Err(NotationError::Malformed(fault))]))
}

/// Finds where an object ends without parsing it, so that a broken one costs no other.
pub(super) fn scan<const N: usize>(text: &str, is_last: bool) -> Option<Scan<N>> {
    let (mut depth, mut is_in_string, mut is_escaped) = (0, false, false);
    for (at, byte) in text.bytes().enumerate() {
        // In a file of one game a line, one that breaks off ends with its line.
        let is_next_game = || text[at..].starts_with("\n{\"") && !text[..at].trim_end().ends_with(['[', ':']);
        match byte {
            b'\n' if is_in_string || is_next_game() => return Some(read(&text[..at])),
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = is_in_string,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'{' | b'[' if depth == DEEPEST_NESTING => return Some(Scan::too_deep(at)),
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => return Some(read(&text[..=at])),
            b'}' | b']' => depth -= 1,
            _ => {}
        }
    }
    is_last.then(|| read(text))
}
