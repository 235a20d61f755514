//! How fast a profile plays and learns on this machine, from random weights.

use std::time::{Duration, Instant};

use reversi_core::{game::Playable, model::Origin, search::MoverValue, seeded};
use serde::Serialize;

use crate::{
    Control, Ending, Profile, TrainError,
    config::Config,
    error::Result,
    folder::Shard,
    for_game,
    learn::{Hardware, Prediction, Rates, new_model},
    replay::Replay,
    selfplay::{Actor, play_batched},
};

/// The speed of one part of training.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Rate {
    /// `selfplay` or `learn`.
    pub task: &'static str,
    /// The device and the threads.
    pub hardware: String,
    /// Whether the network took many positions in each call.
    pub batched: bool,
    /// The mean number of positions in a call.
    pub batch: f64,
    /// The positions that the network evaluated or learned from in a second.
    pub positions_per_second: f64,
    /// The games that this is enough for.
    pub games_per_second: f64,
}

/// Times self-play without and with batches, and then learning, each for about `time`.
pub fn bench_train(profile: &Profile, time: Duration, report: &mut (dyn FnMut(Rate) + Send)) -> Result<()> {
    let config = &profile.config;
    let hardware = Hardware::new(config)?;
    hardware.pool.install(|| for_game!(config.model, measure(config, &hardware, time, report)))
}

/// The games from which the size of a game is estimated.
const SAMPLE_GAMES: usize = 64;

/// Some games by a network that knows nothing, and how many evaluations a game took.
fn sample_games<G: Playable>(config: &Config) -> Result<(Shard<G>, f64)> {
    let mut leaves = 0;
    let shrug = |batch: &[G]| {
        leaves += batch.len();
        let evenly = |moves: usize| Prediction {
            priors: vec![1.0 / moves as f32; moves],
            value: MoverValue::default(),
        };
        Ok(batch.iter().map(|position| evenly(position.moves().len())).collect())
    };
    let (games, _) = play_batched(shrug, config, None, 0, SAMPLE_GAMES, Control::default())?;
    Ok((Shard { games, deliveries: Vec::new() }, leaves as f64 / SAMPLE_GAMES as f64))
}

/// Counts positions, from the end of a first call that warms the device up.
struct Meter {
    time: Duration,
    started: Option<Instant>,
    calls: usize,
    positions: usize,
}

impl Meter {
    /// Runs `work` until its calls of [`Meter::count`] have taken `time`. Returns positions a call and a second.
    fn run(time: Duration, mut work: impl FnMut(&mut Self) -> Result<()>) -> Result<(f64, f64)> {
        let mut meter = Self { time, started: None, calls: 0, positions: 0 };
        while Ending::of(work(&mut meter))? == Ending::Finished {}
        let seconds = meter.started.map_or(0.0, |started| started.elapsed().as_secs_f64());
        Ok((meter.positions as f64 / meter.calls as f64, meter.positions as f64 / seconds))
    }

    fn count(&mut self, positions: usize) -> Result<()> {
        let Some(started) = self.started else {
            self.started = Some(Instant::now());
            return Ok(());
        };
        self.calls += 1;
        self.positions += positions;
        if started.elapsed() < self.time { Ok(()) } else { Err(TrainError::Stopped) }
    }
}

fn measure<G: Playable>(
    start: &G,
    config: &Config,
    hardware: &Hardware,
    time: Duration,
    report: &mut dyn FnMut(Rate),
) -> Result<()> {
    let mut report = |task, (batch, positions_per_second): (f64, f64), per_game: f64| {
        let (hardware, games_per_second) = (hardware.to_string(), positions_per_second / per_game);
        report(Rate { task, hardware, batched: batch > 1.0, batch, positions_per_second, games_per_second });
    };
    let mut rng = seeded(config.run.seed);
    let mut model = new_model(&config.model, start, &hardware.device, &mut rng)?;
    let actor = Actor::load(&model.to_onnx(&Origin::default(), 0.0)?, start, &hardware.device)?;
    let (shard, leaves) = sample_games::<G>(config)?;

    let batched = |in_flight: usize| {
        let mut config = config.clone();
        config.selfplay.in_flight = in_flight;
        Meter::run(time, |meter| {
            let predict =
                |batch: &[G]| actor.predict(batch).and_then(|found| meter.count(batch.len()).map(|()| found));
            play_batched(predict, &config, None, 0, 100 * in_flight, Control::default()).map(drop)
        })
    };
    let unbatched = match actor.batches() {
        true => batched(1)?,
        false => {
            let games = SAMPLE_GAMES * rayon::current_num_threads();
            let play = |meter: &mut Meter| {
                actor.play(config, 0, games, Control::default())?;
                meter.count((games as f64 * leaves) as usize)
            };
            (1.0, Meter::run(time, play)?.1)
        }
    };
    report("selfplay", unbatched, leaves);
    report("selfplay", batched(config.selfplay.in_flight)?, leaves);

    let mut replay = Replay::<G>::new(config);
    replay.add(1, &shard, 0);
    let learned = Meter::run(time, |meter| {
        model
            .learn(&replay.draw(config.learn.batch, &mut rng), Rates { keys: &config.learn, factor: 1.0 })?;
        meter.count(config.learn.batch)
    })?;
    report("learn", learned, config.replay.reuse * shard.positions() as f64 / SAMPLE_GAMES as f64);
    Ok(())
}
