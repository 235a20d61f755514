//! One thread's alpha-beta search. Every window is null: it proves a margin to be above `alpha`, or not.
//!
//! Threads all prove the same thing. Each puts off the moves that another is busy with, and finds them in the table later.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed},
};

use fearless_simd::Simd;

use super::{
    board::{Bits, Board},
    last_empties::{NO_MARGIN, last_four, odd_quadrants},
    memo::Memo,
    order::{Adviser, Candidate, bring_best},
    stability::stable,
    table::{Known, NO_MOVE, Table, hash},
    tuning::FROM_EMPTIES,
};
use crate::search::EvaluationError;

/// What a move's promise gains by having been the best before, and loses by being put off.
const HINTED: i32 = 1 << 20;
const PUT_OFF: i32 = 1 << 24;

/// The nodes between two looks at the budget and the stop signal.
const NODES_BETWEEN_LOOKS: u64 = 4096;

/// What the threads of one proof share.
pub(super) struct Crew<'a, const N: usize> {
    pub table: &'a Table,
    pub adviser: Option<Adviser<'a, N>>,
    /// The hashes of positions that some thread is in. Empty for one thread.
    pub busy: &'a [AtomicU32],
    pub nodes: AtomicU64,
    pub most_nodes: u64,
    pub stopped: AtomicBool,
    pub failure: OnceLock<EvaluationError>,
}

pub(super) struct Prover<'a, S, const N: usize> {
    simd: S,
    crew: &'a Crew<'a, N>,
    memo: &'a mut Memo<N>,
    stop: &'a dyn Fn() -> bool,
    /// Those that the crew has not yet been told of.
    nodes: u64,
    /// The moves of every board on the path, one list after another.
    candidates: Vec<Candidate<N>>,
}

impl<S, const N: usize> Drop for Prover<'_, S, N> {
    fn drop(&mut self) {
        self.crew.nodes.fetch_add(self.nodes, Relaxed);
    }
}

impl<'a, S: Simd, const N: usize> Prover<'a, S, N> {
    pub fn new(simd: S, crew: &'a Crew<'a, N>, memo: &'a mut Memo<N>, stop: &'a dyn Fn() -> bool) -> Self {
        Self { simd, crew, memo, stop, nodes: 0, candidates: Vec::with_capacity(512) }
    }

    /// A lower bound on the mover's margin that is above `alpha`, or an upper bound that is not.
    /// `None` if the proof was stopped.
    #[inline(always)]
    pub fn prove(&mut self, board: Board<N>, legal: u64, alpha: i32) -> Option<i32> {
        let simd = self.simd;
        if board.empties().count_ones() < FROM_EMPTIES.table {
            return Some(self.near_end(board, legal, alpha));
        }
        simd.vectorize(
            #[inline(always)]
            || self.far_from_end(board, legal, alpha),
        )
    }

    #[cold]
    fn check_in(&mut self) -> Option<()> {
        let nodes = std::mem::take(&mut self.nodes);
        if self.crew.nodes.fetch_add(nodes, Relaxed) + nodes >= self.crew.most_nodes || (self.stop)() {
            self.crew.stopped.store(true, Relaxed);
        }
        (!self.crew.stopped.load(Relaxed)).then_some(())
    }

    /// The most that the other side's stable discs leave to the mover, if that is not above `alpha`.
    #[inline(always)]
    fn capped(&self, board: Board<N>, empties: u32, alpha: i32) -> Option<i32> {
        let cap = |discs: u64| Board::<N>::CELLS - 2 * discs.count_ones() as i32;
        // With many empties and a low alpha, there are hardly ever enough of them.
        if alpha < 2 * empties as i32 - 4 || cap(board.other) > alpha {
            return None;
        }
        let most = cap(stable(board));
        (most <= alpha).then_some(most)
    }

    /// Without the table, and too short to need stopping.
    fn near_end(&mut self, board: Board<N>, legal: u64, alpha: i32) -> i32 {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                self.nodes += 1;
                let empties = board.empties().count_ones();
                if legal == 0 {
                    let replies = board.passed().legal(simd);
                    return if replies == 0 {
                        board.final_margin()
                    } else {
                        -self.near_end(board.passed(), replies, -alpha - 1)
                    };
                }
                if let Some(most) = self.capped(board, empties, alpha) {
                    return most;
                }
                if empties < FROM_EMPTIES.sorting {
                    self.unsorted(board, legal, alpha)
                } else {
                    self.sorted(board, legal, alpha)
                }
            },
        )
    }

    /// The moves in odd quadrants first.
    #[inline(always)]
    fn unsorted(&mut self, board: Board<N>, legal: u64, alpha: i32) -> i32 {
        let (mut first, mut rest, mut best) = (legal & odd_quadrants(board.empties()), legal, NO_MARGIN);
        while let Some(bit) = Bits(if first != 0 { first } else { rest }).next().filter(|_| best <= alpha) {
            first &= !(1 << bit);
            rest &= !(1 << bit);
            let next = board.after(bit, board.flips(bit));
            let margin = match board.empties().count_ones() {
                5 => last_four(next, -alpha - 1, &mut self.nodes),
                _ => self.near_end(next, next.legal(self.simd), -alpha - 1),
            };
            best = best.max(-margin);
        }
        best
    }

    #[inline(always)]
    fn sorted(&mut self, board: Board<N>, legal: u64, alpha: i32) -> i32 {
        if let Some(bound) = self.memo.get(board).settles(alpha) {
            return bound;
        }
        let (first, odd) = (self.candidates.len(), odd_quadrants(board.empties()));
        for bit in Bits(legal) {
            let candidate = Candidate::new(self.simd, board, bit, odd);
            if board.empties().count_ones() > FROM_EMPTIES.sorting {
                self.memo.prefetch(candidate.board);
            }
            self.candidates.push(candidate);
        }
        let (mut best, mut next) = (NO_MARGIN, first);
        while next < self.candidates.len() && best <= alpha {
            let candidate = bring_best(&mut self.candidates[next..]);
            best = best.max(-self.near_end(candidate.board, candidate.replies, -alpha - 1));
            next += 1;
        }
        self.candidates.truncate(first);
        self.memo.put(board, Known::proven(best, alpha, NO_MOVE));
        best
    }

    #[inline(always)]
    fn far_from_end(&mut self, board: Board<N>, legal: u64, alpha: i32) -> Option<i32> {
        if self.nodes >= NODES_BETWEEN_LOOKS {
            self.check_in()?;
        }
        self.nodes += 1;
        if legal == 0 {
            let replies = board.passed().legal(self.simd);
            return Some(if replies == 0 {
                board.final_margin()
            } else {
                -self.prove(board.passed(), replies, -alpha - 1)?
            });
        }
        let (table, empties) = (self.crew.table, board.empties().count_ones());
        if let Some(most) = self.capped(board, empties, alpha) {
            return Some(most);
        }
        let known = table.get(board);
        if let Some(bound) = known.settles(alpha) {
            return Some(bound);
        }

        let (first, odd) = (self.candidates.len(), odd_quadrants(board.empties()));
        for bit in Bits(legal) {
            let mut candidate = Candidate::new(self.simd, board, bit, odd);
            candidate.refine(self.simd, board);
            candidate.promise += HINTED * i32::from(bit == known.best);
            if empties > FROM_EMPTIES.table {
                table.prefetch(candidate.board);
            }
            self.candidates.push(candidate);
        }
        let found = self.try_moves(board, first, alpha);
        self.candidates.truncate(first);
        let (bound, best) = found?;
        table.put(board, Known::proven(bound, alpha, best), !self.crew.busy.is_empty());
        Some(bound)
    }

    /// The bound that the candidates from `first` on give, and the best of them.
    #[inline(always)]
    fn try_moves(&mut self, board: Board<N>, first: usize, alpha: i32) -> Option<(i32, u32)> {
        let (crew, empties) = (self.crew, board.empties().count_ones());
        if empties >= FROM_EMPTIES.table_of_moves {
            for candidate in &self.candidates[first..] {
                let least = -crew.table.get(candidate.board).most;
                if least > alpha {
                    return Some((least, candidate.bit));
                }
            }
        }
        if empties >= FROM_EMPTIES.priors
            && self.candidates.len() > first + 1
            && let Some(adviser) = &crew.adviser
            && let Err(error) = adviser.advise(board, &mut self.candidates[first..], alpha)
        {
            crew.failure.get_or_init(|| error);
            crew.stopped.store(true, Relaxed);
            return None;
        }

        let shared = empties >= FROM_EMPTIES.sharing && !crew.busy.is_empty();
        let (mut best, mut next, mut put_off) = ((NO_MARGIN, NO_MOVE), first, 0u64);
        while next < self.candidates.len() && best.0 <= alpha {
            let candidate = bring_best(&mut self.candidates[next..]);
            let margin = if shared {
                let mark = hash(candidate.board) | 1;
                let slot = &crew.busy[(mark >> 1) as usize % crew.busy.len()];
                // All threads go into the first move, since it is likely to make the others needless.
                if next > first && put_off >> candidate.bit & 1 == 0 && slot.load(Relaxed) == mark {
                    put_off |= 1 << candidate.bit;
                    self.candidates[next].promise -= PUT_OFF;
                    continue;
                }
                if let Some(bound) = crew.table.get(board).settles(alpha) {
                    return Some((bound, NO_MOVE));
                }
                slot.store(mark, Relaxed);
                let margin = self.prove(candidate.board, candidate.replies, -alpha - 1);
                slot.store(0, Relaxed);
                margin
            } else {
                self.prove(candidate.board, candidate.replies, -alpha - 1)
            };
            let margin = -margin?;
            if margin > best.0 {
                best = (margin, candidate.bit);
            }
            next += 1;
        }
        Some(best)
    }
}
