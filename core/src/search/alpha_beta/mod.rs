//! Alpha-beta over the tree's own evaluator, for a game in which it plays better. It values only the best move.

mod deepener;
mod frame;
mod history;
mod score;
mod surprises;
mod table;
mod tuning;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use deepener::{Deepener, Task};
use score::Score;
use table::Table;
pub use tuning::Tuning;

use super::{
    Budget, Clock, EvaluationError, Evaluator, Lookahead, MoveReport, MoverValue, State,
    crew::{Crew, timed},
};
use crate::board::Margin;

/// The simulations between two looks at the clock.
const BURST: u32 = 32;

/// What alpha-beta needs of a game. Its sides take turns, it has no score, and a position has under 1,024 moves.
pub trait Deepening: State {
    /// The search's constants.
    const TUNING: Tuning = Tuning::DEFAULT;

    /// A hash that differs between positions which have other moves, or are worth something else.
    fn key(&self) -> u64;

    /// Whether it has been there before, so that the side that can force it has a draw.
    fn is_repeated(&self) -> bool;

    /// The position with the other side to move, unless having to move could be a burden here.
    fn passed(&self) -> Option<Self>;

    /// A number below 8,192 that a move has in any position.
    fn number(action: Self::Move) -> usize;

    /// The one of [`State::moves`] at this place.
    #[inline]
    fn move_at(&self, place: usize) -> Option<Self::Move> {
        self.moves().nth(place)
    }
}

/// A principal variation search. Its threads share only the table, and the caller's chooses.
pub struct AlphaBeta<G> {
    root: G,
    bonuses: Vec<Score>,
    table: Table,
    lead: Deepener<G>,
    helpers: Vec<Deepener<G>>,
    visits: u32,
}

impl<G: Deepening> AlphaBeta<G> {
    /// A search with a table of `bytes`. It fills them now, which would take too long in the middle of a move.
    pub fn new(root: G, bytes: usize) -> Self {
        let (table, lead) = (Table::new(bytes), Deepener::new());
        Self { root, bonuses: Vec::new(), table, lead, helpers: Vec::new(), visits: 0 }
    }
}

impl<G: Deepening> Lookahead<G> for AlphaBeta<G> {
    fn restart(&mut self, game: G) {
        self.table.clear();
        self.helpers.clear();
        self.lead = Deepener::new();
        self.move_to(game);
    }

    fn move_to(&mut self, game: G) {
        self.lead.begin(0);
        (1..).zip(&mut self.helpers).for_each(|(number, helper)| helper.begin(number));
        self.bonuses.clear();
        (self.root, self.visits) = (game, 0);
    }

    fn favour(&mut self, bonuses: &[f32]) {
        self.bonuses = bonuses.iter().map(|&bonus| score::of_units(bonus.min(1.0))).collect();
    }

    fn run(
        &mut self,
        evaluator: &dyn Evaluator<G>,
        budget: Budget,
        threads: usize,
        clock: &dyn Clock,
        stop: &dyn Fn() -> bool,
    ) -> Result<u32, EvaluationError> {
        if budget.simulations == 0 || self.lead.is_done || self.root.outcome().is_some() {
            return Ok(0);
        }
        let stop = timed(budget, clock, stop);
        for number in 1 + self.helpers.len()..threads {
            self.helpers.push(Deepener::new());
            self.helpers[number - 1].begin(number);
        }
        let task = Task { root: &self.root, bonuses: &self.bonuses, table: &self.table, evaluator };
        // The first is the caller's, so that it has a move however the threads are scheduled.
        self.lead.simulate(&task)?;
        let (crew, done) = (Crew::new(budget.simulations - 1), AtomicU32::new(1));
        let work = |deepener: &mut Deepener<G>, stop: &dyn Fn() -> bool| {
            while let burst @ 1.. = crew.claim::<true>(BURST) {
                let mut own = 0;
                while own < burst && !deepener.is_done {
                    if let Err(error) = deepener.simulate(&task) {
                        crew.fail(error);
                        break;
                    }
                    own += 1;
                }
                done.fetch_add(own, Relaxed);
                crew.stop_if(stop());
                if own < BURST {
                    break;
                }
            }
        };
        if threads <= 1 {
            work(&mut self.lead, &stop);
        } else {
            rayon::in_place_scope(|scope| {
                for helper in &mut self.helpers[..threads - 1] {
                    scope.spawn(|_| work(helper, &|| false));
                }
                work(&mut self.lead, &stop);
                crew.stop_if(self.lead.is_done);
            });
        }
        let done = done.into_inner();
        self.visits = self.visits.saturating_add(done);
        crew.finish().map(|()| done)
    }

    fn visits(&self) -> u32 {
        self.visits
    }

    fn solved(&self) -> Option<Margin> {
        let root =
            self.lead.root.filter(|_| self.lead.is_done && self.lead.is_proven(&self.root, &self.table));
        root.map(|root| Margin::new(self.root.mover(), root.score.signum() as i8))
    }

    fn moves(&self) -> Vec<MoveReport<G::Move>> {
        let Some(root) = self.lead.root else { return Vec::new() };
        let result = score::units(root.score).tanh();
        let proven = self.solved().map(|margin| margin.of(self.root.mover()));
        let report = |(place, action)| {
            let is_best = root.best == Some(place as u16);
            MoveReport {
                action,
                prior: (-root.surprises.find(place, self.lead.efforts.len())).exp(),
                visits: self.lead.efforts[place],
                value: is_best.then_some(MoverValue { result, margin: result }),
                proven: proven.filter(|_| is_best).map_or(-1..=1, |margin| margin..=margin),
            }
        };
        self.root.moves().enumerate().map(report).collect()
    }

    fn best(&self) -> Option<MoveReport<G::Move>> {
        self.moves().into_iter().find(|each| each.value.is_some())
    }

    fn line(&self, first: G::Move) -> Vec<G::Move> {
        deepener::follow(&self.root, first, &self.table).0
    }

    fn closeness(&self) -> f32 {
        let (best, rivals): (Vec<_>, Vec<_>) =
            self.moves().into_iter().partition(|each| each.value.is_some());
        let [best, rival] =
            [best, rivals].map(|moves| moves.iter().map(|each| each.visits).max().unwrap_or(0));
        (rival as f32 / best.max(1) as f32).min(1.0)
    }
}
