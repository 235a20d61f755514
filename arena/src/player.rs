//! A player at the board, and the two kinds that run in this process.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use rayon::{ThreadPool, ThreadPoolBuilder};
use reversi_engine::{
    Rng,
    players::NetworkPlayer,
    rules::{History, Position, Square},
    search::EvaluationError,
    seeded,
};

/// Why a player gave no move.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// The game is over.
    #[error("was asked for a move after the end of the game")]
    GameOver,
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
}

/// Something that plays one game at a time.
pub trait Player<const N: usize>: Send {
    /// Forgets the last game. `seed` fixes its random choices in the next.
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError>;

    /// A move for whoever places next.
    fn choose(&mut self, game: &History<N>) -> Result<Square, PlayerError>;

    /// Like [`Player::choose`]. A network keeps to the limits; a player that cannot be hurried ignores them.
    fn choose_within(&mut self, game: &History<N>, _limits: Limits) -> Result<Square, PlayerError> {
        self.choose(game)
    }

    /// The processor time that all its choices have taken.
    fn cpu_time(&mut self) -> Result<Duration, PlayerError>;
}

/// A player that keeps nothing between moves but its random state.
pub(crate) struct Simple<F> {
    choose: F,
    rng: Rng,
    spent: Duration,
}

impl<F> Simple<F> {
    pub fn new<const N: usize>(choose: F) -> Self
    where
        F: Fn(&Position<N>, &mut Rng) -> Option<Square>,
    {
        Self { choose, rng: seeded(0), spent: Duration::ZERO }
    }
}

impl<const N: usize, F: Fn(&Position<N>, &mut Rng) -> Option<Square> + Send> Player<N> for Simple<F> {
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError> {
        self.rng = seeded(seed);
        Ok(())
    }

    fn choose(&mut self, game: &History<N>) -> Result<Square, PlayerError> {
        let started = ThreadTime::now();
        let square = (self.choose)(game.position(), &mut self.rng);
        self.spent += started.elapsed();
        square.ok_or(PlayerError::GameOver)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        Ok(self.spent)
    }
}

pub(crate) struct Searcher<const N: usize> {
    player: NetworkPlayer<N>,
    /// Threads of its own, if it uses several, so that their time can be told from others'.
    pool: Option<ThreadPool>,
    spent_alone: Duration,
}

impl<const N: usize> Searcher<N> {
    pub fn new(player: NetworkPlayer<N>, threads: usize) -> Result<Self, PlayerError> {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let pool = pool.transpose().map_err(|error| PlayerError::Start(error.to_string()))?;
        Ok(Self { player, pool, spent_alone: Duration::ZERO })
    }
}

impl<const N: usize> Player<N> for Searcher<N> {
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError> {
        self.player.new_game(seed);
        Ok(())
    }

    fn choose(&mut self, game: &History<N>) -> Result<Square, PlayerError> {
        self.choose_within(game, Limits::new(None, &|| false))
    }

    fn choose_within(&mut self, game: &History<N>, limits: Limits) -> Result<Square, PlayerError> {
        let started = ThreadTime::now();
        let mut think = || {
            self.player.begin_within(game.position(), limits.time);
            match self.player.think(&Instant::now(), limits.stop) {
                Ok(None) => self.player.move_now(),
                chosen => chosen,
            }
        };
        let square = match &self.pool {
            Some(pool) => pool.install(think),
            None => think(),
        };
        self.spent_alone += started.elapsed();
        square?.ok_or(PlayerError::GameOver)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        let pooled = self.pool.iter().flat_map(|pool| pool.broadcast(|_| ThreadTime::now().as_duration()));
        Ok(self.spent_alone + pooled.sum())
    }
}
