//! What the binary carries of `public/`.

use std::{io, sync::Arc};

use anyhow::{Context, Result};
use reversi_arena::{Entrant, EntrantError};
use reversi_engine::{
    network::Architecture,
    notation::read_game,
    players::{Checkpoint, Ladder, Level, PlayerSpec},
    rules::{History, Position},
    search::Evaluator,
};

/// Each file in `public/models`, by its path from `public/`.
const MODELS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

pub fn ladder() -> Result<Ladder> {
    Ladder::read(include_bytes!("../../public/ladder.json")).context("the built-in ladder.json")
}

fn file(path: &str) -> io::Result<&'static [u8]> {
    let model = MODELS.iter().find(|(name, _)| *name == path);
    model.map(|(_, bytes)| *bytes).ok_or_else(|| io::Error::other("it was not in public/ for this build"))
}

/// The bytes of a level's model.
pub fn model(checkpoint: &Checkpoint) -> Result<&'static [u8]> {
    let bytes = file(&checkpoint.file).with_context(|| format!("cannot read {}", checkpoint.file))?;
    checkpoint.verify(bytes)?;
    Ok(bytes)
}

/// The strongest network that the kernel runs, or failing that the strongest of all.
pub fn network() -> Result<Arc<dyn Evaluator<Position>>> {
    let ladder = ladder()?;
    let checkpoints = ladder.levels().iter().filter_map(Level::checkpoint);
    let best = checkpoints.max_by_key(|each| each.architecture == Some(Architecture::Lines));
    Ok(reversi_onnx::load(model(best.context("the built-in ladder has no network")?)?)?)
}

/// The entrant that a spec names, which may be a built-in level.
pub fn entrant<const N: usize>(spec: &str) -> Result<Entrant<N>> {
    Ok(match spec.parse().map_err(EntrantError::Spec)? {
        PlayerSpec::Level { number, options } => {
            Entrant::level(&ladder()?, number, &options, file)?.named(spec)
        }
        _ => Entrant::load(spec)?,
    })
}

/// Near-even openings of eight moves.
pub fn openings() -> Vec<History> {
    let openings = include_str!("../../public/openings.txt").lines().map(read_game);
    openings.collect::<Result<_, _>>().expect("the shipped openings are legal")
}
