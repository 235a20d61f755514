//! The worker's side of the messages: one task at a time, done in slices so that the next request is heard.

mod measurement;

use std::{sync::Arc, time::Duration};

use reversi_engine::{
    network::Network,
    notation::read_board,
    players::{Baseline, Checkpoint, NetworkPlayer, NetworkSettings},
    rules::Position,
    search::Clock,
    seeded,
};

use self::measurement::Measurement;
use crate::messages::{Answer, Opponent, Reply, Request, Task, TaskId};

/// How long a slow device may take over a move.
pub const MOVE_TIME: Duration = Duration::from_secs(2);

/// A smaller budget stays on one thread. More would gain no time worth having, and would change how it plays.
const THREADS_FROM: u32 = 2000;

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
    /// Made for the settings of the first move that is asked for, and again when they change.
    seat: Option<Seat>,
}

struct Seat {
    player: NetworkPlayer,
    /// The player's settings, and the seed of the game that its tree belongs to.
    game: (NetworkSettings, u32),
}

impl Model {
    fn player(&mut self, settings: NetworkSettings, seed: u32) -> &mut NetworkPlayer {
        // The old tree goes first, so that the two never need memory at once.
        self.seat.take_if(|seat| seat.game != (settings, seed));
        let seat = self.seat.get_or_insert_with(|| {
            let mut player = NetworkPlayer::new(self.network.clone(), settings);
            player.new_game(seed.into());
            Seat { player, game: (settings, seed) }
        });
        &mut seat.player
    }
}

enum Running {
    Baseline(Baseline, Position, u32),
    Search(NetworkSettings, u32),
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
            Request::LoadModel(checkpoint, bytes) => {
                let loaded = self.load(&checkpoint, &bytes).map_err(|failure| failure.to_string());
                return Some(Reply::Model(checkpoint, loaded));
            }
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

    fn load(&mut self, checkpoint: &Checkpoint, bytes: &[u8]) -> Result<(), Failure> {
        self.running.take_if(|(_, running)| !matches!(running, Running::Baseline(..)));
        self.model = None;
        checkpoint.verify(bytes)?;
        self.model = Some(Model { network: Arc::new(Network::from_onnx(bytes)?), seat: None });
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
            Opponent::Baseline(baseline) => Running::Baseline(baseline, position, seed),
            Opponent::Network(thinking, think) => {
                let mut settings = thinking.settings(think);
                settings.budget = settings.budget.within(MOVE_TIME);
                if settings.budget.most_simulations() >= THREADS_FROM {
                    settings.threads = self.threads;
                }
                self.model()?.player(settings, seed).begin(&position);
                Running::Search(settings, seed)
            }
        })
    }

    fn advance(&mut self, running: &mut Running, clock: &dyn Clock) -> Result<Option<Answer>, Failure> {
        Ok(match running {
            Running::Baseline(baseline, position, seed) => {
                // Each ply has its own draws, so a game follows from its seed whatever was asked in between.
                let mut rng = seeded(u64::from(*seed) << 8 | position.empties() as u64);
                let square = baseline.choose(position, &mut rng);
                square.map(|square| Answer::Move { square, threads: None, cut_short_at: None })
            }
            Running::Search(settings, seed) => {
                let (player, end) = (self.model()?.player(*settings, *seed), clock.now() + SLICE);
                let square = player.think(clock, &|| clock.now() >= end)?;
                let (threads, cut_short_at) = (Some(settings.threads), player.cut_short_at());
                square.map(|square| Answer::Move { square, threads, cut_short_at })
            }
            Running::Measure(measurement) => {
                measurement.advance(&*self.model()?.network, clock)?.map(Answer::Speeds)
            }
        })
    }
}

#[cfg(test)]
mod tests;
