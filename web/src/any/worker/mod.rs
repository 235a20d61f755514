//! A worker's side of the messages: one task at a time, done in slices so that the next request is heard.

mod bindings;
mod errands;
mod forcing;
mod loading;
mod measurement;
mod mind;
mod reading;
mod searched;
mod seat;

use std::{mem, sync::Arc, time::Duration};

use reversi_core::{
    game::Fate,
    players::Rollouts,
    search::{Clock, Evaluator},
    seeded,
};
use serde::Serialize;

pub use self::{
    forcing::Threats,
    searched::{Failure, Games, Searched, Solved, Solver},
};
use self::{
    measurement::{SearchTiming, SolverTiming},
    mind::Mind,
    seat::Seat,
};
use crate::any::{
    custom::Brain,
    messages::{Answer, Aside, Brief, Depth, Letter, Opponent, Order, Reply, Request, Task, TaskId, Worth},
    spelling::Board,
};

/// How long a search may leave requests unheard.
const SLICE: Duration = Duration::from_millis(20);

/// A search tells where it has gone after every so many slices.
const SLICES_PER_HEAT: u32 = 6;

/// Answers the page's requests.
pub struct Worker<G: Searched> {
    threads: usize,
    mind: Option<Mind<G>>,
    /// Made for the first move that is asked for, and again when the player changes.
    seat: Option<Seat<G>>,
    solver: G::Solver,
    running: Option<(TaskId, Running<G>)>,
    slices: u32,
    /// What goes with the latest answer, until that is sent.
    aside: Option<Aside<G>>,
}

enum Running<G: Searched> {
    /// It was quick enough to do at once.
    Done(Answer<G>),
    Search {
        is_hurried: bool,
    },
    Appraisal(Depth, G),
    SearchTiming(SearchTiming<G>),
    SolverTiming(SolverTiming),
    Errand(errands::Running<G>),
}

fn unfinished<G: Searched>(Board(position): Board<G>) -> Result<G, Failure> {
    position.to_move().map(|_| position).ok_or("the game is over".into())
}

impl<G: Searched> Worker<G> {
    /// A worker that searches on its own thread, and on `threads - 1` of rayon's.
    pub fn new(threads: usize) -> Self {
        Self {
            threads,
            mind: None,
            seat: None,
            solver: Default::default(),
            running: None,
            slices: 0,
            aside: None,
        }
    }

    /// Takes a request, and replies if that needs no [`Worker::work`].
    pub fn receive(&mut self, request: Request<G>) -> Option<Reply<G>> {
        self.obey(Order { request, brief: Brief::default() })
    }

    /// The same for a request as it travels.
    #[doc(hidden)]
    pub fn obey(&mut self, Order { request, brief }: Order<G>) -> Option<Reply<G>> {
        match request {
            Request::LoadModel(model, bytes) => {
                self.running.take_if(|(_, running)| !matches!(running, Running::Done(_)));
                (self.mind, self.seat) = (None, None);
                let loaded = Mind::load(&model, bytes).map(|mind| self.mind = Some(mind));
                return Some(Reply::Model(model, loaded));
            }
            Request::Cancel => self.running = None,
            Request::MoveNow => {
                if let Some((_, Running::Search { is_hurried })) = &mut self.running {
                    *is_hurried = true;
                }
            }
            Request::Start(id, task) => {
                (self.running, self.slices, self.aside) = (None, 0, None);
                match self.start(task, &brief) {
                    Ok(running) => self.running = Some((id, running)),
                    Err(failure) => return Some(Reply::Task(id, Err(failure.to_string()))),
                }
            }
        }
        None
    }

    /// Whether [`Worker::work`] has anything to do.
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Does one slice of the task in progress, and replies if it has news.
    pub fn work(&mut self, clock: &dyn Clock) -> Option<Reply<G>> {
        let (id, mut running) = self.running.take()?;
        if let Some(answer) = self.advance(&mut running, clock).transpose() {
            return Some(Reply::Task(id, answer.map_err(|failure| failure.to_string())));
        }
        self.slices += 1;
        let has_news =
            matches!(running, Running::Search { .. }) && self.slices.is_multiple_of(SLICES_PER_HEAT);
        let has_sounding = matches!(running, Running::Errand(_)) && self.aside.is_some();
        self.running = Some((id, running));
        if has_sounding {
            return Some(Reply::Heat(id, Vec::new()));
        }
        self.seat.as_ref().filter(|_| has_news).map(|seat| Reply::Heat(id, seat.heat()))
    }

    /// What is posted to the page for one of this worker's replies.
    #[doc(hidden)]
    pub fn post(&mut self, reply: Reply<G>) -> impl Serialize + use<G> {
        Letter { aside: self.aside.take_if(|_| !matches!(reply, Reply::Model(..))), reply }
    }

    fn mind(&mut self) -> Result<&mut Mind<G>, Failure> {
        Ok(self.mind.as_mut().ok_or("no network is loaded")?)
    }

    fn start(&mut self, task: Task<G>, brief: &Brief) -> Result<Running<G>, Failure> {
        if let Some(errand) = &brief.errand {
            return self.start_errand(errand, task).map(Running::Errand);
        }
        let answer = match task {
            Task::Move { opponent, board, seed } => {
                return self.start_move(opponent, &unfinished(board)?, seed, brief);
            }
            Task::Advise(board) => {
                let position = unfinished(board)?;
                self.aside = self.mind.as_mut().and_then(|mind| mind.map(&position));
                Answer::Advice(match self.solver.advise(&position)? {
                    Some(advice) => advice,
                    None => self.mind()?.advise(&position)?,
                })
            }
            Task::Appraise(board, Depth::Solved) => Answer::Values(self.solver.values(&unfinished(board)?)?),
            Task::Appraise(board, depth) => {
                let position = unfinished(board)?;
                self.mind()?.analyst(depth, &position)?.begin(&position);
                return Ok(Running::Appraisal(depth, position));
            }
            Task::FindPuzzles(moves) => {
                let puzzles = self.solver.puzzles(&moves.0)?.into_iter();
                Answer::Puzzles(puzzles.map(|(position, solution)| (Board(position), solution)).collect())
            }
            Task::Read(uploads) => {
                let (games, places) = reading::read(&uploads, &brief.variant);
                self.aside = Some(Aside::Places(places));
                games
            }
            Task::TimeSearch(most) => {
                let (threads, network) =
                    (self.threads.min(most.max(1) as usize), self.mind()?.network(&G::default())?);
                return Ok(Running::SearchTiming(SearchTiming::new(threads, network)?));
            }
            Task::TimeSolver => return Ok(Running::SolverTiming(SolverTiming::default())),
        };
        Ok(Running::Done(answer))
    }

    fn start_move(
        &mut self,
        opponent: Opponent,
        position: &G,
        seed: u32,
        brief: &Brief,
    ) -> Result<Running<G>, Failure> {
        // Each ply has its own draws, so a game follows from its seed whatever was asked in between.
        let empties = position.board().bytes().filter(|&cell| cell == b'-').count();
        let mut rng = seeded(u64::from(seed) << 8 ^ empties as u64);
        let at_once = |action: Option<G::Move>| {
            Ok(Running::Done(Answer::Move(action.ok_or("no move was found")?.into())))
        };
        let settings = match (opponent, &brief.player) {
            (Opponent::Baseline(baseline), _) => return at_once(baseline.pick(position, &mut rng)),
            (_, Some(player)) if player.brain != Brain::Rollout => {
                return at_once(position.own_move(player, &mut rng));
            }
            (Opponent::Rated(thinking, think), _) => seat::rated::<G>(thinking.settings(think), self.threads),
            (Opponent::Tuned(tuning), player) => seat::tuned::<G>(tuning, player.is_some(), self.threads),
        };
        // The old tree goes first, so that the two never need memory at once.
        self.seat.take_if(|seat| !seat.is_for(&settings, seed, position));
        if self.seat.is_none() {
            let evaluator: Arc<dyn Evaluator<G>> = match brief.player {
                Some(_) => Arc::new(Rollouts::new(seed.into())),
                None => self.mind()?.network(position)?,
            };
            self.seat = Some(Seat::new(evaluator, settings, seed, position));
        }
        let time = brief.millis.map(|millis| Duration::from_millis(millis.into()));
        self.seat.iter_mut().for_each(|seat| seat.begin(position, time));
        Ok(Running::Search { is_hurried: false })
    }

    fn advance(&mut self, running: &mut Running<G>, clock: &dyn Clock) -> Result<Option<Answer<G>>, Failure> {
        let end = clock.now() + SLICE;
        let pause = || clock.now() >= end;
        Ok(match running {
            Running::Done(answer) => Some(mem::replace(answer, Answer::Values(Vec::new()))),
            Running::Search { is_hurried } => self
                .seat
                .as_mut()
                .ok_or("no move was begun")?
                .think(*is_hurried, clock, &pause)?
                .map(Answer::Move),
            Running::Appraisal(depth, position) => {
                let analyst = self.mind()?.analyst(*depth, position)?;
                if !analyst.work(&pause)? {
                    return Ok(None);
                }
                let values = analyst
                    .values()
                    .iter()
                    .map(Worth::from)
                    .map(|each| Worth { discs: G::SCALE.unit * each.discs, ..each });
                let (values, proof) =
                    (values.collect(), analyst.proof().filter(|proof| proof.fate == Fate::Win));
                self.aside = proof.map(|proof| Aside::Win(Board(position.clone()), proof.line.clone()));
                if G::MAP.is_some() {
                    self.aside = self.mind()?.map(position);
                }
                Some(Answer::Values(values))
            }
            Running::Errand(running) => self.advance_errand(running, clock)?,
            Running::SearchTiming(timing) => timing.advance(clock)?.map(Answer::Speeds),
            Running::SolverTiming(timing) => {
                timing.advance(&self.mind()?.network(&G::default())?, clock)?.map(Answer::SolverSpeed)
            }
        })
    }
}

#[cfg(test)]
mod tests;
