//! A win by continuous fours, and which stones of the defender could spoil it.

use reversi_core::{board::Colour, sites::SiteSet};

use super::{
    super::fours::{Fours, Limits},
    Line,
};
use crate::{Rule, rules::Lines};

/// A win that has been played through, so it holds however it was found.
pub(super) struct Threat {
    attacker: Colour,
    /// Both sides' moves, from the first four to the five.
    moves: Vec<usize>,
    /// Those, and every other point at which one of the fours makes five.
    points: SiteSet,
}

/// The points at which `colour` makes five in the lines through a point, once it has a stone there.
fn fives_with(lines: &Lines, colour: Colour, site: usize) -> SiteSet {
    let mut fives = SiteSet::default();
    for (line, windows) in lines.windows_with(colour, site) {
        lines.collect(&mut fives, line, windows.points(windows.four));
    }
    fives
}

impl Threat {
    /// The shortest win that is found within `limits`, whose nodes it uses up. Neither side may have a four.
    pub fn find(lines: &Lines, attacker: Colour, limits: &mut Limits) -> Option<Self> {
        let fours = lines.points(attacker, |windows| windows.points(windows.three));
        let mut search = Fours::new(lines, attacker, *limits);
        let mut found = None;
        while search.limits.fours > 0 && search.wins(fours) {
            search.limits.fours = (search.line.len() / 2) as u32;
            found = Self::play(*lines, attacker, search.line.iter().rev().step_by(2).copied()).or(found);
        }
        limits.nodes = search.limits.nodes;
        found
    }

    /// Plays some fours, each with its one answer, if they are legal and end in a five.
    fn play(mut lines: Lines, attacker: Colour, fours: impl Iterator<Item = usize>) -> Option<Self> {
        let (defender, mut counters) = (!attacker, SiteSet::default());
        let mut threat = Self { attacker, moves: Vec::new(), points: SiteSet::default() };
        for site in fours {
            let mut fives = fives_with(&lines, attacker, site);
            counters.remove(site);
            if fives.is_empty() || !counters.is_empty() || lines.forbids(attacker, site) {
                return None;
            }
            lines.toggle(attacker, site);
            threat.points = threat.points | fives;
            threat.points.insert(site);
            let is_legal = |&site: &usize| !lines.forbids(defender, site);
            let elsewhere = || lines.points(defender, |windows| windows.empty).iter().find(is_legal);
            let answer = fives.iter().find(is_legal).or_else(elsewhere)?;
            threat.moves.extend([site, answer]);
            fives.remove(answer);
            if let Some(five) = fives.iter().next() {
                threat.moves.push(five);
                return Some(threat);
            }
            counters = fives_with(&lines, defender, answer);
            lines.toggle(defender, answer);
        }
        None
    }

    pub fn line(mut self) -> Line {
        self.moves.reverse();
        self.moves
    }

    /// The points on which a stone of the defender is in the way, or makes a four with the answers that it is forced to.
    /// A stone anywhere else can only change what renju forbids.
    pub fn zone(&self, lines: &Lines) -> SiteSet {
        let (mut loose, defender) = (*lines, !self.attacker);
        loose.rule = Rule::Freestyle;
        for &answer in self.moves[..self.moves.len() - 2].iter().skip(1).step_by(2) {
            loose.toggle(defender, answer);
        }
        self.points | loose.points(defender, |windows| windows.points(windows.three | windows.four))
    }

    /// Whether it still wins after a stone of the defender outside its zone.
    pub fn survives(&self, lines: &Lines, site: usize) -> bool {
        let mut lines = *lines;
        lines.toggle(!self.attacker, site);
        let fours = self.moves[..self.moves.len() - 1].iter().step_by(2).copied();
        Self::play(lines, self.attacker, fours).is_some()
    }
}
