//! What a review asks of a game. One that has [`Forcing`] lines needs nothing more.

use std::sync::Arc;

use crate::{
    game::{Forcing, History, Solution, Tactics},
    notation::Record,
    search::{EvaluationError, Evaluator},
};

/// A game whose moves can be judged.
pub trait Reviewed: Tactics {
    /// How many moves of a position get a search of their own, beside the one played. `None` is all.
    const SHORTLIST: Option<usize>;

    /// Whether its values are always margins. Otherwise they are results, unless an [`Effort`](super::Effort) asks.
    const BY_MARGIN: bool = Self::MAX_MARGIN > 1;

    /// The simulations of each search, unless others are asked for.
    const SIMULATIONS: u32;

    /// The room that a tree needs for each of them.
    const ROOM: usize;

    /// A game as its files have it.
    type Record: Sync;

    /// What solves its endgames.
    type Endgames: Endgames<Self>;

    /// A record's moves, how many of the first were dealt to the players, and the name of its opening.
    fn study(record: &Self::Record) -> (&History<Self>, usize, Option<&'static str>);

    /// What its forcing lines prove within `nodes`, if it has any.
    fn proof(&self, _nodes: u64) -> Option<Solution<Self::Move>> {
        None
    }
}

/// A solver that gives every move of a late position its margin.
pub trait Endgames<G: Tactics>: Default + Send + Sync {
    /// Turns to `position`, and says whether it will solve it: only if it has at most `plies` left.
    fn begin(&mut self, _position: &G, _plies: usize, _network: &Arc<dyn Evaluator<G>>) -> bool {
        false
    }

    /// Works until it is done or `pause` is true, and gives the moves that are solved so far.
    fn margins(&mut self, _pause: &dyn Fn() -> bool) -> Result<Vec<(G::Move, i8)>, EvaluationError> {
        Ok(Vec::new())
    }
}

impl<G: Tactics> Endgames<G> for () {}

impl<G: Forcing> Reviewed for G {
    const SHORTLIST: Option<usize> = Some(3);
    const SIMULATIONS: u32 = 2000;
    const ROOM: usize = G::NODES_PER_SIMULATION;

    type Record = Record<G>;
    type Endgames = ();

    fn study(record: &Record<G>) -> (&History<G>, usize, Option<&'static str>) {
        (&record.history, 0, None)
    }

    fn proof(&self, nodes: u64) -> Option<Solution<G::Move>> {
        Some(self.solve(nodes, &|| false))
    }
}
