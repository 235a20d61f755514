//! The `--game` argument.

use std::path::PathBuf;

use anyhow::Result;
use reversi_catalog::GameSpec;
use reversi_core::stored::UNNAMED_GAME;
use reversi_host::named;

/// Which game a command is for.
#[derive(clap::Args, Clone)]
pub struct Game {
    /// othello[,size=8|6|4], or gomoku[,size=15][,rule=freestyle|standard|renju], or go-of-life or go, each
    /// [,size=9][,komi=POINTS][,pie=on], or chess[,goal=capture] [default: what a file names, or else othello]
    #[arg(long = "game", value_name = "GAME")]
    pub named: Option<GameSpec>,
}

impl Game {
    /// The game that is given, or else the first that one of these models names.
    pub fn or_of_models(&self, models: impl IntoIterator<Item = PathBuf>) -> Result<Option<GameSpec>> {
        self.named.clone().map_or_else(|| named::of_models(models), |given| Ok(Some(given)))
    }

    /// The same for the models among some player specs.
    pub fn or_of_players<'a>(&self, players: impl IntoIterator<Item = &'a str>) -> Result<Option<GameSpec>> {
        self.named.clone().map_or_else(|| named::of_players(players), |given| Ok(Some(given)))
    }
}

/// The game in whose ladder a model would stand. Othello has a ladder on its large board alone, whatever the model's.
pub fn ladder_game(model: Option<PathBuf>) -> Result<GameSpec> {
    Ok(named::of_models(model)?.filter(|spec| spec.name() != UNNAMED_GAME).unwrap_or_default())
}
