//! The rows that each move picks, and each piece for the board as a whole. They say what stands where and what attacks
//! what, and nothing of what it is worth.

use super::view::{FORCES, KINDS, KING, OTHER, OWN, THREATS, View, squares};
use crate::Move;

/// The ways in which a side bears on a square, and the counts of its pieces that do.
pub(super) const WAYS: usize = 1 << FORCES;
pub(super) const COUNTS: usize = 3;

/// The offsets between two squares, where left and right are alike.
pub(super) const OFFSETS: usize = 8 * 15;

/// A move has one pick for each of these, with so many rows for each kind of piece:
/// its two squares; the exchange where it lands; the one that it leaves; where it lands from the other king;
/// what it threatens; and its step.
pub(super) const MOVE_ROWS: [usize; 7] =
    [64, 64, KINDS * WAYS * COUNTS, WAYS * COUNTS, OFFSETS, (1 << THREATS) * COUNTS, 2 * OFFSETS];

/// The same for a piece, by side and kind: its square; the exchange there; and where it stands from each king.
pub(super) const PIECE_ROWS: [usize; 4] = [2 * 64, WAYS * COUNTS, OFFSETS, OFFSETS];

/// A king has one more, for which of the squares around it are attacked.
pub(super) const AROUND: [[isize; 2]; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

const fn total<const N: usize>(rows: [usize; N]) -> usize {
    let (mut total, mut pick) = (0, 0);
    while pick < N {
        (total, pick) = (total + rows[pick], pick + 1);
    }
    total
}

/// A table has all the rows of one piece, and then those of the next. The kings' own come last.
pub(super) const ROWS_OF_A_MOVER: usize = total(MOVE_ROWS);
pub(super) const ROWS_OF_A_PIECE: usize = total(PIECE_ROWS);
pub(super) const KING_ROWS: usize = 2 * KINDS * ROWS_OF_A_PIECE;

#[inline(always)]
pub(super) fn offset(from: usize, to: usize) -> usize {
    (from % 8).abs_diff(to % 8) * 15 + 7 + to / 8 - from / 8
}

/// The rows for a number in each pick, counted from `first`.
#[inline(always)]
fn rows<const N: usize>(mut first: usize, lengths: [usize; N], numbers: [usize; N]) -> [u16; N] {
    std::array::from_fn(|pick| {
        first += lengths[pick];
        (first - lengths[pick] + numbers[pick]) as u16
    })
}

impl View {
    #[inline(always)]
    fn exchange(&self, side: usize, square: usize) -> usize {
        usize::from(self.force[1 - side][square]) * COUNTS + self.count(side, square)
    }

    #[inline(always)]
    fn is_special(&self, square: usize) -> usize {
        (self.special.0 >> square & 1) as usize
    }

    #[inline(always)]
    pub fn pick_move(&self, action: Move, others: u64) -> [u16; MOVE_ROWS.len()] {
        let [from, to] = squares(action, self.turn);
        let kind = usize::from(self.kinds[from]);
        let victim = (others >> to & 1) as usize * (1 + usize::from(self.kinds[to]));
        let numbers = [
            from,
            to,
            victim * WAYS * COUNTS + self.exchange(OWN, to),
            self.exchange(OWN, from),
            offset(self.king(OTHER), to),
            self.threats(kind, to) * COUNTS + self.count(OTHER, to),
            self.is_special(from) * OFFSETS + offset(from, to),
        ];
        rows(kind * ROWS_OF_A_MOVER, MOVE_ROWS, numbers)
    }

    /// The pieces that the mover could take.
    #[inline(always)]
    pub fn victims(&self) -> u64 {
        self.pieces[OTHER][..KING].iter().map(|pieces| pieces.0).sum()
    }

    #[inline(always)]
    pub fn pick_board(&self, board: &mut Vec<u16>) {
        let kings = [self.king(OWN), self.king(OTHER)];
        for side in [OWN, OTHER] {
            for square in self.pieces[side].into_iter().reduce(|all, more| all | more).into_iter().flatten() {
                let square = square as usize;
                let numbers = [
                    self.is_special(square) * 64 + square,
                    self.exchange(side, square),
                    offset(kings[OWN], square),
                    offset(kings[OTHER], square),
                ];
                board.extend(rows(
                    (side * KINDS + usize::from(self.kinds[square])) * ROWS_OF_A_PIECE,
                    PIECE_ROWS,
                    numbers,
                ));
            }
            let is_attacked = |&[right, up]: &[isize; 2]| {
                let (file, rank) =
                    ((kings[side] % 8).wrapping_add_signed(right), (kings[side] / 8).wrapping_add_signed(up));
                file < 8 && rank < 8 && self.force[1 - side][8 * rank + file] != 0
            };
            let around = AROUND.iter().rev().fold(0, |bits, step| 2 * bits + usize::from(is_attacked(step)));
            board.push((KING_ROWS + (side << AROUND.len()) + around) as u16);
        }
    }
}
