//! The six positions that teach the game.

use reversi_core::game::History;
use reversi_go::Position;
use say::Text;

use crate::any::spelling::Spelt;

pub(super) struct Step {
    pub title: Text,
    /// Five rows from the top, with Black to move.
    rows: [&'static str; 5],
    /// The moves that have been made from there.
    moves: &'static str,
    pub task: Text,
    /// The moves that do it.
    pub answers: &'static [&'static str],
    /// What is said after one of them, and after any other.
    pub lesson: Text,
    pub help: Text,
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
        title: say::capture,
        rows: ["-----", "--X--", "-XOX-", "-----", "-----"],
        moves: "",
        task: say::capture_task,
        answers: &["c2"],
        lesson: say::capture_lesson,
        help: say::capture_help,
    },
    Step {
        title: say::life,
        rows: ["-----", "-----", "-XX--", "-----", "-----"],
        moves: "",
        task: say::life_task,
        answers: &["d3*"],
        lesson: say::life_lesson,
        help: say::life_help,
    },
    Step {
        title: say::grow,
        rows: ["-----", "-----", "-XXX-", "-----", "-----"],
        moves: "",
        task: say::grow_task,
        answers: &["c2*", "c4*"],
        lesson: say::grow_lesson,
        help: say::grow_help,
    },
    Step {
        title: say::life_capture,
        rows: ["-----", "-----", "X----", "-----", "OXX--"],
        moves: "",
        task: say::life_capture_task,
        answers: &["b2*"],
        lesson: say::life_capture_lesson,
        help: say::life_capture_help,
    },
    Step {
        title: say::dead,
        rows: ["--XO-", "X-XO-", "OXXO-", "--XO-", "--XO-"],
        moves: "",
        task: say::dead_task,
        answers: &["a2"],
        lesson: say::dead_lesson,
        help: say::dead_help,
    },
    Step {
        title: say::count,
        rows: ["--XO-", "--XO-", "---O-", "--XO-", "--XO-"],
        moves: "c3,pass",
        task: say::count_task,
        answers: &["pass"],
        lesson: say::count_lesson,
        help: say::count_help,
    },
];
