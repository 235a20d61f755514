//! Runs a search to its budget, on one thread or on rayon's.

use std::cell::Cell;

use fearless_simd::{Level, dispatch};

use super::{
    Budget, Clock, EvaluationError, Evaluator, Params, Search, State,
    crew::{Crew, timed},
    tree::Tree,
    walker::{self, Walker},
};

/// A node counts the threads inside it in one byte.
const MOST_THREADS: usize = u8::MAX as usize;

/// What the threads of one run search.
struct Task<'a, G: State> {
    tree: &'a Tree<G>,
    game: &'a G,
    params: Params,
    evaluator: &'a dyn Evaluator<G>,
    crew: Crew,
}

impl<G: State> Task<'_, G> {
    /// Searches until the budget is spent or someone stops. Only the gaps between
    /// bursts can stop, so where a search is interrupted does not change its result.
    fn work<const SHARED: bool>(&self, walker: &mut Walker<G>, stop: &dyn Fn() -> bool) {
        // The walk has no vectors of its own, but gains from the newer instructions that come with them.
        dispatch!(Level::new(), _simd => self.walk::<SHARED>(walker, stop));
    }

    #[inline(always)]
    fn walk<const SHARED: bool>(&self, walker: &mut Walker<G>, stop: &dyn Fn() -> bool) {
        let mut priors = vec![0.0; G::MAX_MOVES];
        while let burst @ 1.. = self.crew.claim::<SHARED>(walker::root_burst(self.tree, &self.params)) {
            walker.enter::<SHARED>(self.tree, self.tree.root(), self.game.clone(), burst);
            while walker.select::<SHARED>(self.tree, &self.params) {
                let leaf = walker.leaf();
                let priors = &mut priors[..leaf.moves().len()];
                match self.evaluator.evaluate(leaf, priors) {
                    Ok(value) => walker.back_up::<SHARED>(self.tree, &self.params, priors, value),
                    Err(error) => {
                        walker.abandon::<SHARED>(self.tree, &self.params);
                        self.crew.fail(error);
                    }
                }
            }
            self.crew.stop_if(stop());
        }
    }
}

impl<G: State> Search<G> {
    /// Searches until the budget is spent, the root is solved or `stop` returns true,
    /// and returns the number of simulations. There is always one, if the budget has any.
    ///
    /// The caller's thread searches too, and alone calls `clock` and `stop`. The other
    /// `threads - 1` come from rayon's current pool. On one thread the result is
    /// reproducible, and the same whether it took one run or several that were stopped.
    pub fn run(
        &mut self,
        evaluator: &dyn Evaluator<G>,
        budget: Budget,
        threads: usize,
        clock: &dyn Clock,
        stop: &dyn Fn() -> bool,
    ) -> Result<u32, EvaluationError> {
        self.settle();
        let stop = timed(budget, clock, stop);
        let (visits_before, is_stopped) = (self.visits(), Cell::new(false));
        let stop = || {
            is_stopped.set(stop());
            is_stopped.get()
        };
        loop {
            let left = budget.simulations.saturating_sub(self.visits() - visits_before);
            self.run_until_cramped(evaluator, left, threads, &stop)?;
            if is_stopped.get() || !self.tree.is_cramped() {
                return Ok(self.visits() - visits_before);
            }
            self.tree.make_room();
        }
    }

    fn run_until_cramped(
        &mut self,
        evaluator: &dyn Evaluator<G>,
        simulations: u32,
        threads: usize,
        stop: &dyn Fn() -> bool,
    ) -> Result<(), EvaluationError> {
        let stop = || stop() || self.tree.is_cramped();
        let crew = Crew::new(simulations);
        let task = Task { tree: &self.tree, game: &self.game, params: self.params, evaluator, crew };
        if threads <= 1 {
            task.work::<false>(&mut self.walker, &stop);
        } else {
            rayon::in_place_scope(|scope| {
                for _ in 1..threads.min(MOST_THREADS) {
                    scope.spawn(|_| task.work::<true>(&mut Walker::new(), &|| false));
                }
                task.work::<true>(&mut self.walker, &stop);
                task.crew.stop_if(true);
            });
        }
        task.crew.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        board::{Colour, Margin},
        search::{Game, MoverValue, NoClock},
    };

    /// A game of three moves a turn that never ends, as the number that its moves spell.
    #[derive(Clone, Copy, PartialEq)]
    struct Endless(u64, Colour);

    impl Game for Endless {
        type Move = u8;
        const MAX_MARGIN: i8 = 1;

        fn mover(&self) -> Colour {
            self.1
        }

        fn moves(&self) -> impl ExactSizeIterator<Item = u8> {
            0..3
        }

        fn after(&self, action: u8) -> Self {
            Self(self.0.wrapping_mul(0x9e37_79b9).wrapping_add(action.into()), !self.1)
        }

        fn outcome(&self) -> Option<Margin> {
            None
        }
    }

    struct Noise;

    impl Evaluator<Endless> for Noise {
        fn evaluate(&self, game: &Endless, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
            priors.fill(1.0 / 3.0);
            Ok(MoverValue { result: (game.0 % 11) as f32 / 10.0 - 0.5, margin: 0.0 })
        }
    }

    #[test]
    fn a_tree_that_grows_gives_the_search_of_one_that_began_at_its_full_size() {
        let [grown, whole] = [1 << 12, 1 << 17].map(|first| {
            let mut search = Search::growing(Endless(1, Colour::Black), Params::default(), first, 1 << 17);
            assert_eq!(search.run(&Noise, Budget::simulations(30_000), 1, &NoClock, &|| false), Ok(30_000));
            search.moves().iter().map(|each| (each.visits, each.value)).collect::<Vec<_>>()
        });
        assert_eq!(grown, whole);
    }

    #[test]
    fn a_tree_that_thins_keeps_its_visits_and_has_room_where_another_is_full() {
        for threads in [1, 2] {
            let mut search =
                Search::new(Endless(1, Colour::Black), Params::default(), 1 << 13).thinning(true);
            assert_eq!(
                search.run(&Noise, Budget::simulations(30_000), threads, &NoClock, &|| false),
                Ok(30_000)
            );
            let below: u32 = search.moves().iter().map(|each| each.visits).sum();
            assert!(below >= 29_990 && search.tree.thins && !search.tree.is_cramped(), "{below}");
        }
    }
}
