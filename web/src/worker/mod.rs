//! A worker's side of the messages: one task at a time, done in slices so that the next request is heard.

mod endgames;
mod measurement;
mod mind;
mod reading;

use std::{mem, time::Duration};

use reversi_engine::{
    players::Baseline,
    rules::{Position, Square},
    search::Clock,
    seeded,
};
use serde::Serialize;

pub use self::mind::MOVE_TIME;
use self::{
    endgames::Endgames,
    measurement::{SearchTiming, SolverTiming},
    mind::Mind,
};
use crate::{
    messages::{Answer, Depth, Letter, Opponent, Place, Reply, Request, Task, TaskId},
    spelling::Board,
};

/// How long a search may leave requests unheard.
const SLICE: Duration = Duration::from_millis(20);

/// A search tells where it has gone after every so many slices.
const SLICES_PER_HEAT: u32 = 6;

/// Why a task cannot be done.
type Failure = Box<dyn std::error::Error>;

/// Answers the page's requests.
pub struct Worker {
    threads: usize,
    mind: Option<Mind>,
    endgames: Endgames,
    running: Option<(TaskId, Running)>,
    slices: u32,
    /// Those of the games that were read last, until they are sent.
    places: Vec<Place>,
}

enum Running {
    /// It was quick enough to do at once.
    Done(Answer),
    Search {
        is_hurried: bool,
    },
    Appraisal(Depth),
    SearchTiming(SearchTiming),
    SolverTiming(SolverTiming),
}

fn unfinished(Board(position): Board) -> Result<Position, Failure> {
    if position.is_over() { Err("the game is over".into()) } else { Ok(position) }
}

/// Each ply has its own draws, so a game follows from its seed whatever was asked in between.
fn baseline_move(baseline: Baseline, position: &Position, seed: u32) -> Option<Square> {
    baseline.choose(position, &mut seeded(u64::from(seed) << 8 | position.empties() as u64))
}

impl Worker {
    /// A worker that searches on its own thread, and on `threads - 1` of rayon's.
    pub fn new(threads: usize) -> Self {
        Self {
            threads,
            mind: None,
            endgames: Endgames::default(),
            running: None,
            slices: 0,
            places: Vec::new(),
        }
    }

    /// Takes a request, and replies if that needs no [`Worker::work`].
    pub fn receive(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::LoadModel(model, bytes) => {
                self.running.take_if(|(_, running)| !matches!(running, Running::Done(_)));
                self.mind = None;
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
                (self.running, self.slices) = (None, 0);
                match self.start(task) {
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
    pub fn work(&mut self, clock: &dyn Clock) -> Option<Reply> {
        let (id, mut running) = self.running.take()?;
        if let Some(answer) = self.advance(&mut running, clock).transpose() {
            return Some(Reply::Task(id, answer.map_err(|failure| failure.to_string())));
        }
        self.slices += 1;
        let has_news =
            matches!(running, Running::Search { .. }) && self.slices.is_multiple_of(SLICES_PER_HEAT);
        self.running = Some((id, running));
        self.mind.as_ref().filter(|_| has_news).map(|mind| Reply::Heat(id, mind.heat()))
    }

    /// What is posted to the page for one of this worker's replies.
    pub fn post(&mut self, reply: Reply) -> impl Serialize + use<> {
        let has_games = matches!(reply, Reply::Task(_, Ok(Answer::Games(..))));
        Letter { reply, places: if has_games { mem::take(&mut self.places) } else { Vec::new() } }
    }

    fn mind(&mut self) -> Result<&mut Mind, Failure> {
        Ok(self.mind.as_mut().ok_or("no network is loaded")?)
    }

    fn start(&mut self, task: Task) -> Result<Running, Failure> {
        let threads = self.threads;
        Ok(match task {
            Task::Move { opponent, board, seed } => {
                let position = unfinished(board)?;
                let settings = match opponent {
                    Opponent::Baseline(baseline) => {
                        let square = baseline_move(baseline, &position, seed).ok_or("no move was found")?;
                        return Ok(Running::Done(Answer::Move(square.into())));
                    }
                    Opponent::Rated(thinking, think) => mind::rated(thinking.settings(think), threads),
                    Opponent::Tuned(tuning) => mind::tuned(tuning, threads),
                };
                self.mind()?.begin_move(&position, settings, seed);
                Running::Search { is_hurried: false }
            }
            Task::Advise(board) => {
                let position = unfinished(board)?;
                let advice = match self.endgames.advise(&position)? {
                    Some(advice) => advice,
                    None => self.mind()?.advise(&position)?,
                };
                Running::Done(Answer::Advice(advice))
            }
            Task::Appraise(board, Depth::Solved) => {
                Running::Done(Answer::Values(self.endgames.values(&unfinished(board)?)?))
            }
            Task::Appraise(board, depth) => {
                self.mind()?.analyst(depth).begin(&unfinished(board)?);
                Running::Appraisal(depth)
            }
            Task::FindPuzzles(moves) => Running::Done(Answer::Puzzles(self.endgames.puzzles(&moves.0)?)),
            Task::Read(uploads) => {
                let (games, places) = reading::read(&uploads);
                self.places = places;
                Running::Done(games)
            }
            Task::TimeSearch(most) => {
                Running::SearchTiming(SearchTiming::new(threads.min(most.max(1) as usize)))
            }
            Task::TimeSolver => Running::SolverTiming(SolverTiming::new(self.mind()?.evaluator.clone())),
        })
    }

    fn advance(&mut self, running: &mut Running, clock: &dyn Clock) -> Result<Option<Answer>, Failure> {
        let end = clock.now() + SLICE;
        let pause = || clock.now() >= end;
        Ok(match running {
            Running::Done(answer) => Some(mem::replace(answer, Answer::Values(Vec::new()))),
            Running::Search { is_hurried } => {
                self.mind()?.think(*is_hurried, clock, &pause)?.map(Answer::Move)
            }
            Running::Appraisal(depth) => {
                let analyst = self.mind()?.analyst(*depth);
                analyst
                    .work(&pause)?
                    .then(|| Answer::Values(analyst.values().iter().map(Into::into).collect()))
            }
            Running::SearchTiming(timing) => {
                timing.advance(&*self.mind()?.evaluator, clock)?.map(Answer::Speeds)
            }
            Running::SolverTiming(timing) => timing.advance(clock)?.map(Answer::SolverSpeed),
        })
    }
}

#[cfg(test)]
mod tests;
