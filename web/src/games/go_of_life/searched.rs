//! The files of Go of Life, for the worker.

use reversi_core::{benchmark::undecided_positions, search::Evaluator, text::decode};
use reversi_go::Position;

use crate::any::{
    files,
    messages::Upload,
    worker::{Failure, Games, Searched},
};

impl Searched for Position {
    type Solver = ();

    const GLANCES: [u32; 2] = [2000, 40];
    const TREE_BYTES: usize = 40 << 20;

    fn games_in<'a>(upload: &'a Upload, _: &[Upload], variant: &str) -> Option<Games<'a, Self>> {
        Some(files::games_in(upload, variant, |head| {
            decode(head).split('(').skip(1).any(|rest| rest.trim_start().starts_with(';'))
        }))
    }

    fn timed_positions(network: &dyn Evaluator<Self>, is_fast: bool) -> Result<Vec<Self>, Failure> {
        Ok(undecided_positions(&Self::default(), network, is_fast)?)
    }
}
