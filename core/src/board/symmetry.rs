//! The eight turns and mirrors of a square board.

use super::{Square, Squares};

const MIRRORS_COLUMNS: u8 = 1;
const MIRRORS_ROWS: u8 = 2;
const TRANSPOSES: u8 = 4;

/// A symmetry of the board: optionally swap columns with rows, then mirror either or both.
///
/// Model files store these by [`Symmetry::index`], so the numbering is fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The symmetry at `index`, modulo 8, in [`Symmetry::ALL`].
    #[inline(always)]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8 % 8)
    }

    /// All eight, by index. The first changes nothing.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The place in [`Symmetry::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize & 7
    }

    /// The symmetry that does `first`, and then this one.
    pub const fn after(self, first: Self) -> Self {
        // A transposition exchanges the two mirrors that came before it.
        let earlier = if self.0 & TRANSPOSES == 0 {
            first.0
        } else {
            first.0 & TRANSPOSES | (first.0 & MIRRORS_COLUMNS) << 1 | (first.0 & MIRRORS_ROWS) >> 1
        };
        Self(self.0 ^ earlier)
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        self.after(self).after(self)
    }

    /// Where a column and a row, both from 0, land on a board of `size` by `size`.
    #[inline]
    pub fn place(self, [column, row]: [usize; 2], size: usize) -> [usize; 2] {
        let [column, row] = if self.0 & TRANSPOSES == 0 { [column, row] } else { [row, column] };
        let mirror = |place: usize, mirrors: u8| if self.0 & mirrors == 0 { place } else { size - 1 - place };
        [mirror(column, MIRRORS_COLUMNS), mirror(row, MIRRORS_ROWS)]
    }

    /// Where `square` lands on a board of `size` by `size`.
    pub fn square(self, square: Square, size: usize) -> Square {
        let image = self.squares(Squares::from_iter([square]), size);
        Square::from_bit(image.bits().trailing_zeros())
    }

    /// Where `squares` land on a board of `size` by `size`.
    pub fn squares(self, squares: Squares, size: usize) -> Squares {
        let mut bits = squares.bits();
        if self.0 & TRANSPOSES != 0 {
            for (mask, distance) in
                [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0xf0f0_f0f0, 28)]
            {
                let differing = (bits ^ bits >> distance) & mask;
                bits ^= differing | differing << distance;
            }
        }
        if self.0 & MIRRORS_COLUMNS != 0 {
            bits = bits.reverse_bits().swap_bytes() >> (8 - size);
        }
        if self.0 & MIRRORS_ROWS != 0 {
            bits = bits.swap_bytes() >> (8 * (8 - size));
        }
        Squares::from_bits(bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symmetry_moves_squares_as_its_coordinates_say() {
        for size in [4, 6, 8] {
            for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
                for square in Square::all(size) {
                    let (mut column, mut row) = (square.column(), square.row());
                    if index >= 4 {
                        (column, row) = (row, column);
                    }
                    if index % 2 == 1 {
                        column = size - 1 - column;
                    }
                    if index % 4 >= 2 {
                        row = size - 1 - row;
                    }
                    assert_eq!(Some(symmetry.square(square, size)), Square::at(column, row));
                    assert_eq!(symmetry.place([square.column(), square.row()], size), [column, row]);
                }
            }
        }
    }

    #[test]
    fn composing_and_inverting_match_applying_in_turn() {
        let square = "b1".parse().unwrap();
        for first in Symmetry::ALL {
            assert_eq!(first.inverse().square(first.square(square, 8), 8), square);
            for second in Symmetry::ALL {
                assert_eq!(second.after(first).square(square, 8), second.square(first.square(square, 8), 8));
            }
        }
    }
}
