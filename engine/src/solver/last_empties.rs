//! The last few empties, where trying each square is cheaper than finding or sorting moves.
//!
//! Like the prover, each function says whether the mover's margin is above `alpha`, by a bound on that side of it.

use super::board::{Bits, Board};
use crate::rules::{bitboard::around, flipping::last_flips};

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

static NEIGHBOURS: [u64; 64] = {
    let (mut neighbours, mut bit) = ([0; 64], 0);
    while bit < 64 {
        neighbours[bit] = around(1 << bit);
        bit += 1;
    }
    neighbours
};

/// Below every margin.
pub(super) const NO_MARGIN: i32 = -128;

/// The quadrants with an odd number of empties, where the mover may get the last move.
#[inline(always)]
pub(super) fn odd_quadrants(empties: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empties & quadrant).count_ones() & 1);
    }
    odd
}

#[inline(always)]
fn one<const N: usize>(board: Board<N>, [bit]: [u32; 1], alpha: i32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    // The margin if the mover got the last square without a flip.
    let margin = 2 * board.own.count_ones() as i32 + 2 - Board::<N>::CELLS;
    match last_flips(board.own, bit) {
        0 => {
            let unplayed = if margin > 0 { margin } else { margin - 2 };
            if unplayed <= alpha {
                return unplayed;
            }
            match last_flips(board.other, bit) {
                0 => unplayed,
                flips => margin - 2 - 2 * flips,
            }
        }
        flips => margin + 2 * flips,
    }
}

/// Defines the search of a list of squares, given that of each list with one left out.
macro_rules! level {
    ($name:ident, $count:literal, $next:ident, $($own:literal: $($rest:literal)*;)*) => {
        #[inline(always)]
        fn $name<const N: usize>(
            mut board: Board<N>,
            bits: [u32; $count],
            mut alpha: i32,
            nodes: &mut u64,
        ) -> i32 {
            let mut sign = 1;
            loop {
                *nodes += 1;
                let mut best = NO_MARGIN;
                for [bit, rest @ ..] in [$([bits[$own] $(, bits[$rest])*]),*] {
                    if $count > 2 && NEIGHBOURS[bit as usize & 63] & board.other == 0 {
                        continue;
                    }
                    let flips = board.flips(bit);
                    if flips != 0 {
                        best = best.max(-$next(board.after(bit, flips), rest, -alpha - 1, nodes));
                        if best > alpha {
                            break;
                        }
                    }
                }
                if best != NO_MARGIN {
                    return sign * best;
                }
                if sign < 0 {
                    return -board.final_margin();
                }
                (board, alpha, sign) = (board.passed(), -alpha - 1, -1);
            }
        }
    };
}

level!(two, 2, one, 0: 1; 1: 0;);
level!(three, 3, two, 0: 1 2; 1: 0 2; 2: 0 1;);
level!(four, 4, three, 0: 1 2 3; 1: 0 2 3; 2: 3 0 1; 3: 2 0 1;);

/// Searches a board with exactly four empties, those of odd quadrants first.
#[inline(always)]
pub(super) fn last_four<const N: usize>(board: Board<N>, alpha: i32, nodes: &mut u64) -> i32 {
    let empties = board.empties();
    let (mut first, mut rest) = (empties & odd_quadrants(empties), empties);
    let mut bits = [0; 4];
    for bit in &mut bits {
        *bit = Bits(if first != 0 { first } else { rest }).next().unwrap_or(0);
        first &= !(1 << *bit);
        rest &= !(1 << *bit);
    }
    four(board, bits, alpha, nodes)
}
