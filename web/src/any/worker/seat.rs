//! A player that searches, and keeps its tree through a game.

use std::{sync::Arc, time::Duration};

use reversi_core::{
    players::{NetworkPlayer, NetworkSettings, Rollouts},
    search::{Budget, Clock, Evaluator, NODE_BYTES, Search},
};

use super::{
    loading::IS_SLOW,
    searched::{Failure, Searched},
};
use crate::any::messages::{Choice, Heat, MOVE_TIME, Tuning};

/// A smaller budget stays on one thread. More would gain no time worth having, and would change how it plays.
const THREADS_FROM: u32 = if IS_SLOW { 32 } else { 2000 };

/// A level's settings, on a worker that has `threads`.
pub(super) fn rated<G: Searched>(mut settings: NetworkSettings, threads: usize) -> NetworkSettings {
    (settings.budget, settings.params) = (settings.budget.within(MOVE_TIME), G::PARAMS);
    if settings.budget.most_simulations() >= THREADS_FROM {
        settings.threads = threads;
    }
    settings
}

/// The settings of a player that the person has set up, on a worker that has `threads`.
pub(super) fn tuned<G: Searched>(tuning: Tuning, has_rollouts: bool, threads: usize) -> NetworkSettings {
    let mut settings = NetworkSettings::new(Budget::simulations(tuning.simulations));
    settings.params = G::PARAMS;
    if has_rollouts {
        settings = Rollouts::settings(tuning.simulations);
    }
    (settings.params.exploration, settings.keeps_to_tree) = (tuning.exploration, true);
    settings.threads = tuning.threads.clamp(1, threads);
    settings
}

pub(super) struct Seat<G: Searched> {
    player: NetworkPlayer<G>,
    /// The player's settings, and the seed and the variant of the game that its tree belongs to.
    game: (NetworkSettings, u32, String),
    spent: Duration,
}

impl<G: Searched> Seat<G> {
    pub fn new(evaluator: Arc<dyn Evaluator<G>>, settings: NetworkSettings, seed: u32, position: &G) -> Self {
        let mut bounded = settings;
        // A budget whose own tree is smaller searches just as it did when it was rated.
        bounded.thins_tree =
            Search::<G>::capacity_for(settings.budget.most_simulations()) > G::TREE_BYTES / NODE_BYTES;
        bounded.tree_bytes = G::TREE_BYTES;
        let mut player = NetworkPlayer::new(evaluator, bounded);
        player.new_game(seed.into());
        Self { player, game: (settings, seed, position.options()), spent: Duration::ZERO }
    }

    pub fn is_for(&self, settings: &NetworkSettings, seed: u32, position: &G) -> bool {
        self.game == (*settings, seed, position.options())
    }

    /// Turns to a position, whose move takes no longer than `time`, if there is one.
    pub fn begin(&mut self, position: &G, time: Option<Duration>) {
        self.player.begin_within(position, time);
        self.spent = Duration::ZERO;
    }

    /// Thinks on until `pause`, and returns the move if it has one by then.
    pub fn think(
        &mut self,
        is_hurried: bool,
        clock: &dyn Clock,
        pause: &dyn Fn() -> bool,
    ) -> Result<Option<Choice<G::Move>>, Failure> {
        let started = clock.now();
        let square = if is_hurried { self.player.move_now() } else { self.player.think(clock, pause) }?;
        self.spent += clock.now().saturating_sub(started);
        // Only a level has a rating that this could put in doubt.
        let cut_short_at = self.player.cut_short_at().filter(|_| self.game.0.budget.most_time().is_some());
        let (threads, millis) = (Some(self.game.0.threads), self.spent.as_secs_f64() * 1e3);
        Ok(square.map(|square| Choice { square, threads, cut_short_at, heat: self.heat(), millis }))
    }

    pub fn heat(&self) -> Heat<G::Move> {
        let moves = self.player.lookahead().moves();
        let total: f32 = moves.iter().map(|each| each.visits as f32).sum();
        let visited = moves.iter().filter(|each| each.visits > 0);
        visited.map(|each| (each.action, (100.0 * each.visits as f32 / total).round() as u8)).collect()
    }
}
