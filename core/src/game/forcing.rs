//! Proofs by forcing lines, in a game that has no score and is too wide to solve.

use serde::Serialize;

use super::Tactics;

/// How a game ends for the mover under perfect play, as far as that is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// The mover wins against every defence.
    Win,
    /// Neither side can force a win.
    Draw,
    /// Every move loses.
    Loss,
    /// Nothing is proven.
    Unknown,
}

impl Fate {
    /// 1, 0 or -1, if it is known.
    pub fn result(self) -> Option<i8> {
        [Some(1), Some(0), Some(-1), None][self as usize]
    }
}

/// What a search of forcing lines has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// What is proven.
    pub fate: Fate,
    /// The first move of the line, or without a proof, one that is not known to lose. A finished game has none.
    pub best: Option<M>,
    /// Both sides' moves up to the win, with a stubborn defence. For a draw, only the move that holds it.
    pub line: Vec<M>,
    /// The positions that it looked at.
    pub nodes: u64,
}

/// An exact search that follows only threats, and so may prove nothing.
pub trait Forcing: Tactics {
    /// A shorter win is seen at a glance, and is no puzzle.
    const PUZZLE_PLIES: usize = 5;

    /// A puzzle is medium, and hard, from so many moves to find. One that the network overlooks counts twice.
    const PUZZLE_STEPS: [f32; 2] = [4.5, 6.5];

    /// Whether a forced win would come as a surprise. Otherwise it is no puzzle.
    fn is_contested(&self) -> bool {
        true
    }

    /// Searches until it has a proof or has nothing left to try, for at most `nodes`, and until `stop` is true.
    fn solve(&self, nodes: u64, stop: &dyn Fn() -> bool) -> Solution<Self::Move>;

    /// The line of a proven win, if a search of at most `nodes` shows that no other first move wins as simply.
    fn only_win(&self, nodes: u64) -> Option<Vec<Self::Move>>;
}
