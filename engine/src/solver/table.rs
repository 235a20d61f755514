//! The transposition table: bounds that have been proven, in a fixed space that threads share.
//!
//! It holds whole positions and nothing but facts, so no entry is ever wrong or stale.

use std::sync::atomic::{
    AtomicU32, AtomicU64,
    Ordering::{Acquire, Relaxed, Release},
    fence,
};

use super::board::Board;
use reversi_core::prefetch;

/// Stands for no square.
pub(super) const NO_MOVE: u32 = 64;

const WAYS: usize = 3;
const EPOCHS: u32 = 32;

/// What is proven of a position's margin for its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Known {
    pub least: i32,
    pub most: i32,
    /// The move to try first, or [`NO_MOVE`].
    pub best: u32,
}

impl Known {
    pub const NOTHING: Self = Self { least: -64, most: 64, best: NO_MOVE };

    /// What a proof for `alpha` has shown, when it gave `bound` by the move `best`.
    #[inline(always)]
    pub fn proven(bound: i32, alpha: i32, best: u32) -> Self {
        if bound > alpha {
            Self { least: bound, best, ..Self::NOTHING }
        } else {
            Self { most: bound, ..Self::NOTHING }
        }
    }

    /// Seven bits for each field, under 6 for the empties and 5 for the epoch. Margins are even.
    #[inline(always)]
    fn pack(self, empties: u32, epoch: u32) -> u32 {
        let half = |margin: i32| (margin + 64) as u32 / 2;
        half(self.least) | half(self.most) << 7 | self.best << 14 | empties << 21 | epoch << 27
    }

    #[inline(always)]
    fn unpack(bits: u32) -> Self {
        let margin = |bits: u32| 2 * (bits & 127) as i32 - 64;
        Self { least: margin(bits), most: margin(bits >> 7), best: bits >> 14 & 127 }
    }

    /// A bound that settles whether the margin is above `alpha`, if there is one.
    #[inline(always)]
    pub fn settles(self, alpha: i32) -> Option<i32> {
        if self.least > alpha { Some(self.least) } else { (self.most <= alpha).then_some(self.most) }
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    /// Odd while a thread writes. A reader that sees it change ignores what it read.
    sequence: AtomicU32,
    facts: [AtomicU32; WAYS],
    boards: [[AtomicU64; 2]; WAYS],
}

impl Bucket {
    #[inline(always)]
    fn find<const N: usize>(&self, board: Board<N>) -> Option<usize> {
        let matches = |[own, other]: &[AtomicU64; 2]| {
            (own.load(Relaxed) == board.own) & (other.load(Relaxed) == board.other)
        };
        self.boards.iter().position(matches)
    }
}

pub(super) struct Table {
    buckets: Box<[Bucket]>,
    /// Entries of earlier epochs are the first to be replaced.
    epoch: u32,
}

#[inline(always)]
pub(super) fn hash<const N: usize>(board: Board<N>) -> u32 {
    let mixed = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ board.other;
    ((mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).clamp(1, 1 << 24);
        Self { buckets: (0..buckets).map(|_| Bucket::default()).collect(), epoch: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.epoch = 0;
    }

    pub fn next_epoch(&mut self) {
        self.epoch = (self.epoch + 1) % EPOCHS;
    }

    #[inline(always)]
    fn bucket<const N: usize>(&self, board: Board<N>) -> &Bucket {
        &self.buckets[((u64::from(hash(board)) * self.buckets.len() as u64) >> 32) as usize]
    }

    /// Starts to fetch a position's line from memory, so that it is at hand when it is needed.
    #[inline(always)]
    pub fn prefetch<const N: usize>(&self, board: Board<N>) {
        prefetch(self.bucket(board));
    }

    #[inline(always)]
    pub fn get<const N: usize>(&self, board: Board<N>) -> Known {
        let bucket = self.bucket(board);
        let sequence = bucket.sequence.load(Acquire);
        let Some(way) = bucket.find(board) else { return Known::NOTHING };
        let facts = bucket.facts[way].load(Relaxed);
        fence(Acquire);
        let is_whole = sequence.is_multiple_of(2) && bucket.sequence.load(Relaxed) == sequence;
        if is_whole { Known::unpack(facts) } else { Known::NOTHING }
    }

    /// Adds to what is known of a position. If another thread is writing its line, this is dropped.
    #[inline(always)]
    pub fn put<const N: usize>(&self, board: Board<N>, mut known: Known, shared: bool) {
        let bucket = self.bucket(board);
        let sequence = bucket.sequence.load(Relaxed) & !1;
        if shared && bucket.sequence.compare_exchange(sequence, sequence + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let way = match bucket.find(board) {
            Some(way) => {
                let old = Known::unpack(bucket.facts[way].load(Relaxed));
                let best = if known.best == NO_MOVE { old.best } else { known.best };
                known = Known { least: known.least.max(old.least), most: known.most.min(old.most), best };
                way
            }
            None => {
                let worth = |&way: &usize| {
                    let facts = bucket.facts[way].load(Relaxed);
                    (facts >> 21 & 63) + 64 * u32::from(facts >> 27 == self.epoch)
                };
                (0..WAYS).min_by_key(worth).unwrap_or(0)
            }
        };
        bucket.boards[way][0].store(board.own, Relaxed);
        bucket.boards[way][1].store(board.other, Relaxed);
        bucket.facts[way].store(known.pack(board.empties().count_ones(), self.epoch), Relaxed);
        bucket.sequence.store(sequence.wrapping_add(2), Release);
    }
}
