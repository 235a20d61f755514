//! The models that a run has to give: any checkpoint as an ONNX file, and its snapshots.

use std::path::{Path, PathBuf};

use candle_core::Device;
use reversi_core::{
    game::Playable,
    model::{ModelFile, Origin},
    seeded,
};

use crate::{
    TrainError,
    error::Result,
    folder::{self, Checkpoint, Folder, Manifest},
    for_game,
    learn::new_model,
};

pub(crate) fn onnx_of(checkpoint: Checkpoint) -> Result<Vec<u8>> {
    fn convert<G: Playable>(start: &G, Checkpoint { state, tensors }: Checkpoint) -> Result<Vec<u8>> {
        let mut model = new_model(&state.model, start, &Device::Cpu, &mut seeded(0))?;
        model.restore(tensors)?;
        model.to_onnx(&state.origin, state.rounding)
    }
    for_game!(checkpoint.state.model, convert(checkpoint))
}

fn newest_sound(folder: &Folder) -> Result<Checkpoint> {
    let mut newest_first = folder
        .checkpoints()?
        .into_iter()
        .rev()
        .map(|generation| Checkpoint::read(&folder.checkpoint(generation)));
    let sound = newest_first.find(|read| !matches!(read, Err(TrainError::Damaged { .. })));
    sound.unwrap_or_else(|| {
        Err(TrainError::refused(folder.path(), "not a run folder that has a sound checkpoint"))
    })
}

/// Writes a checkpoint file, or a run folder's newest sound one, to `output` as a model.
pub fn export(source: &Path, output: &Path) -> Result<Origin> {
    let checkpoint =
        if source.is_dir() { newest_sound(&Folder::new(source)) } else { Checkpoint::read(source) }?;
    let old = if output.is_file() { folder::read(output)? } else { Vec::new() };
    if !old.is_empty()
        && output.extension().is_none_or(|extension| extension != "onnx")
        && ModelFile::read(&old).is_err()
    {
        return Err(TrainError::refused(output, "it exists and is not a model, so it is left alone"));
    }
    let origin = checkpoint.state.origin.clone();
    folder::write(output, &onnx_of(checkpoint)?)?;
    Ok(origin)
}

/// The snapshots of the run in `path` and then its latest model, each with the games behind it.
/// One that differs from what the newest checkpoint records is an error.
pub fn snapshots(path: &Path) -> Result<Vec<(u64, PathBuf)>> {
    let folder = Folder::new(path);
    Manifest::read(&folder)?;
    let (_, Origin { games: latest, generation, .. }) = folder.read_model()?;
    // A run whose checkpoints were cleared away has nothing to be checked against.
    if !folder.checkpoints()?.is_empty() {
        let checkpoint = newest_sound(&folder)?;
        for (generation, games, sum) in &checkpoint.state.snapshots {
            let path = folder.snapshot(*generation, *games);
            if path.exists() {
                folder::check_snapshot(&path, sum)?;
            }
        }
        if checkpoint.state.origin.generation == generation {
            // A trainer that is at work may have replaced the model meanwhile.
            let has_moved_on = || folder.read_model().is_ok_and(|(_, now)| now.generation != generation);
            folder::is_model_of(&folder, checkpoint)
                .or_else(|error| has_moved_on().then_some(()).ok_or(error))?;
        }
    }
    let earlier = folder.snapshots()?.into_iter().filter(|snapshot| snapshot.games < latest);
    Ok(earlier.map(|snapshot| (snapshot.games, snapshot.path)).chain([(latest, folder.model())]).collect())
}
