//! Points, which come in halves.

use std::fmt;

use reversi_core::board::{Colour, Margin};

/// A number of points: a komi, or Black's lead. It displays as `-7.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i16);

impl Score {
    /// No komi is larger than this, of either sign.
    pub(crate) const MOST_KOMI: f64 = 400.0;

    /// A lead beyond this is all the same to the search.
    pub(super) const MOST_MARGIN: i8 = 100;

    /// The komi of so many points, if they are a multiple of a half and within the limit.
    pub(crate) fn komi(points: f64) -> Option<Self> {
        (points.abs() <= Self::MOST_KOMI && (2.0 * points).fract() == 0.0)
            .then_some(Self((2.0 * points) as i16))
    }

    /// The same from its digits. The standard reader of floats would add 12 KB to the page.
    pub(crate) fn read_komi(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let half = ["", "5"].iter().position(|&own| own == fraction.trim_end_matches('0'))?;
        let whole =
            if half > 0 && ["", "+", "-"].contains(&whole) { 0 } else { whole.parse::<i16>().ok()? };
        Self::komi(f64::from(whole) + half as f64 * if text.starts_with('-') { -0.5 } else { 0.5 })
    }

    /// The number itself.
    pub fn points(self) -> f32 {
        f32::from(self.0) / 2.0
    }

    /// Black's lead in whole points. A half is rounded away from zero, which keeps the winner.
    pub(crate) fn margin(self) -> Margin {
        let most = i16::from(Self::MOST_MARGIN);
        Margin::new(Colour::Black, ((self.0 + self.0.signum()) / 2).clamp(-most, most) as i8)
    }

    /// Black's lead as GTP and SGF spell it: `B+3.5`, `W+2` or `0`.
    pub fn result(self) -> String {
        self.margin()
            .winner()
            .map_or("0".into(), |winner| format!("{}+{}", winner.initial(), Self(self.0.abs())))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, half) = (if self.0 < 0 { "-" } else { "" }, if self.0 % 2 == 0 { "" } else { ".5" });
        write!(f, "{sign}{}{half}", self.0.abs() / 2)
    }
}
