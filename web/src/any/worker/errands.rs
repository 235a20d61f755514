//! The work behind each [`Errand`].

use std::{cmp::Reverse, time::Duration};

use reversi_core::{
    game::History,
    notation::notes,
    review::PlyReview,
    search::{Budget, Clock, NODE_BYTES, Search},
};

use super::{Failure, Searched, Solver, Worker, mind::effort};
use crate::any::{
    messages::{Answer, Aside, Depth, Errand, Task, Worth},
    spelling::Board,
};

/// How long a deep search or the solver goes on between two reports. The solver must find its way back in after each.
const REPORT_TIME: Duration = Duration::from_millis(250);

/// A search ends here, well before its counts could overflow.
const MOST_SIMULATIONS: u32 = 1_000_000_000;

/// The moves of a deep search that get a value, and the plies of its line that are told.
const MOST_VALUED: usize = 6;
const MOST_PLIES: usize = 16;

/// An errand in progress.
pub(super) enum Running<G: Searched> {
    Continuing(History<G>),
    Weighing(History<G>, Vec<f32>),
    Annotated(String),
    Deepening(G, Box<Search<G>>),
    Solving(G),
}

/// A search's most visited moves, with the best first. One that it has hardly looked at is never shown as better.
fn values<G: Searched>(search: &Search<G>) -> Vec<Worth<G::Move>> {
    let (mut moves, best) = (search.moves(), search.best().map(|best| best.action));
    moves.sort_by_key(|each| (Some(each.action) != best, Reverse(each.visits)));
    let mut ceiling = f32::INFINITY;
    let worth = |each: &reversi_core::search::MoveReport<G::Move>| {
        let value = each.value.map(|value| if G::MAX_MARGIN > 1 { value.margin } else { value.result })?;
        let discs = (G::SCALE.unit * value).min(ceiling);
        ceiling = ceiling.min(if Some(each.action) == best { discs - 0.01 } else { ceiling });
        Some(Worth {
            square: each.action,
            discs,
            exact: G::SHORTLIST.is_none() && each.proven.start() == each.proven.end(),
        })
    };
    moves.iter().filter_map(worth).take(MOST_VALUED).collect()
}

impl<G: Searched> Worker<G> {
    pub(super) fn start_errand(&mut self, errand: &Errand, task: Task<G>) -> Result<Running<G>, Failure> {
        Ok(match (errand, task) {
            (Errand::Continue, Task::FindPuzzles(moves)) => Running::Continuing(moves.0),
            (Errand::Weigh, Task::FindPuzzles(moves)) => Running::Weighing(moves.0, Vec::new()),
            (Errand::Annotate { format, plain, notes }, Task::FindPuzzles(moves)) => Running::Annotated(
                notes::write(plain, format, &moves.0, &serde_json::from_str::<Vec<_>>(notes)?)?,
            ),
            (Errand::Deepen, Task::Appraise(Board(position), _)) => {
                // The opponent's tree makes room for this one.
                self.seat = None;
                let (root, params) = (position.for_search(true), effort::<G>(Depth::Deep).params::<G>());
                Running::Deepening(
                    position,
                    Box::new(Search::new(root, params, G::TREE_BYTES / NODE_BYTES).thinning(true)),
                )
            }
            (Errand::Solve, Task::Appraise(Board(position), _)) => {
                let network = self.mind()?.network(&position)?;
                self.solver.begin(&position, network);
                Running::Solving(position)
            }
            _ => return Err("the errand does not suit its task".into()),
        })
    }

    /// Does one slice, leaves any news in the aside, and returns the answer if that was the last.
    pub(super) fn advance_errand(
        &mut self,
        running: &mut Running<G>,
        clock: &dyn Clock,
    ) -> Result<Option<Answer<G>>, Failure> {
        let (end, mut solved) = (clock.now() + REPORT_TIME, Vec::new());
        let (aside, is_done) = match running {
            Running::Continuing(game) => {
                let last = game.plies().last().ok_or("there is no move")?;
                let found = self
                    .mind()?
                    .analyst(Depth::Deep, &last.before)?
                    .continuation(&last.before, last.square)?;
                (Aside::Line(found.moves(), found.is_forced), true)
            }
            Running::Weighing(game, losses) => {
                if let Some(ply) = game.plies().get(losses.len()) {
                    losses.push(
                        G::SCALE.unit
                            * PlyReview::by(self.mind()?.analyst(Depth::Quick, &ply.before)?, ply)?.loss,
                    );
                    return Ok(None);
                }
                (Aside::Losses(losses.clone()), true)
            }
            Running::Annotated(text) => (Aside::Text(text.clone()), true),
            Running::Deepening(position, search) => {
                let network = self.mind()?.network(position)?;
                let budget =
                    Budget::simulations(MOST_SIMULATIONS.saturating_sub(search.visits())).within(REPORT_TIME);
                search.run(&*network, budget, self.threads, clock, &|| false)?;
                let mut line = search.best().map(|best| search.line(best.action)).unwrap_or_default();
                line.truncate(MOST_PLIES);
                let is_done = search.solved().is_some() || search.visits() >= MOST_SIMULATIONS;
                (
                    Aside::Sounding(Board(position.clone()), values(search), line, search.visits().into()),
                    is_done,
                )
            }
            Running::Solving(position) => {
                let nodes;
                (solved, nodes) = self.solver.advance(self.threads, &|| clock.now() >= end)?;
                let is_done = solved.len() == position.legal_moves().len();
                (Aside::Sounding(Board(position.clone()), solved.clone(), Vec::new(), nodes as f64), is_done)
            }
        };
        self.aside = Some(aside);
        Ok(is_done.then_some(Answer::Values(solved)))
    }
}
