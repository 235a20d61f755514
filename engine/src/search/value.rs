//! Values, in types that say whose view they take.

use std::ops::{Add, Mul};

use serde::{Deserialize, Serialize};

use crate::rules::{Colour, Margin};

/// What a position is worth to its mover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MoverValue {
    /// The expected result, from -1 for a loss to 1 for a win.
    pub result: f32,
    /// The expected final margin, in discs.
    pub margin: f32,
}

/// What a position is worth, whoever moves in it. Unlike a [`MoverValue`], it can be
/// summed along a line of play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value(MoverValue);

impl Value {
    /// The value that is worth `value` to `mover`.
    #[inline]
    pub fn new(mover: Colour, value: MoverValue) -> Self {
        Self(Self(value).of(mover))
    }

    /// What it is worth to `mover`.
    #[inline]
    pub fn of(self, mover: Colour) -> MoverValue {
        let sign = if mover == Colour::Black { 1.0 } else { -1.0 };
        (self * sign).0
    }

    #[inline]
    pub(super) fn to_bits(self) -> u64 {
        u64::from(self.0.result.to_bits()) | u64::from(self.0.margin.to_bits()) << 32
    }

    #[inline]
    pub(super) fn from_bits(bits: u64) -> Self {
        Self(MoverValue { result: f32::from_bits(bits as u32), margin: f32::from_bits((bits >> 32) as u32) })
    }
}

impl From<Margin> for Value {
    #[inline]
    fn from(margin: Margin) -> Self {
        let discs = margin.of(Colour::Black);
        Self(MoverValue { result: discs.signum().into(), margin: discs.into() })
    }
}

impl Add for Value {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(MoverValue { result: self.0.result + other.0.result, margin: self.0.margin + other.0.margin })
    }
}

impl Mul<f32> for Value {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self(MoverValue { result: self.0.result * factor, margin: self.0.margin * factor })
    }
}
