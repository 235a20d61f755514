//! The state of `bench/`.

use std::rc::Rc;

use reversi_core::players::{Ladder, Level, Think};
use serde::Serialize;

use super::{
    client::{Build, Client, Command, Job, News, Progress, Report},
    message::{Message, Tone},
};
use crate::any::{
    hosted::Hosted,
    messages::{Answer, Model, Opponent, Speed, Task},
    spelling::Board,
};

/// What has been measured.
#[derive(Debug, Default, Serialize)]
pub struct Figures {
    /// The search's speed for each number of threads.
    pub threads: Vec<Speed>,
    /// The mean time of a move at each thinking time, in milliseconds.
    pub move_ms: Vec<(Think, f64)>,
    /// The solver's speed on one thread.
    pub solver_nodes_per_second: Option<f64>,
    /// The speed of the same search on tract, on one thread.
    pub tract_sims_per_second: Option<f64>,
}

/// One measurement of this device, from asking for it to having it.
#[derive(Debug)]
pub struct SpeedTest<G: Hosted> {
    ladder: Rc<Ladder>,
    client: Client<G>,
    wants_tract: bool,
    /// The times of the moves so far at the next thinking time.
    millis: Vec<f64>,
    /// What it has found so far.
    pub figures: Figures,
}

impl<G: Hosted> SpeedTest<G> {
    /// A test of the strongest network on `ladder`.
    pub fn new(ladder: Rc<Ladder>) -> Self {
        let (client, figures) = (Client::new(Build::Threads), Figures::default());
        Self { ladder, client, wants_tract: false, millis: Vec::new(), figures }
    }

    /// Takes note of what the browser did.
    pub fn hear(&mut self, report: Report<G>) {
        let Some(News::Answer(_, answer)) = self.client.hear(report) else { return };
        let figures = &mut self.figures;
        match answer {
            Answer::Speeds(speeds) if self.wants_tract => {
                figures.tract_sims_per_second = speeds.first().map(|one| one.sims_per_second);
            }
            Answer::Speeds(speeds) => figures.threads = speeds,
            Answer::SolverSpeed(speed) => figures.solver_nodes_per_second = Some(speed),
            Answer::Move(choice) => self.millis.push(choice.millis),
            _ => {}
        }
        if self.millis.len() == G::TIMED.len() {
            let mean = self.millis.drain(..).sum::<f64>() / G::TIMED.len() as f64;
            figures.move_ms.push((Think::ALL[figures.move_ms.len()], (10.0 * mean).round() / 10.0));
        }
    }

    /// Takes note of how far the download has come.
    pub(crate) fn advance(&mut self, model: &Model, progress: Progress) {
        self.client.advance(model, progress);
    }

    pub(crate) fn progress(&self) -> Option<Progress> {
        self.client.progress()
    }

    /// Starts over with whatever failed.
    pub fn retry(&mut self) {
        self.client.retry();
    }

    /// Whether all is measured that needs no asking.
    pub fn is_done(&self) -> bool {
        self.figures.solver_nodes_per_second.is_some()
            || !G::HAS_SOLVER && self.figures.move_ms.len() == Think::ALL.len()
    }

    /// Whether [`SpeedTest::add_tract`] would do anything.
    pub fn offers_tract(&self) -> bool {
        self.is_done() && !self.wants_tract
    }

    /// Goes on to time the same network on tract.
    pub fn add_tract(&mut self) {
        if self.offers_tract() {
            (self.wants_tract, self.client) = (true, Client::new(Build::Tract));
        }
    }

    fn task(&self) -> Option<Task<G>> {
        let figures = &self.figures;
        Some(match Think::ALL.get(figures.move_ms.len()) {
            _ if figures.threads.is_empty() => Task::TimeSearch(u32::MAX),
            Some(&think) => {
                let game = G::read_link(G::TIMED[self.millis.len()]).ok()?;
                let opponent = Opponent::Rated(self.ladder.thinking().clone(), think);
                Task::Move { opponent, board: Board(game.position().clone()), seed: 0 }
            }
            None if !self.is_done() => Task::TimeSolver,
            None if self.wants_tract && figures.tract_sims_per_second.is_none() => Task::TimeSearch(1),
            None => return None,
        })
    }

    /// What the browser must do now.
    pub fn commands(&mut self) -> Vec<Command<G>> {
        let model = self.ladder.levels().iter().rev().find_map(Level::checkpoint).cloned().map(Model::Rated);
        self.client.want(Job { task: self.task(), model, ..Job::default() })
    }

    /// How the test is going.
    pub fn message(&self) -> Message {
        let progress = if self.task().is_some() { say::measuring() } else { say::measuring_done() };
        self.client.obstacle().unwrap_or_else(|| Tone::Plain.say(progress))
    }
}
