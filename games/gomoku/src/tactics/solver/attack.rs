//! The search for one side's win. The attacker may be kept to threats, but the defender is never kept from an answer
//! unless that is proven to lose.

use std::collections::HashMap;

use reversi_core::{board::Colour, sites::SiteSet};

use super::{super::fours::Limits, Allowance, Node, Spent, threat::Threat};
use crate::{Position, Rule};

/// The depth at which the attacker tries every move, so that a failure is a proof too.
pub(super) const EXHAUSTIVE: u8 = u8::MAX;

/// How far wins by fours are sought in the first two plies, and after them.
const AT_THE_TOP: Limits = Limits { fours: 64, nodes: 20_000, is_thorough: true };
const IN_THE_TREE: Limits = Limits { fours: 16, nodes: 64, is_thorough: false };

/// A table of this many positions takes 50 MB. It then starts again.
const MOST_ENTRIES: usize = 900_000;

/// The moves of a win as sites, the last first.
pub(super) type Line = Vec<usize>;

type Proof = Result<Option<Line>, Spent>;

/// What is known of a position with the attacker to move.
enum Entry {
    Won(Line),
    FailedAt(u8),
}

pub(super) struct Attack<'a> {
    attacker: Colour,
    allowance: &'a Allowance<'a>,
    root_empties: u16,
    table: HashMap<u128, Entry>,
    /// For each number of empties, the answer that was tried last. It is tried first the next time.
    defences: Vec<Option<usize>>,
}

impl<'a> Attack<'a> {
    pub fn new(root: &Position, attacker: Colour, allowance: &'a Allowance<'a>) -> Self {
        let defences = vec![None; usize::from(root.empties) + 1];
        Self { attacker, allowance, root_empties: root.empties, table: HashMap::new(), defences }
    }

    /// The answer at the root that has not been refuted.
    pub fn defence(&self, root: &Node) -> Option<usize> {
        self.defences[usize::from(root.position.empties)]
    }

    fn threat(&self, position: &Position) -> Option<Threat> {
        let is_top = self.root_empties - position.empties < 2 && position.mover == self.attacker;
        let mut limits = if is_top { AT_THE_TOP } else { IN_THE_TREE };
        // Half is kept for the rest of the search.
        let granted = u64::from(limits.nodes).min(self.allowance.left() / 2);
        limits.nodes = granted as u32;
        let threat = Threat::find(&position.lines, self.attacker, &mut limits);
        self.allowance.charge(granted - u64::from(limits.nodes));
        threat
    }

    /// A win with the attacker to move, whose threats before the last run of fours cost at most `depth`.
    pub fn attack(&mut self, node: &Node, depth: u8) -> Proof {
        self.allowance.spend()?;
        let position = &node.position;
        let is_new = match self.table.get(&node.key) {
            Some(Entry::Won(line)) => return Ok(Some(line.clone())),
            Some(&Entry::FailedAt(known)) if known >= depth => return Ok(None),
            entry => entry.is_none(),
        };
        if position.outcome.is_some() || depth == EXHAUSTIVE && position.is_hopeless(self.attacker) {
            return Ok(None);
        }
        if let Some(five) = position.fives(self.attacker).iter().next() {
            return Ok(Some(vec![five]));
        }
        let found = match position.fives(!self.attacker).iter().next() {
            Some(block) => self.try_move(node, block, depth)?,
            None => match is_new.then(|| self.threat(position)).flatten() {
                Some(threat) => Some(threat.line()),
                None => self.try_threats(node, depth)?,
            },
        };
        if self.table.len() == MOST_ENTRIES {
            self.table.clear();
        }
        self.table.insert(node.key, found.clone().map_or(Entry::FailedAt(depth), Entry::Won));
        Ok(found)
    }

    fn try_threats(&mut self, node: &Node, depth: u8) -> Proof {
        let (position, mut tried) = (&node.position, SiteSet::default());
        let rounds: Vec<_> = match depth {
            0 => return Ok(None),
            EXHAUSTIVE => vec![(position.every_move(), EXHAUSTIVE)],
            _ => position.threatening().into_iter().zip((0..depth).rev()).collect(),
        };
        for (sites, rest) in rounds {
            for site in position.ranked(sites - tried, self.attacker) {
                if let Some(line) = self.try_move(node, site, rest)? {
                    return Ok(Some(line));
                }
            }
            tried = sites;
        }
        Ok(None)
    }

    fn try_move(&mut self, node: &Node, site: usize, depth: u8) -> Proof {
        if node.position.lines.forbids(self.attacker, site) {
            return Ok(None);
        }
        let mut line = self.defend(&node.after(site), depth, depth == EXHAUSTIVE)?;
        line.iter_mut().for_each(|line| line.push(site));
        Ok(line)
    }

    /// A win against every move of the defender, whether or not anything is threatened.
    pub fn refute_all(&mut self, node: &Node, depth: u8) -> Proof {
        self.defend(node, depth, true)
    }

    /// A win with the defender to move. Unless it `may_be_quiet`, the attacker must threaten a win by fours.
    fn defend(&mut self, node: &Node, depth: u8, may_be_quiet: bool) -> Proof {
        self.allowance.spend()?;
        let (position, lines) = (&node.position, &node.position.lines);
        if position.outcome.is_some() || !position.fives(!self.attacker).is_empty() {
            return Ok(None);
        }
        let fives = position.fives(self.attacker);
        let threat = fives.is_empty().then(|| self.threat(position)).flatten();
        let answers = match &threat {
            Some(threat) => threat.zone(lines),
            None if !fives.is_empty() => fives,
            None if may_be_quiet => position.every_move(),
            None => return Ok(None),
        };
        let Some(mut line) = self.refute(node, answers, depth)? else { return Ok(None) };

        let mut others = SiteSet::default();
        if let Some(threat) = threat.filter(|_| position.rule() == Rule::Renju) {
            others =
                (position.legal() - answers).iter().filter(|&site| !threat.survives(lines, site)).collect();
        }
        // Every answer may be forbidden, and the line still needs one.
        if line.is_empty() && others.is_empty() {
            others = position.legal().iter().take(1).collect();
        }
        let Some(other) = self.refute(node, others, depth)? else { return Ok(None) };
        if other.len() > line.len() {
            line = other;
        }
        Ok(Some(line))
    }

    /// The longest line, if each of those `answers` that are legal loses.
    fn refute(&mut self, node: &Node, mut answers: SiteSet, depth: u8) -> Proof {
        let (position, attacker) = (&node.position, self.attacker);
        let slot = usize::from(position.empties);
        let first = self.defences[slot].filter(|&site| answers.contains(site));
        first.into_iter().for_each(|site| answers.remove(site));
        let rest = std::iter::once_with(|| position.ranked(answers, attacker)).flatten();
        let mut longest = Line::new();
        for site in first.into_iter().chain(rest).filter(|&site| !position.lines.forbids(!attacker, site)) {
            self.defences[slot] = Some(site);
            let Some(mut line) = self.attack(&node.after(site), depth)? else { return Ok(None) };
            line.push(site);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Ok(Some(longest))
    }
}
