//! The page's links: `#level=3&board=...&moves=f5d6`.

use super::{NotationError, board, plain, replay::Replay, transcript::entries};
use crate::rules::History;

/// A fragment that opens with one of these is ours.
const KEYS: [&str; 7] = ["level=", "think=", "side=", "moves=", "board=", "view=", "seed="];

pub(super) fn is_fragment(text: &str) -> bool {
    KEYS.iter().any(|key| text.starts_with(key))
}

/// The fragments of our links in a line.
pub(super) fn fragments(text: &str) -> impl Iterator<Item = &str> {
    text.split('#').skip(1).filter(|after| is_fragment(after)).map(|after| {
        let fragment = after.split([' ', '"', '<', '>']).next().unwrap_or_default();
        // A board that was typed into a link may still have a space before its mover.
        let is_cut = fragment.contains("board=")
            && board::named_mover(mover_after(&after[fragment.len()..])).is_some();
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

/// The game in the fragment of a link. Each part is optional, and other parts are ignored.
pub fn read_link<const N: usize>(fragment: &str) -> Result<History<N>, NotationError> {
    let (mut start, mut moves) = (Replay::default(), Vec::new());
    for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
        // An ampersand that was copied from HTML leaves the rest of its entity behind.
        match key.trim_start_matches("amp;") {
            "board" => start = board::read_alone(&value)?,
            "moves" => moves = entries(&plain(&value)),
            _ => {}
        }
    }
    Ok(start.transcript(&moves)?.history)
}
