//! A position, and playing a move in it.

use reversi_core::game::OnSquares;

use super::{Colour, Margin, Square, Squares, Symmetry, bitboard, flipping};

/// The discs on a board of `N` by `N`, and whose turn it is.
///
/// Forced passes are skipped: the mover has a move unless the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<const N: usize = 8> {
    own: u64,
    other: u64,
    legal: u64,
    mover: Colour,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Neither side can move.
    #[error("{0} comes after the end of the game")]
    GameOver(Square),
    /// The square is not on this board.
    #[error("{0} cannot play {1}, which is off the board")]
    OffBoard(Colour, Square),
    /// The square holds a disc.
    #[error("{0} cannot play {1}, which is taken")]
    Taken(Colour, Square),
    /// The move would flip no disc.
    #[error("{0} cannot play {1}, which flips nothing")]
    FlipsNothing(Colour, Square),
}

impl<const N: usize> Position<N> {
    const AREA: u64 = {
        assert!(matches!(N, 4 | 6 | 8), "boards are 4x4, 6x6 or 8x8");
        bitboard::area(N)
    };

    /// The standard start, with Black to move.
    pub fn start() -> Self {
        let top_left_centre = 9 * (N / 2 - 1);
        Self::settle(0x0102 << top_left_centre, 0x0201 << top_left_centre, Colour::Black)
    }

    /// A position with these discs. If `mover` is stuck, the turn goes to the other side.
    ///
    /// `None` if the two sets overlap or leave the board.
    pub fn new(black: Squares, white: Squares, mover: Colour) -> Option<Self> {
        let (black, white) = (black.bits(), white.bits());
        (black & white == 0 && (black | white) & !Self::AREA == 0).then(|| match mover {
            Colour::Black => Self::settle(black, white, mover),
            Colour::White => Self::settle(white, black, mover),
        })
    }

    #[inline(always)]
    fn settle(own: u64, other: u64, mover: Colour) -> Self {
        let legal = bitboard::legal(own, other) & Self::AREA;
        let position = Self { own, other, legal, mover };
        if legal != 0 { position } else { position.pass() }
    }

    #[cold]
    fn pass(self) -> Self {
        match self.other_legal().bits() {
            0 => self,
            legal => Self { own: self.other, other: self.own, legal, mover: !self.mover },
        }
    }

    /// The side that places next. Once the game is over, the side that would have.
    #[inline]
    pub fn mover(&self) -> Colour {
        self.mover
    }

    /// The side that places next, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Colour> {
        (!self.is_over()).then_some(self.mover)
    }

    /// Whether neither side can move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.legal == 0
    }

    /// The discs of one colour.
    #[inline]
    pub fn discs(&self, colour: Colour) -> Squares {
        Squares::from_bits(if colour == self.mover { self.own } else { self.other })
    }

    /// The disc on a square, if any.
    pub fn disc(&self, square: Square) -> Option<Colour> {
        [Colour::Black, Colour::White].into_iter().find(|&colour| self.discs(colour).contains(square))
    }

    /// How many squares are empty.
    #[inline]
    pub fn empties(&self) -> usize {
        N * N - (self.own | self.other).count_ones() as usize
    }

    /// Where the mover may play.
    #[inline]
    pub fn legal(&self) -> Squares {
        Squares::from_bits(self.legal)
    }

    /// Where the other side could play, if it were its turn.
    #[inline(always)]
    pub fn other_legal(&self) -> Squares {
        Squares::from_bits(bitboard::legal(self.other, self.own) & Self::AREA)
    }

    /// The discs that the mover would flip by playing `square`: none if that is illegal.
    #[inline]
    pub fn flips(&self, square: Square) -> Squares {
        if self.legal().contains(square) {
            Squares::from_bits(flipping::flips(self.own, self.other, square.bit()))
        } else {
            Squares::default()
        }
    }

    /// The position after the mover plays `square`, and after any pass that this forces.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.legal().contains(square) {
            Ok(self.play_unchecked(square))
        } else if self.is_over() {
            Err(IllegalMove::GameOver(square))
        } else if !Squares::from_bits(Self::AREA).contains(square) {
            Err(IllegalMove::OffBoard(self.mover, square))
        } else if self.disc(square).is_some() {
            Err(IllegalMove::Taken(self.mover, square))
        } else {
            Err(IllegalMove::FlipsNothing(self.mover, square))
        }
    }

    /// Like [`Position::play`], for a square known to be legal.
    #[inline(always)]
    pub(crate) fn play_unchecked(&self, square: Square) -> Self {
        debug_assert!(self.legal().contains(square));
        let flipped = flipping::flips(self.own, self.other, square.bit());
        Self::settle(self.other ^ flipped, self.own | flipped | 1 << square.bit(), !self.mover)
    }

    /// A move that flips every disc of the other side.
    #[inline(always)]
    pub(crate) fn wipe_out(&self) -> Option<Square> {
        // It must be in line with them all, which their first and last nearly always rule out.
        let ends = [self.other.trailing_zeros(), 63u32.wrapping_sub(self.other.leading_zeros())];
        let squares = Squares::from_bits(self.legal & flipping::star(ends[0]) & flipping::star(ends[1]));
        let sees_all = |square: &Square| self.other & !flipping::star(square.bit()) == 0;
        squares.iter().filter(sees_all).find(|&square| self.flips(square).bits() == self.other)
    }

    /// The final margin, once the game is over.
    #[inline]
    pub fn outcome(&self) -> Option<Margin> {
        self.is_over().then(|| {
            let lead = self.own.count_ones() as i8 - self.other.count_ones() as i8;
            Margin::new(self.mover, lead + lead.signum() * self.empties() as i8)
        })
    }

    /// The same position on a turned or mirrored board.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |bits| symmetry.squares(Squares::from_bits(bits), N).bits();
        Self { own: turn(self.own), other: turn(self.other), legal: turn(self.legal), mover: self.mover }
    }

    /// A model's input: the mover's discs, the other side's, then each side's legal squares.
    pub fn planes(&self) -> Vec<f32> {
        let sets = self.squares();
        let mut planes = vec![0.0; sets.len() * N * N];
        for (plane, set) in planes.chunks_exact_mut(N * N).zip(sets) {
            set.iter().for_each(|square| plane[square.cell(N)] = 1.0);
        }
        planes
    }
}
