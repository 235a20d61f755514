//! The six positions that teach the game.

use reversi_core::game::History;
use reversi_go::Position;

use crate::any::spelling::Spelt;

pub(super) struct Step {
    pub title: &'static str,
    /// Five rows from the top, with Black to move.
    rows: [&'static str; 5],
    /// The moves that have been made from there.
    moves: &'static str,
    pub task: &'static str,
    /// The moves that do it.
    pub answers: &'static [&'static str],
    /// What is said after one of them, and after any other.
    pub lesson: &'static str,
    pub help: &'static str,
}

impl Step {
    pub fn game(&self) -> History<Position> {
        let board: String = self.rows.iter().rev().copied().collect();
        Position::read_link(&format!("size=5&komi=0.5&board={board}X&moves={}", self.moves))
            .expect("a test reads each")
    }
}

pub(super) const STEPS: [Step; 6] = [
    Step {
        title: "Capture",
        rows: ["-----", "--X--", "-XOX-", "-----", "-----"],
        moves: "",
        task: "As in Go, stones live by the free points beside them. Take the white stone’s last one.",
        answers: &["c2"],
        lesson: "Captured. Stones that touch along a line share their free points, and fall together.",
        help: "Play on the free point just below the white stone.",
    },
    Step {
        title: "A Life step",
        rows: ["-----", "-----", "-XX--", "-----", "-----"],
        moves: "",
        task: "Press Life step, then put a third stone to the right of these two.",
        answers: &["d3*"],
        lesson: "Of the 8 points around it, a stone of yours needs 2 or 3 to be yours, or it dies. A free point with exactly 3 gets a stone.",
        help: "Press Life step first, so that it is lit. Then choose d3.",
    },
    Step {
        title: "Grow",
        rows: ["-----", "-----", "-XXX-", "-----", "-----"],
        moves: "",
        task: "The right shape bears more than it loses. Find a Life step that leaves you 7 stones.",
        answers: &["c2*", "c4*"],
        lesson: "Four stones for one move. But mind the rest: a step kills every lone or crowded stone of yours, all over the board.",
        help: "Make a T, with a Life step. Green marks what is born.",
    },
    Step {
        title: "Capture by Life",
        rows: ["-----", "-----", "X----", "-----", "OXX--"],
        moves: "",
        task: "White’s stones are not stepped, but newborn ones can capture them. Do that from b2.",
        answers: &["b2*"],
        lesson: "The stone that was born on a2 took White’s last free point.",
        help: "Press Life step, then choose b2.",
    },
    Step {
        title: "Dead stones",
        rows: ["--XO-", "X-XO-", "OXXO-", "--XO-", "--XO-"],
        moves: "",
        task: "Nothing is taken off at the end, so the lost stone on a3 would spoil your territory. Capture it.",
        answers: &["a2"],
        lesson: "Now the whole left side is yours. A stone inside your own territory costs you nothing.",
        help: "Its last free point is a2.",
    },
    Step {
        title: "The count",
        rows: ["--XO-", "--XO-", "---O-", "--XO-", "--XO-"],
        moves: "c3,pass",
        task: "White has passed, and nothing is left to gain. End the game.",
        answers: &["pass"],
        lesson: "Two passes end it. You have 15 points of stones and territory. White has 10, and a komi of 0.5 for going second.",
        help: "Press Pass.",
    },
];
