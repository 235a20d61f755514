//! Gomoku's files and its solver, for the worker.

use reversi_core::{benchmark::undecided_positions, game::Notation, search::Evaluator};
use reversi_gomoku::Position;

use crate::any::{
    files,
    messages::Upload,
    worker::{Failure, Games, Searched, Threats},
};

pub(super) const PUZZLE_NODES: u64 = 100_000;

impl Searched for Position {
    type Solver = Threats<PUZZLE_NODES>;

    const GLANCES: [u32; 2] = [5000, 150];
    const TREE_BYTES: usize = 56 << 20;

    fn games_in<'a>(upload: &'a Upload, _: &[Upload], variant: &str) -> Option<Games<'a, Self>> {
        Some(files::games_in(upload, variant, Self::is_named_in))
    }

    fn timed_positions(network: &dyn Evaluator<Self>, is_fast: bool) -> Result<Vec<Self>, Failure> {
        Ok(undecided_positions(&Self::default(), network, is_fast)?)
    }
}
