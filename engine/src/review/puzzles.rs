//! Endgames in which exactly one move wins, and the file that keeps them.

use reversi_core::review::{Grade, prior};
use serde::{Deserialize, Serialize};

use crate::{
    notation::{read_board, write_obf},
    rules::{Position, Square},
    search::{EvaluationError, Evaluator},
    solver::{Goal, Solver},
    text::{VersionedError, read_versioned},
};

const VERSION: u32 = 1;

/// A move that the network overlooks adds as much as six more empties.
fn grade(empties: usize, prior: f32) -> Grade {
    let difficulty = empties as f32 + 6.0 * (1.0 - prior);
    Grade::ALL[[8.5, 12.0, 15.5].iter().filter(|&&step| difficulty >= step).count()]
}

/// A position whose mover has a choice, and one winning move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position.
    #[serde(rename = "board", with = "board")]
    pub position: Position,
    /// The move that wins.
    pub solution: Square,
    /// By how many discs it wins.
    pub margin: i8,
    /// The share that the network gives the solution at a glance. A small one means that it is fooled.
    pub prior: f32,
    /// How hard it is.
    pub grade: Grade,
}

impl Puzzle {
    /// The empties that a puzzle may have.
    pub const EMPTIES: std::ops::RangeInclusive<usize> = 4..=14;

    /// The solution of `position`, if it is a puzzle.
    pub fn solution_at(position: &Position, solver: &mut Solver) -> Result<Option<Square>, EvaluationError> {
        if !Self::EMPTIES.contains(&position.empties()) || position.legal().len() < 2 {
            return Ok(None);
        }
        solver.begin(position);
        solver.run(Goal::EveryResult, u64::MAX, 1, &|| false)?;
        let mut winning = solver.moves().iter().filter(|each| *each.proven.start() > 0);
        Ok(winning.next().filter(|_| winning.next().is_none()).map(|only| only.square))
    }

    /// The puzzle that `position` is, if it is one.
    pub fn at(
        position: &Position,
        solver: &mut Solver,
        evaluator: &dyn Evaluator<Position>,
    ) -> Result<Option<Self>, EvaluationError> {
        let Some(solution) = Self::solution_at(position, solver)? else { return Ok(None) };
        solver.run(Goal::Margin, u64::MAX, 1, &|| false)?;
        let prior = prior(position, solution, evaluator)?;
        let (margin, grade) = (*solver.proven().start(), grade(position.empties(), prior));
        Ok(Some(Self { position: *position, solution, margin, prior, grade }))
    }
}

/// A position as its board string.
mod board {
    use serde::{Deserializer, Serializer, de::Error};

    use super::{Deserialize, Position, read_board, write_obf};

    pub fn serialize<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write_obf(position))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        read_board(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// Why a file holds no puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// It is not a file of puzzles that this release knows.
    #[error(transparent)]
    File(#[from] VersionedError),
    /// A solution cannot be played. Puzzles count from 1.
    #[error("puzzle {0}: its solution, {1}, is not a legal move")]
    Solution(usize, Square),
}

/// The file `puzzles.json`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Puzzles {
    /// The puzzles, in the file's order.
    pub puzzles: Vec<Puzzle>,
}

impl From<Vec<Puzzle>> for Puzzles {
    fn from(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles }
    }
}

impl Puzzles {
    /// Reads the file.
    pub fn read(bytes: &[u8]) -> Result<Self, PuzzleError> {
        let file: Self = read_versioned(bytes, VERSION)?;
        match (1..).zip(&file.puzzles).find(|(_, each)| !each.position.legal().contains(each.solution)) {
            Some((number, puzzle)) => Err(PuzzleError::Solution(number, puzzle.solution)),
            None => Ok(file),
        }
    }

    /// The file's text, with a line for each puzzle.
    pub fn write(&self) -> String {
        let line = |puzzle| serde_json::to_string(puzzle).expect("a puzzle has no map");
        let lines: Vec<_> = self.puzzles.iter().map(line).collect();
        format!("{{\"version\":{VERSION},\"puzzles\":[\n{}\n]}}\n", lines.join(",\n"))
    }
}
