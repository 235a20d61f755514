//! A loaded network, and the searches that it guides.

use std::{sync::Arc, time::Duration};

use reversi_engine::{
    players::{NetworkPlayer, NetworkSettings},
    review::{Analyst, Effort},
    rules::Position,
    search::{Budget, Clock, Evaluator, NoClock, Params, Search},
};

use super::Failure;
use crate::messages::{Advice, Choice, Depth, Heat, Model, Refusal, Tuning};

/// How long a slow device may take over a level's move.
pub const MOVE_TIME: Duration = Duration::from_secs(2);

/// How much search each job gets.
struct Pace {
    /// A smaller budget stays on one thread. More would gain no time worth having, and would change how it plays.
    threads_from: u32,
    advice: u32,
    /// The simulations of each move, and the empties from which values are exact.
    quick: (u32, usize),
    /// Without one, as in `reversi review`.
    deep: Option<(u32, usize)>,
}

/// A build with tract is only given networks that are a thousand times as slow as the kernel's.
const PACE: Pace = if cfg!(feature = "tract") {
    Pace { threads_from: 32, advice: 100, quick: (2, 10), deep: Some((24, 14)) }
} else {
    Pace { threads_from: 2000, advice: 20_000, quick: (400, 12), deep: None }
};

pub(super) struct Mind {
    pub evaluator: Arc<dyn Evaluator<Position>>,
    /// Made for the settings of the first move that is asked for, and again when they change.
    seat: Option<Seat>,
    analyst: Option<(Depth, Analyst)>,
}

struct Seat {
    player: NetworkPlayer,
    /// The player's settings, and the seed of the game that its tree belongs to.
    game: (NetworkSettings, u32),
    spent: Duration,
}

fn unfit(cause: impl ToString) -> Refusal {
    Refusal::Unfit(cause.to_string())
}

#[cfg(feature = "tract")]
fn evaluator(bytes: Vec<u8>) -> Result<Arc<dyn Evaluator<Position>>, Refusal> {
    Ok(Arc::new(reversi_onnx::Tract::new(&bytes).map_err(unfit)?))
}

#[cfg(not(feature = "tract"))]
fn evaluator(bytes: Vec<u8>) -> Result<Arc<dyn Evaluator<Position>>, Refusal> {
    use reversi_engine::network::{Architecture, ModelFile, Network};

    let file = ModelFile::from_vec(bytes).map_err(unfit)?;
    file.expect_size(8).map_err(unfit)?;
    if file.architecture() != Some(Architecture::Lines) {
        return Err(Refusal::NeedsTract);
    }
    Ok(Arc::new(Network::from_file(file).map_err(unfit)?))
}

/// A level's settings, on a worker that has `threads`.
pub(super) fn rated(mut settings: NetworkSettings, threads: usize) -> NetworkSettings {
    settings.budget = settings.budget.within(MOVE_TIME);
    if settings.budget.most_simulations() >= PACE.threads_from {
        settings.threads = threads;
    }
    settings
}

/// The settings for the person's own model, on a worker that has `threads`.
pub(super) fn tuned(tuning: Tuning, threads: usize) -> NetworkSettings {
    let mut settings = NetworkSettings::new(Budget::simulations(tuning.simulations));
    settings.params.exploration = tuning.exploration;
    settings.threads = tuning.threads.clamp(1, threads);
    settings
}

impl Mind {
    pub fn load(model: &Model, bytes: Vec<u8>) -> Result<Self, Refusal> {
        if let Model::Rated(checkpoint) = model {
            checkpoint.verify(&bytes).map_err(unfit)?;
        }
        Ok(Self { evaluator: evaluator(bytes)?, seat: None, analyst: None })
    }

    pub fn begin_move(&mut self, position: &Position, settings: NetworkSettings, seed: u32) {
        // The old tree goes first, so that the two never need memory at once.
        self.seat.take_if(|seat| seat.game != (settings, seed));
        let seat = self.seat.get_or_insert_with(|| {
            let mut player = NetworkPlayer::new(self.evaluator.clone(), settings);
            player.new_game(seed.into());
            Seat { player, game: (settings, seed), spent: Duration::ZERO }
        });
        seat.player.begin(position);
        seat.spent = Duration::ZERO;
    }

    /// Thinks on until `pause`, and returns the move if it has one by then.
    pub fn think(
        &mut self,
        is_hurried: bool,
        clock: &dyn Clock,
        pause: &dyn Fn() -> bool,
    ) -> Result<Option<Choice>, Failure> {
        let (seat, started) = (self.seat.as_mut().ok_or("no move was begun")?, clock.now());
        let square = if is_hurried { seat.player.move_now() } else { seat.player.think(clock, pause) }?;
        seat.spent += clock.now().saturating_sub(started);
        let (threads, cut_short_at) = (Some(seat.game.0.threads), seat.player.cut_short_at());
        let millis = seat.spent.as_secs_f64() * 1e3;
        Ok(square.map(|square| Choice { square, threads, cut_short_at, heat: self.heat(), millis }))
    }

    pub fn heat(&self) -> Heat {
        let moves = self.seat.as_ref().map(|seat| seat.player.search().moves()).unwrap_or_default();
        let total: f32 = moves.iter().map(|each| each.visits as f32).sum();
        let visited = moves.iter().filter(|each| each.visits > 0);
        visited.map(|each| (each.action, (100.0 * each.visits as f32 / total).round() as u8)).collect()
    }

    pub fn advise(&self, position: &Position) -> Result<Advice, Failure> {
        let mut search = Search::new(*position, Params::default(), 16 * PACE.advice as usize);
        search.run(&*self.evaluator, Budget::simulations(PACE.advice), 1, &NoClock, &|| false)?;
        let best = search.best().ok_or("no move was found")?;
        let proven = search.solved().map(|margin| margin.of(position.mover()).signum().into());
        Ok(Advice {
            square: best.action,
            result: proven.or(best.value.map(|value| value.result)).unwrap_or(0.0),
        })
    }

    pub fn analyst(&mut self, depth: Depth) -> &mut Analyst {
        self.analyst.take_if(|(own, _)| *own != depth);
        let (_, analyst) = self.analyst.get_or_insert_with(|| {
            let mut effort = Effort::default();
            if let Some(pace) = if depth == Depth::Quick { Some(PACE.quick) } else { PACE.deep } {
                (effort.simulations, effort.exact_from) = pace;
            }
            (depth, Analyst::new(self.evaluator.clone(), effort))
        });
        analyst
    }
}
