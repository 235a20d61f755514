//! A network with the one thing that the rules know better: that a second pass may win at once.

use reversi_core::{
    search::{EvaluationError, Evaluator, MoverValue, State},
    sites::SitesNetwork,
};

use crate::{Move, Position};

/// The share of the priors that goes to such a pass, so that even the shortest search sees it.
const WINNING_SHARE: f32 = 0.3;

/// Self-play seldom meets a pass in the middle of a game, so the network alone would overlook the answer.
pub(super) struct Counting(pub SitesNetwork<Position>);

impl Evaluator<Position> for Counting {
    fn evaluate(&self, position: &Position, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        let value = self.0.evaluate(position, priors)?;
        let lead = (position.passes > 0).then(|| position.score().margin().of(position.mover()));
        let Some(lead @ 1..) = lead else { return Ok(value) };
        for (prior, action) in priors.iter_mut().zip(position.moves()) {
            *prior += WINNING_SHARE * (f32::from(action == Move::PASS) - *prior);
        }
        Ok(MoverValue { result: 1.0, margin: value.margin.max(lead.into()) })
    }

    fn territory(&self, position: &Position) -> Option<Vec<f32>> {
        self.0.territory(position)
    }
}
