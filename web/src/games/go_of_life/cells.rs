//! What is drawn on each point.

use std::cmp::Reverse;

use reversi_core::{board::Colour, game::Rules, search::State};
use reversi_go::{Move, Point, Position};

use super::{change::Change, hosted::left_standing};
use crate::any::{
    goban::board::is_star,
    page::grid::Cell,
    state::{Label, Scene},
};

/// A point of a map that leans less than this many percent is left blank, and from the second is drawn as settled.
const LEANING: [i8; 2] = [25, 70];

/// All that a board shows beyond its scene.
pub(super) struct Extras<'a> {
    /// Whether the next stone comes with a Life step.
    pub with_life: bool,
    /// The move whose effect is shown before it is made.
    pub previewed: Option<Move>,
    /// In percent for Black.
    pub map: &'a [i8],
    pub numbered_from: Option<usize>,
}

fn plain(action: Move) -> Move {
    action.point().map_or(action, |point| Move::place(point, false))
}

/// The scene with each move as the plain stone on its point. A label keeps a star for its Life step.
fn flattened(scene: &Scene<Position>, with_life: bool) -> Scene<Position> {
    let starred = |label: &Label<Move>| match label.square.has_life() {
        true => Label {
            square: plain(label.square),
            text: format!("{}*", label.text),
            words: say::with_life_value(&label.words),
            ..*label
        },
        false => label.clone(),
    };
    let mut labels: Vec<_> = scene.labels.iter().map(starred).collect();
    labels.sort_by_key(|label| Reverse(label.weight));
    Scene {
        moves: scene.moves.iter().copied().map(plain).collect(),
        legal: scene
            .legal
            .iter()
            .copied()
            .filter(|action| action.has_life() == with_life)
            .map(plain)
            .collect(),
        ringed: scene.ringed.map(|(action, words)| (plain(action), words)),
        pending: scene.pending.map(plain),
        labels,
        ..scene.clone()
    }
}

/// What the latest move did, and whose it was.
fn latest_change(position: &Position) -> Option<(Change, Colour)> {
    let game = position.game()?;
    let last = game.plies().last()?;
    Some((Change::of(&last.before, last.square)?, last.before.mover()))
}

fn gone(colour: Colour) -> &'static str {
    if colour == Colour::Black { "black-gone" } else { "white-gone" }
}

pub(super) fn cells(scene: &Scene<Position>, points: &[Point], extras: &Extras) -> Vec<Cell> {
    let (flat, position, size) = (flattened(scene, extras.with_life), &scene.position, scene.position.size());
    let preview = extras.previewed.and_then(|action| Change::of(position, action)).unwrap_or_default();
    let (latest, mover) = latest_change(position).unwrap_or((Change::default(), Colour::Black));
    let dead = if scene.pending == Some(Move::PASS) { left_standing(position) } else { Vec::new() };
    let counted = |owner| {
        [(Some(Colour::Black), 100), (Some(Colour::White), -100)]
            .iter()
            .find(|(own, _)| *own == owner)
            .map_or(0, |(_, share)| *share)
    };
    let map: Vec<i8> = if position.outcome().is_some() {
        position.owners().map(counted).collect()
    } else {
        extras.map.into()
    };

    let cell = |&point: &Point| {
        let place = Move::place(point, false);
        let mut cell = Cell::of(&flat, place);
        let share = map.get(point.row() * size + point.column()).copied().unwrap_or(0);
        let owner = Some(if share > 0 { Colour::Black } else { Colour::White })
            .filter(|&owner| share.abs() >= LEANING[0] && position.stone(point) != Some(owner));
        let marks = [
            (is_star([point.column(), point.row()], size), "star", ""),
            (owner == Some(Colour::Black), "owned for-black", say::blacks_territory()),
            (owner == Some(Colour::White), "owned for-white", say::whites_territory()),
            (owner.is_some() && share.abs() < LEANING[1], "leaning", say::perhaps()),
            (latest.born.contains(&point), "born", ""),
            (latest.killed.contains(&point), gone(mover), ""),
            (latest.captured.contains(&point) && !latest.born.contains(&point), gone(!mover), ""),
            (preview.born.contains(&point), "will-bear", say::would_be_born()),
            (preview.killed.contains(&point), "will-kill", say::would_die()),
            (preview.captured.contains(&point), "will-capture", say::would_be_captured()),
            (dead.contains(&point), "will-capture", say::seems_dead()),
        ];
        for (_, class, words) in marks.into_iter().filter(|(is_marked, ..)| *is_marked) {
            cell.mark(class, words);
        }
        cell.number(&flat, extras.numbered_from, place);
        cell
    };
    points.iter().map(cell).collect()
}
