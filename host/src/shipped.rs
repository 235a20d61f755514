//! What a program carries of `public/`.

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result};
use reversi_arena::any::{Entrant, Shelf, shelf_path, shelved_ladder, shelved_model};
use reversi_catalog::{GameSpec, with_game};
use reversi_core::{
    game::{History, Notation, Playable, Rules},
    model::Architecture,
    players::Level,
    search::Evaluator,
};
use reversi_engine::rules::Position;

use crate::read;

/// Each game's ladder, openings and models, by their paths from `public/`.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/shelf.rs"));

pub const SHELF: Shelf = |path| FILES.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes);

/// A game's strongest network that a kernel runs, or failing that the strongest of all.
pub fn network_for<G: Playable>(start: &G) -> Result<Arc<dyn Evaluator<G>>> {
    let ladder = shelved_ladder::<G>(SHELF)?;
    let checkpoints = ladder.levels().iter().filter_map(Level::checkpoint);
    let best = checkpoints.max_by_key(|each| each.architecture != Some(Architecture::Resnet));
    let bytes = shelved_model::<G>(SHELF, best.context("the built-in ladder has no network")?)?;
    reversi_onnx::load_for(bytes, start).context("the built-in network")
}

/// The same for Othello.
pub fn network() -> Result<Arc<dyn Evaluator<Position>>> {
    network_for(&Position::start())
}

/// The network in `file`, or without one the game's strongest.
pub fn network_or<G: Playable>(file: Option<&Path>, start: &G) -> Result<Arc<dyn Evaluator<G>>> {
    let Some(path) = file else { return network_for(start) };
    reversi_onnx::load_for(&read(path)?, start).with_context(|| path.display().to_string())
}

/// The entrant that a spec names for the variant of `start`, which may be a built-in level.
pub fn entrant_for<G: Playable>(spec: &str, start: &G) -> Result<Entrant<G>> {
    Ok(Entrant::load_for(spec, start, SHELF)?)
}

/// The same for Othello.
pub fn entrant<const N: usize>(spec: &str) -> Result<Entrant<Position<N>>> {
    entrant_for(spec, &Position::start())
}

/// A game's near-even openings, if it has a list and `start` is its usual variant, for which that was made.
pub fn openings_for<G: Notation>(start: &G) -> Result<Option<Vec<History<G>>>> {
    let usual = with_game!(&GameSpec::new(G::NAME, "")?, |usual| usual.options());
    let path = shelf_path::<G>("openings.txt");
    let Some(list) = SHELF(&path).filter(|_| start.options() == usual) else { return Ok(None) };
    let openings = G::read(Box::new(list), &start.options()).map(|game| game.map(|game| game.history));
    openings.collect::<Result<_, _>>().map(Some).with_context(|| format!("the built-in {path}"))
}
