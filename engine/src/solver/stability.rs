//! Discs that can never be flipped, which cap the other side's margin.

use super::board::Board;
use crate::rules::bitboard::FIRST_COLUMN;

const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
const OUTER_ROWS: u64 = 0xff00_0000_0000_00ff;
pub(super) const BORDER: u64 = FIRST_COLUMN | LAST_COLUMN | OUTER_ROWS;

/// For each line, its step and the squares at which it leaves the board, going up and going down.
const LINES: [(u32, u64, u64); 4] = [
    (1, LAST_COLUMN, FIRST_COLUMN),
    (8, 0, 0),
    (7, FIRST_COLUMN, LAST_COLUMN),
    (9, LAST_COLUMN, FIRST_COLUMN),
];

/// The squares whose line has an empty square somewhere.
#[inline(always)]
fn open_lines(empties: u64, (step, up_ends, down_ends): (u32, u64, u64)) -> u64 {
    let (mut up, mut down, mut can_rise, mut can_fall) = (empties, empties, !up_ends, !down_ends);
    for step in [step, 2 * step, 4 * step] {
        up |= (up & can_rise) << step;
        down |= (down & can_fall) >> step;
        can_rise &= can_rise >> step;
        can_fall &= can_fall << step;
    }
    up | down
}

/// Some of the discs of the side that is not to move, none of which can ever be flipped.
///
/// Along each of its four lines such a disc is at an end, on a full line, or next to another.
/// On a small board the unused squares count as taken, which only finds fewer.
#[inline(always)]
pub(super) fn stable<const N: usize>(board: Board<N>) -> u64 {
    let ends = [FIRST_COLUMN | LAST_COLUMN, OUTER_ROWS, BORDER, BORDER];
    let mut safe = [0; 4];
    for line in 0..4 {
        safe[line] = ends[line] | !open_lines(board.empties(), LINES[line]);
    }
    let mut stable = 0;
    loop {
        let mut next = board.other;
        // A shift wraps only onto squares that are at an end of that line anyway.
        for (safe, (step, ..)) in safe.into_iter().zip(LINES) {
            next &= safe | stable << step | stable >> step;
        }
        if next == stable {
            return stable;
        }
        stable = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{players::random_game, seeded};

    #[test]
    fn a_stable_disc_is_never_flipped_later() {
        fn found<const N: usize>() -> u32 {
            let (mut rng, mut found) = (seeded(1), 0);
            for game in (0..3000).map(|_| random_game::<N>(60, &mut rng)) {
                let mut ever_stable = 0;
                for ply in game.plies() {
                    ever_stable |= stable(Board::from(&ply.before));
                    assert_eq!(ply.before.flips(ply.square).bits() & ever_stable, 0);
                }
                found += ever_stable.count_ones();
            }
            found / 3000
        }
        assert!(found::<8>() > 40 && found::<4>() > 6);
    }
}
