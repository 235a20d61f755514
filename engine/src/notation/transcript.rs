//! Transcripts: a game's squares in order, in their many spellings.

use super::{MoveError, NotationError};
use crate::rules::{History, Position};

/// Longer spellings first, so that `pass` is not read as `pa`.
const PASSES: [&str; 5] = ["pass", "@@@@", "pa", "ps", "--"];

/// Replays `text` from `start`. `owes_pass` says that reaching `start` took a pass that may yet be written.
pub(super) fn replay<const N: usize>(
    start: Position<N>,
    mut owes_pass: bool,
    text: &str,
) -> Result<History<N>, NotationError> {
    let mut history = History::new(start);
    let mut rest = skip_separators(text);
    let mut number = 0;
    while !rest.is_empty() {
        number += 1;
        let fail = |cause| NotationError::Move { number, cause };
        if let Some(after) = strip_pass(rest) {
            if let Some(mover) = history.position().to_move().filter(|_| !owes_pass) {
                return Err(fail(MoveError::FalsePass(mover)));
            }
            owes_pass = false;
            rest = after;
        } else {
            // A digit straight after a square, as in `a10`, is a slip unless it numbers the next move.
            let square = rest.get(..2).and_then(|name| name.parse().ok());
            let square = square.filter(|_| !starts_with_stray_number(&rest[2..]));
            let square = square.ok_or_else(|| fail(MoveError::Unreadable(first_word(rest))))?;
            history.play(square).map_err(|cause| fail(cause.into()))?;
            owes_pass = history.passed().is_some();
            rest = &rest[2..];
        }
        rest = skip_separators(rest);
    }
    Ok(history)
}

fn strip_pass(text: &str) -> Option<&str> {
    let is_next = |pass: &&str| text.get(..pass.len()).is_some_and(|next| next.eq_ignore_ascii_case(pass));
    PASSES.into_iter().find(is_next).map(|pass| &text[pass.len()..])
}

/// The text after a move number such as `12.` or `12)`, if it opens with one.
fn strip_move_number(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let after = after.strip_prefix(['.', ')', ':']).filter(|_| after.len() < text.len())?;
    Some(after.trim_start_matches('.'))
}

fn starts_with_stray_number(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit()) && strip_move_number(text).is_none()
}

fn skip_separators(mut text: &str) -> &str {
    loop {
        // Two hyphens are a pass, and four are a pass between two separators.
        let is_pass = text.starts_with("--") && !text.starts_with("---");
        let hyphen = || text.strip_prefix('-').filter(|_| !is_pass);
        match text.strip_prefix([' ', ',', ';', '"']).or_else(hyphen).or_else(|| strip_move_number(text)) {
            Some(after) => text = after,
            None => return text,
        }
    }
}

fn first_word(text: &str) -> String {
    text.chars().take_while(|&symbol| symbol != ' ').take(12).collect()
}
