//! A set of squares, as a bitboard.

use std::fmt;

use super::Square;

/// A set of squares. It iterates row by row from `a1`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(u64);

impl Squares {
    /// The set in which bit `8 * row + column` stands for each square.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`Squares::from_bits`].
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `square` is in the set.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.bit() & 1 == 1
    }

    /// How many squares the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no square.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares, row by row from `a1`.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Square> + Clone {
        let mut rest = self.0;
        (0..self.len()).map(move |_| {
            let square = Square::from_bit(rest.trailing_zeros());
            rest &= rest.wrapping_sub(1);
            square
        })
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | 1 << square.bit()))
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
