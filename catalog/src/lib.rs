//! From the text of `--game` to a game. This is the only place that lists the games.

use std::{fmt, str::FromStr};

use reversi_core::{
    game::Rules,
    options::{SpecError, settings},
    stored::UNNAMED_GAME,
};
#[doc(hidden)]
pub use {
    reversi_chess::Position as Chess, reversi_engine::rules::Position as Othello, reversi_go::Position as Go,
    reversi_gomoku::Position as Gomoku,
};

/// Evaluates `$body` with `$start` bound to the starting position of a [`GameSpec`], whichever type that has.
///
/// With an `othello` arm, that serves Othello instead, and `$body` need only suit the other games.
/// The same goes for a `go` arm after it.
#[macro_export]
macro_rules! with_game {
    ($spec:expr, |$start:pat_param| $body:expr) => {
        $crate::with_game!($spec, othello: |$start| $body, |$start| $body)
    };
    ($spec:expr, othello: |$board:pat_param| $othello:expr, |$start:pat_param| $body:expr) => {
        $crate::with_game!($spec, othello: |$board| $othello, go: |$start| $body, |$start| $body)
    };
    (
        $spec:expr,
        othello: |$board:pat_param| $othello:expr,
        go: |$goban:pat_param| $go:expr,
        |$start:pat_param| $body:expr
    ) => {
        match $crate::GameSpec::start($spec) {
            $crate::Start::Othello4($board) => $othello,
            $crate::Start::Othello6($board) => $othello,
            $crate::Start::Othello8($board) => $othello,
            $crate::Start::Gomoku($start) => $body,
            $crate::Start::Chess($start) => $body,
            $crate::Start::Go($goban) => $go,
        }
    };
}

/// The starting position of any game. Use [`with_game`] instead of matching on it.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant)]
pub enum Start {
    Othello4(Othello<4>),
    Othello6(Othello<6>),
    Othello8(Othello<8>),
    Gomoku(Gomoku),
    Go(Go),
    Chess(Chess),
}

/// The name of each game.
pub const NAMES: [&str; 5] = [UNNAMED_GAME, Gomoku::NAME, Go::NAME, PLAIN_GO, Chess::NAME];

/// Another name for Go of Life with `life=off`.
const PLAIN_GO: &str = "go";

fn start(name: &str, options: &str) -> Result<Start, GameError> {
    let has_size = |size| settings(options).any(|setting| (setting.key, setting.value) == ("size", size));
    Ok(match name {
        UNNAMED_GAME if has_size("4") => Start::Othello4(Rules::start_with(options)?),
        UNNAMED_GAME if has_size("6") => Start::Othello6(Rules::start_with(options)?),
        UNNAMED_GAME => Start::Othello8(Rules::start_with(options)?),
        Gomoku::NAME => Start::Gomoku(Rules::start_with(options)?),
        Go::NAME => Start::Go(Rules::start_with(options)?),
        Chess::NAME => Start::Chess(Rules::start_with(options)?),
        _ => return Err(GameError::Unknown(name.chars().take(40).collect())),
    })
}

/// Why some text names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The name is none that we know.
    #[error("unknown game {0:?}; the games are {names}", names = NAMES.join(", "))]
    Unknown(String),
    /// An option is wrong.
    #[error(transparent)]
    Option(#[from] SpecError),
}

/// A game and the options that were given with it, as in `gomoku,rule=renju`. It displays as
/// it was given, but under the game's own name.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSpec {
    name: String,
    options: String,
    start: Start,
}

impl GameSpec {
    /// The game of this name, with options that have commas between them.
    pub fn new(name: &str, options: &str) -> Result<Self, GameError> {
        let (name, options) = (name.trim().to_lowercase(), options.trim().to_lowercase());
        if name == PLAIN_GO {
            return Self::new(Go::NAME, format!("life=off,{options}").trim_end_matches(','));
        }
        Ok(Self { start: start(&name, &options)?, name, options })
    }

    /// The game's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The options that were given. A record or a protocol may supply the others.
    pub fn options(&self) -> &str {
        &self.options
    }

    #[doc(hidden)]
    pub fn start(&self) -> Start {
        self.start.clone()
    }
}

impl Default for GameSpec {
    fn default() -> Self {
        Self::new(UNNAMED_GAME, "").expect("it is in the list")
    }
}

impl FromStr for GameSpec {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        let (name, options) = text.split_once(',').unwrap_or((text, ""));
        Self::new(name, options)
    }
}

impl fmt::Display for GameSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.name, if self.options.is_empty() { "" } else { "," }, self.options)
    }
}

#[cfg(test)]
mod tests {
    use reversi_core::game::variant;

    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let spec: GameSpec = text.parse().map_err(|error: GameError| error.to_string())?;
        Ok(with_game!(&spec, |start| variant(&start)))
    }

    #[test]
    fn options_that_are_left_out_take_their_defaults() {
        assert_eq!(read("othello").unwrap(), "othello,size=8");
        assert_eq!(read("othello,size=4").unwrap(), "othello,size=4");
        assert_eq!(read(" Gomoku, Rule = Renju").unwrap(), "gomoku,size=15,rule=renju");
        assert_eq!(read("go-of-life").unwrap(), "go-of-life,size=9,komi=6.5,pie=off,life=on");
        assert_eq!(read("Go,size=19").unwrap(), "go-of-life,size=19,komi=7.5,pie=off,life=off");
    }

    #[test]
    fn a_wrong_name_or_option_is_named() {
        assert_eq!(
            read("gomuko").unwrap_err(),
            "unknown game \"gomuko\"; the games are othello, gomoku, go-of-life, go, chess"
        );
        assert_eq!(read("gomoku,size=21").unwrap_err(), "size must be a number from 5 to 20, not \"21\"");
        assert_eq!(read("othello,rule=renju").unwrap_err(), "unknown option \"rule\"; othello takes size");
    }
}
