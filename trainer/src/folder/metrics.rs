//! `metrics.jsonl`: a line for each generation, mirrored in a TensorBoard event file.

use std::collections::BTreeMap;

use reversi_arena::Score;
use serde::{Deserialize, Serialize};

use super::{Census, Folder, disk, tensorboard};
use crate::{Control, Event, TrainError, error::Result};

/// Mean losses over the positions that have each target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Losses {
    /// The policy's cross-entropy with the visits.
    pub policy: f64,
    /// The result's cross-entropy.
    pub result: f64,
    /// The margin's Huber loss, in quarters of the board.
    pub margin: f64,
    /// The cross-entropy of each square's final owner, if that is learned.
    pub ownership: Option<f64>,
    /// The cross-entropy of the opponent's reply, if that is learned.
    pub reply: Option<f64>,
}

impl Losses {
    pub(crate) fn named(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
        let always = [("policy", self.policy), ("result", self.result), ("margin", self.margin)];
        let optional = [("ownership", self.ownership), ("reply", self.reply)];
        always.into_iter().chain(optional.into_iter().filter_map(|(name, loss)| Some((name, loss?))))
    }
}

/// A match of the latest network against a yardstick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Strength {
    /// One of `evaluate.opponents`, or `earlier` for a snapshot of the same run.
    pub opponent: String,
    /// The games behind that snapshot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent_games: Option<u64>,
    /// How the latest network did.
    #[serde(flatten)]
    pub score: Score,
}

/// What one generation did and measured.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Metrics {
    /// The format of this line.
    pub version: u32,
    /// The generation, from 1.
    pub generation: u32,
    /// The run's games so far.
    pub games: u64,
    /// The games of this generation.
    pub new_games: usize,
    /// Those of them that workers played.
    pub worker_games: usize,
    /// When it ended, in seconds since 1970.
    pub time: f64,
    /// How long it took, the saving of the generation before included.
    pub seconds: f64,
    /// The processor time of those seconds.
    pub cpu_seconds: f64,
    /// The part of them that went on getting the games.
    pub selfplay_seconds: f64,
    /// The part of them that went on learning.
    pub learn_seconds: f64,
    /// The positions learned from, repeats included.
    pub learned_positions: usize,
    /// The positions in the replay.
    pub replay_positions: usize,
    /// The most games that batched self-play had in flight, if it ran.
    pub max_in_flight: Option<usize>,
    /// Its mean number of positions in a call of the network.
    pub mean_batch: Option<f64>,
    /// What the schedule and the KL-adaptive rule multiplied the learning rates by.
    pub rate_factor: f64,
    /// How far learning moved the policy: its KL divergence from the one before.
    pub kl: f64,
    /// The process's resident memory.
    pub memory_bytes: u64,
    /// The losses while learning.
    pub losses: Losses,
    /// The matches played, in the generations that play any.
    pub strength: Vec<Strength>,
    /// What its games were like, by their options other than the komi.
    #[serde(default)]
    pub census: BTreeMap<String, Census>,
}

impl Metrics {
    pub(crate) const VERSION: u32 = 1;

    /// This generation's games a second, with learning and all else included.
    pub fn games_per_second(&self) -> f64 {
        self.new_games as f64 / self.seconds.max(1e-9)
    }

    /// The same for each second of processor time.
    pub fn games_per_cpu_second(&self) -> f64 {
        self.new_games as f64 / self.cpu_seconds.max(1e-9)
    }

    fn line(&self) -> Vec<u8> {
        [serde_json::to_vec(self).expect("it is plain data"), vec![b'\n']].concat()
    }

    fn event(&self) -> Vec<u8> {
        let plain = [
            ("games", self.games as f64),
            ("learning/kl", self.kl),
            ("learning/rate_factor", self.rate_factor),
            ("learning/replay_positions", self.replay_positions as f64),
            ("speed/games_per_second", self.games_per_second()),
            ("speed/games_per_cpu_second", self.games_per_cpu_second()),
        ];
        let scalars = (plain.into_iter().map(|(tag, value)| (tag.to_owned(), value)))
            .chain(self.losses.named().map(|(name, loss)| (format!("loss/{name}"), loss)))
            .chain(self.strength.iter().map(|each| (format!("score/{}", each.opponent), each.score.score)));
        tensorboard::scalars(self.time, self.generation, scalars)
    }
}

/// The metrics of a run folder.
pub(crate) struct Journal<'a>(pub &'a Folder);

impl Journal<'_> {
    /// Each whole line. A last one without its end is still being written, or was torn by a crash.
    pub fn read(&self) -> Result<Vec<Result<Metrics>>> {
        let path = self.0.metrics();
        let bytes = if path.exists() { disk::read(&path)? } else { Vec::new() };
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let parse = |(line, number): (&[u8], usize)| {
            disk::versioned(&path, line, Metrics::VERSION).map_err(|error| match error {
                TrainError::Newer { .. } => error,
                _ => TrainError::damaged(&path, format!("line {number} is not a generation's metrics")),
            })
        };
        Ok(lines.zip(1..).filter(|(line, _)| !line.trim_ascii().is_empty()).map(parse).collect())
    }

    /// Makes the metrics end with `generation`, and starts an event file that goes on from there.
    pub fn rewind(&self, generation: u32, control: Control) -> Result<()> {
        let (path, mut kept, mut is_whole) = (self.0.metrics(), Vec::new(), true);
        for metrics in self.read()? {
            match metrics {
                Ok(metrics) => kept.extend(Some(metrics).filter(|metrics| metrics.generation <= generation)),
                Err(error @ TrainError::Damaged { .. }) => {
                    is_whole = false;
                    control.tell(Event::Warning(format!("{error}; going on without that line")));
                }
                Err(error) => return Err(error),
            }
        }
        let has_each = kept.iter().map(|metrics| metrics.generation).eq(1..=generation);
        if is_whole && !has_each && !self.0.aside(&path).exists() {
            is_whole = false;
            control.tell(Event::Warning(format!(
                "{} lacks some generations; going on without them",
                path.display()
            )));
        }
        if !is_whole {
            self.0.copy_aside(&path)?;
        }
        disk::write(&path, &kept.iter().flat_map(Metrics::line).collect::<Vec<_>>())?;

        // A TensorBoard that is running never sees a file that replaces one that it has open.
        let (number, events) = match self.0.last_events()? {
            Some(last) => (last + 1, tensorboard::restart(generation + 1)),
            None => (0, kept.iter().flat_map(Metrics::event).collect()),
        };
        disk::write(&self.0.events(number), &[tensorboard::opening(), events].concat())
    }

    pub fn append(&self, metrics: &Metrics) -> Result<()> {
        disk::append(&self.0.metrics(), &metrics.line())?;
        disk::append(&self.0.events(self.0.last_events()?.unwrap_or(0)), &metrics.event())
    }
}
