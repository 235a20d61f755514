//! The player that searches with a network, and keeps its tree from move to move.

use std::{sync::Arc, time::Duration};

use super::{
    NetworkSettings,
    pick::{bonuses, pick},
    timer::Timer,
};
use crate::{
    game::{Progress, Prover, Tactics},
    search::{Budget, Clock, EvaluationError, Evaluator, Lookahead, NoClock, Search},
};

/// The simulations behind a move that must be made at once.
const GLANCE: u32 = 64;

/// A tree starts with at most 100 MB, and grows as a search needs it. Growing takes a copy, so that is enough for any
/// search whose time is too short for one.
const FIRST_NODES: usize = 1 << 22;

/// Chooses moves with the game's exact prover as far as its budget reaches, and otherwise by search.
///
/// [`NetworkPlayer::choose`] thinks in one go. A caller that must stay responsive calls
/// [`NetworkPlayer::begin`], and then [`NetworkPlayer::think`] until that gives a move.
pub struct NetworkPlayer<G: Tactics> {
    evaluator: Arc<dyn Evaluator<G>>,
    settings: NetworkSettings,
    searches: Searches<G>,
    prover: G::Prover,
    timer: Timer,
    seed: u64,
}

/// Where there is alpha-beta, the tree stays empty.
struct Searches<G: Tactics> {
    tree: Search<G>,
    alpha_beta: Option<Box<dyn Lookahead<G>>>,
}

impl<G: Tactics> Searches<G> {
    fn in_use(&mut self) -> &mut dyn Lookahead<G> {
        self.alpha_beta.as_deref_mut().unwrap_or(&mut self.tree)
    }
}

impl<G: Tactics> NetworkPlayer<G> {
    /// A player at the start of a game.
    pub fn new(evaluator: Arc<dyn Evaluator<G>>, settings: NetworkSettings) -> Self {
        let alpha_beta = settings.alpha_beta(&*evaluator, settings.table_bytes());
        let capacity = if alpha_beta.is_some() { 0 } else { settings.capacity::<G>() };
        let tree = Search::growing(G::default(), settings.params, FIRST_NODES, capacity);
        Self {
            searches: Searches { tree: tree.thinning(settings.thins_tree), alpha_beta },
            prover: G::Prover::new(evaluator.clone()),
            timer: Timer::new(&settings),
            evaluator,
            settings,
            seed: 0,
        }
    }

    /// Forgets the last game, so that it has no effect on the next. `seed` fixes its variety there.
    pub fn new_game(&mut self, seed: u64) {
        self.seed = seed;
        self.searches.in_use().restart(G::default());
        self.prover.forget();
        self.timer = Timer::new(&self.settings);
    }

    /// Turns to `position` with a fresh budget.
    pub fn begin(&mut self, position: &G) {
        self.begin_within(position, None);
    }

    /// Like [`NetworkPlayer::begin`], but the move takes no longer than `time`, if there is one.
    pub fn begin_within(&mut self, position: &G, time: Option<Duration>) {
        let root = position.for_search(self.settings.solves());
        self.timer.begin(&root, &self.settings, time);
        self.searches.in_use().move_to(root.clone());
        if let Some(search) = &mut self.searches.alpha_beta {
            search.favour(&bonuses(&root, self.settings.variety, self.seed));
        }
        self.prover.begin(
            position,
            self.settings.solver_nodes,
            self.timer.left.time,
            self.timer.solver_time(),
        );
    }

    /// Thinks on until the budget is spent, and returns the move; or returns `None` once
    /// `pause` is true. A finished game never gets one. Pauses do not change a search,
    /// and cost the solver a few of its nodes.
    pub fn think(
        &mut self,
        clock: &dyn Clock,
        pause: &dyn Fn() -> bool,
    ) -> Result<Option<G::Move>, EvaluationError> {
        let mut started = clock.now();
        let mut lap = || {
            let now = clock.now();
            now.saturating_sub(std::mem::replace(&mut started, now))
        };
        let progress = self.prover.think(self.settings.threads, clock, pause)?;
        self.timer.spend(lap());
        match progress {
            Progress::Found(action) => return Ok(Some(action)),
            Progress::Paused => return Ok(None),
            Progress::GaveUp => {}
        }
        // Even without time there is one simulation, so that there is a move.
        let mut budget = self.next_budget().unwrap_or(self.timer.left.within(Duration::ZERO));
        loop {
            let done =
                self.searches.in_use().run(&*self.evaluator, budget, self.settings.threads, clock, pause)?;
            self.timer.spend_on_search(lap(), done);
            let Some(next) = self.next_budget().filter(|_| done > 0 && self.lookahead().solved().is_none())
            else {
                return Ok(self.pick());
            };
            if !self.timer.is_paced() || pause() {
                return Ok(None);
            }
            budget = next;
        }
    }

    fn next_budget(&self) -> Option<Budget> {
        self.timer.next(|| self.lookahead().closeness())
    }

    /// The move that it would play if it had to stop thinking now, or `None` if the game is over.
    pub fn move_now(&mut self) -> Result<Option<G::Move>, EvaluationError> {
        if let Some(action) = self.prover.proven_win() {
            return Ok(Some(action));
        }
        // The solver may have had all the time so far.
        let lacking = GLANCE.min(self.settings.budget.simulations).saturating_sub(self.lookahead().visits());
        self.searches.in_use().run(&*self.evaluator, Budget::simulations(lacking), 1, &NoClock, &|| false)?;
        Ok(self.pick())
    }

    fn pick(&self) -> Option<G::Move> {
        match &self.searches.alpha_beta {
            Some(search) => search.best().map(|best| best.action),
            None => pick(&self.searches.tree, &self.settings, self.seed),
        }
    }

    /// The move for `position`, or `None` if the game is over.
    pub fn choose(&mut self, position: &G, clock: &dyn Clock) -> Result<Option<G::Move>, EvaluationError> {
        self.begin(position);
        let action = self.think(clock, &|| false)?;
        Ok(action.or_else(|| self.pick()))
    }

    /// The simulations spent since [`NetworkPlayer::begin`].
    pub fn simulations(&self) -> u32 {
        self.timer.simulations
    }

    /// The share of its budget that the latest move had used, if the clock ended its thought.
    pub fn cut_short_at(&self) -> Option<f32> {
        let left = self.timer.left;
        let is_cut =
            left.time == Some(Duration::ZERO) && left.simulations > 0 && self.lookahead().solved().is_none();
        let share = self.timer.simulations as f32 / self.settings.budget.simulations as f32;
        is_cut.then_some(share).or(self.prover.cut_short_at())
    }

    /// The search as it stands, be it the tree or alpha-beta.
    pub fn lookahead(&self) -> &dyn Lookahead<G> {
        self.searches.alpha_beta.as_deref().unwrap_or(&self.searches.tree)
    }

    /// The tree as it stands, which is empty under [alpha-beta](NetworkSettings::alpha_beta).
    pub fn search(&self) -> &Search<G> {
        &self.searches.tree
    }
}
