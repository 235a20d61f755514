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
    goban::{AIMING, NUMBERS, files},
    hosted::{Hosted, Scale, Switch, Variant, Words},
    spelling::Sheet,
};

pub(super) const THREATS: Switch =
    Switch { key: "threats", label: "Warn of the opponent’s threats", is_on_by_default: false };

/// A value is the mover's chance of winning less this, in percent, with a draw as half a win.
const EVEN: f32 = 50.0;

/// The chance for a value. Without a proof it is never certain.
fn chance(lead: f32) -> u32 {
    ((EVEN + lead).round() as u32).clamp(1, 99)
}

fn label(lead: f32, is_exact: bool) -> (String, String) {
    let (text, words) = match lead {
        _ if !is_exact => return (chance(lead).to_string(), format!("about {}% to win", chance(lead))),
        0.0 => ("=", "draws"),
        0.0.. => ("W", "wins by force"),
        _ => ("L", "loses by force"),
    };
    (text.into(), words.into())
}

fn outlook(for_black: f32, is_exact: bool) -> String {
    let leader = if for_black > 0.0 { Colour::Black } else { Colour::White };
    match (for_black.abs(), is_exact) {
        (0.0, true) => "Perfect play draws.".into(),
        (_, true) => format!("{leader} wins by force."),
        (..3.0, false) => "The game is even.".into(),
        (lead, false) => format!("{leader}’s chances are about {}%.", chance(lead)),
    }
}

fn slip(lead: f32, is_exact: bool) -> String {
    match (lead, is_exact) {
        (_, false) => "leaves no forced win that the solver can find",
        (0.0, true) => "only draws",
        _ => "loses by force",
    }
    .into()
}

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

    const SCALE: Scale = Scale {
        unit: EVEN,
        steps: [5.0, 12.0, 25.0],
        knee: None,
        cost: |points| format!("{points}% of a win"),
        label,
        outlook,
        slip,
    };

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
