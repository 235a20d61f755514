//! The state of the learning view: a game's mistakes to try again, or a puzzle.

mod mistakes;
mod puzzle;
mod single;

pub(super) use self::{mistakes::Mistakes, puzzle::Attempt};
use reversi_core::{board::Colour, game::History, review::Grade};

use super::{findings::Findings, message::Message, scene::Scene};
use crate::any::{hosted::Hosted, messages::Task};

/// A set of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The shipped ones of a grade.
    Shipped(Grade),
    /// Those from the person's own games.
    Own,
}

impl Shelf {
    /// Every set, in the order in which they are listed.
    pub fn all() -> impl Iterator<Item = Self> {
        Grade::ALL.map(Self::Shipped).into_iter().chain([Self::Own])
    }

    /// Its place in [`Shelf::all`].
    pub(super) fn index(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }

    /// What the page calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shipped(grade) => [say::easy(), say::medium(), say::hard(), say::expert()][grade as usize],
            Self::Own => say::from_your_games(),
        }
    }
}

/// What the person can do in the learning view, besides choosing a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// Take up a set at its first unsolved puzzle, from where the person left it.
    Puzzles(Shelf),
    /// Take up the mistakes of the person's latest finished game.
    LatestMistakes,
    /// Take up one side's mistakes in the line under review.
    ReviewedMistakes(Colour),
    /// Try the same again.
    Again,
    /// Point out the best move.
    Reveal,
    /// Go on to the next.
    Next,
    /// Go back to the list.
    Leave,
}

/// What is being learned.
#[derive(Clone, Debug, PartialEq)]
pub enum Lesson<G: Hosted> {
    /// A side's biggest mistakes in a game.
    Mistakes(Mistakes<G>),
    /// A position to win.
    Puzzle(Attempt<G>),
}

impl<G: Hosted> Lesson<G> {
    /// What it is, and how far the person has come.
    pub fn title(&self) -> String {
        match self {
            Self::Mistakes(mistakes) => mistakes.title(),
            Self::Puzzle(attempt) => say::puzzle_title(&attempt.shelf.name(), &(attempt.index + 1)),
        }
    }

    /// The person's colour.
    pub fn side(&self) -> Colour {
        match self {
            Self::Mistakes(mistakes) => mistakes.source.side,
            Self::Puzzle(attempt) => attempt.side(),
        }
    }

    /// Whether the person has found what was asked for.
    pub fn is_done(&self) -> bool {
        match self {
            Self::Mistakes(mistakes) => mistakes.is_done(),
            Self::Puzzle(attempt) => attempt.is_won(),
        }
    }

    pub(super) fn history(&self) -> &History<G> {
        match self {
            Self::Mistakes(mistakes) => mistakes.line.shown(),
            Self::Puzzle(attempt) => &attempt.history,
        }
    }

    pub(super) fn choose(&mut self, square: G::Move, findings: &Findings<G>) {
        match self {
            Self::Mistakes(mistakes) => mistakes.choose(square, findings),
            Self::Puzzle(attempt) => attempt.play(square),
        }
    }

    /// Takes in what the coach has found since. Returns whether that has settled a try.
    pub(super) fn catch_up(&mut self, findings: &Findings<G>) -> bool {
        match self {
            Self::Mistakes(mistakes) => mistakes.catch_up(findings),
            Self::Puzzle(_) => false,
        }
    }

    /// Whether the latest try has yet to be judged.
    pub(super) fn is_trying(&self) -> bool {
        matches!(self, Self::Mistakes(Mistakes { trying: Some(_), .. }))
    }

    pub(super) fn again(&mut self) {
        match self {
            Self::Mistakes(mistakes) => mistakes.turn_to(0),
            Self::Puzzle(attempt) => attempt.again(),
        }
    }

    pub(super) fn reveal(&mut self) {
        match self {
            Self::Mistakes(mistakes) => mistakes.is_revealed = true,
            Self::Puzzle(attempt) => attempt.reveal(),
        }
    }

    pub(super) fn task(&self, findings: &Findings<G>) -> Option<Task<G>> {
        match self {
            Self::Mistakes(mistakes) => mistakes.task(findings),
            Self::Puzzle(_) if !G::HAS_SOLVER => None,
            Self::Puzzle(attempt) => attempt.task(findings),
        }
    }

    pub(super) fn scene(&self, findings: &Findings<G>) -> Scene<G> {
        match self {
            Self::Mistakes(mistakes) => mistakes.scene(findings),
            Self::Puzzle(attempt) if !G::HAS_SOLVER => attempt.single_scene(),
            Self::Puzzle(attempt) => attempt.scene(findings),
        }
    }

    pub(super) fn message(&self, findings: &Findings<G>) -> Message {
        match self {
            Self::Mistakes(mistakes) => mistakes.message(findings),
            Self::Puzzle(attempt) if !G::HAS_SOLVER => attempt.single_message(),
            Self::Puzzle(attempt) => attempt.message(findings),
        }
    }
}
