//! The worker's side of the messages: one task at a time, done in slices so that the next request is heard.

mod measurement;

use std::{sync::Arc, time::Duration};

use reversi_engine::{
    network::Network,
    notation::read_board,
    players::{Baseline, NetworkPlayer, NetworkSettings},
    rules::Position,
    search::{Budget, Clock},
    seeded,
};

use self::measurement::Measurement;
use crate::messages::{Answer, Opponent, Reply, Request, Task, TaskId};

/// What the network spends on a move, and how long a slow device may take over it.
const SIMULATIONS: u32 = 20_000;
const MOVE_TIME: Duration = Duration::from_secs(2);

/// How long a search may leave requests unheard.
const SLICE: Duration = Duration::from_millis(20);

/// Why a task cannot be done.
type Failure = Box<dyn std::error::Error>;

/// Answers the page's requests.
pub struct Worker {
    threads: usize,
    model: Option<Model>,
    running: Option<(TaskId, Running)>,
}

struct Model {
    network: Arc<Network>,
    player: NetworkPlayer,
    /// The seed of the game that the player's tree belongs to.
    game: Option<u32>,
}

enum Running {
    Baseline(Baseline, Position, u32),
    Search,
    Measure(Measurement),
}

impl Worker {
    /// A worker that searches on its own thread, and on `threads - 1` of rayon's.
    pub fn new(threads: usize) -> Self {
        Self { threads, model: None, running: None }
    }

    /// Takes a request, and replies if that needs no [`Worker::work`].
    pub fn receive(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::LoadModel(bytes) => return Some(Reply::Model(self.load(&bytes))),
            Request::Cancel => self.running = None,
            Request::Start(id, task) => {
                self.running = None;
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

    /// Does one slice of the task in progress, and replies if that was the last.
    pub fn work(&mut self, clock: &dyn Clock) -> Option<Reply> {
        let (id, mut running) = self.running.take()?;
        let Some(answer) = self.advance(&mut running, clock).transpose() else {
            self.running = Some((id, running));
            return None;
        };
        Some(Reply::Task(id, answer.map_err(|failure| failure.to_string())))
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), String> {
        let network = Arc::new(Network::from_onnx(bytes).map_err(|error| error.to_string())?);
        let mut settings = NetworkSettings::new(Budget::simulations(SIMULATIONS).within(MOVE_TIME));
        settings.threads = self.threads;
        let player = NetworkPlayer::new(network.clone(), settings);
        self.model = Some(Model { network, player, game: None });
        Ok(())
    }

    fn model(&mut self) -> Result<&mut Model, Failure> {
        Ok(self.model.as_mut().ok_or("no network is loaded")?)
    }

    fn start(&mut self, task: Task) -> Result<Running, Failure> {
        let Task::Move { opponent, board, seed } = task else {
            return Ok(Running::Measure(Measurement::new(self.threads)));
        };
        let position: Position = read_board(&board)?;
        if position.is_over() {
            return Err("the game is over".into());
        }
        Ok(match opponent {
            Opponent::Random => Running::Baseline(Baseline::Random, position, seed),
            Opponent::Greedy => Running::Baseline(Baseline::Greedy, position, seed),
            Opponent::Network => {
                let model = self.model()?;
                if model.game.replace(seed) != Some(seed) {
                    model.player.new_game();
                }
                model.player.begin(&position);
                Running::Search
            }
        })
    }

    fn advance(&mut self, running: &mut Running, clock: &dyn Clock) -> Result<Option<Answer>, Failure> {
        Ok(match running {
            Running::Baseline(baseline, position, seed) => {
                // Each ply has its own draws, so a game follows from its seed whatever was asked in between.
                let mut rng = seeded(u64::from(*seed) << 8 | position.empties() as u64);
                baseline.choose(position, &mut rng).map(|square| Answer::Move { square, threads: None })
            }
            Running::Search => {
                let end = clock.now() + SLICE;
                let square = self.model()?.player.think(clock, &|| clock.now() >= end)?;
                square.map(|square| Answer::Move { square, threads: Some(self.threads) })
            }
            Running::Measure(measurement) => {
                measurement.advance(&*self.model()?.network, clock)?.map(Answer::Speeds)
            }
        })
    }
}

#[cfg(test)]
mod tests;
