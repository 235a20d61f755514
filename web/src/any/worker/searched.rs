//! What a worker asks of a game.

use std::{sync::Arc, time::Duration};

use reversi_core::{
    Rng,
    game::{History, Notation},
    search::{Clock, Evaluator},
};

use crate::any::{
    custom::Custom,
    hosted::Hosted,
    messages::{Advice, Place, Upload, Worth},
    spelling::Sheet,
};

/// Why a task cannot be done.
pub type Failure = Box<dyn std::error::Error>;

/// Each game of a file with what its record adds to its place, or what is wrong with it.
pub type Games<'a, G> = Box<dyn Iterator<Item = Result<(Sheet<G>, Place), String>> + 'a>;

/// A game that a worker can play.
pub trait Searched: Hosted + Notation {
    /// What solves its puzzles, with no network.
    type Solver: Solver<Self>;

    /// The simulations behind a hint, and behind each move of a first look at a game.
    const GLANCES: [u32; 2];

    /// What its models leave of the page's memory for the opponent's tree. A search that fills it thins it.
    const TREE_BYTES: usize;

    /// The games in one of `uploads`, or `None` if it only goes with the others. `variant` is for those that name none.
    fn games_in<'a>(upload: &'a Upload, uploads: &[Upload], variant: &str) -> Option<Games<'a, Self>>;

    /// The positions in which the binary's `bench` times the search too.
    fn timed_positions(network: &dyn Evaluator<Self>, is_fast: bool) -> Result<Vec<Self>, Failure>;

    /// The move of the game's [own player](Hosted::OWN_PLAYER).
    fn own_move(&self, _player: &Custom, _rng: &mut Rng) -> Option<Self::Move> {
        None
    }
}

/// The moves that are solved, once the best is among them, and the nodes so far.
pub type Solved<M> = (Vec<Worth<M>>, u64);

/// A game's exact search.
pub trait Solver<G: Hosted>: Default + Send + Sync + Unpin {
    /// The value of every move of a puzzle's position, or of the best alone; the best first.
    fn values(&mut self, position: &G) -> Result<Vec<Worth<G::Move>>, Failure>;

    /// The best move, if it is quick to prove.
    fn advise(&mut self, position: &G) -> Result<Option<Advice<G::Move>>, Failure>;

    /// The puzzles in a game, each with its solution.
    fn puzzles(&mut self, game: &History<G>) -> Result<Vec<(G, G::Move)>, Failure>;

    /// Turns to a position that is to be solved whole, within the game's [reach](Hosted::REACH).
    fn begin(&mut self, _position: &G, _network: Arc<dyn Evaluator<G>>) {}

    /// Works on that until `pause`.
    fn advance(&mut self, _threads: usize, _pause: &dyn Fn() -> bool) -> Result<Solved<G::Move>, Failure> {
        Err(NO_SOLVER.into())
    }

    /// Works on the problem of this number for at most `time`, and returns its nodes a second.
    fn speed(
        number: u64,
        network: &Arc<dyn Evaluator<G>>,
        time: Duration,
        clock: &dyn Clock,
    ) -> Result<f64, Failure>;
}

/// For a game that [has none](Hosted::HAS_SOLVER).
impl<G: Hosted> Solver<G> for () {
    fn values(&mut self, _: &G) -> Result<Vec<Worth<G::Move>>, Failure> {
        Err(NO_SOLVER.into())
    }

    fn advise(&mut self, _: &G) -> Result<Option<Advice<G::Move>>, Failure> {
        Ok(None)
    }

    fn puzzles(&mut self, _: &History<G>) -> Result<Vec<(G, G::Move)>, Failure> {
        Ok(Vec::new())
    }

    fn speed(_: u64, _: &Arc<dyn Evaluator<G>>, _: Duration, _: &dyn Clock) -> Result<f64, Failure> {
        Err(NO_SOLVER.into())
    }
}

const NO_SOLVER: &str = "this game has no solver";
