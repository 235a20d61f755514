//! One thread's latest proofs near the end, where a position is not worth a trip to the shared table's memory.

use reversi_core::prefetch;

use super::{
    board::Board,
    table::{Known, hash},
};

/// Few enough to stay in a core's own cache.
const SLOTS: usize = 1 << 13;

#[derive(Clone, Copy, Default)]
struct Slot<const N: usize> {
    board: Board<N>,
    least: i8,
    most: i8,
}

/// Each position has one slot, and takes it from whichever was there.
pub(super) struct Memo<const N: usize>(Box<[Slot<N>]>);

impl<const N: usize> Memo<N> {
    pub fn new() -> Self {
        Self(vec![Slot::default(); SLOTS].into())
    }

    #[inline(always)]
    fn index(board: Board<N>) -> usize {
        (hash(board) >> (u32::BITS - SLOTS.ilog2())) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board<N>) {
        prefetch(&self.0[Self::index(board)]);
    }

    #[inline(always)]
    pub fn get(&self, board: Board<N>) -> Known {
        let slot = &self.0[Self::index(board)];
        let known = Known { least: slot.least.into(), most: slot.most.into(), ..Known::NOTHING };
        if slot.board == board { known } else { Known::NOTHING }
    }

    #[inline(always)]
    pub fn put(&mut self, board: Board<N>, known: Known) {
        self.0[Self::index(board)] = Slot { board, least: known.least as i8, most: known.most as i8 };
    }
}
