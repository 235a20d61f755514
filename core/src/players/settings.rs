//! What a network player may spend, and how it searches.

use std::time::Duration;

use crate::{
    game::Tactics,
    search::{Budget, Evaluator, Lookahead, NODE_BYTES, Params, Search, State},
};

/// The nodes that a tree may hold: 100 MB in a browser, where a phone may refuse more, and 800 MB elsewhere.
const MOST_NODES: usize = if cfg!(target_family = "wasm") { 1 << 22 } else { 1 << 25 };

/// Alpha-beta's table has four entries for each simulation of a move, up to a limit.
const TABLE_BYTES_PER_SIMULATION: usize = 256;
const MOST_TABLE_BYTES: usize = 128 << 20;

/// More than any thread searches, for sizing a tree by its time.
const SIMULATIONS_PER_SECOND: f64 = 1.5e6;

/// A budget of fewer simulations gets no solver by default, so that a weak player also errs in the endgame.
const SOLVES_FROM: u32 = 500;

/// A budget of no more simulations keeps to the tree, which is about as strong there.
const ALPHA_BETA_ABOVE: u32 = 1000;

/// About what the solver visits in the time of a simulation.
const SOLVER_NODES_PER_SIMULATION: u64 = 30;

/// How a network player thinks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NetworkSettings {
    /// The limit for each move.
    pub budget: Budget,
    /// The limit for all of a game's moves together, if there is one.
    pub game_time: Option<Duration>,
    /// The most nodes that the exact solver may take for a move, on top of the budget's simulations. 0 turns it off.
    pub solver_nodes: u64,
    /// How many threads search.
    pub threads: usize,
    /// It picks at random among the moves within this much margin of the best. That holds for the first move, and
    /// shrinks fast: to a half after a sixth of the game, and to a sixteenth halfway. 0 always plays the best.
    pub variety: f32,
    /// Above 0, it draws a move by its first glance, and plays that unless its search has looked into it. The draw follows the priors
    /// at 50, and is even among the moves that it would search at 100. Each point beyond is one move in a hundred that may be any legal one.
    pub haze: f32,
    /// The search's constants.
    pub params: Params,
    /// The most bytes that its tree may take.
    pub tree_bytes: usize,
    /// Whether a full tree forgets its least visited parts. Otherwise it stops growing.
    pub thins_tree: bool,
    /// Whether it searches the tree even where it could use [alpha-beta](NetworkSettings::alpha_beta).
    pub keeps_to_tree: bool,
}

impl NetworkSettings {
    /// The haze in which every move is random.
    pub const THICKEST_HAZE: f32 = 200.0;

    /// One thread and the default constants, with this budget for each move, and about as long again for the solver.
    pub fn new(budget: Budget) -> Self {
        let simulations = if budget.simulations < SOLVES_FROM { 0 } else { budget.simulations };
        let solver_nodes = u64::from(simulations) * SOLVER_NODES_PER_SIMULATION;
        Self {
            budget,
            solver_nodes,
            game_time: None,
            threads: 1,
            variety: 0.0,
            haze: 0.0,
            params: Params::default(),
            tree_bytes: MOST_NODES * NODE_BYTES,
            thins_tree: false,
            keeps_to_tree: false,
        }
    }

    /// Whether the same game always gets the same moves: it has one thread, no clock, no variety and no haze.
    pub fn is_reproducible(&self) -> bool {
        self.threads <= 1
            && self.budget.time.is_none()
            && self.game_time.is_none()
            && self.variety == 0.0
            && self.haze == 0.0
    }

    /// The search that takes the tree's place, with a table of `bytes`, if the game has one that suits this budget and network.
    pub fn alpha_beta<G: Tactics>(
        &self,
        network: &dyn Evaluator<G>,
        bytes: usize,
    ) -> Option<Box<dyn Lookahead<G>>> {
        let is_long = self.budget.simulations > ALPHA_BETA_ABOVE;
        (is_long && !self.keeps_to_tree && self.haze == 0.0 && network.is_quick())
            .then(|| G::alpha_beta(bytes))?
    }

    pub(super) fn solves(&self) -> bool {
        self.solver_nodes > 0
    }

    /// No move gets more simulations.
    fn most_simulations(&self) -> u32 {
        let time = self.budget.time.into_iter().chain(self.game_time).min();
        let in_time =
            time.map(|time| time.as_secs_f64() * SIMULATIONS_PER_SECOND * self.threads.max(1) as f64);
        in_time.map_or(u32::MAX, |simulations| simulations as u32).min(self.budget.simulations)
    }

    /// The nodes of a tree that is large enough for the budget.
    pub(super) fn capacity<G: State>(&self) -> usize {
        Search::<G>::capacity_for(self.most_simulations()).min(MOST_NODES).min(self.tree_bytes / NODE_BYTES)
    }

    /// The bytes of a table that is.
    pub(super) fn table_bytes(&self) -> usize {
        let bytes = (self.most_simulations() as usize).saturating_mul(TABLE_BYTES_PER_SIMULATION);
        bytes.min(MOST_TABLE_BYTES).min(self.tree_bytes)
    }
}
