//! What the rules have proven of a position: bounds on its margin under perfect play.

use super::{MoverValue, Value};
use crate::board::{Colour, Margin};

/// The least and the most that Black's margin can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    least: i8,
    most: i8,
}

impl Proof {
    /// Nothing is known but the game's own limit.
    #[inline]
    pub const fn open(max_margin: i8) -> Self {
        Self { least: -max_margin, most: max_margin }
    }

    #[inline]
    pub fn exactly(margin: Margin) -> Self {
        let discs = margin.of(Colour::Black);
        Self { least: discs, most: discs }
    }

    #[inline]
    pub fn exact(self) -> Option<Margin> {
        (self.least == self.most).then(|| Margin::new(Colour::Black, self.least))
    }

    /// The margin that `colour` is sure of.
    #[inline]
    pub fn floor(self, colour: Colour) -> i8 {
        if colour == Colour::Black { self.least } else { -self.most }
    }

    /// The margin that `colour` cannot exceed.
    #[inline]
    pub fn ceiling(self, colour: Colour) -> i8 {
        -self.floor(!colour)
    }

    /// The proof for a position in which `mover` chooses between this and `other`.
    #[inline]
    pub fn or(self, other: Self, mover: Colour) -> Self {
        let prefer = if mover == Colour::Black { i8::max } else { i8::min };
        Self { least: prefer(self.least, other.least), most: prefer(self.most, other.most) }
    }

    /// The nearest thing to `value` that the proof allows.
    #[inline]
    pub fn confine(self, value: Value) -> Value {
        let value = value.of(Colour::Black);
        let confine = |number: f32, least: i8, most: i8| number.max(least.into()).min(most.into());
        let confined = MoverValue {
            result: confine(value.result, self.least.signum(), self.most.signum()),
            margin: confine(value.margin, self.least, self.most),
        };
        Value::new(Colour::Black, confined)
    }

    #[inline]
    pub fn to_bits(self) -> u16 {
        u16::from_le_bytes([self.least as u8, self.most as u8])
    }

    #[inline]
    pub fn from_bits(bits: u16) -> Self {
        let [least, most] = bits.to_le_bytes();
        Self { least: least as i8, most: most as i8 }
    }
}
