//! From a model's file to an evaluator: on the kernel, or in the build that has it on tract.

use std::sync::Arc;

use reversi_core::{model::ModelFile, search::Evaluator};

use super::searched::Searched;
use crate::any::messages::Refusal;

/// Whether networks here are a thousand times as slow as the kernel's.
pub(super) const IS_SLOW: bool = cfg!(feature = "tract");

pub(super) fn unfit(cause: impl ToString) -> Refusal {
    Refusal::Unfit(cause.to_string())
}

#[cfg(feature = "tract")]
pub(super) fn evaluator<G: Searched>(bytes: Vec<u8>, start: &G) -> Result<Arc<dyn Evaluator<G>>, Refusal> {
    Ok(Arc::new(reversi_onnx::TractModel::for_start(&bytes, start).map_err(unfit)?))
}

#[cfg(not(feature = "tract"))]
pub(super) fn evaluator<G: Searched>(bytes: Vec<u8>, start: &G) -> Result<Arc<dyn Evaluator<G>>, Refusal> {
    let file = ModelFile::for_position(bytes, start).map_err(unfit)?;
    if !file.design().is_some_and(|design| design.has_kernel()) {
        return Err(Refusal::NeedsTract);
    }
    G::kernel(file).map_err(unfit)
}

/// The start of a variant that a model has learned, in which it can be tried.
pub(super) fn first_variant<G: Searched>(bytes: &[u8]) -> G {
    let file = ModelFile::read(bytes).ok();
    file.and_then(|file| Some(G::start_of(file.variants().first()?))).unwrap_or_default()
}
