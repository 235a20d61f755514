//! The loop of generations: get games, learn from the replay, measure, save.

use std::{
    path::PathBuf,
    time::{Duration, Instant, SystemTime},
};

use candle_core::Device;
use cpu_time::ProcessTime;
use rand::Rng as _;
use reversi_core::game::Playable;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::{
    open::{Opened, Plan},
    resume::Run,
    schedule,
};
use crate::{
    Census, Control, Ending, Event, Metrics, TrainError,
    error::Result,
    folder::Journal,
    for_game,
    learn::{Pace, Rates, Totals},
    selfplay::{Actor, Curriculum},
};

/// The positions on which a generation's change of policy is measured.
const PROBES: usize = 256;

/// The batches from which an optimiser's state is estimated, for weights that came without one.
const WARM_UP_BATCHES: usize = 32;

/// Makes a run's folder, with its records and its first model, and returns the path.
pub fn init_run(plan: &Plan, control: Control) -> Result<PathBuf> {
    fn begin<G: Playable>(start: &G, opened: &Opened, control: Control) -> Result<()> {
        Run::resume(start, opened, control).map(drop)
    }
    let opened = Opened::new(plan, control)?;
    opened.hardware.pool.install(|| for_game!(opened.config.model, begin(&opened, control)))?;
    Ok(opened.folder.path().into())
}

/// Starts or resumes a run, and trains until it has all its generations. Returns its folder.
pub fn train(plan: &Plan, control: Control) -> Result<(PathBuf, Ending)> {
    fn train_on<G: Playable>(start: &G, opened: &Opened, control: Control) -> Result<()> {
        Run::resume(start, opened, control)?.finish()
    }
    let opened = Opened::new(plan, control)?;
    let result = opened.hardware.pool.install(|| for_game!(opened.config.model, train_on(&opened, control)));
    Ok((opened.folder.path().into(), Ending::of(result)?))
}

/// Wall and processor time since the last reading.
struct Stopwatch(Instant, ProcessTime);

impl Stopwatch {
    fn start() -> Self {
        Self(Instant::now(), ProcessTime::now())
    }

    fn lap(&mut self) -> (f64, f64) {
        let Self(wall, cpu) = std::mem::replace(self, Self::start());
        (wall.elapsed().as_secs_f64(), cpu.elapsed().as_secs_f64())
    }
}

fn resident_bytes() -> Option<u64> {
    let (mut system, pid) = (System::new(), sysinfo::get_current_pid().ok()?);
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
    Some(system.process(pid)?.memory())
}

impl<G: Playable> Run<'_, G> {
    fn finish(&mut self) -> Result<()> {
        let (config, folder) = (&self.opened.config, &self.opened.folder);
        let mut stopwatch = Stopwatch::start();
        // Recent seconds and games, with older generations fading.
        let (mut seconds, mut games) = (0.0, 0.0);
        while self.state.origin.generation < config.run.generations {
            let (mut metrics, onnx) = self.generation()?;
            (metrics.seconds, metrics.cpu_seconds) = stopwatch.lap();
            metrics.time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
            metrics.memory_bytes = resident_bytes().unwrap_or(0);
            self.opened.lock.check()?;
            Journal(folder).append(&metrics)?;
            self.save(&onnx)?;

            (seconds, games) = (0.9 * seconds + metrics.seconds, 0.9 * games + metrics.new_games as f64);
            let games_left = schedule::games_left(config, metrics.generation, self.state.origin.games);
            let left = Duration::try_from_secs_f64(games_left as f64 * seconds / games).unwrap_or_default();
            self.control.tell(Event::Generation { metrics: &metrics, left });
        }
        Ok(())
    }

    /// Plays and learns one generation, and returns its model file.
    fn generation(&mut self) -> Result<(Metrics, Vec<u8>)> {
        let config = &self.opened.config;
        let (generation, games_before) = (self.state.origin.generation + 1, self.state.origin.games);
        let [selfplay_seed, match_seed] = self.state.rng.random();

        let started = Instant::now();
        let wanted = schedule::games_due(config, generation - 1, games_before);
        let (shard, batching) = self.gather(generation, wanted, selfplay_seed)?;
        let (new_games, selfplay_seconds) = (shard.games.len(), started.elapsed().as_secs_f64());
        self.state.games += new_games as u64;
        self.state.origin.games += new_games as u64;
        self.state.origin.generation = generation;
        Curriculum::<G>::record(&config.selfplay, games_before, &mut self.state.origin);

        let started = Instant::now();
        self.replay.add(generation, &shard, self.state.origin.games);
        // A refill only makes up for the parent's games, and is not learned from all at once.
        let share = schedule::ordinary_games(config, games_before) as f64 / wanted as f64;
        let steps = (shard.positions() as f64 * share * config.replay.reuse / config.learn.batch as f64)
            .ceil() as usize;
        let rate_factor = Pace::factor(&config.learn, self.state.origin.games, self.state.kl_factor);
        let losses = self.learn(steps, rate_factor)?.means();
        let learn_seconds = started.elapsed().as_secs_f64();

        self.state.rounding = config.learn.rounding as f32;
        let onnx = self.model.to_onnx(&self.state.origin, self.state.rounding)?;
        let actor = match Actor::load(&onnx, &self.start, &self.opened.hardware.device) {
            Ok(actor) if losses.named().all(|(_, loss)| loss.is_finite()) => actor,
            // Weights that the CPU can load are sound, so it is the device that failed.
            Err(error) if Actor::load(&onnx, &self.start, &Device::Cpu).is_ok() => return Err(error),
            _ => return Err(TrainError::Diverged(generation)),
        };
        let kl = self.hand_over(actor)?;
        self.state.kl_factor = Pace::adapt(&config.learn, self.state.kl_factor, kl);
        if self.state.origin.games >= schedule::next_snapshot(games_before) {
            self.keep_snapshot(&onnx)?;
        }

        let metrics = Metrics {
            version: Metrics::VERSION,
            generation,
            games: self.state.games,
            new_games,
            worker_games: shard.deliveries.iter().map(|(_, games)| games).sum(),
            selfplay_seconds,
            learn_seconds,
            learned_positions: steps * config.learn.batch,
            replay_positions: self.replay.len(),
            max_in_flight: batching.map(|batching| batching.in_flight),
            mean_batch: batching.map(|batching| batching.mean_batch),
            rate_factor,
            kl,
            losses,
            strength: self.measure_strength(&onnx, match_seed)?,
            census: Census::of(&shard.games, config.selfplay.resign_beyond),
            ..Metrics::default()
        };
        Ok((metrics, onnx))
    }

    fn learn(&mut self, steps: usize, factor: f64) -> Result<Totals> {
        let (keys, state) = (&self.opened.config.learn, &mut self.state);
        if state.origin.generation == 1 && state.origin.positions > 0 {
            let batches = [(); WARM_UP_BATCHES].map(|()| self.replay.draw(keys.batch, &mut state.rng));
            self.model.warm_up(&batches, keys, state.origin.positions)?;
        }
        let mut totals = Totals::default();
        for step in 0..steps {
            self.control.progress("learning", step, steps)?;
            let batch = self.replay.draw(keys.batch, &mut state.rng);
            totals += self.model.learn(&batch, Rates { keys, factor })?;
            self.replay.review(&batch);
        }
        state.origin.positions += (steps * keys.batch) as u64;
        Ok(totals)
    }

    /// Lets `actor` play from now on, and returns how far its policy is from the last one's.
    fn hand_over(&mut self, actor: Actor<G>) -> Result<f64> {
        let probes = self.replay.draw(PROBES, &mut self.state.rng);
        let probes: Vec<_> = probes.into_iter().map(|sample| sample.position).collect();
        let before = std::mem::replace(&mut self.actor, actor).predict(&probes)?;
        let after = self.actor.predict(&probes)?;
        let kl = before.iter().zip(&after).map(|(before, after)| before.divergence(after)).sum::<f32>();
        Some(f64::from(kl) / PROBES as f64)
            .filter(|kl| kl.is_finite() && after.iter().all(|each| each.value.margin.is_finite()))
            .ok_or(TrainError::Diverged(self.state.origin.generation))
    }
}
