//! The three rules.

use reversi_core::board::Colour;
use serde::{Deserialize, Serialize};

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five, and may not make an overline, two fours or two threes. White is free.
    Renju,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// The name in lower case, as `--game` spells it.
    pub fn name(self) -> &'static str {
        ["freestyle", "standard", "renju"][self as usize]
    }

    /// The rule of this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| name.eq_ignore_ascii_case(rule.name()))
    }

    /// Whether six in a row win nothing for `colour`.
    #[inline(always)]
    pub(crate) fn is_exact(self, colour: Colour) -> bool {
        self == Self::Standard || self.restricts(colour)
    }

    /// Whether `colour` has forbidden points.
    #[inline(always)]
    pub(crate) fn restricts(self, colour: Colour) -> bool {
        self == Self::Renju && colour == Colour::Black
    }
}
