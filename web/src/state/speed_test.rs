//! The state of `bench/`.

use reversi_engine::players::{Checkpoint, Ladder, Level};

use super::{
    client::{Client, Command, Report},
    message::{Message, Tone},
};
use crate::messages::{Answer, Speed, Task};

/// One measurement of this device, from asking for it to having it.
#[derive(Debug)]
pub struct SpeedTest {
    network: Option<Checkpoint>,
    client: Client,
    speeds: Vec<Speed>,
}

impl SpeedTest {
    /// A test of the strongest network on `ladder`.
    pub fn new(ladder: &Ladder) -> Self {
        let network = ladder.levels().iter().rev().find_map(Level::checkpoint).cloned();
        Self { network, client: Client::default(), speeds: Vec::new() }
    }

    /// Takes note of what the browser did.
    pub fn hear(&mut self, report: Report) {
        if let Some(Answer::Speeds(speeds)) = self.client.hear(report) {
            self.speeds = speeds;
        }
    }

    /// Measures anew, and starts over with whatever failed.
    pub fn retry(&mut self) {
        self.speeds.clear();
        self.client.retry();
    }

    /// What the browser must do now.
    pub fn commands(&mut self) -> Vec<Command> {
        self.client.want(self.speeds.is_empty().then_some(Task::Measure), self.network.as_ref());
        self.client.commands()
    }

    /// One speed for each number of threads, and none until all are known.
    pub fn speeds(&self) -> &[Speed] {
        &self.speeds
    }

    /// How the test is going.
    pub fn message(&self) -> Message {
        let progress = if self.speeds.is_empty() { "Measuring. Keep this tab in front…" } else { "Done." };
        self.client.obstacle().unwrap_or_else(|| Tone::Plain.say(progress))
    }
}
