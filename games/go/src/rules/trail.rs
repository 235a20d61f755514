//! The boards that a game has had. Positions share those that they have in common, so none copies its history.

use std::{iter::successors, sync::Arc};

use super::{action::Move, bits::WIDE, board::Board};

/// Each board sets two of these words' bits. A board that is new finds both set in 1% of tries after 100 plies.
const FILTER_WORDS: usize = 32;

/// The latest board, and the way to those before it.
#[derive(Clone)]
pub(crate) struct Trail(Arc<Step>);

struct Step {
    board: Board<WIDE>,
    /// The bits of this board and of all before it.
    filter: [u64; FILTER_WORDS],
    before: Option<Trail>,
    /// The move that made the board, and how many plies came before that.
    entry: Option<(Move, u16)>,
}

/// A board's two bits, each as a word's index and a mask. Empty words add nothing, so `W` does not matter.
#[inline(always)]
fn marks<const W: usize>(board: Board<W>) -> [(usize, u64); 2] {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |word: u64| (word ^ word >> 29).wrapping_mul(ODD);
    let hash = (0..W).fold(0, |hash, index| {
        let turn = 10 * index as u32;
        hash ^ mix(board.0.0[index]).rotate_left(turn) ^ mix(board.1.0[index]).rotate_left(turn + 5)
    });
    [mix(hash) >> 53, mix(hash) >> 42].map(|bit| (bit as usize / 64 % FILTER_WORDS, 1 << (bit % 64)))
}

impl Trail {
    pub fn new(board: Board<WIDE>, before: Option<Self>, entry: Option<(Move, u16)>) -> Self {
        let mut filter = before.as_ref().map_or([0; FILTER_WORDS], |before| before.0.filter);
        marks(board).into_iter().for_each(|(word, mask)| filter[word] |= mask);
        Self(Arc::new(Step { board, filter, before, entry }))
    }

    pub fn latest(&self) -> Board<WIDE> {
        self.0.board
    }

    fn steps(&self) -> impl Iterator<Item = &Arc<Step>> {
        successors(Some(&self.0), |step| step.before.as_ref().map(|before| &before.0))
    }

    /// The boards, from the latest.
    pub fn boards(&self) -> impl Iterator<Item = Board<WIDE>> {
        self.steps().map(|step| step.board)
    }

    /// The moves that changed the board, from the latest, each with how many plies came before it.
    pub fn entries(&self) -> impl Iterator<Item = (Move, u16)> {
        self.steps().filter_map(|step| step.entry)
    }

    /// The trail of these boards, from the oldest, if there is any.
    pub fn of(boards: impl Iterator<Item = Board<WIDE>>) -> Option<Self> {
        boards.fold(None, |before, board| Some(Self::new(board, before, None)))
    }

    #[inline(always)]
    pub fn has<const W: usize>(&self, board: Board<W>) -> bool {
        marks(board).into_iter().all(|(word, mask)| self.0.filter[word] & mask != 0)
            && self.steps().any(|step| step.board.resized() == board)
    }

    /// The same trail with each board and each move changed.
    pub fn map(&self, change: impl Fn(Board<WIDE>) -> Board<WIDE>, image: impl Fn(Move) -> Move) -> Self {
        let steps: Vec<_> = self.steps().collect();
        let trail = steps.into_iter().rev().fold(None, |before, step| {
            Some(Self::new(change(step.board), before, step.entry.map(|(action, ply)| (image(action), ply))))
        });
        trail.expect("a trail has a board")
    }
}

impl PartialEq for Trail {
    fn eq(&self, other: &Self) -> bool {
        let (mut own, mut others) = (self.steps(), other.steps());
        loop {
            match (own.next(), others.next()) {
                (Some(one), Some(other)) if Arc::ptr_eq(one, other) => return true,
                (Some(one), Some(other)) if one.board == other.board => {}
                (one, other) => return one.is_none() && other.is_none(),
            }
        }
    }
}

impl Eq for Trail {}
