//! What the page and a worker say to each other. Both come from one build, so the format needs no version.

use std::time::Duration;

use reversi_core::{
    players::{Baseline, Checkpoint, Think, Thinking},
    review::MoveValue,
};
use serde::{Deserialize, Serialize};

use super::{
    custom::Custom,
    hosted::Hosted,
    spelling::{Board, Moves, Sheet},
};

/// How long a slow device may take over a level's move.
pub const MOVE_TIME: Duration = Duration::from_secs(2);

/// From the page to a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Request<G: Hosted> {
    /// Drop any task in progress that needs a network, and read these bytes as this model.
    LoadModel(Model, #[serde(with = "serde_bytes")] Vec<u8>),
    /// Drop any task in progress, and begin this one.
    Start(TaskId, Task<G>),
    /// End the search for a move, with the best so far.
    MoveNow,
    /// Drop any task in progress.
    Cancel,
}

/// A [`Request`] as it travels. Programs may match on every variant and field of the requests, so what is added to
/// them goes here.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Order<G: Hosted> {
    pub request: Request<G>,
    pub brief: Brief,
}

/// What there is to say of a [`Task`] besides.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    /// Who chooses a move in place of the network that is loaded.
    pub player: Option<Custom>,
    /// The milliseconds that a clock leaves for it.
    pub millis: Option<u32>,
    /// The options of the variant of a game whose file names none.
    pub variant: String,
    /// What is wanted in place of the task's own answer.
    pub errand: Option<Errand>,
}

/// Work that no [`Task`] names. It takes its game or its position from one, and what comes of it goes in an [`Aside`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    /// Find how play should go on after a game's last move.
    Continue,
    /// Find what each of a game's moves lost, at a quick look.
    Weigh,
    /// Add notes, which are JSON, to a game's text in a format.
    Annotate { format: String, plain: String, notes: String },
    /// Search a position until told to stop.
    Deepen,
    /// Solve a position: its best move, and then the others.
    Solve,
}

/// From a worker to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Reply<G: Hosted> {
    /// This network is ready, or its file is refused.
    Model(Model, Result<(), Refusal>),
    /// Where the search for a move has gone so far.
    Heat(TaskId, Heat<G::Move>),
    /// A task is done, or could not be done for this reason.
    Task(TaskId, Result<Answer<G>, String>),
}

/// A [`Reply`] as it travels.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Letter<G: Hosted> {
    pub reply: Reply<G>,
    pub aside: Option<Aside<G>>,
}

/// What goes with an [`Answer`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Aside<G: Hosted> {
    /// Where each of the games stood.
    Places(Vec<Place>),
    /// The line by which a position's mover wins by force.
    Win(Board<G>, Vec<G::Move>),
    /// Whose each cell of a position is expected to be, from 100 for Black to -100.
    Map(Board<G>, Vec<i8>),
    /// A line, and whether it is forced.
    Line(Vec<G::Move>, bool),
    /// What each move of a game lost.
    Losses(Vec<f32>),
    /// A game with its notes.
    Text(String),
    /// The values of a position so far, the best line, and the simulations or nodes behind them.
    Sounding(Board<G>, Vec<Worth<G::Move>>, Vec<G::Move>, f64),
}

/// Where a game stood, by the number that an error in it would have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Empty if only one file had games.
    pub file: String,
    pub number: usize,
    /// Whether it starts from a board that names no mover.
    pub assumes_mover: bool,
    /// Black's margin, by its moves or as its file states.
    pub lead: Option<i8>,
    /// Its notes as JSON, or nothing.
    pub notes: String,
}

/// A network's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Model {
    /// One that the ladder names.
    Rated(Checkpoint),
    /// One from the person's disk, by its name and a number that tells it from others of that name.
    Own(String, u32),
    /// The one that `reversi serve` was given, by its name.
    Served(String),
}

/// Why a worker does not take a model.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The kernel cannot run it, and this worker has nothing else.
    NeedsTract,
    /// No worker could play it, for this reason.
    Unfit(String),
}

/// Pairs a reply with its request, so that the page can drop one that comes too late.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskId(u32);

impl TaskId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// Work that a worker does in slices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Task<G: Hosted> {
    /// Choose a move.
    Move {
        /// Who chooses.
        opponent: Opponent,
        /// In which position.
        board: Board<G>,
        /// Fixes the random choices of one game.
        seed: u32,
    },
    /// Find a good move, and the mover's chances.
    Advise(Board<G>),
    /// Give every move its value.
    Appraise(Board<G>, Depth),
    /// Find the puzzles in a game's endgame. It needs no model.
    FindPuzzles(Moves<G>),
    /// Read the games in these files. It needs no model.
    Read(Vec<Upload>),
    /// Time the search on each number of threads, up to this many.
    TimeSearch(u32),
    /// Time the solver.
    TimeSolver,
}

/// How closely a position is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Depth {
    /// Enough for a first graph of a game within a second.
    Quick,
    /// As in `reversi review`.
    Deep,
    /// By the solver alone, which needs no model.
    Solved,
}

/// A file from the person, or pasted text, which has no name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    /// The file's name.
    pub name: String,
    /// Its contents.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// The result of a [`Task`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Answer<G: Hosted> {
    /// The chosen move.
    Move(Choice<G::Move>),
    /// A good move.
    Advice(Advice<G::Move>),
    /// Every move's value, the best first.
    Values(Vec<Worth<G::Move>>),
    /// The positions in which exactly one move wins, each with that move.
    Puzzles(Vec<(Board<G>, G::Move)>),
    /// The games that were read, and what was wrong with the others.
    Games(Vec<Sheet<G>>, Vec<String>),
    /// One speed for each number of threads, from 1 up.
    Speeds(Vec<Speed>),
    /// The positions that the solver visits in a second, on one thread.
    SolverSpeed(f64),
}

/// An opponent's move, and how it came to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice<M> {
    /// Where to play.
    pub square: M,
    /// How many threads searched, if the opponent searches.
    pub threads: Option<usize>,
    /// The share of its budget that it had used, if it ran out of time.
    pub cut_short_at: Option<f32>,
    /// Where the search went.
    pub heat: Heat<M>,
    /// How long it thought.
    pub millis: f64,
}

impl<M> From<M> for Choice<M> {
    fn from(square: M) -> Self {
        Self { square, threads: None, cut_short_at: None, heat: Heat::new(), millis: 0.0 }
    }
}

/// Each move's share of a search's visits, in percent.
pub type Heat<M> = Vec<(M, u8)>;

/// What a short search makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice<M> {
    /// The best move that it found.
    pub square: M,
    /// The mover's expected result, from -1 to 1.
    pub result: f32,
}

/// What a move is worth to its mover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worth<M> {
    /// The move.
    pub square: M,
    /// The lead with best play after it, on the game's scale. In Othello that is the final margin.
    pub discs: f32,
    /// Whether that is proven.
    pub exact: bool,
}

impl<M: Copy> From<&MoveValue<M>> for Worth<M> {
    fn from(value: &MoveValue<M>) -> Self {
        Self { square: value.square, discs: value.value, exact: value.exact }
    }
}

/// How fast the search runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speed {
    /// On how many threads.
    pub threads: usize,
    /// Their simulations together.
    pub sims_per_second: f64,
}

/// Who plays against the person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    /// A rule that needs no model.
    Baseline(Baseline),
    /// The network that is loaded, at one of a ladder's thinking times.
    Rated(Thinking, Think),
    /// The network that is loaded, as the person has set it.
    Tuned(Tuning),
}

/// How the person's own model searches. It is also stored, among the settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// For each move.
    pub simulations: u32,
    /// PUCT's c.
    pub exploration: f32,
    /// At most as many as the worker has.
    pub threads: usize,
}
