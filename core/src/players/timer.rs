//! What is left of a move's budget, and of a game's time.

use std::time::Duration;

use super::{GameClock, NetworkSettings, pacing::Pacing};
use crate::{
    game::{Prover, Tactics},
    search::Budget,
};

pub(super) struct Timer {
    /// What is left of this move's budget.
    pub left: Budget,
    /// This move's share of the game's time, if that has a limit.
    pacing: Option<Pacing>,
    /// The simulations of this move so far.
    pub simulations: u32,
    /// The game's time, if that has a limit.
    clock: Option<GameClock>,
}

impl Timer {
    pub fn new(settings: &NetworkSettings) -> Self {
        let clock = settings.game_time.map(|whole| GameClock::new(whole, None));
        Self { left: settings.budget, pacing: None, simulations: 0, clock }
    }

    /// Starts a move that may take no longer than `time`, if there is one.
    pub fn begin<G: Tactics>(&mut self, position: &G, settings: &NetworkSettings, time: Option<Duration>) {
        self.simulations = 0;
        self.left = time.map_or(settings.budget, |time| settings.budget.within(time));
        let reach = if settings.solves() { G::Prover::reach } else { |_| 0 };
        self.pacing = self.clock.map(|clock| clock.pacing(position, reach));
        // One simulation gives the moves their priors, and a forced move needs no more.
        self.left.simulations = if position.moves().len() == 1 { 1 } else { self.left.simulations.max(1) };
    }

    /// Whether the move is searched in slices, of which a close choice gets more.
    pub fn is_paced(&self) -> bool {
        self.pacing.is_some()
    }

    /// The solver's own limit, if the game's time has one.
    pub fn solver_time(&self) -> Option<Duration> {
        self.pacing.as_ref().map(|pacing| pacing.solver.unwrap_or_default())
    }

    /// The budget of the next search, or `None` if the move has had its share.
    pub fn next(&self, closeness: impl FnOnce() -> f32) -> Option<Budget> {
        let budget =
            self.pacing.as_ref().map_or(self.left, |pacing| self.left.within(pacing.next_slice(closeness())));
        Some(budget).filter(|budget| budget.simulations > 0 && budget.time != Some(Duration::ZERO))
    }

    pub fn spend(&mut self, time: Duration) {
        self.clock.iter_mut().for_each(|clock| clock.spend(time));
        self.left.time = self.left.time.map(|left| left.saturating_sub(time));
    }

    pub fn spend_on_search(&mut self, time: Duration, simulations: u32) {
        self.spend(time);
        self.pacing.iter_mut().for_each(|pacing| pacing.spend(time));
        self.simulations += simulations;
        self.left.simulations = self.left.simulations.saturating_sub(simulations);
    }
}
