//! Any checkpoint as an ONNX file.

use std::path::Path;

use candle_core::Device;
use reversi_engine::{network::Origin, seeded};

use crate::{
    TrainError,
    error::Result,
    folder::{self, Checkpoint, Folder},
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
