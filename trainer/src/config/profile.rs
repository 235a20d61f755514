//! A profile: the settings of a run, and their name.

use std::{fmt, path::Path};

use reversi_catalog::{GameSpec, with_game};
use reversi_core::{
    game::Rules,
    stored::{OtherGame, UNNAMED_GAME, sha256},
};

use super::{
    Config,
    layers::{ConfigError, Layers},
};

/// A resolved and checked set of settings. It displays as TOML that resolves to itself.
#[derive(Clone, Debug)]
pub struct Profile {
    pub(crate) name: String,
    pub(crate) config: Config,
}

impl Profile {
    /// Resolves a file, or a built-in profile by its name, and then applies each `KEY=VALUE`.
    pub fn load(source: &str, settings: &[impl AsRef<str>]) -> Result<Self, ConfigError> {
        Self::load_for(source, None, settings)
    }

    /// The same, for a profile that must be for `game`, if there is one. Any options of that are its only variant.
    pub fn load_for(
        source: &str,
        game: Option<&GameSpec>,
        settings: &[impl AsRef<str>],
    ) -> Result<Self, ConfigError> {
        let mut layers = Layers::from_source(source)?;
        if let Some(game) = game {
            OtherGame::check(Some(&layers.config.model.game), game.name())
                .map_err(|error| ConfigError::new(source, error))?;
            layers.add_variant(game)?;
        }
        layers.add_settings(settings)?;
        let name = Path::new(source).file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Self { name, config: layers.finish()? })
    }

    /// The name of the quick built-in profile for a game, or without one for Othello.
    pub fn usual_for(game: Option<&GameSpec>) -> String {
        match game.map(|game| (game.name(), with_game!(game, |start| start.size()))) {
            Some((UNNAMED_GAME, 6)) => "dev6x6".into(),
            Some((UNNAMED_GAME, _)) | None => "dev8x8".into(),
            Some((name, _)) => format!("dev-{name}"),
        }
    }

    /// The SHA-256 of its TOML, in hexadecimal.
    pub fn sha256(&self) -> String {
        sha256(self.to_string().as_bytes())
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.config.recorded_table().fmt(f)
    }
}
