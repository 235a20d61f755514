//! The items of `players`.

use std::{
    collections::BTreeMap,
    error::Error,
    fmt::{Debug, Display},
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use reversi_engine::{
    Rng,
    network::{Architecture, ModelError},
    players::{
        Baseline, Checkpoint, Estimate, Ladder, LadderError, Level, LevelOptions, Mind, Minimax,
        MinimaxWeights, NetworkPlayer, NetworkSettings, PlayerSpec, Rating, Rollouts, SpecError, Think,
        Thinking,
    },
    rules::{History, Position, Square},
    search::{Budget, Clock, EvaluationError, Evaluator, Params, Search},
    text::VersionedError,
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn baseline() {
    let _ = [Baseline::Random, Baseline::Greedy];
}

fn baseline_choose<const N: usize>(this: Baseline, position: &Position<N>, rng: &mut Rng) -> Option<Square> {
    Baseline::choose::<N>(this, position, rng)
}

fn baseline_traits(it: Baseline) -> impl Copy + Debug + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn checkpoint() {
    let _: fn(Checkpoint) -> String = |it| it.file;
    let _: fn(Checkpoint) -> String = |it| it.sha256;
    let _: fn(Checkpoint) -> Option<Architecture> = |it| it.architecture;
    let _: fn(Checkpoint) -> String = |it| it.run;
    let _: fn(Checkpoint) -> u32 = |it| it.generation;
    let _: fn(Checkpoint) -> u64 = |it| it.games;
    let _: fn(&str, &[u8]) -> Result<Checkpoint, ModelError> = Checkpoint::new;
    let _: fn(&Checkpoint, &[u8]) -> Result<(), LadderError> = Checkpoint::verify;
}

fn checkpoint_traits(it: Checkpoint) -> impl Clone + Debug + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn estimate() {
    let _: fn(Estimate) -> f64 = |it| it.elo;
    let _: fn(Estimate) -> [f64; 2] = |it| it.interval;
    let _ = |it: Estimate| Estimate { elo: it.elo, interval: it.interval };
}

fn estimate_traits(
    it: Estimate,
) -> impl Copy + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn ladder() {
    let _: fn(Thinking, Vec<Level>, BTreeMap<String, Rating>) -> Result<Ladder, LadderError> = Ladder::new;
    let _: fn(&[u8]) -> Result<Ladder, LadderError> = Ladder::read;
    let _: fn(&Ladder) -> &Thinking = Ladder::thinking;
    let _: fn(&Ladder) -> &[Level] = Ladder::levels;
    let _: fn(&Ladder, usize) -> Option<&Level> = Ladder::level;
    let _: for<'s> fn(&'s Ladder, &str) -> Option<&'s Rating> = Ladder::yardstick;
}

fn ladder_traits(it: Ladder) -> impl Clone + Debug + PartialEq + Serialize + AutoTraits {
    it
}

fn ladder_error() {
    let _: fn(VersionedError) -> LadderError = LadderError::Format;
    let _: fn(String) -> LadderError = LadderError::Unsound;
    let _: fn(String) -> LadderError = LadderError::Checksum;
}

fn ladder_error_traits(it: LadderError) -> impl Clone + Eq + Error + From<VersionedError> + AutoTraits {
    it
}

fn level() {
    let _: fn(Level) -> String = |it| it.name;
    let _: fn(Level) -> Mind = |it| it.mind;
    let _: fn(Level) -> BTreeMap<Think, Rating> = |it| it.ratings;
    let _: fn(&str, Mind, BTreeMap<Think, Rating>) -> Level = Level::new;
    let _: fn(&Level) -> Option<&Checkpoint> = Level::checkpoint;
    let _: fn(&Level, Think) -> Option<&Rating> = Level::rating;
}

fn level_traits(it: Level) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn mind() {
    let _: fn(Baseline) -> Mind = Mind::Baseline;
    let _: fn(Checkpoint) -> Mind = Mind::Network;
    let _ = |it: Mind| match it {
        Mind::Baseline(..) | Mind::Network(..) => {}
    };
}

fn mind_traits(it: Mind) -> impl Clone + Debug + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn rating() {
    let _: fn(Rating) -> Estimate = |it| it.rating;
    let _: fn(Rating) -> Option<Estimate> = |it| it.step;
    let _: fn(Rating) -> u32 = |it| it.games;
    let _: fn(Estimate, Option<Estimate>, u32) -> Rating = Rating::new;
}

fn rating_traits(it: Rating) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn thinking() {
    let _: fn(&Thinking, Think) -> NetworkSettings = Thinking::settings;
}

fn thinking_traits(
    it: Thinking,
) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn minimax<const N: usize>() {
    let _: fn(Minimax) -> Minimax<8> = |default| default;
    let _: fn(MinimaxWeights, u32) -> Minimax<N> = Minimax::<N>::new;
    let _: fn(&Minimax<N>, &Position<N>, &mut Rng) -> Option<Square> = Minimax::<N>::choose;
}

fn minimax_traits<const N: usize>(it: Minimax<N>) -> impl Clone + Debug + AutoTraits {
    it
}

fn minimax_weights() {
    let _: fn(MinimaxWeights) -> [f32; 6] = |it| it.squares;
    let _: fn(MinimaxWeights) -> [[f32; 4]; 3] = |it| it.phases;
    let _ = |it: MinimaxWeights| MinimaxWeights { squares: it.squares, phases: it.phases };
}

fn minimax_weights_traits(it: MinimaxWeights) -> impl Copy + Debug + Default + PartialEq + AutoTraits {
    it
}

fn network_player<const N: usize>() {
    let _: fn(NetworkPlayer) -> NetworkPlayer<8> = |default| default;
    let _: fn(Arc<dyn Evaluator<Position<N>>>, NetworkSettings) -> NetworkPlayer<N> = NetworkPlayer::<N>::new;
    let _: fn(&mut NetworkPlayer<N>, u64) = NetworkPlayer::<N>::new_game;
    let _: fn(&mut NetworkPlayer<N>, &Position<N>) = NetworkPlayer::<N>::begin;
    let _: fn(&mut NetworkPlayer<N>, &Position<N>, Option<Duration>) = NetworkPlayer::<N>::begin_within;
    let _: fn(
        &mut NetworkPlayer<N>,
        &dyn Clock,
        &dyn Fn() -> bool,
    ) -> Result<Option<Square>, EvaluationError> = NetworkPlayer::<N>::think;
    let _: fn(&mut NetworkPlayer<N>) -> Result<Option<Square>, EvaluationError> =
        NetworkPlayer::<N>::move_now;
    let _: fn(&mut NetworkPlayer<N>, &Position<N>, &dyn Clock) -> Result<Option<Square>, EvaluationError> =
        NetworkPlayer::<N>::choose;
    let _: fn(&NetworkPlayer<N>) -> u32 = NetworkPlayer::<N>::simulations;
    let _: fn(&NetworkPlayer<N>) -> Option<f32> = NetworkPlayer::<N>::cut_short_at;
    let _: fn(&NetworkPlayer<N>) -> &Search<Position<N>> = NetworkPlayer::<N>::search;
}

fn network_player_traits<const N: usize>(it: NetworkPlayer<N>) -> impl Send + Sync + Unpin {
    it
}

fn network_settings() {
    let _: fn(NetworkSettings) -> Budget = |it| it.budget;
    let _: fn(NetworkSettings) -> Option<Duration> = |it| it.game_time;
    let _: fn(NetworkSettings) -> u64 = |it| it.solver_nodes;
    let _: fn(NetworkSettings) -> usize = |it| it.threads;
    let _: fn(NetworkSettings) -> f32 = |it| it.variety;
    let _: fn(NetworkSettings) -> Params = |it| it.params;
    let _: fn(Budget) -> NetworkSettings = NetworkSettings::new;
    let _: fn(&NetworkSettings) -> bool = NetworkSettings::is_reproducible;
}

fn network_settings_traits(it: NetworkSettings) -> impl Copy + Debug + PartialEq + AutoTraits {
    it
}

fn rollouts() {
    let _: fn(u64) -> Rollouts = Rollouts::new;
    let _: fn(u32) -> NetworkSettings = Rollouts::settings;
}

fn rollouts_traits(it: Rollouts) -> impl AutoTraits {
    it
}

fn rollouts_traits_of_any_size<const N: usize>(it: Rollouts) -> impl Evaluator<Position<N>> {
    it
}

fn level_options() {
    let _: fn(&LevelOptions, &Thinking) -> NetworkSettings = LevelOptions::settings;
}

fn level_options_traits(it: LevelOptions) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn player_spec() {
    let _: fn(Baseline) -> PlayerSpec = PlayerSpec::Baseline;
    let _: fn(u32, Option<String>) -> PlayerSpec = |depth, weights| PlayerSpec::Minimax { depth, weights };
    let _: fn(u32) -> PlayerSpec = PlayerSpec::Rollout;
    let _: fn(usize, LevelOptions) -> PlayerSpec = |number, options| PlayerSpec::Level { number, options };
    let _: fn(String, NetworkSettings) -> PlayerSpec = |path, settings| PlayerSpec::Model { path, settings };
    let _: fn(String) -> PlayerSpec = PlayerSpec::Gtp;
}

fn player_spec_traits(
    it: PlayerSpec,
) -> impl Clone + Debug + FromStr<Err = SpecError> + PartialEq + AutoTraits {
    it
}

fn spec_error() {
    let _: fn(String) -> SpecError = SpecError::UnknownPlayer;
    let _: fn(String, String) -> SpecError = |option, known| SpecError::UnknownOption { option, known };
    let _: fn(String, String, String) -> SpecError =
        |option, value, wanted| SpecError::BadValue { option, value, wanted };
    let _ = [SpecError::NoCommand];
}

fn spec_error_traits(it: SpecError) -> impl Clone + Eq + Error + AutoTraits {
    it
}

fn think() {
    let _ = |it: Think| match it {
        Think::Casual | Think::Club | Think::Strong | Think::Max => {}
    };
    let _: [Think; 4] = Think::ALL;
    let _: fn(Think) -> &'static str = Think::name;
}

fn think_traits(
    it: Think,
) -> impl Copy
+ Debug
+ Default
+ DeserializeOwned
+ Display
+ FromStr<Err = &'static str>
+ Ord
+ Serialize
+ AutoTraits {
    it
}

fn functions_and_constants<const N: usize>() {
    let _: fn(usize, &mut Rng) -> History<N> = reversi_engine::players::random_game::<N>;
}
