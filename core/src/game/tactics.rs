//! What a game can work out exactly, beside the search.

use std::{sync::Arc, time::Duration};

use super::{History, Rules};
use crate::{
    review::Fact,
    search::{Clock, EvaluationError, Evaluator, Lookahead, Params},
};

/// Gives the margin of each legal move under perfect play, for the mover.
pub type Margins<G> = Box<dyn FnMut(&G) -> Vec<i8> + Send>;

/// How a network player searches a game, and what it proves.
pub trait Tactics: Rules {
    /// The search's constants, unless a player spec sets others.
    const PARAMS: Params;

    /// A player plans its time for at least this many more plies, however long the game has gone on.
    const HORIZON: usize = 0;

    /// What a player that may solve tries before it searches.
    type Prover: Prover<Self>;

    /// [`AlphaBeta::new`](crate::search::AlphaBeta::new), in a game where that beats the tree.
    fn alpha_beta(_bytes: usize) -> Option<Box<dyn Lookahead<Self>>> {
        None
    }

    /// The position as a player's search is to see it. Only one that `solves` gets exact help in its tree.
    fn for_search(&self, _solves: bool) -> Self {
        self.clone()
    }

    /// The move that does nothing, if one may be chosen freely. A player prefers it where nothing is left to gain.
    const PASS: Option<Self::Move> = None;

    /// Whether the search's choice can be proven to be a disaster that a network overlooks.
    fn is_blunder(&self, _action: Self::Move) -> bool {
        false
    }

    /// Whether a move does more than most, though most of its kind are so bad that a policy would stop trying it.
    fn is_bold(&self, _action: Self::Move) -> bool {
        false
    }

    /// What tells the line of a move from that of the best, in the game's own terms. No search or training sees it.
    fn fact(_lines: [&History<Self>; 2]) -> Option<Fact<Self::Move>> {
        None
    }

    /// A solver of whole endgames for self-play, if the game has one.
    fn endgames() -> Option<Margins<Self>> {
        None
    }
}

/// How far a [`Prover`] has come.
pub enum Progress<M> {
    /// This move needs no search.
    Found(M),
    /// It was paused, and can go on.
    Paused,
    /// The search must choose.
    GaveUp,
}

/// An exact search that a player runs on a budget, before its own.
pub trait Prover<G: Rules>: Send + Sync {
    /// A prover that may order its moves with `network`.
    fn new(network: Arc<dyn Evaluator<G>>) -> Self;

    /// The most [plies left](Rules::plies_left) at which `time` should be enough to solve a game.
    fn reach(_time: Duration) -> usize {
        0
    }

    /// Forgets the last game.
    fn forget(&mut self);

    /// Turns to `position`, with `nodes`, its share of `move_time`, and no more than `own_time`.
    fn begin(&mut self, position: &G, nodes: u64, move_time: Option<Duration>, own_time: Option<Duration>);

    /// Works until it has a move, its budget is spent, or `pause` is true.
    fn think(
        &mut self,
        threads: usize,
        clock: &dyn Clock,
        pause: &dyn Fn() -> bool,
    ) -> Result<Progress<G::Move>, EvaluationError>;

    /// A move that it has proven to win, though it is still at work.
    fn proven_win(&self) -> Option<G::Move> {
        None
    }

    /// The share of its nodes that it had used for this move, if the clock stopped it.
    fn cut_short_at(&self) -> Option<f32> {
        None
    }
}

/// A game without a prover.
impl<G: Rules> Prover<G> for () {
    fn new(_: Arc<dyn Evaluator<G>>) {}

    fn forget(&mut self) {}

    fn begin(&mut self, _: &G, _: u64, _: Option<Duration>, _: Option<Duration>) {}

    fn think(
        &mut self,
        _: usize,
        _: &dyn Clock,
        _: &dyn Fn() -> bool,
    ) -> Result<Progress<G::Move>, EvaluationError> {
        Ok(Progress::GaveUp)
    }
}
