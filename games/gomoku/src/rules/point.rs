//! One point of the board, and its name.

use std::{fmt, num::NonZeroU16};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// The side of the largest board.
pub(super) const LARGEST: usize = 20;

/// A point. `a1` is column 0 and row 0, and the columns include i. Points sort row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(NonZeroU16);

impl Point {
    /// The point in this column and row, both from 0, if the largest board has it.
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < LARGEST && row < LARGEST).then(|| Self::of_site(LARGEST * row + column))
    }

    /// The point with a name such as `h8`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let (column, row) = name.as_bytes().split_first()?;
        let row = name.get(1..).filter(|_| row.iter().all(u8::is_ascii_digit))?.parse::<usize>().ok()?;
        Self::at(column.to_ascii_lowercase().checked_sub(b'a')?.into(), row.checked_sub(1)?)
    }

    /// The points of a board of `size` by `size`, row by row from `a1`.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size * size).filter_map(move |cell| Self::at(cell % size, cell / size))
    }

    #[inline(always)]
    pub(crate) fn of_site(site: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(site as u16))
    }

    /// Its number in a set, which is the same on every board.
    #[inline(always)]
    pub(crate) fn site(self) -> usize {
        usize::from(self.0.get() - 1)
    }

    /// The column, from 0.
    pub fn column(self) -> usize {
        self.site() % LARGEST
    }

    /// The row, from 0.
    pub fn row(self) -> usize {
        self.site() / LARGEST
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column() as u8), self.row() + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("it names no point"))
    }
}
