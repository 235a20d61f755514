//! The page's side of a worker: what it has been told, and what it must be told next.

use std::{fmt, mem, time::Duration};

use reversi_core::model::Architecture;

use super::message::{Message, Offer, Tone};
use crate::any::{
    hosted::Hosted,
    messages::{Answer, Brief, Errand, Heat, Model, Refusal, Reply, Request, Task, TaskId},
};

/// The kinds of worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// The kernel, with threads where the browser allows them.
    Threads,
    /// The kernel, on one thread.
    Single,
    /// tract, for any model. It is a large download.
    Tract,
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Command<G: Hosted> {
    /// Replace the worker with a new one.
    StartWorker(Build),
    /// Get this model's bytes.
    FetchModel(Model),
    /// Drop the device's copy of this model, which was refused.
    ForgetModel(Model),
    /// Send this to the worker.
    Post(Request<G>),
    /// Report [`Report::Paused`] after this long.
    Pause(TaskId, Duration),
}

/// What came of a [`Command`].
#[derive(Clone, Debug, PartialEq)]
pub enum Report<G: Hosted> {
    /// The worker did not start, or crashed, for this reason.
    WorkerFailed(String),
    /// A model's bytes, or why they did not arrive.
    ModelFetched(Model, Result<Vec<u8>, String>),
    /// The worker spoke.
    Reply(Reply<G>),
    /// The pause before this task's answer is over.
    Paused(TaskId),
}

/// How far a download has come, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub done: usize,
    /// A server that compresses does not say.
    pub whole: Option<usize>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.whole {
            Some(whole) => write!(f, "{}%", (self.done / whole.div_ceil(100).max(1)).min(100)),
            None => write!(f, "{}.{} MB", self.done / 1_000_000, self.done / 100_000 % 10),
        }
    }
}

/// What is wanted of a worker.
#[derive(Debug, Default)]
pub(super) struct Job<G: Hosted> {
    pub task: Option<Task<G>>,
    pub brief: Brief,
    /// The task waits for it. It is fetched even ahead of any task.
    pub model: Option<Model>,
    /// An answer that comes sooner is held back until then.
    pub pause: Duration,
}

impl<G: Hosted> Job<G> {
    pub fn errand(errand: Errand, task: Task<G>, model: Option<Model>) -> Self {
        Self {
            task: Some(task),
            brief: Brief { errand: Some(errand), ..Brief::default() },
            model,
            pause: Duration::ZERO,
        }
    }
}

/// News of the wanted task.
pub(super) enum News<G: Hosted> {
    Heat(Heat<G::Move>),
    Answer(Task<G>, Answer<G>),
}

#[derive(Debug, Default, PartialEq)]
enum Worker {
    #[default]
    Absent,
    Idle,
    Busy(TaskId),
    Failed(String),
}

#[derive(Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Absent,
    Fetching,
    Fetched(Vec<u8>),
    Posted,
    Ready,
    Failed(String),
}

/// Brings a worker to do the one task that is wanted, and hears no other's answer.
#[derive(Debug)]
pub(super) struct Client<G: Hosted> {
    /// The build for all that does not need tract, and the one that is running.
    usual: Build,
    build: Build,
    worker: Worker,
    /// A worker that fails is replaced unasked, but not twice without an answer in between.
    was_replaced: bool,
    /// The latest model that was wanted, and how far it has come.
    model: Option<Model>,
    stage: Stage,
    /// How much of it has arrived from the network.
    progress: Option<Progress>,
    wants_model: bool,
    needs_tract: bool,
    task: Option<Task<G>>,
    /// What goes to the worker with that task.
    pub brief: Brief,
    id: TaskId,
    is_pausing: bool,
    is_hurried: bool,
    held: Option<Answer<G>>,
    commands: Vec<Command<G>>,
}

impl<G: Hosted> Client<G> {
    pub fn new(usual: Build) -> Self {
        Self {
            usual,
            build: usual,
            worker: Worker::Absent,
            was_replaced: false,
            model: None,
            stage: Stage::Absent,
            progress: None,
            wants_model: false,
            needs_tract: false,
            task: None,
            brief: Brief::default(),
            id: TaskId::default(),
            is_pausing: false,
            is_hurried: false,
            held: None,
            commands: Vec::new(),
        }
    }

    /// Makes `job` the one that matters, and returns what the browser must do now. Each command is given once.
    pub fn want(&mut self, Job { task, brief, model, pause }: Job<G>) -> Vec<Command<G>> {
        let has_other_errand = brief.errand != self.brief.errand;
        (self.wants_model, self.brief) = (model.is_some(), brief);
        let is_another = self.wants_model && model != self.model;
        if is_another {
            self.needs_tract = matches!(&model, Some(Model::Rated(rated)) if rated.architecture == Some(Architecture::Resnet));
            (self.model, self.stage) = (model, Stage::Absent);
        }
        if is_another || has_other_errand || task != self.task {
            (self.task, self.id, self.held, self.is_hurried) = (task, self.id.next(), None, false);
            self.is_pausing = self.task.is_some() && !pause.is_zero();
            self.commands.extend(self.is_pausing.then_some(Command::Pause(self.id, pause)));
        }
        if self.wants_model || self.task.is_some() {
            self.start_worker();
        }
        if matches!(self.worker, Worker::Idle | Worker::Busy(_)) {
            self.load_model();
            self.start_task();
        }
        mem::take(&mut self.commands)
    }

    fn start_worker(&mut self) {
        let build = if self.wants_model && self.needs_tract { Build::Tract } else { self.usual };
        if build != self.build {
            (self.build, self.was_replaced) = (build, false);
            self.drop_worker();
        }
        if self.worker == Worker::Absent {
            self.worker = Worker::Idle;
            self.commands.push(Command::StartWorker(build));
        }
    }

    fn drop_worker(&mut self) {
        self.worker = Worker::Absent;
        if matches!(self.stage, Stage::Posted | Stage::Ready) {
            self.stage = Stage::Absent;
        }
    }

    fn load_model(&mut self) {
        let Some(model) = self.model.clone().filter(|_| self.wants_model) else { return };
        self.stage = match mem::take(&mut self.stage) {
            Stage::Absent => {
                self.progress = None;
                self.commands.push(Command::FetchModel(model));
                Stage::Fetching
            }
            Stage::Fetched(bytes) => {
                self.commands.push(Command::Post(Request::LoadModel(model, bytes)));
                Stage::Posted
            }
            unchanged => unchanged,
        };
    }

    fn start_task(&mut self) {
        match self.task.as_ref().filter(|_| !self.awaits_model() && self.held.is_none()) {
            Some(task) if self.worker != Worker::Busy(self.id) => {
                self.worker = Worker::Busy(self.id);
                self.commands.push(Command::Post(Request::Start(self.id, task.clone())));
                self.commands.extend(self.is_hurried.then_some(Command::Post(Request::MoveNow)));
            }
            None if self.worker != Worker::Idle => {
                self.worker = Worker::Idle;
                self.commands.push(Command::Post(Request::Cancel));
            }
            _ => {}
        }
    }

    /// Whether news of a model is what was waited for, and not left over from an earlier choice.
    fn expects(&self, model: &Model, stage: Stage) -> bool {
        self.model.as_ref() == Some(model) && self.stage == stage
    }

    /// Takes note of a report, and returns what it holds of the wanted task.
    pub fn hear(&mut self, report: Report<G>) -> Option<News<G>> {
        match report {
            Report::WorkerFailed(cause) => self.fail(cause),
            Report::ModelFetched(model, bytes) if self.expects(&model, Stage::Fetching) => {
                self.stage = bytes.map_or_else(Stage::Failed, Stage::Fetched);
            }
            Report::Reply(Reply::Model(model, read)) if self.expects(&model, Stage::Posted) => match read {
                Ok(()) => self.stage = Stage::Ready,
                Err(Refusal::NeedsTract) => (self.needs_tract, self.stage) = (true, Stage::Absent),
                Err(Refusal::Unfit(cause)) => {
                    self.stage = Stage::Failed(cause);
                    self.commands.push(Command::ForgetModel(model));
                }
            },
            Report::Reply(Reply::Heat(id, heat)) if id == self.id => return Some(News::Heat(heat)),
            Report::Reply(Reply::Task(id, answer)) if id == self.id => match answer {
                Ok(answer) => {
                    (self.worker, self.held, self.was_replaced) = (Worker::Idle, Some(answer), false)
                }
                Err(cause) => self.worker = Worker::Failed(cause),
            },
            Report::Paused(id) if id == self.id => self.is_pausing = false,
            Report::ModelFetched(..) | Report::Reply(_) | Report::Paused(_) => {}
        }
        let answer = self.held.take_if(|_| !self.is_pausing)?;
        Some(News::Answer(self.task.take()?, answer))
    }

    pub fn advance(&mut self, model: &Model, progress: Progress) {
        if self.expects(model, Stage::Fetching) {
            self.progress = Some(progress);
        }
    }

    /// How far the wanted model has come, while it is being downloaded.
    pub fn progress(&self) -> Option<Progress> {
        self.progress.filter(|_| self.wants_model && self.stage == Stage::Fetching)
    }

    /// Whether the worker has taken `model`, or why it never will, once either is known.
    pub fn verdict(&self, model: &Model) -> Option<Result<(), String>> {
        match (&self.worker, &self.stage) {
            _ if self.model.as_ref() != Some(model) => None,
            (Worker::Failed(cause), _) | (_, Stage::Failed(cause)) => Some(Err(cause.clone())),
            (_, stage) => (*stage == Stage::Ready).then_some(Ok(())),
        }
    }

    fn fail(&mut self, cause: String) {
        // Safari can trap whenever shared memory grows, so the same build would fail again.
        if self.build == Build::Threads {
            (self.usual, self.build) = (Build::Single, Build::Single);
        }
        if mem::replace(&mut self.was_replaced, true) {
            self.worker = Worker::Failed(cause);
        } else {
            self.drop_worker();
        }
    }

    /// Gives up on a worker whose answer makes no sense.
    pub fn distrust(&mut self, cause: String) {
        self.worker = Worker::Failed(cause);
    }

    /// Asks for the move without more thought or any pause, and returns it if it was being held back.
    pub fn hurry(&mut self) -> Option<News<G>> {
        self.is_hurried = true;
        self.commands
            .extend((self.worker == Worker::Busy(self.id)).then_some(Command::Post(Request::MoveNow)));
        self.hear(Report::Paused(self.id))
    }

    /// Starts over with whatever failed.
    pub fn retry(&mut self) {
        if matches!(self.worker, Worker::Failed(_)) {
            self.drop_worker();
        }
        if matches!(self.stage, Stage::Failed(_)) {
            self.stage = Stage::Absent;
        }
    }

    /// What stands in the way of the wanted work, if anything does.
    pub fn obstacle(&self) -> Option<Message> {
        let problem = |text| Some(Tone::Problem.say(text).offering(Offer::Retry));
        match (&self.worker, &self.stage) {
            (Worker::Failed(cause), _) if self.wants_model || self.task.is_some() => {
                problem(say::engine_stopped(&cause))
            }
            (_, Stage::Failed(cause)) if self.wants_model => problem(say::network_failed(&cause)),
            _ => (self.awaits_model() || self.progress().is_some())
                .then(|| Tone::Plain.say(say::loading_network())),
        }
    }

    fn awaits_model(&self) -> bool {
        self.task.is_some() && self.wants_model && self.stage != Stage::Ready
    }
}
