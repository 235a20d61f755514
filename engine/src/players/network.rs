//! The player that searches with a network, and keeps its tree from move to move.

use std::{sync::Arc, time::Duration};

use crate::{
    rules::{Position, Square},
    search::{Budget, Clock, EvaluationError, Evaluator, Params, Search},
};

/// The nodes that a tree may hold: 100 MB in a browser, where a phone may refuse more, and 800 MB elsewhere.
const MOST_NODES: usize = if cfg!(target_family = "wasm") { 1 << 22 } else { 1 << 25 };

/// Room for the nodes that a simulation adds, and for those kept from earlier moves.
const NODES_PER_SIMULATION: usize = 96;

/// How a network player thinks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NetworkSettings {
    /// The limit for each move.
    pub budget: Budget,
    /// The limit for all of a game's moves together, if there is one.
    pub game_time: Option<Duration>,
    /// How many threads search.
    pub threads: usize,
    /// The search's constants.
    pub params: Params,
}

impl NetworkSettings {
    /// One thread and the default constants, with this budget for each move.
    pub fn new(budget: Budget) -> Self {
        Self { budget, game_time: None, threads: 1, params: Params::default() }
    }
}

/// Chooses moves by search.
///
/// [`NetworkPlayer::choose`] thinks in one go. A caller that must stay responsive calls
/// [`NetworkPlayer::begin`], and then [`NetworkPlayer::think`] until that gives a move.
pub struct NetworkPlayer<const N: usize = 8> {
    evaluator: Arc<dyn Evaluator<Position<N>>>,
    settings: NetworkSettings,
    search: Search<Position<N>>,
    /// What is left of this move's budget.
    left: Budget,
    simulations: u32,
    game_spent: Duration,
}

impl<const N: usize> NetworkPlayer<N> {
    /// A player at the start of a game.
    pub fn new(evaluator: Arc<dyn Evaluator<Position<N>>>, settings: NetworkSettings) -> Self {
        let capacity =
            (settings.budget.simulations as usize).saturating_mul(NODES_PER_SIMULATION).min(MOST_NODES);
        let search = Search::new(Position::start(), settings.params, capacity);
        Self {
            evaluator,
            settings,
            search,
            left: settings.budget,
            simulations: 0,
            game_spent: Duration::ZERO,
        }
    }

    /// Forgets the last game, so that it has no effect on the next.
    pub fn new_game(&mut self) {
        self.search.restart(Position::start());
        self.game_spent = Duration::ZERO;
    }

    /// Turns to `position` with a fresh budget.
    pub fn begin(&mut self, position: &Position<N>) {
        self.search.move_to(*position);
        self.simulations = 0;
        self.left = self.settings.budget;
        if let Some(game_time) = self.settings.game_time {
            // The last few moves are proven in no time, so they need no share.
            let own_moves = (position.empties().saturating_sub(8) / 2).max(2);
            self.left = self.left.within(game_time.saturating_sub(self.game_spent) / own_moves as u32);
        }
        // One simulation gives the moves their priors, and a forced move needs no more.
        self.left.simulations = if position.legal().len() == 1 { 1 } else { self.left.simulations.max(1) };
    }

    /// Thinks on until the budget is spent, and returns the move; or returns `None` once
    /// `pause` is true. Pauses do not change the move. A finished game never gets one.
    pub fn think(
        &mut self,
        clock: &dyn Clock,
        pause: &dyn Fn() -> bool,
    ) -> Result<Option<Square>, EvaluationError> {
        let started = clock.now();
        let done = self.search.run(&*self.evaluator, self.left, self.settings.threads, clock, pause)?;
        let spent = clock.now().saturating_sub(started);
        self.simulations += done;
        self.game_spent += spent;
        self.left.simulations = self.left.simulations.saturating_sub(done);
        self.left.time = self.left.time.map(|time| time.saturating_sub(spent));
        let finished = done == 0
            || self.left.simulations == 0
            || self.left.time == Some(Duration::ZERO)
            || self.search.solved().is_some();
        Ok(self.search.best().filter(|_| finished).map(|best| best.action))
    }

    /// The move for `position`, or `None` if the game is over.
    pub fn choose(
        &mut self,
        position: &Position<N>,
        clock: &dyn Clock,
    ) -> Result<Option<Square>, EvaluationError> {
        self.begin(position);
        self.think(clock, &|| false)?;
        Ok(self.search.best().map(|best| best.action))
    }

    /// The simulations spent since [`NetworkPlayer::begin`].
    pub fn simulations(&self) -> u32 {
        self.simulations
    }

    /// The search as it stands.
    pub fn search(&self) -> &Search<Position<N>> {
        &self.search
    }
}
