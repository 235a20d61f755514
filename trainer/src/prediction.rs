//! What a network makes of one position.

use reversi_core::{
    game::Playable,
    search::{Evaluator, MoverValue},
};

use crate::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prediction {
    /// One for each legal move.
    pub priors: Vec<f32>,
    pub value: MoverValue,
}

impl Prediction {
    pub fn by<G: Playable>(evaluator: &dyn Evaluator<G>, position: &G) -> Result<Self> {
        let mut priors = vec![0.0; position.moves().len()];
        let value = evaluator.evaluate(position, &mut priors)?;
        Ok(Self { priors, value })
    }

    /// The KL divergence of `later`'s priors from these.
    pub fn divergence(&self, later: &Self) -> f32 {
        let term = |(own, later): (&f32, &f32)| own * (own.max(1e-9) / later.max(1e-9)).ln();
        self.priors.iter().zip(&later.priors).map(term).sum()
    }
}
