//! What a search for the end of one game finds.

use crate::notation::{error::NotationError, record::Outcome};

pub(crate) struct Scan<const N: usize> {
    /// How much of the text it took.
    pub length: usize,
    pub games: Vec<Outcome<N>>,
    /// Whether it found the end. If not, the next game must be sought from here.
    pub is_whole: bool,
}

impl<const N: usize> Scan<N> {
    pub fn whole(length: usize, games: Vec<Outcome<N>>) -> Self {
        Self { length, games, is_whole: true }
    }

    pub fn too_deep(length: usize) -> Self {
        Self { length, games: vec![Err(NotationError::TooDeep)], is_whole: false }
    }
}
