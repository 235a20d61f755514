//! The squares of a scene with their marks, and its arrows.

use reversi_chess::{Move, Position};
use reversi_core::search::State;

use super::pieces::{colour, coloured, kind_name, letters, square_name};
use crate::any::{
    page::grid::Cell,
    state::{Findings, Scene},
};

/// The plies of the best line that get an arrow.
const MOST_ARROWS: usize = 3;

/// The cell for a square, which is counted from a1. `chosen` is the one whose piece is about to move.
fn cell(scene: &Scene<Position>, letter: char, square: usize, chosen: Option<usize>) -> Cell {
    let has = |action: Option<Move>, end: usize| action.is_some_and(|action| action.squares()[end] == square);
    let is_source = scene.legal.iter().any(|action| action.squares()[0] == square);
    let is_target =
        chosen.is_some_and(|from| scene.legal.iter().any(|action| action.squares() == [from, square]));
    let kind = "KQRBNPkqrbnp".matches(letter).next().unwrap_or("none");
    let mut cell =
        Cell::new(square_name(square), colour(letter), kind, is_target || is_source && chosen.is_none());
    let words = colour(letter).map(|side| say::chess_piece(&say::piece_of(&side.name()), &kind_name(letter)));
    cell.words = [say::comma(), words.as_deref().unwrap_or(say::empty())].concat();
    let (last, is_king) = (scene.moves.last().copied(), letter == coloured('k', scene.position.mover()));
    let marks = [
        ((square + square / 8).is_multiple_of(2), "dark", ""),
        (is_source, "movable", say::can_move()),
        (chosen == Some(square), "chosen", say::chosen()),
        (is_target, "target", say::can_move_here()),
        (has(last, 0), "left", ""),
        (has(last, 1), "latest", say::latest_mark()),
        (is_king && scene.position.is_check(), "check", say::in_check()),
        (has(scene.pending, 1), "pending", ""),
    ];
    for (_, class, words) in marks.into_iter().filter(|(is_marked, ..)| *is_marked) {
        cell.mark(class, words);
    }
    if let Some((action, words)) = scene.ringed.filter(|&(action, _)| has(Some(action), 1)) {
        cell.mark("ringed", &say::pointed_from(&words, &square_name(action.squares()[0])));
    }
    let is_shown =
        |action: Move| has(Some(action), 1) && chosen.is_none_or(|from| from == action.squares()[0]);
    if let Some(label) = scene.labels.iter().find(|label| is_shown(label.square)) {
        let class = if label.weight == 100 && label.kind != "heat" { "best" } else { "valued" };
        cell.mark(class, &say::valued_from(&square_name(label.square.squares()[0]), &label.words));
        cell.label = Some((label.kind, label.text.clone(), label.weight));
    }
    cell
}

/// One for each of `squares`.
pub(super) fn cells(scene: &Scene<Position>, squares: &[usize], chosen: Option<usize>) -> Vec<Cell> {
    let letters = letters(&scene.position);
    squares.iter().map(|&square| cell(scene, letters[square], square, chosen)).collect()
}

/// Each with its class, from the least important. The best line goes on as far as it has been looked at.
pub(super) fn arrows(scene: &Scene<Position>, findings: &Findings<Position>) -> Vec<(Move, &'static str)> {
    let labelled = scene.labels.iter().filter(|label| label.kind != "heat");
    let mut arrows: Vec<_> =
        labelled.map(|label| (label.square, if label.kind == "wrong" { "wrong" } else { "other" })).collect();
    arrows.extend(scene.ringed.map(|(action, _)| (action, "pointed")));
    if scene.labels.iter().any(|label| label.weight == 100 && label.kind != "heat") {
        let line = findings.best_line(&scene.position, MOST_ARROWS);
        arrows.extend(line.into_iter().zip(["first", "reply", "later"]).rev());
    }
    arrows
}
