//! Sets of points, as `W` words. Each row is followed by a bit that is no point, so a shift never wraps onto the board.

use std::{
    array,
    ops::{BitAnd, BitOr, BitXor, Sub},
};

use super::point::Point;

/// The words for boards up to [`NARROW_SIZE`], and for any board.
pub(crate) const NARROW: usize = 2;
pub(crate) const WIDE: usize = 6;
pub(crate) const NARROW_SIZE: usize = 10;

/// Evaluates `$body` with the constant `$words` set to the words that a board of `$size` needs.
macro_rules! by_width {
    ($size:expr, $words:ident => $body:expr) => {
        if $size <= $crate::rules::NARROW_SIZE {
            const $words: usize = $crate::rules::NARROW;
            $body
        } else {
            const $words: usize = $crate::rules::WIDE;
            $body
        }
    };
}
pub(crate) use by_width;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const W: usize>(pub [u64; W]);

macro_rules! word_by_word {
    ($($name:ident $method:ident |$one:ident, $other:ident| $word:expr;)*) => {$(
        impl<const W: usize> $name for Bits<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine = |$one: u64, $other: u64| $word;
                Self(array::from_fn(|index| combine(self.0[index], other.0[index])))
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand |one, other| one & other;
    BitOr bitor |one, other| one | other;
    BitXor bitxor |one, other| one ^ other;
    Sub sub |one, other| one & !other;
}

impl<const W: usize> Bits<W> {
    pub const NONE: Self = Self([0; W]);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn count(self) -> i16 {
        self.0.iter().map(|word| word.count_ones() as i16).sum()
    }

    #[inline(always)]
    pub fn only(bit: usize) -> Self {
        Self(array::from_fn(|index| u64::from(index == bit / 64) << (bit % 64)))
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(64 * index + self.0[index].trailing_zeros() as usize)
    }

    /// Calls `visit` with each of its bits, from the lowest.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// The same set in more or fewer words.
    #[inline(always)]
    pub fn resized<const V: usize>(self) -> Bits<V> {
        Bits(array::from_fn(|index| self.0.get(index).copied().unwrap_or(0)))
    }

    /// The set, moved up and moved down by from 1 to 63 bits.
    #[inline(always)]
    fn shifted(self, bits: usize) -> [Self; 2] {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        [
            Self(array::from_fn(|index| word(index) << bits | word(index.wrapping_sub(1)) >> (64 - bits))),
            Self(array::from_fn(|index| word(index) >> bits | word(index + 1) << (64 - bits))),
        ]
    }
}

/// A board's shape.
#[derive(Clone, Copy)]
pub(crate) struct Grid<const W: usize> {
    pub stride: usize,
    pub all: Bits<W>,
}

/// The points of each size of board.
const BOARDS: [Bits<WIDE>; 20] = {
    let (mut boards, mut size) = ([Bits::NONE; 20], 0);
    while size < boards.len() {
        let mut cell = 0;
        while cell < size * size {
            let bit = cell + cell / size;
            boards[size].0[bit / 64] |= 1 << (bit % 64);
            cell += 1;
        }
        size += 1;
    }
    boards
};

impl<const W: usize> Grid<W> {
    #[inline(always)]
    pub fn new(size: usize) -> Self {
        Self { stride: size + 1, all: BOARDS[size].resized() }
    }

    /// The set of one point, which is on the board.
    #[inline(always)]
    pub fn only(&self, point: Point) -> Bits<W> {
        Bits::only(self.bit(point))
    }

    #[inline(always)]
    pub fn bit(&self, point: Point) -> usize {
        self.stride * point.row() + point.column()
    }

    #[inline(always)]
    pub fn point(&self, bit: usize) -> Point {
        let [column, row] = [bit as u16 % self.stride as u16, bit as u16 / self.stride as u16];
        Point::at(column.into(), row.into()).expect("the bit is on the board")
    }

    /// The points that a line joins to one of `set`.
    #[inline(always)]
    pub fn beside(&self, set: Bits<W>) -> Bits<W> {
        let ([left, right], [up, down]) = (set.shifted(1), set.shifted(self.stride));
        (left | right | up | down) & self.all
    }

    /// The points of `within` that are beside one of `from`, or are joined to such a point inside `within`.
    #[inline(always)]
    pub fn reach(&self, from: Bits<W>, within: Bits<W>) -> Bits<W> {
        let mut reached = self.beside(from) & within;
        loop {
            let more = self.beside(reached) & (within - reached);
            if more.is_empty() {
                return reached;
            }
            reached = reached | more;
        }
    }

    /// The points with exactly two of `set` among their eight neighbours, and those with exactly three.
    #[inline(always)]
    pub fn crowds(&self, set: Bits<W>) -> [Bits<W>; 2] {
        let (mut ones, mut twos, mut many) = (Bits::NONE, Bits::NONE, Bits::NONE);
        for bits in [1, self.stride - 1, self.stride, self.stride + 1] {
            for neighbours in set.shifted(bits) {
                let carry = ones & neighbours;
                (ones, twos, many) = (ones ^ neighbours, twos ^ carry, many | twos & carry);
            }
        }
        let few = twos & (self.all - many);
        [few - ones, few & ones]
    }
}
