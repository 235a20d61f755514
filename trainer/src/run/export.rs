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
pub fn snapshots(path: &Path) -> Result<Vec<(u64, PathBuf)>> {
    let folder = Folder::new(path);
    Manifest::read(&folder)?;
    let (_, Origin { games: latest, .. }) = folder.read_model()?;
    let earlier = folder.snapshots()?.into_iter().filter(|snapshot| snapshot.games < latest);
    Ok(earlier.map(|snapshot| (snapshot.games, snapshot.path)).chain([(latest, folder.model())]).collect())
}
