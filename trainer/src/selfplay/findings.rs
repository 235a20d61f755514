//! What a search or an exact solver makes of a position.

use reversi_core::{
    board::Margin,
    game::Playable,
    model::softmax,
    search::{MoverValue, Params, Search, Value},
};

/// A move that gives up this much margin gets a quarter of the best move's weight, about as in a search.
const QUARTERING_LOSS: f32 = 3.0;

pub(super) struct Findings<G: Playable> {
    /// The moves that were looked at.
    pub moves: Vec<G::Move>,
    /// How much each deserves to be played, on any scale.
    pub weights: Vec<f32>,
    /// The best move's place among them.
    pub best: usize,
    pub value: Option<MoverValue>,
}

impl<G: Playable> Findings<G> {
    /// The weights are the visits. The root must be expanded.
    pub fn of_search(search: &Search<G>) -> Self {
        let report = search.best().expect("the root is expanded");
        let moves: Vec<_> = search.moves().iter().map(|each| each.action).collect();
        let pass = G::PASS.filter(|&pass| search.gives_up_nothing(pass));
        let best = moves.iter().take_while(|&&action| action != pass.unwrap_or(report.action)).count();
        Self { moves, weights: search.policy(), best, value: report.value }
    }

    /// Weighs each move by its prior, times e to the power of `sharpness` times its lead in utility over the mean.
    /// A move without a visit counts as the mean, so few simulations and much noise still improve a policy.
    pub fn sharpen(&mut self, search: &Search<G>, priors: &[f32], params: &Params, sharpness: f32) {
        let utilities: Vec<_> =
            search.moves().iter().map(|each| each.value.map(|value| params.utility(value))).collect();
        let priors: Vec<_> =
            priors.iter().map(|prior| prior.powf(params.prior_temperature).max(f32::MIN_POSITIVE)).collect();
        let known =
            || utilities.iter().zip(&priors).filter_map(|(utility, prior)| Some((utility.as_ref()?, prior)));
        let mean = known().map(|(utility, prior)| utility * prior).sum::<f32>()
            / known().map(|(_, prior)| prior).sum::<f32>();
        let logit = |(utility, prior): (&Option<f32>, &f32)| {
            prior.ln() + utility.map_or(0.0, |own| sharpness * (own - mean))
        };
        self.weights = utilities.iter().zip(&priors).map(logit).collect();
        softmax(&mut self.weights);
    }

    /// Gives a pass that is the best move as much weight as any other has.
    pub fn favour_pass(&mut self) {
        if Some(self.moves[self.best]) == G::PASS {
            self.weights[self.best] = self.weights.iter().copied().fold(0.0, f32::max);
        }
    }

    /// From the margin of each legal move under perfect play. The game must not be over.
    pub fn of_margins(position: &G, margins: &[i8]) -> Self {
        let (best, &most) =
            margins.iter().enumerate().max_by_key(|&(_, margin)| margin).expect("there is a move");
        let weight = |&margin: &i8| (1.0 + (f32::from(most) - f32::from(margin)) / QUARTERING_LOSS).powi(-2);
        let value = Value::from(Margin::new(position.mover(), most)).of(position.mover());
        Self {
            moves: position.legal_moves(),
            weights: margins.iter().map(weight).collect(),
            best,
            value: Some(value),
        }
    }

    /// For a move that someone else has chosen.
    pub fn of_given(action: G::Move) -> Self {
        Self { moves: vec![action], weights: vec![1.0], best: 0, value: None }
    }

    /// For a position with only one move that is worth a search. What follows it gives the value.
    pub fn of_forced(position: &G) -> Self {
        Self { moves: position.moves().collect(), weights: vec![1.0], best: 0, value: None }
    }
}
