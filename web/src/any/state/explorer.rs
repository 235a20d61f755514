//! The moves of a position as an opening: their names, their values, and how some games went from there.

use reversi_core::{
    board::{Colour, Symmetry},
    game::History,
    review::Standing,
};

use super::{
    Findings,
    likeness::{looks, own_symmetries, turned_looks},
};
use crate::any::{hosted::Hosted, messages::Worth};

/// One move, which stands for all that differ from it only by a symmetry of the position.
pub(crate) struct Branch<G: Hosted> {
    pub action: G::Move,
    pub name: Option<&'static str>,
    pub worth: Option<Worth<G::Move>>,
    /// The games that went on with it, as its mover sees them.
    pub standing: Standing,
}

/// The moves after `line` that have a value or were played in `games`, each of which comes with Black's margin.
pub(super) fn branches<'a, G: Hosted>(
    line: &History<G>,
    games: impl Iterator<Item = (&'a History<G>, Option<i8>)>,
    findings: &Findings<G>,
) -> Vec<Branch<G>> {
    let (position, mut branches) = (line.position(), Vec::<Branch<G>>::new());
    let (turns, symmetries, known) =
        (turned_looks(position), own_symmetries(position), G::opening_name(line));
    let mut count = |action: G::Move, worth, game: Option<Option<i8>>| {
        let is_twin = |other: &Branch<G>| {
            symmetries.iter().any(|&symmetry| position.turned_move(action, symmetry) == other.action)
        };
        let index = branches.iter().position(is_twin).unwrap_or(branches.len());
        if index == branches.len() {
            // The same board may have other rights or another past, and so other moves.
            let mut after = line.clone();
            let Ok(()) = after.play(action) else { return };
            let name = G::opening_name(&after).filter(|&name| Some(name) != known);
            branches.push(Branch { action, name, worth, standing: Standing::default() });
        }
        game.into_iter().for_each(|lead| branches[index].standing.count(lead));
    };
    findings.values(position).iter().for_each(|&worth| count(worth.square, Some(worth), None));
    for (game, lead) in games {
        let Some(next) = game.plies().get(line.plies().len()) else { continue };
        let seen = looks(&next.before);
        if let Some(turn) = turns.iter().position(|turn| *turn == seen) {
            let lead = lead.map(|lead| if position.mover() == Colour::Black { lead } else { -lead });
            count(next.before.turned_move(next.square, Symmetry::ALL[turn].inverse()), None, Some(lead));
        }
    }
    branches
}
