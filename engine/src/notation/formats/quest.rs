//! The JSON of Othello Quest.

use reversi_core::notation::{known, plain};
use serde_json::Value;

use crate::notation::{
    error::NotationError,
    moves::{Entry, Replay, entries},
    record::{Outcome, Record},
};

fn not_a_game(why: &str) -> NotationError {
    NotationError::Malformed(format!("the JSON is not a game of Othello Quest: {why}"))
}

/// The entries of a transcript, or of a list of squares or of moves.
fn entries_of(moves: &Value) -> Result<Vec<Entry>, NotationError> {
    let entry = |each: &Value| match if each.is_object() { &each["m"] } else { each } {
        // The entry that only ends a game has no square.
        Value::Null => None,
        Value::String(text) => (!text.is_empty()).then(|| Ok(Entry::of_field(text))),
        _ => Some(Err(not_a_game("a move is not text"))),
    };
    match moves {
        Value::Null => Ok(Vec::new()),
        Value::String(text) => Ok(entries(&plain(text))),
        Value::Array(list) => list.iter().filter_map(entry).collect(),
        _ => Err(not_a_game("its moves are neither a transcript nor a list")),
    }
}

pub(super) fn is_game(game: &Value) -> bool {
    game["position"].is_object()
}

pub(super) fn read<const N: usize>(game: &Value) -> Outcome<N> {
    let position = &game["position"];
    if let Some(size) = position["size"].as_u64() {
        NotationError::expect_size::<N>(&size.to_string())?;
    }
    let moves = position.get("moves").ok_or_else(|| not_a_game("its `position` has no `moves`"))?;
    let dealt = entries_of(&position["startPos"])?;
    let given = dealt.iter().filter(|entry| **entry != Entry::Pass).count();
    let record = Replay::default().transcript(&[dealt, entries_of(moves)?].concat())?;
    let [black, white, date] = [&game["players"][0]["name"], &game["players"][1]["name"], &game["created"]]
        .map(|text| known(text.as_str().unwrap_or_default()));
    Ok(Record { black, white, date, given, ..record })
}
