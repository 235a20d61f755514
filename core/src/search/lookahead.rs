//! What a player asks of a search, be it the tree or alpha-beta.

use super::{Budget, Clock, EvaluationError, Evaluator, MoveReport, Search, State};
use crate::board::Margin;

/// A search that lasts from move to move. Each method does what that of [`Search`] does.
pub trait Lookahead<G: State>: Send + Sync {
    /// Starts afresh on `game`.
    fn restart(&mut self, game: G);

    /// Turns to `game`, and keeps what it knows.
    fn move_to(&mut self, game: G);

    /// Searches, and returns the number of simulations.
    fn run(
        &mut self,
        evaluator: &dyn Evaluator<G>,
        budget: Budget,
        threads: usize,
        clock: &dyn Clock,
        stop: &dyn Fn() -> bool,
    ) -> Result<u32, EvaluationError>;

    /// The simulations that the position has had.
    fn visits(&self) -> u32;

    /// The margin under perfect play, once it is proven.
    fn solved(&self) -> Option<Margin>;

    /// A report on each move.
    fn moves(&self) -> Vec<MoveReport<G::Move>>;

    /// The move to play.
    fn best(&self) -> Option<MoveReport<G::Move>>;

    /// The line that begins with one of the moves.
    fn line(&self, first: G::Move) -> Vec<G::Move>;

    /// The visits of the best move's chief rival as a share of its own, up to 1.
    fn closeness(&self) -> f32;

    /// Before it runs, adds a bonus to the expected result of each of [`State::moves`].
    /// The tree values every move, so it leaves such a choice to its caller.
    fn favour(&mut self, _bonuses: &[f32]) {}
}

impl<G: State> Lookahead<G> for Search<G> {
    fn restart(&mut self, game: G) {
        self.restart(game);
    }

    fn move_to(&mut self, game: G) {
        self.move_to(game);
    }

    fn run(
        &mut self,
        evaluator: &dyn Evaluator<G>,
        budget: Budget,
        threads: usize,
        clock: &dyn Clock,
        stop: &dyn Fn() -> bool,
    ) -> Result<u32, EvaluationError> {
        self.run(evaluator, budget, threads, clock, stop)
    }

    fn visits(&self) -> u32 {
        self.visits()
    }

    fn solved(&self) -> Option<Margin> {
        self.solved()
    }

    fn moves(&self) -> Vec<MoveReport<G::Move>> {
        self.moves()
    }

    fn best(&self) -> Option<MoveReport<G::Move>> {
        self.best()
    }

    fn line(&self, first: G::Move) -> Vec<G::Move> {
        self.line(first)
    }

    fn closeness(&self) -> f32 {
        self.closeness()
    }
}
