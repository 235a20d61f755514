//! The page's side of the worker: what it has been told, and what it must be told next.

use std::mem;

use reversi_engine::players::Checkpoint;

use super::message::{Message, Tone};
use crate::messages::{Answer, Reply, Request, Task, TaskId};

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Replace the worker with a new one.
    StartWorker,
    /// Download this model.
    FetchModel(Checkpoint),
    /// Send this to the worker.
    Post(Request),
}

/// What came of a [`Command`].
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// The worker did not start, or crashed, for this reason.
    WorkerFailed(String),
    /// A model's bytes, or why they did not arrive.
    ModelFetched(Checkpoint, Result<Vec<u8>, String>),
    /// The worker spoke.
    Reply(Reply),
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
enum Model {
    #[default]
    Absent,
    Fetching,
    Fetched(Vec<u8>),
    Posted,
    Ready,
    Failed(String),
}

/// Brings the worker to do the one task that is wanted, and hears no other's answer.
#[derive(Debug, Default)]
pub(super) struct Client {
    worker: Worker,
    /// The latest network that was wanted, and how far it has come.
    checkpoint: Option<Checkpoint>,
    model: Model,
    wants_model: bool,
    task: Option<Task>,
    id: TaskId,
}

impl Client {
    /// Makes `task` the one that matters. It waits for `network`, which is fetched even ahead of any task.
    pub(super) fn want(&mut self, task: Option<Task>, network: Option<&Checkpoint>) {
        self.wants_model = network.is_some();
        let is_another = self.wants_model && network != self.checkpoint.as_ref();
        if is_another {
            (self.checkpoint, self.model) = (network.cloned(), Model::Absent);
        }
        if is_another || task != self.task {
            self.task = task;
            self.id = self.id.next();
        }
    }

    /// Whether news of a model is what was waited for, and not left over from an earlier choice.
    fn expects(&self, checkpoint: &Checkpoint, stage: Model) -> bool {
        self.checkpoint.as_ref() == Some(checkpoint) && self.model == stage
    }

    /// Takes note of a report, and returns the wanted task's answer if it holds that.
    pub(super) fn hear(&mut self, report: Report) -> Option<Answer> {
        match report {
            Report::WorkerFailed(cause) => self.worker = Worker::Failed(cause),
            Report::ModelFetched(checkpoint, bytes) if self.expects(&checkpoint, Model::Fetching) => {
                self.model = bytes.map_or_else(Model::Failed, Model::Fetched);
            }
            Report::Reply(Reply::Model(checkpoint, read)) if self.expects(&checkpoint, Model::Posted) => {
                self.model = read.map_or_else(Model::Failed, |()| Model::Ready);
            }
            Report::Reply(Reply::Task(id, answer)) if id == self.id => {
                self.task = None;
                self.worker = answer.clone().map_or_else(Worker::Failed, |_| Worker::Idle);
                return answer.ok();
            }
            Report::ModelFetched(..) | Report::Reply(_) => {}
        }
        None
    }

    /// Starts over with whatever failed.
    pub(super) fn retry(&mut self) {
        let worker_failed = matches!(self.worker, Worker::Failed(_));
        if worker_failed {
            self.worker = Worker::Absent;
        }
        match self.model {
            Model::Failed(_) => self.model = Model::Absent,
            Model::Posted | Model::Ready if worker_failed => self.model = Model::Absent,
            _ => {}
        }
    }

    /// What the browser must do now. Each command is given once.
    pub(super) fn commands(&mut self) -> Vec<Command> {
        let mut commands = Vec::new();
        match self.worker {
            Worker::Failed(_) => return commands,
            Worker::Absent => {
                self.worker = Worker::Idle;
                commands.push(Command::StartWorker);
            }
            Worker::Idle | Worker::Busy(_) => {}
        }
        self.model = match (mem::take(&mut self.model), &self.checkpoint) {
            (Model::Absent, Some(checkpoint)) if self.wants_model => {
                commands.push(Command::FetchModel(checkpoint.clone()));
                Model::Fetching
            }
            (Model::Fetched(bytes), Some(checkpoint)) => {
                commands.push(Command::Post(Request::LoadModel(checkpoint.clone(), bytes)));
                Model::Posted
            }
            (unchanged, _) => unchanged,
        };
        match self.task.as_ref().filter(|_| !self.awaits_model()) {
            Some(task) if self.worker != Worker::Busy(self.id) => {
                self.worker = Worker::Busy(self.id);
                commands.push(Command::Post(Request::Start(self.id, task.clone())));
            }
            None if self.worker != Worker::Idle => {
                self.worker = Worker::Idle;
                commands.push(Command::Post(Request::Cancel));
            }
            _ => {}
        }
        commands
    }

    /// What stands in the way of the wanted work, if anything does.
    pub(super) fn obstacle(&self) -> Option<Message> {
        let problem = |text| Some(Tone::Problem { can_retry: true }.say(text));
        match (&self.worker, &self.model) {
            (Worker::Failed(cause), _) => problem(format!("The engine stopped: {cause}.")),
            (_, Model::Failed(cause)) if self.wants_model => {
                problem(format!("The network did not load: {cause}."))
            }
            _ => self.awaits_model().then(|| Tone::Plain.say("Loading the network…")),
        }
    }

    fn awaits_model(&self) -> bool {
        self.task.is_some() && self.wants_model && self.model != Model::Ready
    }
}
