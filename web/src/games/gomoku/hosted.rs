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
    Switch { key: "threats", label: say::warn_of_threats, is_on_by_default: false };

impl Hosted for Position {
    const WORDS: Words = Words {
        prompt: say::any_point,
        greedy: say::gomoku_greedy,
        solving: say::gomoku_solving,
        balanced: say::gomoku_balanced,
        editing: say::editing_stones,
        pasting: say::gomoku_pasting,
        values: say::gomoku_values,
        puzzles: [say::gomoku_puzzles, say::gomoku_puzzles_are, say::gomoku_no_puzzles],
        task: say::gomoku_task,
    };

    const SCALE: Scale = CHANCES;

    const VARIANTS: &[Variant] = &[
        Variant {
            key: "size",
            label: say::board,
            values: &[("9", "9×9"), ("11", "11×11"), ("15", "15×15"), ("19", "19×19")],
        },
        Variant {
            key: "rule",
            label: say::rule,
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
        margin.winner().map_or(say::board_full(), |_| say::five_in_a_row()).into()
    }

    fn narrate(ply: &Ply<Self>, _: &Self) -> String {
        format!("{} {}.", say::named(&ply.before.mover()), ply.square)
    }

    fn refusal(&self, point: Point) -> String {
        match self.try_move(point) {
            Err(IllegalMove::Forbidden(_, shape)) => say::forbidden_move(&point, &shape),
            _ => say::taken(&point),
        }
    }

    fn warning(&self, is_on: &dyn Fn(&Switch) -> bool) -> Option<String> {
        let (points, is_five) =
            is_on(&THREATS).then(|| threats(self)).filter(|(points, _)| !points.is_empty())?;
        let names: Vec<_> = points.iter().take(4).map(Point::to_string).collect();
        let threat = if is_five { say::five() } else { say::open_four() };
        Some(say::threatens(&say::named(&!self.mover()), &threat, &names.join(say::either())))
    }

    fn text(sheet: Sheet<Self>, _: &Self, format: &str) -> Result<String, String> {
        files::text(sheet, format)
    }

    fn read_puzzles(bytes: &[u8]) -> Result<Vec<(Grade, Self)>, String> {
        files::puzzles(bytes)
    }
}
