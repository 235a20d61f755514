//! The `--game` argument.

use reversi_catalog::GameSpec;

/// Which game a command is for.
#[derive(clap::Args, Clone)]
pub struct Game {
    /// othello, or gomoku[,size=15][,rule=freestyle|standard|renju] [default: what a file names, or else othello]
    #[arg(long = "game", value_name = "GAME")]
    pub named: Option<GameSpec>,
}
