//! What can be worked out exactly: threats that must be answered, and wins by force.

mod fours;
mod prover;
mod solver;
mod survey;

use reversi_core::{
    game::Tactics,
    search::{AlphaBeta, Lookahead, Params},
};
pub(crate) use survey::{Sight, Survey};

use crate::Position;

impl Tactics for Position {
    const PARAMS: Params = {
        let mut params = Params::DEFAULT;
        (params.result_weight, params.margin_weight) = (1.0, 0.0);
        (params.exploration, params.prior_temperature, params.first_play_reduction) = (1.0, 1.7, 0.04);
        (params.doubt, params.minimax_visits) = (0.4, 500.0);
        (params.burst, params.defer_below) = (0.125, 0.02);
        params
    };

    const HORIZON: usize = 30;

    type Prover = prover::Finisher;

    fn alpha_beta(bytes: usize) -> Option<Box<dyn Lookahead<Self>>> {
        Some(Box::new(AlphaBeta::new(Self::default(), bytes)))
    }

    fn for_search(&self, solves: bool) -> Self {
        Self {
            sight: if solves { Sight::Forcing } else { Sight::Glance },
            survey: Default::default(),
            ..*self
        }
    }
}
