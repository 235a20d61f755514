//! The items at the crate's root.

use std::{
    collections::BTreeMap,
    error::Error,
    fmt::{Debug, Display},
    io,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Duration,
};

use reversi_arena::{MatchError, Score};
use reversi_engine::{
    network::{ModelError, Origin},
    search::EvaluationError,
};
use reversi_trainer::{
    Build, ConfigError, Control, Ending, Event, Losses, Metrics, Plan, Profile, Rate, Strength, TrainError,
    Validation,
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn rate() {
    let _: fn(Rate) -> &'static str = |it| it.task;
    let _: fn(Rate) -> String = |it| it.hardware;
    let _: fn(Rate) -> bool = |it| it.batched;
    let _: fn(Rate) -> f64 = |it| it.batch;
    let _: fn(Rate) -> f64 = |it| it.positions_per_second;
    let _: fn(Rate) -> f64 = |it| it.games_per_second;
}

fn rate_traits(it: Rate) -> impl Clone + Debug + Serialize + AutoTraits {
    it
}

fn config_error_traits(it: ConfigError) -> impl Eq + Error + AutoTraits {
    it
}

fn config_error_for_train_error(it: TrainError) -> impl From<ConfigError> {
    it
}

fn profile() {
    let _: fn(&Profile) -> String = Profile::sha256;
}

fn profile_load(source: &str, settings: &[impl AsRef<str>]) -> Result<Profile, ConfigError> {
    Profile::load(source, settings)
}

fn profile_traits(it: Profile) -> impl Clone + Debug + Display + AutoTraits {
    it
}

fn control<'a>() {
    let _: fn(&'a AtomicBool, &'a (dyn Fn(Event<'_>) + Sync)) -> Control<'a> = Control::<'a>::new;
}

fn control_traits<'a>(it: Control<'a>) -> impl Copy + Default + Send + Sync + Unpin {
    it
}

fn ending() {
    let _ = |it: Ending| match it {
        Ending::Finished | Ending::Stopped => {}
    };
}

fn ending_traits(it: Ending) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn event<'a>() {
    let _: fn(&'a Path, u32, u32, &'a str) -> Event<'a> = |folder, generation, generations, hardware| {
        Event::Opened { folder, generation, generations, hardware }
    };
    let _: fn(&'static str, usize, usize) -> Event<'a> =
        |doing, done, total| Event::Progress { doing, done, total };
    let _: fn(&'a Metrics, Duration) -> Event<'a> = |metrics, left| Event::Generation { metrics, left };
    let _: fn(String) -> Event<'a> = Event::Note;
    let _: fn(String) -> Event<'a> = Event::Warning;
}

fn event_traits<'a>(it: Event<'a>) -> impl Debug + AutoTraits {
    it
}

fn train_error() {
    let _: fn(ConfigError) -> TrainError = TrainError::Config;
    let _: fn(&'static str, PathBuf, io::Error) -> TrainError =
        |action, path, cause| TrainError::Io { action, path, cause };
    let _: fn(PathBuf, String) -> TrainError = |path, fault| TrainError::Damaged { path, fault };
    let _: fn(PathBuf, u32) -> TrainError = |path, version| TrainError::Newer { path, version };
    let _: fn(PathBuf, String) -> TrainError = |path, reason| TrainError::Refused { path, reason };
    let _: fn(String) -> TrainError = TrainError::Hardware;
    let _: fn(u32) -> TrainError = TrainError::Diverged;
    let _: fn(String) -> TrainError = TrainError::Network;
    let _: fn(MatchError) -> TrainError = TrainError::Match;
    let _ = [TrainError::Stopped];
}

fn train_error_traits(
    it: TrainError,
) -> impl Error
+ From<ConfigError>
+ From<EvaluationError>
+ From<MatchError>
+ From<ModelError>
+ From<candle_core::Error>
+ Send
+ Sync
+ Unpin {
    it
}

fn build() {
    let _: fn(Build) -> Option<String> = |it| it.commit;
    let _: fn(Build) -> bool = |it| it.modified;
    let _: fn(Build) -> BTreeMap<String, String> = |it| it.versions;
}

fn build_traits(it: Build) -> impl Clone + Debug + Default + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn losses() {
    let _: fn(Losses) -> f64 = |it| it.policy;
    let _: fn(Losses) -> f64 = |it| it.result;
    let _: fn(Losses) -> f64 = |it| it.margin;
    let _: fn(Losses) -> Option<f64> = |it| it.ownership;
    let _: fn(Losses) -> Option<f64> = |it| it.reply;
}

fn losses_traits(
    it: Losses,
) -> impl Copy + Debug + Default + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn metrics() {
    let _: fn(Metrics) -> u32 = |it| it.version;
    let _: fn(Metrics) -> u32 = |it| it.generation;
    let _: fn(Metrics) -> u64 = |it| it.games;
    let _: fn(Metrics) -> usize = |it| it.new_games;
    let _: fn(Metrics) -> usize = |it| it.worker_games;
    let _: fn(Metrics) -> f64 = |it| it.time;
    let _: fn(Metrics) -> f64 = |it| it.seconds;
    let _: fn(Metrics) -> f64 = |it| it.cpu_seconds;
    let _: fn(Metrics) -> f64 = |it| it.selfplay_seconds;
    let _: fn(Metrics) -> f64 = |it| it.learn_seconds;
    let _: fn(Metrics) -> usize = |it| it.learned_positions;
    let _: fn(Metrics) -> usize = |it| it.replay_positions;
    let _: fn(Metrics) -> Option<usize> = |it| it.max_in_flight;
    let _: fn(Metrics) -> Option<f64> = |it| it.mean_batch;
    let _: fn(Metrics) -> f64 = |it| it.rate_factor;
    let _: fn(Metrics) -> f64 = |it| it.kl;
    let _: fn(Metrics) -> u64 = |it| it.memory_bytes;
    let _: fn(Metrics) -> Losses = |it| it.losses;
    let _: fn(Metrics) -> Vec<Strength> = |it| it.strength;
    let _: fn(&Metrics) -> f64 = Metrics::games_per_second;
    let _: fn(&Metrics) -> f64 = Metrics::games_per_cpu_second;
}

fn metrics_traits(
    it: Metrics,
) -> impl Clone + Debug + Default + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn strength() {
    let _: fn(Strength) -> String = |it| it.opponent;
    let _: fn(Strength) -> Option<u64> = |it| it.opponent_games;
    let _: fn(Strength) -> Score = |it| it.score;
}

fn strength_traits(
    it: Strength,
) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn validation() {
    let _: fn(Validation) -> u32 = |it| it.generation;
    let _: fn(Validation) -> u32 = |it| it.generations;
    let _: fn(Validation) -> u64 = |it| it.games;
    let _: fn(Validation) -> u64 = |it| it.worker_games;
    let _: fn(Validation) -> Vec<TrainError> = |it| it.faults;
}

fn validation_traits(it: Validation) -> impl Debug + Default + Send + Sync + Unpin {
    it
}

fn plan() {
    let _: fn(Plan) -> Profile = |it| it.profile;
    let _: fn(Plan) -> Build = |it| it.build;
    let _: fn(Plan) -> Option<PathBuf> = |it| it.folder;
    let _: fn(Plan) -> Option<PathBuf> = |it| it.parent;
    let _: fn(Profile, Build) -> Plan = Plan::new;
}

fn plan_traits(it: Plan) -> impl Clone + Debug + AutoTraits {
    it
}

fn functions_and_constants() {
    let _: fn(&Profile, Duration, &mut (dyn FnMut(Rate) + Send)) -> Result<(), TrainError> =
        reversi_trainer::bench_train;
    let _: fn(&Path) -> Result<Validation, TrainError> = reversi_trainer::validate_run;
    let _: fn(&Path) -> Result<Vec<PathBuf>, TrainError> = reversi_trainer::report;
    let _: fn(&Path, &Path) -> Result<Origin, TrainError> = reversi_trainer::export;
    let _: fn(&Plan, Control<'_>) -> Result<PathBuf, TrainError> = reversi_trainer::init_run;
    let _: fn(&Path) -> Result<Vec<(u64, PathBuf)>, TrainError> = reversi_trainer::snapshots;
    let _: fn(&Plan, Control<'_>) -> Result<(PathBuf, Ending), TrainError> = reversi_trainer::train;
    let _: fn(&Path, Option<&str>, &[String], Duration, Control<'_>) -> Result<Ending, TrainError> =
        reversi_trainer::work;
}
