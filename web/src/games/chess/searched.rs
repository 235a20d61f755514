//! The files and the solver of chess, for the worker.

use reversi_chess::Position;
use reversi_core::{benchmark::undecided_positions, search::Evaluator};

use crate::any::{
    files,
    messages::Upload,
    worker::{Failure, Games, Searched, Threats},
};

pub(super) const PUZZLE_NODES: u64 = 1_000_000;

impl Searched for Position {
    type Solver = Threats<PUZZLE_NODES>;

    const GLANCES: [u32; 2] = [10_000, 150];
    const TREE_BYTES: usize = 32 << 20;

    fn games_in<'a>(upload: &'a Upload, _: &[Upload], variant: &str) -> Option<Games<'a, Self>> {
        Some(files::games_in(upload, variant, |_| true))
    }

    fn timed_positions(network: &dyn Evaluator<Self>, is_fast: bool) -> Result<Vec<Self>, Failure> {
        Ok(undecided_positions(&Self::default(), network, is_fast)?)
    }
}
