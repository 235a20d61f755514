//! The same for Othello, by the size of its board.

use std::sync::Arc;

use reversi_engine::{rules::Position, search::Evaluator};

use crate::{LoadError, TractModel, load_for};

/// A model for a board of `N` by `N`, run by tract, one position at a time.
pub type Tract<const N: usize = 8> = TractModel<Position<N>>;

/// The fastest evaluator for a model file: the kernel for `lines`, and tract for any other.
pub fn load<const N: usize>(bytes: &[u8]) -> Result<Arc<dyn Evaluator<Position<N>>>, LoadError> {
    load_for(bytes, &Position::start())
}
