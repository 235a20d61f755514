//! A move, as UCI has it: castling is the king's step of two squares.

use std::{fmt, num::NonZeroU16};

use cozy_chess::{Board, File, Piece, Square};
use reversi_core::board::Colour;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A move. They are ordered by the square that is left, the square that is reached, and the promotion.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(NonZeroU16);

/// The bits below the squares hold a promotion's piece, or this for none.
const NO_PROMOTION: u16 = 7;

impl Move {
    #[inline]
    fn new(from: Square, to: Square, promotion: Option<Piece>) -> Self {
        let piece = promotion.map_or(NO_PROMOTION, |piece| piece as u16);
        Self(
            NonZeroU16::new((from as u16) << 9 | (to as u16) << 3 | piece)
                .expect("no pawn is promoted to one"),
        )
    }

    /// A move such as `e2e4` or `e7e8q`, legal or not.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (from, to) = (name.get(..2)?.parse().ok()?, name.get(2..4)?.parse().ok()?);
        let promotion = match name.get(4..)? {
            "" => None,
            letter @ ("q" | "r" | "b" | "n") => letter.parse().ok(),
            _ => return None,
        };
        Some(Self::new(from, to, promotion))
    }

    /// No move of any position, but a way to name a square, counted from a1, and a kind of piece by its small letter.
    pub fn placing(square: usize, piece: char) -> Option<Self> {
        Some(Self::new(
            Square::try_index(square ^ 1)?,
            Square::try_index(square)?,
            Some(piece.try_into().ok()?),
        ))
    }

    /// The square that is left and the one that is reached, counted from a1.
    pub fn squares(self) -> [usize; 2] {
        [self.source() as usize, self.target() as usize]
    }

    /// The small letter of the piece that it brings onto the board.
    pub fn new_piece(self) -> Option<char> {
        self.promotion().map(char::from)
    }

    #[inline]
    pub(crate) fn source(self) -> Square {
        Square::index(usize::from(self.0.get() >> 9))
    }

    #[inline]
    pub(crate) fn target(self) -> Square {
        Square::index(usize::from(self.0.get() >> 3 & 63))
    }

    #[inline]
    pub(crate) fn promotion(self) -> Option<Piece> {
        Piece::try_index(usize::from(self.0.get() & 7))
    }

    /// From a legal move of the library's, in which a king castles by taking its own rook.
    #[inline]
    pub(crate) fn of(board: &Board, cozy_chess::Move { from, to, promotion }: cozy_chess::Move) -> Self {
        if !board.colors(board.side_to_move()).has(to) {
            return Self::new(from, to, promotion);
        }
        Self::new(from, Square::new(if to > from { File::G } else { File::C }, to.rank()), None)
    }

    #[inline]
    pub(crate) fn castles_on(self, board: &Board) -> bool {
        let (from, to) = (self.source(), self.target());
        from == board.king(board.side_to_move()) && (from as u8).abs_diff(to as u8) == 2
    }

    /// The library's move for a legal one.
    #[inline]
    pub(crate) fn on(self, board: &Board) -> cozy_chess::Move {
        let (from, mut to) = (self.source(), self.target());
        if self.castles_on(board) {
            to = Square::new(if to > from { File::H } else { File::A }, to.rank());
        }
        cozy_chess::Move { from, to, promotion: self.promotion() }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cozy_chess::Move { from: self.source(), to: self.target(), promotion: self.promotion() }.fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a move"))
    }
}

/// A move that the mover does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{mover} cannot play {action}")]
pub struct IllegalMove {
    pub(super) mover: Colour,
    pub(super) action: Move,
}
