//! The stones alone: placing, capturing, the Life step and the count.

use reversi_core::board::Colour;

use super::bits::{Bits, Grid};

/// Two sides' stones. The first is Black's in a position, and the mover's while a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board<const W: usize>(pub Bits<W>, pub Bits<W>);

impl<const W: usize> Board<W> {
    #[inline(always)]
    pub fn resized<const V: usize>(self) -> Board<V> {
        Board(self.0.resized(), self.1.resized())
    }

    /// The board with the stones of `colour` first, or from that with Black's first again.
    #[inline(always)]
    pub fn seen_by(self, colour: Colour) -> Self {
        if colour == Colour::Black { self } else { Self(self.1, self.0) }
    }

    #[inline(always)]
    pub fn free(self, grid: &Grid<W>) -> Bits<W> {
        grid.all - self.0 - self.1
    }

    /// The board without the second side's groups that have no liberty, and then without the first side's.
    #[inline(always)]
    pub fn cleared(self, grid: &Grid<W>) -> Self {
        let theirs = grid.reach(self.free(grid), self.1);
        Self(grid.reach(Self(self.0, theirs).free(grid), self.0), theirs)
    }

    /// The board with a stone of the first side on a free point, unless that is suicide.
    #[inline(always)]
    pub fn placed(self, stone: Bits<W>, grid: &Grid<W>) -> Option<Self> {
        let board = Self(self.0 | stone, self.1);
        // Mostly the stone and each enemy beside it have a free point beside them, and then no group need be traced.
        if ((stone | grid.beside(stone) & self.1) - grid.beside(board.free(grid))).is_empty() {
            return Some(board);
        }
        Some(board.cleared(grid)).filter(|cleared| cleared.0 == board.0)
    }

    /// The board after a Life step of the first side.
    #[inline(always)]
    pub fn stepped(self, grid: &Grid<W>) -> Self {
        let [two, three] = grid.crowds(self.0);
        Self(two & self.0 | (three - self.1), self.1).cleared(grid)
    }

    /// Each side's stones, with the free regions that touch them alone.
    #[inline(always)]
    pub fn areas(self, grid: &Grid<W>) -> Self {
        let [first, second] = [self.0, self.1].map(|stones| grid.reach(stones, self.free(grid)));
        Self(self.0 | (first - second), self.1 | (second - first))
    }
}
