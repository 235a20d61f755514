//! Positions in which one move wins by force or stands out, and the file that keeps them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Forcing, History, Rules},
    search::{EvaluationError, Evaluator, State},
    stored::{OtherGame, VersionedError, read_versioned},
};

const VERSION: u32 = 1;

/// The nodes within which a win must be proven, and its rivals fail.
const NODES: u64 = 300_000;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// A short line, or a natural move.
    Easy,
    /// It takes some counting.
    Medium,
    /// A long line, or a move that looks wrong.
    Hard,
    /// Both.
    Expert,
}

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// The share that a network gives a move at a glance, to a hundredth.
pub fn prior<G: State>(
    position: &G,
    action: G::Move,
    network: &dyn Evaluator<G>,
) -> Result<f32, EvaluationError> {
    let mut priors = vec![0.0; position.moves().len()];
    network.evaluate(position, &mut priors)?;
    let prior = position.moves().zip(priors).find(|&(each, _)| each == action);
    Ok(prior.map_or(0.0, |(_, prior)| (prior * 100.0).round() / 100.0))
}

/// A position whose mover has a [forced win with one first move](Forcing::only_win), or one move that stands out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle<G: Rules> {
    /// The game that leads to it, from the start of a variant.
    pub game: History<G>,
    /// The solution, and both sides' moves from there to the win.
    pub line: Vec<G::Move>,
    /// Where nothing is forced: the margin by which the solution beats every other move. The line then has only that.
    pub lead: Option<f32>,
    /// The share that the network gives the solution at a glance. A small one means that it is fooled.
    pub prior: f32,
    /// How hard it is.
    pub grade: Grade,
}

impl<G: Rules> Puzzle<G> {
    /// The grades that these puzzles have.
    pub const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
}

impl<G: Forcing> Puzzle<G> {
    /// The puzzle that the end of `game` is, if it is one.
    pub fn after(
        game: &History<G>,
        network: &Arc<dyn Evaluator<G>>,
    ) -> Result<Option<Self>, EvaluationError> {
        let position = game.position();
        let win = position.is_contested().then(|| position.only_win(NODES)).flatten();
        let Some(line) = win.filter(|line| line.len() >= G::PUZZLE_PLIES) else {
            return Ok(None);
        };
        let prior = prior(&position.for_search(false), line[0], &**network)?;
        let difficulty = line.len().div_ceil(2) as f32 + 1.0 - prior;
        let grade = Self::GRADES[G::PUZZLE_STEPS.iter().filter(|&&step| difficulty >= step).count()];
        Ok(Some(Self { game: game.clone(), line, lead: None, prior, grade }))
    }
}

/// A puzzle as the file has it.
#[derive(Serialize, Deserialize)]
struct Stored {
    options: String,
    moves: Vec<String>,
    solution: String,
    line: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lead: Option<f32>,
    prior: f32,
    grade: Grade,
}

impl Stored {
    fn of<G: Rules>(puzzle: &Puzzle<G>) -> Self {
        let line: Vec<_> = puzzle.line.iter().map(ToString::to_string).collect();
        Self {
            options: puzzle.game.start().options(),
            moves: puzzle.game.plies().iter().map(|ply| ply.square.to_string()).collect(),
            solution: line.first().cloned().unwrap_or_default(),
            line,
            lead: puzzle.lead,
            prior: puzzle.prior,
            grade: puzzle.grade,
        }
    }

    fn puzzle<G: Rules>(&self) -> Result<Puzzle<G>, String> {
        let play = |game: &mut History<G>, name: &String| {
            let action = game.position().read_move(name);
            let action = action.ok_or_else(|| format!("{} is not a move", crate::notation::quoted(name)))?;
            game.play(action).map(|()| action).map_err(|error| error.to_string())
        };
        let mut game = History::new(G::start_with(&self.options).map_err(|error| error.to_string())?);
        self.moves.iter().try_for_each(|name| play(&mut game, name).map(drop))?;
        let mut end = History::new(game.position().clone());
        let line = self.line.iter().map(|name| play(&mut end, name)).collect::<Result<_, _>>()?;
        let winner = end.position().outcome().and_then(|margin| margin.winner());
        let is_convincing = self.lead.is_some() || winner == Some(game.position().mover());
        if self.line.first() != Some(&self.solution) || !is_convincing {
            return Err("its line does not lead from its solution to a win".into());
        }
        Ok(Puzzle { game, line, lead: self.lead, prior: self.prior, grade: self.grade })
    }
}

/// Why a file holds no puzzles of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// It is not a file of puzzles that this release knows.
    #[error(transparent)]
    File(#[from] VersionedError),
    /// It has another game's.
    #[error(transparent)]
    Game(#[from] OtherGame),
    /// One of them cannot be played. They count from 1.
    #[error("puzzle {0}: {1}")]
    Puzzle(usize, String),
}

/// A game's `puzzles.json`.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzles<G: Rules>(pub Vec<Puzzle<G>>);

impl<G: Rules> Puzzles<G> {
    /// Reads the file.
    pub fn read(bytes: &[u8]) -> Result<Self, PuzzleError> {
        #[derive(Deserialize)]
        struct Named {
            game: Option<String>,
        }
        #[derive(Deserialize)]
        struct File {
            puzzles: Vec<Stored>,
        }
        OtherGame::check(read_versioned::<Named>(bytes, VERSION)?.game.as_deref(), G::NAME)?;
        let stored = read_versioned::<File>(bytes, VERSION)?.puzzles;
        let read =
            |(number, each): (_, Stored)| each.puzzle().map_err(|cause| PuzzleError::Puzzle(number, cause));
        (1..).zip(stored).map(read).collect::<Result<_, _>>().map(Self)
    }

    /// The file's text, with a line for each puzzle.
    pub fn write(&self) -> String {
        let line = |puzzle| serde_json::to_string(&Stored::of(puzzle)).expect("a puzzle has no map");
        let lines: Vec<_> = self.0.iter().map(line).collect();
        format!(
            "{{\"version\":{VERSION},\"game\":\"{}\",\"puzzles\":[\n{}\n]}}\n",
            G::NAME,
            lines.join(",\n")
        )
    }
}
