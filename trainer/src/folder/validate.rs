//! Checks a whole run folder, and changes nothing in it.

use std::path::Path;

use reversi_core::game::Playable;

use super::{Checkpoint, Folder, Journal, Manifest, Shard, State, disk};
use crate::{TrainError, error::Result, for_game, run::onnx_of};

const REPAIR: &str = "run `reversi train` on the run again to go on without what is lost";

/// What [`validate_run`] found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Validation {
    /// The generation of the newest sound checkpoint.
    pub generation: u32,
    /// The generations that the run is to have.
    pub generations: u32,
    /// The run's games at that checkpoint.
    pub games: u64,
    /// Those of them that workers played.
    pub worker_games: u64,
    /// Everything that is wrong.
    pub faults: Vec<TrainError>,
}

impl Validation {
    fn note<T>(&mut self, checked: Result<T>) -> Option<T> {
        checked.map_err(|fault| self.faults.push(fault)).ok()
    }
}

/// Checks every checksum of a run that no trainer is writing, and that its files tell the same story.
pub fn validate_run(path: &Path) -> Result<Validation> {
    let folder = Folder::new(path);
    let manifest = Manifest::read(&folder)?;
    let config = manifest.config(&folder)?;
    let mut found = Validation { generations: config.run.generations, ..Validation::default() };

    found.note(has_sum(&folder.config(), &manifest.last_start().config_sha256));
    found.note(names_sum(&folder.config_sum(), &manifest.last_start().config_sha256));
    for sum in manifest.starts.iter().filter_map(|start| start.diff.as_ref()) {
        found.note(has_sum(&folder.diff(sum), sum));
    }
    if let Some(parent) = &manifest.parent {
        found.note(has_sum(&folder.parent(), &parent.sha256));
    }
    let shards = folder.shards()?.into_iter().map(|generation| folder.shard(generation));
    for path in shards.chain(folder.deliveries()?.iter().map(|name| folder.delivery(name))) {
        found.note(for_game!(config.model, check_shard(&path)));
    }

    let mut newest = None;
    for generation in folder.checkpoints()? {
        newest = found.note(Checkpoint::read(&folder.checkpoint(generation))).or(newest);
    }
    let newest = newest.ok_or_else(|| TrainError::refused(path, "it has no sound checkpoint"));
    if let Some(checkpoint) = found.note(newest) {
        let state = checkpoint.state.clone();
        (found.generation, found.games) = (state.origin.generation, state.games);
        check_kept(&folder, &state, &mut found);
        found.note(is_model_of(&folder, checkpoint));
        found.worker_games = found.note(worker_games(&folder, &state)).unwrap_or(0);
    }
    Ok(found)
}

fn check_shard<G: Playable>(_: &G, path: &Path) -> Result<()> {
    Shard::<G>::read(path).map(drop)
}

fn has_sum(path: &Path, sha256: &str) -> Result<()> {
    disk::read_known(path, sha256).map(drop)
}

fn names_sum(path: &Path, sha256: &str) -> Result<()> {
    let agrees = disk::read(path)?.starts_with(sha256.as_bytes());
    agrees.then_some(()).ok_or_else(|| TrainError::damaged(path, "it is not the sum in run.json"))
}

/// The shards and snapshots that a checkpoint counts on, less those that the trainer has already given up.
fn check_kept(folder: &Folder, state: &State, found: &mut Validation) {
    let is_given_up = |path: &Path| !path.exists() && folder.aside(path).exists();
    for path in state.replayed().map(|generation| folder.shard(generation)) {
        if !path.exists() && !is_given_up(&path) {
            found.faults.push(TrainError::refused(&path, format!("it is missing from the replay; {REPAIR}")));
        }
    }
    for (generation, games, sum) in &state.snapshots {
        let path = folder.snapshot(*generation, *games);
        if !is_given_up(&path) {
            found.note(check_snapshot(&path, sum));
        }
    }
}

/// Fails unless a snapshot is as its checkpoint records it.
pub(crate) fn check_snapshot(path: &Path, sha256: &str) -> Result<()> {
    has_sum(path, sha256).map_err(|error| match error {
        TrainError::Damaged { fault, .. } => TrainError::damaged(path, format!("{fault}; {REPAIR}")),
        _ if !path.exists() => TrainError::refused(path, format!("it is missing; {REPAIR}")),
        other => other,
    })
}

pub(crate) fn is_model_of(folder: &Folder, checkpoint: Checkpoint) -> Result<()> {
    let fault = format!(
        "it is not the network of generation {}; run `reversi train` on the run again to restore it",
        checkpoint.state.origin.generation
    );
    let agrees = disk::read(&folder.model())? == onnx_of(checkpoint)?;
    agrees.then_some(()).ok_or_else(|| TrainError::damaged(&folder.model(), fault))
}

/// Adds up the workers' games, if the metrics have each generation up to `state` once, or are known to have lost some.
fn worker_games(folder: &Folder, state: &State) -> Result<u64> {
    let mut lines = Journal(folder).read()?.into_iter().collect::<Result<Vec<_>>>()?;
    lines.retain(|line| line.generation <= state.origin.generation);
    let agrees = lines.iter().map(|line| line.generation).eq(1..=state.origin.generation)
        && lines.last().map_or(0, |line| line.games) == state.games;
    let fault = format!("it does not have each generation up to {} once; {REPAIR}", state.origin.generation);
    let total = lines.iter().map(|line| line.worker_games as u64).sum();
    (agrees || folder.aside(&folder.metrics()).exists())
        .then_some(total)
        .ok_or_else(|| TrainError::damaged(&folder.metrics(), fault))
}
