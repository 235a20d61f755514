//! The models that a run has to give: any checkpoint as an ONNX file, and its snapshots.

use std::path::{Path, PathBuf};

use candle_core::Device;
use reversi_engine::{
    network::{ModelFile, Origin},
    seeded,
};

use crate::{
    TrainError,
    error::Result,
    folder::{self, Checkpoint, Folder, Manifest},
    for_size,
    learn::new_model,
};

pub(crate) fn onnx_of(checkpoint: Checkpoint) -> Result<Vec<u8>> {
    fn convert<const N: usize>(Checkpoint { state, tensors }: Checkpoint) -> Result<Vec<u8>> {
        let mut model = new_model::<N>(&state.model, &Device::Cpu, &mut seeded(0))?;
        model.restore(tensors)?;
        model.to_onnx(&state.origin)
    }
    for_size!(checkpoint.state.model.size, convert(checkpoint))
}

/// Writes a checkpoint file, or a run folder's newest checkpoint, to `output` as a model.
pub fn export(source: &Path, output: &Path) -> Result<Origin> {
    let path = if source.is_dir() {
        let folder = Folder::new(source);
        let newest = folder.checkpoints()?.pop().map(|generation| folder.checkpoint(generation));
        newest.ok_or_else(|| TrainError::refused(source, "not a run folder that has a checkpoint"))?
    } else {
        source.into()
    };
    let checkpoint = Checkpoint::read(&path)?;
    if output.canonicalize().is_ok_and(|output| path.canonicalize().is_ok_and(|path| path == output)) {
        return Err(TrainError::refused(output, "the model would overwrite its own checkpoint"));
    }
    let origin = checkpoint.state.origin.clone();
    folder::write(output, &onnx_of(checkpoint)?)?;
    Ok(origin)
}

/// The snapshots of the run in `path` and then its latest model, each with the games behind it.
pub fn snapshots(path: &Path) -> Result<Vec<(u64, PathBuf)>> {
    let folder = Folder::new(path);
    Manifest::read(&folder)?;
    let origin = ModelFile::read(&folder::read(&folder.model())?).and_then(|file| file.origin());
    let latest = origin.map_err(|error| TrainError::damaged(&folder.model(), error))?.games;
    let earlier = folder.snapshots()?.into_iter().filter(|snapshot| snapshot.games < latest);
    Ok(earlier.map(|snapshot| (snapshot.games, snapshot.path)).chain([(latest, folder.model())]).collect())
}
