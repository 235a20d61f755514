//! One square, and its name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A square. `a1` is the top left corner, and the 4x4 board is `a1` to `d4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square(u8);

impl Square {
    /// The square in this column and row, both from 0.
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < 8 && row < 8).then(|| Self((8 * row + column) as u8))
    }

    /// The squares of a board of `size` by `size`, row by row from `a1`.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size * size).filter_map(move |cell| Self::at(cell % size, cell / size))
    }

    /// The inverse of [`Square::bit`].
    #[inline]
    pub fn from_bit(bit: u32) -> Self {
        Self((bit & 63) as u8)
    }

    /// The square's bit in a bitboard, which has rows of 8 at every board size.
    #[inline]
    pub fn bit(self) -> u32 {
        u32::from(self.0 & 63)
    }

    /// The column, from 0 at the left.
    #[inline]
    pub fn column(self) -> usize {
        usize::from(self.0 & 7)
    }

    /// The row, from 0 at the top.
    #[inline]
    pub fn row(self) -> usize {
        usize::from(self.0 >> 3)
    }

    /// The square's place in the order of [`Square::all`], as in a model's planes and policy.
    #[inline]
    pub fn cell(self, size: usize) -> usize {
        size * self.row() + self.column()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + (self.0 & 7)), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square")]
pub struct NotASquare(String);

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Self, NotASquare> {
        match *text.as_bytes() {
            [column, row] => {
                Self::at(column.to_ascii_lowercase().wrapping_sub(b'a').into(), row.wrapping_sub(b'1').into())
            }
            _ => None,
        }
        .ok_or_else(|| NotASquare(text.chars().take(20).collect()))
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = NotASquare;

    fn try_from(text: String) -> Result<Self, NotASquare> {
        text.parse()
    }
}
