//! The items at the crate's root.

use std::{error::Error, sync::Arc};

use reversi_engine::{network::ModelError, rules::Position, search::Evaluator};
use reversi_onnx::{LoadError, Tract};

use super::AutoTraits;

fn load_error() {
    let _: fn(ModelError) -> LoadError = LoadError::File;
    let _: fn(String) -> LoadError = LoadError::Graph;
}

fn load_error_traits(it: LoadError) -> impl Error + From<ModelError> + AutoTraits {
    it
}

fn tract<const N: usize>() {
    let _: fn(Tract) -> Tract<8> = |default| default;
    let _: fn(&[u8]) -> Result<Tract<N>, LoadError> = Tract::<N>::new;
}

fn tract_traits<const N: usize>(it: Tract<N>) -> impl Evaluator<Position<N>> + Unpin {
    it
}

fn functions_and_constants<const N: usize>() {
    let _: fn(&[u8]) -> Result<Arc<dyn Evaluator<Position<N>>>, LoadError> = reversi_onnx::load::<N>;
    let _: fn() -> bool = reversi_onnx::is_guarded;
}
