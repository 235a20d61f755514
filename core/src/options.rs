//! The `key=value` options that follow the name of a player or of a game.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// Why some text names no player, or no variant of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// The name is none that we know.
    #[error(
        "unknown player {0:?}; use level1 to level6, rated, random, greedy, minimax, rollout, FILE.onnx, gtp:COMMAND, \
         nboard:COMMAND, piskvork:COMMAND or uci:COMMAND"
    )]
    UnknownPlayer(String),
    /// The player has no such option.
    #[error("unknown option {option:?}; this player takes {known}")]
    UnknownOption {
        /// What was given.
        option: String,
        /// What could have been.
        known: String,
    },
    /// An option has a value that it cannot take.
    #[error("{option} must be {wanted}, not {value:?}")]
    BadValue {
        /// The option.
        option: String,
        /// What was given.
        value: String,
        /// What it takes.
        wanted: String,
    },
    /// Nothing follows `gtp:`.
    #[error("gtp: needs a command after it")]
    NoCommand,
    /// The game has no such option.
    #[error("unknown option {option:?}; {game} takes {known}")]
    UnknownGameOption {
        /// The game.
        game: &'static str,
        /// What was given.
        option: String,
        /// What could have been.
        known: &'static str,
    },
}

/// One `key=value`.
pub struct Setting<'a> {
    /// What is before the sign.
    pub key: &'a str,
    /// What is after it.
    pub value: &'a str,
}

/// The options in `text`, which has commas between them.
pub fn settings(text: &str) -> impl Iterator<Item = Setting<'_>> {
    text.split(',').filter(|option| !option.trim().is_empty()).map(|option| {
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        Setting { key: key.trim(), value: value.trim() }
    })
}

impl Setting<'_> {
    pub(crate) fn unknown(&self, known: &str) -> SpecError {
        SpecError::UnknownOption { option: self.key.into(), known: known.into() }
    }

    /// The error for a key that `game` does not have.
    pub fn unknown_to(&self, game: &'static str, known: &'static str) -> SpecError {
        SpecError::UnknownGameOption { game, option: self.key.into(), known }
    }

    /// The error for a value that is not `wanted`.
    pub fn bad(&self, wanted: &str) -> SpecError {
        SpecError::BadValue { option: self.key.into(), value: self.value.into(), wanted: wanted.into() }
    }

    /// The value, as a number within `range`.
    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        range: RangeInclusive<T>,
    ) -> Result<T, SpecError> {
        let number = self.value.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.bad(&format!("a number from {} to {}", range.start(), range.end())))
    }
}
