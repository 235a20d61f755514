//! Gomoku in the page's words.

use std::ops::RangeInclusive;

use reversi_core::{
    board::{Colour, Margin},
    game::{Ply, Rules},
    review::{Grade, Puzzle},
    search::State,
};
use reversi_gomoku::{IllegalMove, Point, Position};

use super::rows::threats;
use crate::any::{
    chances::CHANCES,
    files,
    goban::{AIMING, NUMBERS},
    hosted::{Hosted, Scale, Switch, Variant, Words},
    spelling::Sheet,
};

pub(super) const THREATS: Switch =
    Switch { key: "threats", label: "Warn of the opponent’s threats", is_on_by_default: false };

impl Hosted for Position {
    const WORDS: Words = Words {
        prompt: "Your move. Choose any free point.",
        greedy: "It always makes its longest row longer.",
        solving: "to find a forced win",
        balanced: "A balanced opening deals three to six stones that leave the game even. From an empty board, Black is far ahead.",
        editing: "Choose a point to put a stone on it, or to take one off.",
        pasting: "Paste moves, a link, psq or SGF. Or drop a file here.",
        values: "Numbers are the mover’s chance of winning, in percent. W, L and = are a win, a loss and a draw: ",
        puzzles: [
            "Forced wins",
            "In each puzzle, a chain of threats wins.",
            "None yet. They come from forced wins in your games.",
        ],
        task: "Keep threatening.",
    };

    const SCALE: Scale = CHANCES;

    const VARIANTS: &[Variant] = &[
        Variant {
            key: "size",
            label: "Board",
            values: &[("9", "9×9"), ("11", "11×11"), ("15", "15×15"), ("19", "19×19")],
        },
        Variant {
            key: "rule",
            label: "Rule",
            values: &[("freestyle", "Freestyle"), ("standard", "Standard"), ("renju", "Renju")],
        },
    ];

    const SWITCHES: &[Switch] = &[AIMING, NUMBERS, THREATS];
    const OPENINGS: &str = "balanced.txt";
    const DEALT: RangeInclusive<usize> = 3..=6;
    const GRADES: &[Grade] = &Puzzle::<Self>::GRADES;
    const FILES: &[(&str, &str)] = &[("pos", "pos"), ("psq", "psq"), ("sgf", "sgf")];
    const COPIES: &[(&str, &str)] = &[("moves", "pos")];
    const TIMED: [&str; 3] = ["moves=f9e5a4c9", "moves=l13m15o14j11", "moves=d9e6f5"];

    fn piece(&self, point: Point) -> Option<Colour> {
        self.stone(point)
    }

    fn edited(&self, change: Option<(Point, Option<Colour>)>, mover: Colour) -> Option<Self> {
        let stone =
            |point| change.filter(|(own, _)| *own == point).map_or(self.stone(point), |(_, stone)| stone);
        let stones = Point::all(self.size()).filter_map(|point| Some((stone(point)?, point)));
        self.variant_start().set_up(stones, mover).ok()
    }

    fn ending(&self, margin: Margin) -> String {
        margin.winner().map_or(": no point is left", |_| " with five in a row").into()
    }

    fn narrate(ply: &Ply<Self>, _: &Self) -> String {
        format!("{} {}.", ply.before.mover(), ply.square)
    }

    fn refusal(&self, point: Point) -> String {
        match self.try_move(point) {
            Err(IllegalMove::Forbidden(_, shape)) => {
                format!("{point} makes {shape}, which renju forbids Black.")
            }
            _ => format!("{point} is taken."),
        }
    }

    fn warning(&self, is_on: &dyn Fn(&Switch) -> bool) -> Option<String> {
        let (points, is_five) =
            is_on(&THREATS).then(|| threats(self)).filter(|(points, _)| !points.is_empty())?;
        let names: Vec<_> = points.iter().take(4).map(Point::to_string).collect();
        let threat = if is_five { "five" } else { "an unstoppable four" };
        Some(format!("{} threatens {threat} at {}.", !self.mover(), names.join(" or ")))
    }

    fn text(sheet: Sheet<Self>, _: &Self, format: &str) -> Result<String, String> {
        files::text(sheet, format)
    }

    fn read_puzzles(bytes: &[u8]) -> Result<Vec<(Grade, Self)>, String> {
        files::puzzles(bytes)
    }
}
