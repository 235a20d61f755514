//! A loaded network, and the coach's searches with it.

use std::sync::Arc;

use reversi_core::{
    board::Colour,
    review::{Analyst, Effort},
    search::{Budget, Evaluator, NoClock, Search},
};

use super::{
    loading::{IS_SLOW, evaluator, first_variant, unfit},
    searched::{Failure, Searched},
};
use crate::any::{
    messages::{Advice, Aside, Depth, Model, Refusal},
    spelling::Board,
};

pub(super) struct Mind<G: Searched> {
    network: Arc<dyn Evaluator<G>>,
    /// The options of the variant that it was loaded for, and in a game that has others, its file.
    variant: (String, Vec<u8>),
    analyst: Option<(Depth, Analyst<G>)>,
}

pub(super) fn effort<G: Searched>(depth: Depth) -> Effort {
    let mut effort = Effort::usual_for::<G>().by_margin(true);
    (effort.simulations, effort.exact_from) = match (depth, IS_SLOW) {
        (Depth::Quick, true) => (2, 10),
        (Depth::Quick, false) => (G::GLANCES[1], 12),
        (_, true) => (24, 14),
        // Unoptimised tests cannot wait for a whole search of every move.
        _ if cfg!(test) && G::SHORTLIST.is_none() => (100, 14),
        (_, false) => return effort,
    };
    effort
}

impl<G: Searched> Mind<G> {
    pub fn load(model: &Model, bytes: Vec<u8>) -> Result<Self, Refusal> {
        if let Model::Rated(checkpoint) = model {
            checkpoint.verify(&bytes).map_err(unfit)?;
        }
        let (start, kept) =
            if G::VARIANTS.is_empty() { Default::default() } else { (first_variant(&bytes), bytes.clone()) };
        Ok(Self { network: evaluator::<G>(bytes, &start)?, variant: (start.options(), kept), analyst: None })
    }

    /// The network, if it plays the variant of `position`.
    pub fn network(&mut self, position: &G) -> Result<Arc<dyn Evaluator<G>>, Failure> {
        if position.options() != self.variant.0 {
            self.network = evaluator(self.variant.1.clone(), position).map_err(|refusal| match refusal {
                Refusal::Unfit(cause) => cause,
                Refusal::NeedsTract => "the model needs tract".into(),
            })?;
            (self.variant.0, self.analyst) = (position.options(), None);
        }
        Ok(self.network.clone())
    }

    pub fn advise(&mut self, position: &G) -> Result<Advice<G::Move>, Failure> {
        let simulations = if IS_SLOW { 100 } else { G::GLANCES[0] };
        let mut search = Search::new(position.for_search(true), G::PARAMS, G::ROOM * simulations as usize);
        search.run(&*self.network(position)?, Budget::simulations(simulations), 1, &NoClock, &|| false)?;
        let best = search.best().ok_or("no move was found")?;
        let proven = search.solved().map(|margin| margin.of(position.mover()).signum().into());
        Ok(Advice {
            square: best.action,
            result: proven.or(best.value.map(|value| value.result)).unwrap_or(0.0),
        })
    }

    /// The network's map of territory, in a game that has one.
    pub fn map(&mut self, position: &G) -> Option<Aside<G>> {
        let owners = G::MAP.and_then(|_| self.network(position).ok()?.territory(position))?;
        let scale = if position.mover() == Colour::Black { 100.0 } else { -100.0 };
        Some(Aside::Map(Board(position.clone()), owners.iter().map(|owner| (scale * owner) as i8).collect()))
    }

    pub fn analyst(&mut self, depth: Depth, position: &G) -> Result<&mut Analyst<G>, Failure> {
        let network = self.network(position)?;
        self.analyst.take_if(|(own, _)| *own != depth);
        Ok(&mut self.analyst.get_or_insert_with(|| (depth, Analyst::new(network, effort::<G>(depth)))).1)
    }
}
