//! The fixed tables of one size of board: where each point lies in its four lines, and what is near it.

use std::{ops::RangeInclusive, sync::OnceLock};

use fearless_simd::Level;
use reversi_core::sites::SiteSet;

use super::{Point, point::LARGEST};

/// The words of a board: one for each row and each column, and as many for each way of the diagonals.
pub(crate) const LINES: usize = 4 * LARGEST;

/// The bits of wall before and after each line. A point is no further than this from any that it can make five with.
pub(crate) const MARGIN: u32 = 4;

/// A point this far along a line from a stone is worth a thought.
const NEAR: isize = 2;

/// Where a point lies in one of its lines.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    pub line: u8,
    pub bit: u8,
}

pub(crate) struct Grid {
    pub size: usize,
    /// Every point of the board.
    pub area: SiteSet,
    /// The bits of each word that are no point.
    pub walls: [u32; LINES],
    /// The processor's vectors, for the loops over all lines.
    pub level: Level,
    places: [[Place; 4]; SiteSet::CAPACITY],
    /// The site of each bit of each word.
    sites: [[u16; 32]; LINES],
    near: [SiteSet; SiteSet::CAPACITY],
    reach: [SiteSet; SiteSet::CAPACITY],
}

impl Grid {
    pub const SIZES: RangeInclusive<usize> = 5..=LARGEST;

    /// The step in column and row that leads to the next bit of each of a point's lines.
    pub const STEPS: [[isize; 2]; 4] = [[1, 0], [0, 1], [1, 1], [-1, 1]];

    pub fn of(size: usize) -> Option<&'static Self> {
        static GRIDS: [OnceLock<Box<Grid>>; LARGEST + 1] = [const { OnceLock::new() }; LARGEST + 1];
        Self::SIZES.contains(&size).then(|| &**GRIDS[size].get_or_init(|| Self::new(size)))
    }

    fn new(size: usize) -> Box<Self> {
        let mut grid = Box::new(Self {
            size,
            area: Point::all(size).map(Point::site).collect(),
            walls: [u32::MAX; LINES],
            level: Level::new(),
            places: [Default::default(); SiteSet::CAPACITY],
            sites: [[0; 32]; LINES],
            near: [SiteSet::default(); SiteSet::CAPACITY],
            reach: [SiteSet::default(); SiteSet::CAPACITY],
        });
        for point in Point::all(size) {
            let (column, row, site) = (point.column(), point.row(), point.site());
            // Two diagonals share a word, with a wall between them.
            let beyond = |wraps: bool| row + if wraps { MARGIN as usize } else { 0 };
            let places = [
                (row, column),
                (column, row),
                ((size + column - row) % size, beyond(column < row)),
                ((column + row) % size, beyond(column + row >= size)),
            ];
            for (direction, (line, offset)) in places.into_iter().enumerate() {
                let (line, bit) = (direction * size + line, MARGIN as usize + offset);
                grid.places[site][direction] = Place { line: line as u8, bit: bit as u8 };
                grid.walls[line] ^= 1 << bit;
                grid.sites[line][bit] = site as u16;
            }
            (grid.near[site], grid.reach[site]) = (grid.star(point, NEAR), grid.star(point, MARGIN as isize));
        }
        grid
    }

    /// The offsets in column and row of the points that [`Grid::near`] gives, on a board without an edge.
    pub fn near_offsets() -> impl Iterator<Item = [isize; 2]> {
        Self::offsets(NEAR)
    }

    fn offsets(radius: isize) -> impl Iterator<Item = [isize; 2]> {
        (-radius..=radius).flat_map(|distance| Self::STEPS.map(|step| step.map(|part| part * distance)))
    }

    fn star(&self, point: Point, radius: isize) -> SiteSet {
        let moved = |[across, down]: [isize; 2]| {
            Point::at(point.column().checked_add_signed(across)?, point.row().checked_add_signed(down)?)
        };
        Self::offsets(radius).filter_map(moved).map(Point::site).collect::<SiteSet>() & self.area
    }

    /// The words that hold points, rounded up to whole vectors.
    #[inline(always)]
    pub fn lines(&self) -> usize {
        (4 * self.size).next_multiple_of(8).min(LINES)
    }

    /// Where a point lies in its row, its column and its two diagonals.
    #[inline(always)]
    pub fn places(&self, site: usize) -> &[Place; 4] {
        &self.places[site]
    }

    #[inline(always)]
    pub fn site(&self, line: usize, bit: u32) -> usize {
        self.sites[line][bit as usize % 32].into()
    }

    /// A point, and those up to two steps from it along its lines.
    #[inline(always)]
    pub fn near(&self, site: usize) -> &SiteSet {
        &self.near[site]
    }

    /// A point, and those that it could make five with.
    #[inline(always)]
    pub fn reach(&self, site: usize) -> &SiteSet {
        &self.reach[site]
    }
}
