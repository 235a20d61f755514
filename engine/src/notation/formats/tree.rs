//! A game in GGF or in SGF, which share their syntax.

use reversi_core::notation::tree::{self, Dialect, TooDeep};

use super::{ggf, scan::Scan, sgf};
use crate::notation::error::NotationError;

pub(crate) struct Othello;

impl Dialect for Othello {
    fn is_like_move(value: &str) -> bool {
        value.get(..2).is_some_and(|start| sgf::square(start).is_some())
    }
}

pub(crate) fn scan<const N: usize>(text: &str, is_last: bool) -> Option<Scan<N>> {
    let (length, tree) = match tree::scan::<Othello>(text, is_last)? {
        Ok(found) => found,
        Err(TooDeep(seen)) => return Some(Scan::too_deep(seen)),
    };
    let game = match tree.fault {
        Some(fault) => Err(NotationError::Malformed(fault)),
        None if tree.is_ggf => ggf::read(&tree.properties),
        None => sgf::read(&tree.properties),
    };
    Some(Scan::whole(length, vec![game]))
}
