//! The rules again, slowly, on a grid: the reference that the bitboards are tested against.
//!
//! It shares no logic with them, and is meant to be checked by reading.

use super::{Colour, Square};

const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A board of `N` by `N`, and whose turn it is. A side with no move must [`Grid::pass`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<const N: usize = 8> {
    rows: [[Option<Colour>; N]; N],
    turn: Colour,
}

impl<const N: usize> Grid<N> {
    /// Four discs in the centre, White's on the main diagonal, and Black to move.
    pub fn start() -> Self {
        let mut rows = [[None; N]; N];
        let (near, far) = (N / 2 - 1, N / 2);
        rows[near][near] = Some(Colour::White);
        rows[far][far] = Some(Colour::White);
        rows[near][far] = Some(Colour::Black);
        rows[far][near] = Some(Colour::Black);
        Self { rows, turn: Colour::Black }
    }

    /// Whose turn it is, even if that side can only pass.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The disc on a square of this board, if any.
    pub fn disc(&self, square: Square) -> Option<Colour> {
        self.rows[square.row()][square.column()]
    }

    fn neighbour(square: Square, (across, down): (isize, isize)) -> Option<Square> {
        let column = square.column().checked_add_signed(across).filter(|&column| column < N)?;
        let row = square.row().checked_add_signed(down).filter(|&row| row < N)?;
        Square::at(column, row)
    }

    /// The discs that `colour` would flip from an empty `square`: in each direction,
    /// an unbroken run of the other colour that ends at a disc of its own.
    pub fn flips(&self, colour: Colour, square: Square) -> Vec<Square> {
        let mut flips = Vec::new();
        if self.disc(square).is_some() {
            return flips;
        }
        for direction in DIRECTIONS {
            let mut run = Vec::new();
            let mut next = Self::neighbour(square, direction);
            while let Some(here) = next.filter(|&here| self.disc(here) == Some(!colour)) {
                run.push(here);
                next = Self::neighbour(here, direction);
            }
            if next.is_some_and(|end| self.disc(end) == Some(colour)) {
                flips.extend(run);
            }
        }
        flips.sort();
        flips
    }

    /// The squares from which `colour` would flip something.
    pub fn legal(&self, colour: Colour) -> Vec<Square> {
        Square::all(N).filter(|&square| !self.flips(colour, square).is_empty()).collect()
    }

    /// Places a disc for the side whose turn it is, if that is legal, and says whether it was.
    #[must_use]
    pub fn place(&mut self, square: Square) -> bool {
        let flips = self.flips(self.turn, square);
        if flips.is_empty() {
            return false;
        }
        for changed in flips.into_iter().chain([square]) {
            self.rows[changed.row()][changed.column()] = Some(self.turn);
        }
        self.turn = !self.turn;
        true
    }

    /// Passes if the side whose turn it is must, and says whether it did.
    pub fn pass(&mut self) -> bool {
        let forced = self.legal(self.turn).is_empty() && !self.legal(!self.turn).is_empty();
        if forced {
            self.turn = !self.turn;
        }
        forced
    }

    /// Black's final margin, with the empties to the winner, once neither side can place.
    pub fn black_margin(&self) -> Option<i32> {
        if !self.legal(Colour::Black).is_empty() || !self.legal(Colour::White).is_empty() {
            return None;
        }
        let count = |disc| Square::all(N).filter(|&square| self.disc(square) == disc).count() as i32;
        let (black, white, empties) = (count(Some(Colour::Black)), count(Some(Colour::White)), count(None));
        Some(if black > white {
            black + empties - white
        } else if white > black {
            black - (white + empties)
        } else {
            0
        })
    }

    /// A model's four input planes, one cell after another.
    pub fn planes(&self) -> Vec<bool> {
        let sides = [self.turn, !self.turn];
        let mut planes = Vec::new();
        for colour in sides {
            planes.extend(Square::all(N).map(|square| self.disc(square) == Some(colour)));
        }
        for colour in sides {
            planes.extend(Square::all(N).map(|square| !self.flips(colour, square).is_empty()));
        }
        planes
    }
}
