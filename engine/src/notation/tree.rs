//! A game in GGF or in SGF, which share their syntax.

use reversi_core::notation::tree::{self, Dialect};

use super::{NotationError, ggf, reader::Scanned, sgf};

pub(super) struct Othello;

impl Dialect for Othello {
    fn is_like_move(value: &str) -> bool {
        value.get(..2).is_some_and(|start| sgf::square(start).is_some())
    }
}

pub(super) fn scan<const N: usize>(text: &str, is_last: bool) -> Scanned<N> {
    let Ok((length, tree)) = tree::scan::<Othello>(text, is_last)? else {
        return Some(Err(NotationError::TooDeep));
    };
    let game = match tree.fault {
        Some(fault) => Err(NotationError::Malformed(fault)),
        None if tree.is_ggf => ggf::read(&tree.properties),
        None => sgf::read(&tree.properties),
    };
    Some(Ok((length, vec![game])))
}
