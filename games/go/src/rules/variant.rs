//! The options that a game starts with.

use std::{fmt, ops::RangeInclusive};

use reversi_core::options::{Setting, SpecError, settings};

use super::{point::LARGEST, score::Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub size: usize,
    /// As it is before any swap.
    pub komi: Score,
    pub has_pie: bool,
    pub has_life: bool,
}

fn switch(setting: &Setting) -> Result<bool, SpecError> {
    match setting.value {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(setting.bad("on or off")),
    }
}

impl Variant {
    pub const NAME: &str = "go-of-life";
    pub const SIZES: RangeInclusive<usize> = 5..=LARGEST;

    /// An option that is given twice has its later value.
    pub fn read(options: &str) -> Result<Self, SpecError> {
        let (mut size, mut komi, mut has_pie, mut has_life) = (9, None, false, true);
        for setting in settings(options) {
            match setting.key {
                "size" => size = setting.number(Self::SIZES)?,
                "komi" => {
                    let wanted =
                        || setting.bad(&format!("a multiple of 0.5 from -{0} to {0}", Score::MOST_KOMI));
                    komi = Some(Score::read_komi(setting.value).ok_or_else(wanted)?);
                }
                "pie" => has_pie = switch(&setting)?,
                "life" => has_life = switch(&setting)?,
                _ => return Err(setting.unknown_to(Self::NAME, "size, komi, pie and life")),
            }
        }
        Ok(Self { size, komi: komi.unwrap_or(Score(if has_life { 13 } else { 15 })), has_pie, has_life })
    }

    /// The game ends after so many plies.
    pub fn most_plies(&self) -> usize {
        301 * self.size * self.size / 81
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [pie, life] = [self.has_pie, self.has_life].map(|is_on| if is_on { "on" } else { "off" });
        write!(f, "size={},komi={},pie={pie},life={life}", self.size, self.komi)
    }
}
