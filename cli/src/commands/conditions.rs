//! What `match` and `arena` share: the game, the openings, and the terms of other programs.

use std::{path::PathBuf, time::Duration};

use anyhow::{Result, anyhow, bail, ensure};
use clap::value_parser;
use reversi_arena::{
    EntrantError,
    any::{Entrant, Terms},
};
use reversi_catalog::GameSpec;
use reversi_core::{
    game::{History, Notation, Playable},
    model::ModelError,
    stored::UNNAMED_GAME,
};
use reversi_onnx::LoadError;

use super::{Size, cores};
use crate::{game::Game, input, output::tell, shipped};

fn info(text: &str) -> Result<(String, String), &'static str> {
    let entry = text.split_once('=').filter(|(key, _)| !key.is_empty() && !text.contains(char::is_control));
    entry.map(|(key, value)| (key.into(), value.into())).ok_or("must be KEY=VALUE, as in max_node=1000")
}

/// How games are played, in a match or an arena.
#[derive(clap::Args)]
pub struct Conditions {
    #[command(flatten)]
    game: Game,
    /// A file with one opening a line, or `none` for the standard start [default: the game's own openings]
    #[arg(long, value_name = "FILE|none")]
    openings: Option<String>,
    /// Fixes the openings and the players' random choices
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many games are played at once [default: as many as the cores allow]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The side of Othello's board [default: 8]
    #[arg(long)]
    size: Option<Size>,
    /// How long another program may take over one command, beyond its time for a move
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = value_parser!(u64).range(1..))]
    timeout: u64,
    /// A Piskvork or UCI program's time for a move
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u64).range(..=1_000_000_000))]
    move_ms: u64,
    /// A further INFO for a Piskvork program, or an option of a UCI engine; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = info)]
    info: Vec<(String, String)>,
    /// An NBoard engine's depth
    #[arg(long, default_value_t = Terms::default().depth, value_parser = value_parser!(u8).range(1..=60))]
    depth: u8,
}

impl Conditions {
    /// The game that is given, or else that a model among `players` or `models` names, or else the openings.
    pub fn game(&self, players: &[&str], models: &[PathBuf]) -> Result<GameSpec> {
        let named = match self.game.or_of_players(players.iter().copied())? {
            None => self.game.or_of_models(models.iter().cloned())?,
            named => named,
        };
        let of_openings = || Some(input::Source::open(self.openings.as_deref()?, None).ok()?.spec);
        Size::apply(self.size, named.or_else(of_openings).unwrap_or_default())
    }

    pub fn entrant<G: Playable>(&self, spec: &str, start: &G) -> Result<Entrant<G>> {
        let entrant = shipped::entrant_for(spec, start).map_err(|error| match error.downcast_ref() {
            Some(EntrantError::Model(_, LoadError::File(ModelError::WrongSize { found, .. }))) => {
                match G::NAME {
                    UNNAMED_GAME => anyhow!("{error}; try --size {found}"),
                    name => anyhow!("{error}; try --game {name},size={found}"),
                }
            }
            _ => error,
        });
        let mut terms = Terms::default();
        (terms.move_time, terms.info) = (Duration::from_millis(self.move_ms), self.info.clone());
        terms.depth = self.depth;
        Ok(entrant?.with_patience(Duration::from_secs(self.timeout)).with_terms(terms))
    }

    pub fn openings<G: Notation>(
        &self,
        start: &G,
        by_default: impl FnOnce() -> Result<Vec<History<G>>>,
    ) -> Result<Vec<History<G>>> {
        match self.openings.as_deref() {
            None => by_default(),
            Some("none") => Ok(Vec::new()),
            Some(file) => {
                ensure!(!file.trim().is_empty(), "--openings needs a file, or `none`");
                let openings: Vec<_> =
                    input::games_for(file, start)?.map(|game| Ok(game?.history)).collect::<Result<_>>()?;
                match openings.iter().position(|opening| opening.position().to_move().is_none()) {
                    Some(index) => bail!("{file}: opening {} is a finished game", index + 1),
                    None => Ok(openings),
                }
            }
        }
    }

    pub fn jobs<G: Playable>(&self, entrants: &[Entrant<G>]) -> usize {
        self.jobs.map_or(cores() / entrants.iter().map(Entrant::threads).fold(1, usize::max), usize::from)
    }
}

/// How many of a match's `games` can differ. Warns if that is not all.
pub fn distinct_games<G: Playable>(entrants: &[Entrant<G>], openings: &[History<G>], games: usize) -> usize {
    let distinct = 2 * openings.len().max(1);
    if games <= distinct || entrants.iter().filter(|entrant| entrant.never_varies()).count() < 2 {
        return games;
    }
    tell(format_args!(
        "warning: two models that never vary have only {distinct} different games from these openings, and repeats make an interval too narrow"
    ));
    distinct
}
