//! The score of a finished game.

use std::{cmp::Ordering, fmt};

use super::Colour;

/// A final difference in discs, with the empties given to the winner.
///
/// It belongs to neither side: every way in or out names the view that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Margin(i8);

impl Margin {
    /// The margin at which `colour` is `discs` ahead.
    #[inline]
    pub fn new(colour: Colour, discs: i8) -> Self {
        Self(Self(discs).of(colour))
    }

    /// How many discs `colour` is ahead.
    #[inline]
    pub fn of(self, colour: Colour) -> i8 {
        match colour {
            Colour::Black => self.0,
            Colour::White => -self.0,
        }
    }

    /// The side that won, or `None` for a draw.
    pub fn winner(self) -> Option<Colour> {
        match self.0.cmp(&0) {
            Ordering::Greater => Some(Colour::Black),
            Ordering::Less => Some(Colour::White),
            Ordering::Equal => None,
        }
    }
}

/// As GTP and SGF spell it: `B+12`, `W+2` or `0`.
impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(winner) => write!(f, "{}+{}", winner.initial(), self.of(winner)),
            None => f.write_str("0"),
        }
    }
}
