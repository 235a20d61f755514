//! What a search or an exact solver makes of a position.

use reversi_core::{
    board::Margin,
    game::Playable,
    search::{MoverValue, Search, Value},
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
    /// The root must be expanded.
    pub fn of_search(search: &Search<G>) -> Self {
        let report = search.best().expect("the root is expanded");
        let moves: Vec<_> = search.moves().iter().map(|each| each.action).collect();
        let place = |wanted| moves.iter().take_while(|&&action| action != wanted).count();
        let (mut best, mut weights) = (place(report.action), search.policy());
        if let Some(pass) = G::PASS.filter(|&pass| search.is_no_worse(pass)).map(place) {
            (weights[pass], best) = (weights[pass].max(weights[best]), pass);
        }
        Self { moves, weights, best, value: report.value }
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

    /// For a position with only one move that is worth a search. What follows it gives the value.
    pub fn of_forced(position: &G) -> Self {
        Self { moves: position.moves().collect(), weights: vec![1.0], best: 0, value: None }
    }
}
