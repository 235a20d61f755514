//! Go of Life in the page's words.

use std::ops::RangeInclusive;

use reversi_core::{
    board::{Colour, Margin},
    game::{Ply, Rules},
    review::{Grade, Puzzle, Puzzles},
    search::State,
};
use reversi_go::{Move, Point, Position};

use super::{
    change::Change,
    spelling::{FAIR_KOMI, LEARNED_SIZE, has},
};
use crate::any::{
    files,
    goban::{AIMING, NUMBERS, spelling::Stones},
    hosted::{Hosted, Scale, Switch, Variant, Words},
    spelling::Sheet,
    state::{grouped, signed},
};

pub(super) const TERRITORY: Switch =
    Switch { key: "territory", label: say::territory_map, is_on_by_default: false };

fn points(count: u32) -> String {
    say::points(&grouped(count as u64))
}

fn label(lead: f32, _: bool) -> (String, String) {
    (signed(lead), say::about_points(&signed(lead)))
}

fn outlook(for_black: f32, _: bool) -> String {
    let leader = if for_black > 0.0 { Colour::Black } else { Colour::White };
    match for_black.abs().round() as u32 {
        0 => say::even_game().into(),
        lead => say::points_ahead(&say::named(&leader), &points(lead)),
    }
}

fn area(position: &Position, colour: Colour) -> usize {
    position.owners().filter(|&owner| owner == Some(colour)).count()
}

/// The other side's stones that a pass might leave standing, though they seem to be lost.
pub(super) fn left_standing(position: &Position) -> Vec<Point> {
    let mut dead = position.seemingly_dead();
    dead.retain(|&point| position.stone(point) != Some(position.mover()));
    dead
}

impl Hosted for Position {
    const WORDS: Words = Words {
        prompt: say::any_point,
        greedy: say::go_greedy,
        solving: || "",
        balanced: say::go_balanced,
        editing: say::editing_stones,
        pasting: say::go_pasting,
        values: say::go_values,
        puzzles: [say::go_puzzles, say::go_puzzles_are, || ""],
        task: say::go_task,
    };

    const SCALE: Scale = Scale {
        unit: 1.0,
        steps: [2.0, 5.0, 12.0],
        knee: Some(12.0),
        cost: points,
        label,
        outlook,
        slip: |_, _| String::new(),
    };

    const VARIANTS: &[Variant] = &[
        Variant { key: "life", label: say::go_kind, values: &[("on", "Go of Life"), ("off", "Plain Go")] },
        Variant {
            key: "size",
            label: say::board,
            values: &[("7", "7×7"), ("9", "9×9"), ("13", "13×13"), ("19", "19×19")],
        },
        Variant {
            key: "komi",
            label: say::komi,
            values: &[("0", "0"), ("0.5", "0.5"), ("6.5", "6.5"), ("7.5", "7.5"), (FAIR_KOMI, FAIR_KOMI)],
        },
        Variant { key: "pie", label: say::pie_rule, values: &[("off", "Off"), ("on", "On")] },
    ];

    const SWITCHES: &[Switch] = &[AIMING, NUMBERS, TERRITORY];
    const OPENINGS: &str = "balanced.txt";
    const DEALT: RangeInclusive<usize> = 2..=4;
    const GRADES: &[Grade] = &Puzzle::<Self>::GRADES;
    const HAS_SOLVER: bool = false;
    const MAP: Option<Switch> = Some(TERRITORY);
    const PRIMER: Option<[say::Text; 2]> = Some([say::primer, say::primer_is]);
    const FILES: &[(&str, &str)] = &[("sgf", "sgf")];
    const COPIES: &[(&str, &str)] = &[("moves", "moves"), ("SGF", "sgf")];
    const TIMED: [&str; 3] = ["moves=e5,c4", "moves=f6,d4,g3,c6", "moves=d6,f4,e3,g6"];

    fn start_of(options: &str) -> Self {
        Self::linked_start(options).unwrap_or_default()
    }

    /// The komi follows the rest of the rules. Under the pie rule there is none.
    fn adjusted(options: String, key: &str) -> String {
        if key == "komi" {
            return options;
        }
        let rest: Vec<_> = options.split(',').filter(|option| !option.starts_with("komi")).collect();
        let komi = if has(&Self::start_of(&options), "pie") { ",komi=0" } else { "" };
        Self::start_of(&(rest.join(",") + komi)).options()
    }

    fn beyond_networks(&self) -> Option<&'static str> {
        (self.size() != LEARNED_SIZE).then_some(say::only_nine())
    }

    fn piece(&self, place: Move) -> Option<Colour> {
        self.stone(place.point()?)
    }

    /// The komi stays as a swap has left it.
    fn edited(&self, change: Option<(Move, Option<Colour>)>, mover: Colour) -> Option<Self> {
        let stone = |point| {
            change.filter(|(own, _)| own.point() == Some(point)).map_or(self.stone(point), |(_, stone)| stone)
        };
        let cells: Vec<_> = Point::all(self.size()).map(stone).collect();
        Self::start_of(&format!("{},komi={}", self.options(), self.komi())).with_stones(&cells, mover).ok()
    }

    /// Until the end, the count would take every stone for alive.
    fn count(&self, colour: Colour) -> Option<usize> {
        self.outcome().map(|_| area(self, colour))
    }

    fn ending(&self, _: Margin) -> String {
        let (lead, komi) = (self.score().result(), self.komi().to_string());
        let by = lead.split_once('+').map(|(_, points)| say::by_points(&points)).unwrap_or_default();
        let [mut black, mut white] =
            [Colour::Black, Colour::White].map(|colour| area(self, colour).to_string());
        match komi.strip_prefix('-') {
            Some(komi) => black += &say::plus_komi(&komi),
            None if komi != "0" => white += &say::plus_komi(&komi),
            None => {}
        }
        if lead.starts_with('W') {
            say::area_score(&by, &white, &black)
        } else {
            say::area_score(&by, &black, &white)
        }
    }

    fn narrate(ply: &Ply<Self>, _: &Self) -> String {
        let change = Change::of(&ply.before, ply.square).unwrap_or_default().in_points();
        say::go_narration(
            &say::named(&ply.before.mover()),
            &ply.before.deed(ply.square),
            &(if change.is_empty() { "" } else { say::which() }),
            &change,
        )
    }

    fn deed(&self, action: Move) -> String {
        match action.point() {
            Some(point) => {
                say::played_point(&point, &(if action.has_life() { say::with_life() } else { "" }))
            }
            None if action == Move::PASS => say::passed().into(),
            None => say::swapped().into(),
        }
    }

    fn doubt(&self, action: Move) -> Option<String> {
        let dead = (action == Move::PASS).then(|| left_standing(self).len()).filter(|&dead| dead > 0)?;
        Some(say::looks_dead(&dead))
    }

    fn preview(&self, action: Move) -> Option<String> {
        let (point, change) = (action.point()?, Change::of(self, action).filter(|_| action.has_life())?);
        Some(say::life_preview(&change.in_numbers(), &point))
    }

    fn refusal(&self, action: Move) -> String {
        self.try_move(action).err().map(|illegal| format!("{illegal}.")).unwrap_or_default()
    }

    fn warning(&self, _: &dyn Fn(&Switch) -> bool) -> Option<String> {
        if self.try_move(Move::SWAP).is_ok() {
            return Some(say::may_swap().into());
        }
        let ended = self.try_move(Move::PASS).ok()?;
        let verdict = ended.outcome()?.winner().map_or(say::with_a_draw().into(), |winner| {
            say::ahead_by(&say::named(&winner), &&ended.score().result()[2..])
        });
        Some(say::pass_ends(&verdict))
    }

    fn text(sheet: Sheet<Self>, _: &Self, format: &str) -> Result<String, String> {
        files::text(sheet, format)
    }

    fn read_puzzles(bytes: &[u8]) -> Result<Vec<(Grade, Self)>, String> {
        files::puzzles(bytes)
    }

    fn read_answers(bytes: &[u8]) -> Vec<(Self, Move, f32)> {
        let puzzles = Puzzles::<Self>::read(bytes).map(|Puzzles(puzzles)| puzzles).unwrap_or_default();
        puzzles
            .iter()
            .filter_map(|each| Some((each.game.position().clone(), *each.line.first()?, each.lead?)))
            .collect()
    }
}
