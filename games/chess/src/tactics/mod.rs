//! How chess is searched, and what is proven beside the search.

mod solver;

use std::{sync::Arc, time::Duration};

use reversi_core::{
    game::{History, Progress, Prover, Rules, Tactics},
    review::Fact,
    search::{AlphaBeta, Clock, EvaluationError, Evaluator, Lookahead, Params},
};

use crate::{Move, Position};

/// A player looks for a mate with no more nodes, which take under a millisecond.
const MOST_NODES: u64 = 3000;

impl Tactics for Position {
    const PARAMS: Params = {
        let mut params = Params::DEFAULT;
        (params.result_weight, params.margin_weight) = (1.0, 0.0);
        (params.exploration, params.prior_temperature, params.first_play_reduction) = (0.55, 1.4, 0.05);
        (params.doubt, params.minimax_visits) = (0.3, 60.0);
        params.defer_below = 0.01;
        params
    };

    const HORIZON: usize = 50;

    type Prover = Finisher;

    fn alpha_beta(bytes: usize) -> Option<Box<dyn Lookahead<Self>>> {
        Some(Box::new(AlphaBeta::new(Self::default(), bytes)))
    }

    fn fact(lines: [&History<Self>; 2]) -> Option<Fact<Move>> {
        Fact::<Move>::balance(lines, |ply| ply.before.greed(ply.square) as i32).map(Fact::Material)
    }
}

/// Finds a short mate. A search that is winning anyway would not look twice at the sacrifice that begins one.
pub struct Finisher(Option<Move>);

impl Prover<Position> for Finisher {
    fn new(_: Arc<dyn Evaluator<Position>>) -> Self {
        Self(None)
    }

    fn forget(&mut self) {
        self.0 = None;
    }

    fn begin(&mut self, position: &Position, nodes: u64, _: Option<Duration>, _: Option<Duration>) {
        self.0 = solver::short_mate(position, nodes.min(MOST_NODES));
    }

    fn think(
        &mut self,
        _: usize,
        _: &dyn Clock,
        _: &dyn Fn() -> bool,
    ) -> Result<Progress<Move>, EvaluationError> {
        Ok(self.0.map_or(Progress::GaveUp, Progress::Found))
    }

    fn proven_win(&self) -> Option<Move> {
        self.0
    }
}
