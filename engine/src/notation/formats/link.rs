//! The page's links: `#level=3&board=...&moves=f5d6`.

use reversi_core::notation::plain;

use crate::{
    notation::{
        board::{self, mover::side},
        error::NotationError,
        moves::{Replay, entries},
        record::Outcome,
    },
    rules::History,
};

/// A fragment that opens with one of these is ours.
const KEYS: [&str; 8] = ["level=", "think=", "side=", "moves=", "board=", "view=", "seed=", "given="];

pub(crate) fn is_fragment(text: &str) -> bool {
    KEYS.iter().any(|key| text.starts_with(key))
}

/// The fragments of our links in a line.
fn fragments(text: &str) -> impl Iterator<Item = &str> {
    text.split('#').skip(1).filter(|after| is_fragment(after)).map(|after| {
        let fragment = after.split([' ', '"', '<', '>']).next().unwrap_or_default();
        // A board that was typed into a link may still have a space before its mover.
        let is_cut = fragment.contains("board=")
            && side(mover_after(&after[fragment.len()..]).trim_end_matches([';', ',', '"'])).is_some();
        let end = if is_cut {
            after[fragment.len() + 1..].find(' ').map_or(after.len(), |at| fragment.len() + 1 + at)
        } else {
            fragment.len()
        };
        after[..end].trim_end_matches([')', ']', '\'', ',', '!', '?', '.'])
    })
}

fn mover_after(text: &str) -> &str {
    text.strip_prefix(' ').and_then(|text| text.split([' ', '&']).next()).unwrap_or_default()
}

/// The game of each of our links in a line.
pub(crate) fn games<const N: usize>(text: &str) -> Vec<Outcome<N>> {
    fragments(text).map(record).collect()
}

/// The game in the fragment of a link. Each part is optional, and other parts are ignored.
pub fn read_link<const N: usize>(fragment: &str) -> Result<History<N>, NotationError> {
    Ok(record(fragment)?.history)
}

fn record<const N: usize>(fragment: &str) -> Outcome<N> {
    let (mut start, mut moves, mut given) = (Replay::default(), Vec::new(), 0);
    for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
        // An ampersand that was copied from HTML leaves the rest of its entity behind.
        match key.trim_start_matches("amp;") {
            "board" => start = board::read_alone(&value)?,
            "moves" => moves = entries(&plain(&value)),
            "given" => given = value.parse().unwrap_or(0),
            _ => {}
        }
    }
    let mut record = start.transcript(&moves)?;
    record.given = record.history.plies().len().min(given);
    Ok(record)
}
