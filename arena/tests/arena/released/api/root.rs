//! The items at the crate's root.

use std::{
    error::Error,
    fmt::{Debug, Display},
    io,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use reversi_arena::{
    ArenaError, Calibrated, Calibration, Entrant, EntrantError, Evolution, Limits, Match, MatchError,
    Meeting, Played, Player, PlayerError, RoundRobin, Score, Snapshot, Sprt, Standing, Standings, Tally,
    Verdict,
};
use reversi_engine::{
    players::{
        Checkpoint, Estimate, Ladder, LadderError, LevelOptions, MinimaxWeights, NetworkSettings, SpecError,
        Think, Thinking,
    },
    rules::{Colour, History, IllegalMove, Position},
    search::{EvaluationError, Evaluator},
};
use reversi_onnx::LoadError;
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn calibrated() {
    let _: fn(Calibrated) -> Ladder = |it| it.ladder;
    let _: fn(Calibrated) -> Standings = |it| it.snapshots;
    let _: fn(Calibrated) -> Score = |it| it.first_step;
    let _: fn(Calibrated) -> Standings = |it| it.standings;
}

fn calibrated_traits(it: Calibrated) -> impl AutoTraits {
    it
}

fn calibration<'a>() {
    let _: fn(Calibration<'a>) -> usize = |it| it.games;
    let _: fn(Calibration<'a>) -> u64 = |it| it.seed;
    let _: fn(Calibration<'a>) -> usize = |it| it.jobs;
    let _: fn(&'a Path, &'a [History], Thinking) -> Calibration<'a> = Calibration::<'a>::new;
    let _: fn(
        &Calibration<'a>,
        (String, &Snapshot),
        &[(String, &Snapshot)],
        &mut dyn FnMut(Think, usize, usize),
    ) -> Result<Standings, ArenaError> = Calibration::<'a>::rate;
    let _: fn(
        &Calibration<'a>,
        &[Snapshot],
        &mut dyn FnMut(Think, usize, usize),
    ) -> Result<Calibrated, ArenaError> = Calibration::<'a>::ladder;
}

fn calibration_traits<'a>(it: Calibration<'a>) -> impl AutoTraits {
    it
}

fn snapshot() {
    let _: fn(&[u8]) -> Result<Snapshot, LoadError> = Snapshot::new;
    let _: fn(&Snapshot) -> &Checkpoint = Snapshot::checkpoint;
}

fn snapshot_traits(it: Snapshot) -> impl Clone + Send + Sync + Unpin {
    it
}

fn entrant<const N: usize>() {
    let _: fn(Entrant) -> Entrant<8> = |default| default;
    let _: fn(&str) -> Result<Entrant<N>, EntrantError> = Entrant::<N>::load;
    let _: fn(&str, Arc<dyn Evaluator<Position<N>>>, NetworkSettings) -> Entrant<N> = Entrant::<N>::network;
    let _: fn(Entrant<N>, Duration) -> Entrant<N> = Entrant::<N>::with_patience;
    let _: fn(&Entrant<N>) -> &str = Entrant::<N>::name;
    let _: fn(Entrant<N>, &str) -> Entrant<N> = Entrant::<N>::named;
    let _: fn(&Entrant<N>) -> usize = Entrant::<N>::threads;
    let _: fn(&Entrant<N>) -> Option<Arc<dyn Evaluator<Position<N>>>> = Entrant::<N>::evaluator;
    let _: fn(&Entrant<N>) -> bool = Entrant::<N>::never_varies;
    let _: fn(&Entrant<N>) -> Result<Box<dyn Player<N>>, PlayerError> = Entrant::<N>::start;
}

fn entrant_level<'a, const N: usize>(
    ladder: &Ladder,
    number: usize,
    options: &LevelOptions,
    read: impl FnOnce(&str) -> io::Result<&'a [u8]>,
) -> Result<Entrant<N>, EntrantError> {
    Entrant::<N>::level(ladder, number, options, read)
}

fn entrant_traits<const N: usize>(it: Entrant<N>) -> impl Clone + Send + Sync + Unpin {
    it
}

fn entrant_error() {
    let _: fn(SpecError) -> EntrantError = EntrantError::Spec;
    let _: fn(String, io::Error) -> EntrantError = EntrantError::Read;
    let _: fn(String, LoadError) -> EntrantError = EntrantError::Model;
    let _: fn(String, String) -> EntrantError = EntrantError::Weights;
    let _: fn(usize, usize) -> EntrantError = EntrantError::NoLevel;
    let _: fn(LadderError) -> EntrantError = EntrantError::Ladder;
}

fn entrant_error_traits(
    it: EntrantError,
) -> impl Error + From<LadderError> + From<SpecError> + Send + Sync + Unpin {
    it
}

fn a_match<'a, const N: usize>() {
    let _: fn(Match<'a>) -> Match<'a, 8> = |default| default;
    let _: fn([&'a Entrant<N>; 2], &'a [History<N>], usize, u64) -> Match<'a, N> = Match::<'a, N>::new;
}

fn a_match_play<'a, const N: usize>(
    this: &Match<'a, N>,
    jobs: usize,
    watch: impl FnMut(&Played<N>, &Tally) -> ControlFlow<()>,
) -> Result<Score, MatchError> {
    Match::<'a, N>::play(this, jobs, watch)
}

fn a_match_traits<'a, const N: usize>(it: Match<'a, N>) -> impl Send + Sync + Unpin {
    it
}

fn match_error() {
    let _: fn(String, PlayerError) -> MatchError = MatchError::Player;
    let _: fn(String, String, IllegalMove) -> MatchError =
        |name, transcript, cause| MatchError::Illegal { name, transcript, cause };
}

fn match_error_traits(it: MatchError) -> impl Error + AutoTraits {
    it
}

fn match_error_for_arena_error(it: ArenaError) -> impl From<MatchError> {
    it
}

fn played<const N: usize>() {
    let _: fn(Played) -> Played<8> = |default| default;
    let _: fn(Played<N>) -> usize = |it| it.number;
    let _: fn(Played<N>) -> History<N> = |it| it.history;
    let _: fn(Played<N>) -> [Duration; 2] = |it| it.cpu;
    let _: fn(&Played<N>) -> Colour = Played::<N>::colour;
    let _: fn(&Played<N>) -> i8 = Played::<N>::margin;
}

fn played_traits<const N: usize>(it: Played<N>) -> impl Clone + Debug + AutoTraits {
    it
}

fn limits<'a>() {
    let _: fn(Option<Duration>, &'a (dyn Fn() -> bool + Sync)) -> Limits<'a> = Limits::<'a>::new;
}

fn limits_traits<'a>(it: Limits<'a>) -> impl Copy + Send + Sync + Unpin {
    it
}

fn player_error() {
    let _: fn(EvaluationError) -> PlayerError = PlayerError::Evaluation;
    let _: fn(String) -> PlayerError = PlayerError::Start;
    let _: fn(String, String) -> PlayerError =
        |command, last_words| PlayerError::Ended { command, last_words };
    let _: fn(String, Duration) -> PlayerError = |command, waited| PlayerError::Silent { command, waited };
    let _: fn(String, String) -> PlayerError = |command, reply| PlayerError::BadReply { command, reply };
    let _ = [PlayerError::GameOver];
}

fn player_error_traits(it: PlayerError) -> impl Error + From<EvaluationError> + AutoTraits {
    it
}

fn arena_error() {
    let _: fn(MatchError) -> ArenaError = ArenaError::Match;
    let _: fn(PathBuf, io::Error) -> ArenaError = ArenaError::File;
    let _: fn(PathBuf, usize, String) -> ArenaError =
        |path, line, fault| ArenaError::Ledger { path, line, fault };
    let _: fn(String) -> ArenaError = ArenaError::Twice;
    let _: fn(usize, usize) -> ArenaError = |wanted, found| ArenaError::TooFew { wanted, found };
    let _: fn(LadderError) -> ArenaError = ArenaError::Ladder;
}

fn arena_error_traits(
    it: ArenaError,
) -> impl Error + From<LadderError> + From<MatchError> + Send + Sync + Unpin {
    it
}

fn round_robin<'a, const N: usize>() {
    let _: fn(RoundRobin<'a>) -> RoundRobin<'a, 8> = |default| default;
    let _: fn(RoundRobin<'a, N>) -> usize = |it| it.pairs;
    let _: fn(RoundRobin<'a, N>) -> usize = |it| it.reach;
    let _: fn(RoundRobin<'a, N>) -> u64 = |it| it.seed;
    let _: fn(RoundRobin<'a, N>) -> usize = |it| it.jobs;
    let _: fn(&'a [Entrant<N>], &'a [History<N>]) -> RoundRobin<'a, N> = RoundRobin::<'a, N>::new;
}

fn round_robin_play<'a, const N: usize>(
    this: &RoundRobin<'a, N>,
    folder: &Path,
    watch: impl FnMut(usize, usize),
) -> Result<Standings, ArenaError> {
    RoundRobin::<'a, N>::play(this, folder, watch)
}

fn round_robin_traits<'a, const N: usize>(it: RoundRobin<'a, N>) -> impl Send + Sync + Unpin {
    it
}

fn sprt() {
    let _: fn(f64, f64) -> Option<Sprt> = Sprt::new;
    let _: fn(&Sprt, &Tally) -> Verdict = Sprt::judge;
}

fn sprt_traits(it: Sprt) -> impl Copy + Debug + AutoTraits {
    it
}

fn verdict() {
    let _ = |it: Verdict| match it {
        Verdict::Better | Verdict::NotBetter | Verdict::Undecided => {}
    };
}

fn verdict_traits(it: Verdict) -> impl Copy + Debug + Eq + Serialize + AutoTraits {
    it
}

fn meeting() {
    let _: fn(Meeting) -> [String; 2] = |it| it.players;
    let _: fn(Meeting) -> Score = |it| it.score;
}

fn meeting_traits(it: Meeting) -> impl Clone + Debug + Serialize + AutoTraits {
    it
}

fn standing() {
    let _: fn(Standing) -> String = |it| it.name;
    let _: fn(Standing) -> Estimate = |it| it.rating;
    let _: fn(Standing) -> Option<Estimate> = |it| it.lead;
    let _: fn(Standing) -> u32 = |it| it.games;
    let _: fn(Standing) -> f64 = |it| it.cpu_seconds_per_game;
}

fn standing_traits(it: Standing) -> impl Clone + Debug + Serialize + AutoTraits {
    it
}

fn standings() {
    let _: fn(Standings) -> u32 = |it| it.version;
    let _: fn(Standings) -> Vec<Standing> = |it| it.ratings;
    let _: fn(Standings) -> Vec<Meeting> = |it| it.matches;
    let _: fn(&Standings) -> String = Standings::plot;
}

fn standings_traits(it: Standings) -> impl Clone + Debug + Display + Serialize + AutoTraits {
    it
}

fn score() {
    let _: fn(Score) -> u32 = |it| it.games;
    let _: fn(Score) -> u32 = |it| it.wins;
    let _: fn(Score) -> u32 = |it| it.draws;
    let _: fn(Score) -> u32 = |it| it.losses;
    let _: fn(Score) -> f64 = |it| it.score;
    let _: fn(Score) -> [f64; 2] = |it| it.interval;
    let _: fn(Score) -> [f64; 2] = |it| it.cpu_seconds;
}

fn score_traits(it: Score) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn tally() {
    let _: fn(&Tally) -> Score = Tally::score;
}

fn tally_add<const N: usize>(this: &mut Tally, game: &Played<N>) {
    Tally::add::<N>(this, game)
}

fn tally_traits(it: Tally) -> impl Clone + Debug + Default + AutoTraits {
    it
}

fn evolution() {
    let _: fn(usize, u32, usize, u64) -> Evolution = Evolution::new;
    let _: fn(&mut Evolution) -> Result<f64, MatchError> = Evolution::step;
    let _: fn(Evolution) -> Result<MinimaxWeights, MatchError> = Evolution::champion;
}

fn evolution_traits(it: Evolution) -> impl AutoTraits {
    it
}

fn functions_and_constants<const N: usize>() {
    let _: fn(&[History<N>], &dyn Evaluator<Position<N>>) -> Result<Vec<History<N>>, EvaluationError> =
        reversi_arena::near_even::<N>;
    let _: fn(usize, u64) -> Vec<History<N>> = reversi_arena::random_openings::<N>;
    let _: fn(&MinimaxWeights) -> String = reversi_arena::write_weights;
}
