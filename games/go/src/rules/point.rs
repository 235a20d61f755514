//! One point of the board, and its name as GTP has it.

use std::fmt;

/// The columns' letters, of which i is none.
pub(super) const COLUMNS: &str = "abcdefghjklmnopqrst";

/// The side of the largest board.
pub(super) const LARGEST: usize = 19;

/// A point. `a1` is column 0 and row 0, at the bottom left. Points sort row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: u8,
    column: u8,
}

impl Point {
    /// The point in this column and row, both from 0, if the largest board has it.
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < LARGEST && row < LARGEST).then_some(Self { row: row as u8, column: column as u8 })
    }

    /// The point with a name such as `j9`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, digits) = name.as_bytes().split_first()?;
        let column = COLUMNS.bytes().position(|own| own.eq_ignore_ascii_case(letter))?;
        let row: usize = name[1..].parse().ok().filter(|_| digits.iter().all(u8::is_ascii_digit))?;
        Self::at(column, row.checked_sub(1)?)
    }

    /// The points of a board of `size` by `size`, row by row from `a1`.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size * size).filter_map(move |cell| Self::at(cell % size, cell / size))
    }

    /// The column, from 0.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The row, from 0.
    pub fn row(self) -> usize {
        self.row.into()
    }

    pub(crate) fn is_within(self, size: usize) -> bool {
        self.column() < size && self.row() < size
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(COLUMNS.as_bytes()[self.column()]), self.row + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
