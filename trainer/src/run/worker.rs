//! An independent worker: it plays the run's latest model, and leaves whole shards in the inbox.

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    path::Path,
    process,
    time::{Duration, Instant, SystemTime},
};

use reversi_core::game::Playable;

use super::schedule::games_due;
use crate::{
    Control, Ending, Event,
    config::Config,
    error::Result,
    folder::{Folder, Manifest, Shard, host},
    for_game,
    learn::Hardware,
    selfplay::Actor,
};

/// Workers rest while the inbox holds this many generations, which would only go stale.
const GENERATIONS_AHEAD: usize = 2;

/// Plays games for the run in `path` until it is finished, after waiting up to `wait` for it to be made.
///
/// `settings` are `KEY=VALUE`s for this worker alone, such as its threads or its device.
pub fn work(
    path: &Path,
    name: Option<&str>,
    settings: &[String],
    wait: Duration,
    control: Control,
) -> Result<Ending> {
    let name = name.map_or_else(|| format!("{}-{}", host(), process::id()), String::from);
    let safe = |symbol: char| if symbol.is_ascii_alphanumeric() || symbol == '-' { symbol } else { '_' };
    let worker = Worker {
        folder: Folder::new(path),
        name: name.chars().take(80).map(safe).collect(),
        settings,
        control,
    };
    let begin = || {
        let started = Instant::now();
        while !(worker.folder.manifest().exists() && worker.folder.model().exists())
            && started.elapsed() < wait
        {
            control.pause()?;
        }
        let config = worker.config()?;
        let hardware = Hardware::new(&config)?;
        control.tell(Event::Note(format!(
            "worker {} plays for {} ({hardware})",
            worker.name,
            path.display()
        )));
        hardware.pool.install(|| for_game!(config.model, deliver(&worker, &hardware)))
    };
    Ending::of(begin())
}

struct Worker<'a> {
    folder: Folder,
    name: String,
    settings: &'a [String],
    control: Control<'a>,
}

impl Worker<'_> {
    /// The run's config as it is now, since a trainer may be restarted with another.
    fn config(&self) -> Result<Config> {
        Ok(Manifest::read(&self.folder)?.config(&self.folder)?.with(self.settings)?)
    }

    /// Changes whenever the trainer starts or writes a model.
    fn stamp(&self) -> [Option<SystemTime>; 2] {
        [self.folder.manifest(), self.folder.model()].map(|path| fs::metadata(path).ok()?.modified().ok())
    }
}

fn deliver<G: Playable>(start: &G, worker: &Worker, hardware: &Hardware) -> Result<()> {
    let Worker { folder, name, control, .. } = worker;
    loop {
        let stamp = worker.stamp();
        let (config, (onnx, origin)) = (worker.config()?, folder.read_model()?);
        if origin.generation >= config.run.generations {
            return Ok(());
        }
        let actor = Actor::load(&onnx, start, &hardware.device)?;
        let (keys, due) = (&config.selfplay, games_due(&config, origin.generation, origin.games));
        let games = keys.shard_games.min(due);
        // Where file times are coarse a new model can go unseen, so it is also read again after a while.
        let read = Instant::now();
        while worker.stamp() == stamp && read.elapsed() < Duration::from_secs(10) {
            if folder.deliveries()?.len() * games >= GENERATIONS_AHEAD * due {
                control.progress("waiting for the trainer", 0, 1)?;
                control.pause()?;
                continue;
            }
            // Not from the run's seed: a worker that is started again must not repeat its games.
            let seed = RandomState::new().hash_one((name, SystemTime::now()));
            let (played, batching) = actor.play(&config, seed, games, *control)?;
            let shard = Shard { games: played, deliveries: Vec::new() };
            shard.write(&folder.delivery(&format!("{:06}-{name}-{seed:016x}", origin.generation)))?;
            let batch = batching.map(|batching| format!(", with a mean batch of {:.1}", batching.mean_batch));
            let (generation, batch) = (origin.generation, batch.unwrap_or_default());
            control.tell(Event::Note(format!("delivered {games} games by generation {generation}{batch}")));
        }
    }
}
