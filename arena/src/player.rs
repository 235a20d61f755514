//! A player at the board, and the two kinds that run in this process.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use cpu_time::ThreadTime;
use rayon::{ThreadPool, ThreadPoolBuilder};
use reversi_core::{
    Rng,
    game::{History, Playable},
    players::NetworkPlayer,
    search::{EvaluationError, State},
    seeded,
};

/// Why a player gave no move.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// The game is over.
    #[error("was asked for a move after the end of the game")]
    GameOver,
    /// Its program gave the game up.
    #[error("resigns")]
    Resigned,
    /// Its model failed.
    #[error(transparent)]
    Evaluation(#[from] EvaluationError),
    /// Its program or its threads could not be started.
    #[error("cannot be started: {0}")]
    Start(String),
    /// Its program ended.
    #[error("quit or crashed at `{command}`{last_words}")]
    Ended {
        /// What it was last sent.
        command: String,
        /// Its last line on standard error, after a colon, if it wrote any.
        last_words: String,
    },
    /// Its program hangs.
    #[error("gave no answer to `{command}` in {} seconds", .waited.as_secs_f32())]
    Silent {
        /// What it was last sent.
        command: String,
        /// How long it was given.
        waited: Duration,
    },
    /// Its program gave an answer that the game cannot go on from.
    #[error("answered `{command}` with {reply:?}")]
    BadReply {
        /// What it was last sent.
        command: String,
        /// What it said.
        reply: String,
    },
}

/// What may end a player's thought before its own budget does.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    time: Option<Duration>,
    stop: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Limits<'a> {
    /// The move is due after `time`, if there is one, or once `stop` returns true.
    pub fn new(time: Option<Duration>, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { time, stop }
    }

    fn none() -> Self {
        Self::new(None, &|| false)
    }

    /// The move that `player` finds within them.
    pub(crate) fn search<G: Playable>(
        self,
        player: &mut NetworkPlayer<G>,
        position: &G,
    ) -> Result<Option<G::Move>, EvaluationError> {
        player.begin_within(position, self.time);
        match player.think(&Instant::now(), self.stop) {
            Ok(None) => player.move_now(),
            chosen => chosen,
        }
    }
}

/// Something that plays one game at a time.
pub trait Player<G: Playable>: Send {
    /// Forgets the last game. `seed` fixes its random choices in the next.
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError>;

    /// A move for whoever moves next.
    fn choose(&mut self, game: &History<G>) -> Result<G::Move, PlayerError>;

    /// Like [`Player::choose`]. A search keeps to the limits; a player that cannot be hurried ignores them.
    fn choose_within(&mut self, game: &History<G>, _limits: Limits) -> Result<G::Move, PlayerError> {
        self.choose(game)
    }

    /// The processor time that all its choices have taken.
    fn cpu_time(&mut self) -> Result<Duration, PlayerError>;
}

/// Gives a move, unless the game is over.
pub(crate) type Chooser<G> =
    Arc<dyn Fn(&History<G>, &mut Rng, Limits) -> Option<<G as State>::Move> + Send + Sync>;

/// A player that keeps nothing between moves but its random state.
pub(crate) struct Simple<G: Playable> {
    choose: Chooser<G>,
    rng: Rng,
    spent: Duration,
}

impl<G: Playable> Simple<G> {
    pub fn new(choose: Chooser<G>) -> Self {
        Self { choose, rng: seeded(0), spent: Duration::ZERO }
    }
}

impl<G: Playable> Player<G> for Simple<G> {
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError> {
        self.rng = seeded(seed);
        Ok(())
    }

    fn choose(&mut self, game: &History<G>) -> Result<G::Move, PlayerError> {
        self.choose_within(game, Limits::none())
    }

    fn choose_within(&mut self, game: &History<G>, limits: Limits) -> Result<G::Move, PlayerError> {
        let started = ThreadTime::now();
        let action = (self.choose)(game, &mut self.rng, limits);
        self.spent += started.elapsed();
        action.ok_or(PlayerError::GameOver)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        Ok(self.spent)
    }
}

pub(crate) struct Searcher<G: Playable> {
    player: NetworkPlayer<G>,
    /// Threads of its own, if it uses several, so that their time can be told from others'.
    pool: Option<ThreadPool>,
    spent_alone: Duration,
}

impl<G: Playable> Searcher<G> {
    pub fn new(player: NetworkPlayer<G>, threads: usize) -> Result<Self, PlayerError> {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let pool = pool.transpose().map_err(|error| PlayerError::Start(error.to_string()))?;
        Ok(Self { player, pool, spent_alone: Duration::ZERO })
    }
}

impl<G: Playable> Player<G> for Searcher<G> {
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError> {
        self.player.new_game(seed);
        Ok(())
    }

    fn choose(&mut self, game: &History<G>) -> Result<G::Move, PlayerError> {
        self.choose_within(game, Limits::none())
    }

    fn choose_within(&mut self, game: &History<G>, limits: Limits) -> Result<G::Move, PlayerError> {
        let started = ThreadTime::now();
        let mut think = || limits.search(&mut self.player, game.position());
        let action = match &self.pool {
            Some(pool) => pool.install(think),
            None => think(),
        };
        self.spent_alone += started.elapsed();
        action?.ok_or(PlayerError::GameOver)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        let pooled = self.pool.iter().flat_map(|pool| pool.broadcast(|_| ThreadTime::now().as_duration()));
        Ok(self.spent_alone + pooled.sum())
    }
}
