//! Values, in types that say whose view they take.

use std::ops::{Add, Mul};

use serde::{Deserialize, Serialize};

use crate::board::{Colour, Margin};

/// A node holds a result, and a disc of margin, in this many steps.
const RESULT_STEPS: f32 = 16384.0;
const MARGIN_STEPS: f32 = 256.0;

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
}

/// A [`Value`] as a node holds it: Black's result and margin, in 16 bits each.
#[derive(Clone, Copy, Default)]
pub(super) struct Packed(pub u32);

impl Packed {
    /// Rounds towards 0.
    #[inline]
    pub fn from_steps(steps: [f32; 2]) -> Self {
        let [result, margin] = steps.map(|steps| u32::from(steps as i32 as u16));
        Self(result | margin << 16)
    }

    /// Both numbers in their own steps. The inner loops work in these, and scale their weights instead.
    #[inline]
    pub fn steps(self) -> [f32; 2] {
        [(self.0 as i16).into(), ((self.0 >> 16) as i16).into()]
    }

    /// What one step of each is worth, given what a whole result and a disc are worth to `mover`.
    #[inline]
    pub fn step_weights(mover: Colour, result: f32, margin: f32) -> [f32; 2] {
        let weights =
            Value(MoverValue { result: result / RESULT_STEPS, margin: margin / MARGIN_STEPS }).of(mover);
        [weights.result, weights.margin]
    }
}

impl From<Value> for Packed {
    #[inline]
    fn from(Value(value): Value) -> Self {
        let steps = [value.result * RESULT_STEPS, value.margin * MARGIN_STEPS];
        Self::from_steps(steps.map(|steps| steps.clamp(i16::MIN.into(), i16::MAX.into())))
    }
}

impl From<Packed> for Value {
    #[inline]
    fn from(packed: Packed) -> Self {
        let [result, margin] = packed.steps();
        Self(MoverValue { result: result / RESULT_STEPS, margin: margin / MARGIN_STEPS })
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
