//! The page's side of the worker: what it has been told, and what it must be told next.

use std::mem;

use super::message::{Message, Tone};
use crate::messages::{Answer, Reply, Request, Task, TaskId};

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Replace the worker with a new one.
    StartWorker,
    /// Download the model.
    FetchModel,
    /// Send this to the worker.
    Post(Request),
}

/// What came of a [`Command`].
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// The worker did not start, or crashed, for this reason.
    WorkerFailed(String),
    /// The model's bytes, or why they did not arrive.
    ModelFetched(Result<Vec<u8>, String>),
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
    model: Model,
    wants_model: bool,
    task: Option<Task>,
    id: TaskId,
}

impl Client {
    /// Makes `task` the one that matters. `expect_model` fetches the model ahead of a task that needs it.
    pub(super) fn want(&mut self, task: Option<Task>, expect_model: bool) {
        self.wants_model = expect_model || task.as_ref().is_some_and(Task::needs_model);
        if task != self.task {
            self.task = task;
            self.id = self.id.next();
        }
    }

    /// Takes note of a report, and returns the wanted task's answer if it holds that.
    pub(super) fn hear(&mut self, report: Report) -> Option<Answer> {
        match report {
            Report::WorkerFailed(cause) => self.worker = Worker::Failed(cause),
            Report::ModelFetched(bytes) => self.model = bytes.map_or_else(Model::Failed, Model::Fetched),
            Report::Reply(Reply::Model(read)) => {
                self.model = read.map_or_else(Model::Failed, |()| Model::Ready)
            }
            Report::Reply(Reply::Task(id, answer)) if id == self.id => {
                self.task = None;
                self.worker = answer.clone().map_or_else(Worker::Failed, |_| Worker::Idle);
                return answer.ok();
            }
            Report::Reply(Reply::Task(..)) => {}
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
        self.model = match mem::take(&mut self.model) {
            Model::Absent if self.wants_model => {
                commands.push(Command::FetchModel);
                Model::Fetching
            }
            Model::Fetched(bytes) => {
                commands.push(Command::Post(Request::LoadModel(bytes)));
                Model::Posted
            }
            unchanged => unchanged,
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
        self.task.as_ref().is_some_and(Task::needs_model) && self.model != Model::Ready
    }
}
