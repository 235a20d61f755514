//! The solver: ever deeper searches of each side's threats, and of every move once few points matter.

mod allowance;
mod attack;
mod node;
mod prospects;
mod threat;

use reversi_core::game::{Fate, Forcing, Solution};

use self::{
    allowance::{Allowance, Spent},
    attack::{Attack, EXHAUSTIVE, Line},
    node::Node,
};
use crate::{Point, Position};

/// The most that the attacker's threats may cost in one line.
const DEEPEST: u8 = 30;

/// Every move is tried once no more points than this can be part of a five.
const FEW_POINTS: usize = 49;

/// That waits until the threats have been searched this deep.
const THREATS_FIRST: u8 = 3;

/// A puzzle's threats cost at most this much, and its rivals are searched deeper by the margin.
const PUZZLE_DEPTH: u8 = 3;
const RIVALS_MARGIN: u8 = 1;

/// Most positions have no win, so the search for a puzzle's gets only one part in this many of the nodes.
const WIN_SHARE: u64 = 50;

/// The searches for a win of the mover, and for one of the other side.
struct Solver<'a> {
    root: Node,
    own: Attack<'a>,
    theirs: Attack<'a>,
    allowance: &'a Allowance<'a>,
}

impl Solver<'_> {
    fn prove(&mut self, depth: u8) -> Result<(Fate, Line), Spent> {
        if let Some(line) = self.own.attack(&self.root, depth)? {
            return Ok((Fate::Win, line));
        }
        Ok(match self.theirs.refute_all(&self.root, depth)? {
            Some(line) => (Fate::Loss, line),
            None if depth == EXHAUSTIVE => {
                (Fate::Draw, self.theirs.defence(&self.root).into_iter().collect())
            }
            None => (Fate::Unknown, Line::new()),
        })
    }

    fn deepen(&mut self) -> Result<(Fate, Line), Spent> {
        let position = &self.root.position;
        let is_ending = position.live_points().len() <= FEW_POINTS
            || [position.mover, !position.mover].into_iter().all(|colour| position.is_hopeless(colour));
        for depth in 0..=DEEPEST {
            let found = self.prove(depth)?;
            if found.0 != Fate::Unknown {
                return Ok(found);
            }
            // The threats give the shorter lines, so they keep a share of the nodes.
            let allowance = self.allowance;
            if is_ending
                && depth >= THREATS_FIRST
                && let Ok(found) = allowance.within(allowance.used() / 2, || self.prove(EXHAUSTIVE))
            {
                return Ok(found);
            }
        }
        if is_ending { self.prove(EXHAUSTIVE) } else { Err(Spent) }
    }
}

fn points(line: Line) -> Vec<Point> {
    line.into_iter().rev().map(Point::of_site).collect()
}

impl Forcing for Position {
    fn solve(&self, nodes: u64, stop: &dyn Fn() -> bool) -> Solution<Point> {
        if let Some(outcome) = self.outcome {
            let fate = [Fate::Loss, Fate::Draw, Fate::Win][(outcome.of(self.mover) + 1) as usize];
            return Solution { fate, best: None, line: Vec::new(), nodes: 0 };
        }
        let allowance = &Allowance::new(nodes, stop);
        let [own, theirs] = [self.mover, !self.mover].map(|colour| Attack::new(self, colour, allowance));
        let mut solver = Solver { root: Node::new(self), own, theirs, allowance };
        let (fate, line) = solver.deepen().unwrap_or((Fate::Unknown, Line::new()));
        let best = line.last().copied().or_else(|| solver.theirs.defence(&solver.root)).or_else(|| {
            let blocks = self.fives(!self.mover) & self.legal();
            self.ranked(if blocks.is_empty() { self.legal() } else { blocks }, self.mover).first().copied()
        });
        Solution { fate, best: best.map(Point::of_site), line: points(line), nodes: allowance.used() }
    }

    fn only_win(&self, nodes: u64) -> Option<Vec<Point>> {
        if [self.mover, !self.mover].into_iter().any(|colour| !self.fives(colour).is_empty()) {
            return None;
        }
        let allowance = Allowance::new(nodes, &|| false);
        let (mut search, root) = (Attack::new(self, self.mover, &allowance), Node::new(self));
        let find = || (0..=PUZZLE_DEPTH).find_map(|depth| Some((depth, search.attack(&root, depth).ok()??)));
        let (depth, line) = allowance.within(nodes / WIN_SHARE, find)?;
        let rivals =
            self.ranked(self.legal(), self.mover).into_iter().filter(|site| line.last() != Some(site));
        let rivals: Vec<_> = rivals.map(|site| root.after(site)).collect();
        let fails = |depth| rivals.iter().all(|rival| matches!(search.refute_all(rival, depth), Ok(None)));
        (0..=depth + RIVALS_MARGIN).all(fails).then(|| points(line))
    }
}
