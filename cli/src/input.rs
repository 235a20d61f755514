//! The arguments that name games to read.

use anyhow::{Context, Result, ensure};
use reversi_catalog::GameSpec;
use reversi_core::game::{History, Notation};
use reversi_engine::rules::Position;
pub use reversi_host::source::{Source, games_for};

use crate::{
    game::Game,
    output::{Told, tell},
};

/// The games to work on.
#[derive(clap::Args)]
pub struct Input {
    /// A file of games or boards in any known format, `-` for standard input, or the text itself
    #[arg(allow_hyphen_values = true)]
    input: String,
    #[command(flatten)]
    game: Game,
}

impl Input {
    pub fn open(&self) -> Result<Source> {
        Source::open(&self.input, self.game.named.clone())
    }
}

/// Where a command with `--from` starts.
pub struct Start {
    pub spec: GameSpec,
    source: Option<Source>,
}

impl Start {
    pub fn open(input: Option<&str>, game: &Game) -> Result<Self> {
        let source = input.map(|input| Source::open(input, game.named.clone())).transpose()?;
        let spec = source.as_ref().map(|source| &source.spec).or(game.named.as_ref());
        Ok(Self { spec: spec.cloned().unwrap_or_default(), source })
    }

    /// The first game of the input, or without one, no move from `start`.
    pub fn history<G: Notation>(self, start: G) -> Result<History<G>> {
        let Some(source) = self.source else { return Ok(History::new(start)) };
        Ok(source.records(&start)?.next().context("there is no game")??.history)
    }
}

/// The start of Othello, for a command whose network or solver knows no other board.
pub fn standard_board<const N: usize>(_: &Position<N>) -> Result<Position> {
    ensure!(N == 8, "this command plays Othello on 8x8, not {N}x{N}");
    Ok(Position::start())
}

/// Does something with each game. A bad one is reported, loses no other, and makes the whole a failure.
pub fn for_each<T>(
    games: impl Iterator<Item = Result<T>>,
    mut action: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let mut all_read = true;
    for game in games {
        match game {
            Ok(game) => action(game)?,
            Err(error) => {
                tell(format_args!("error: {error:#}"));
                all_read = false;
            }
        }
    }
    ensure!(all_read, Told);
    Ok(())
}
