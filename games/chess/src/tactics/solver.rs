//! The exact search for mates.

use std::collections::HashMap;

use reversi_core::{
    game::{Fate, Forcing, Rules, Solution},
    search::State,
};

use crate::{Move, Position};

/// No line is searched to more plies.
const DEEPEST: usize = 101;

/// Checks alone are followed this many times as far as all moves.
const CHECKS_REACH: usize = 3;

/// A draw is looked for within this many plies.
const DRAW_PLIES: usize = 4;

/// With fewer men on a side, or a greater gap between the sides, a game is decided without a mate.
const FEWEST_MEN: u32 = 7;
const GREATEST_GAP: u32 = 2;

/// The most plies of a puzzle, and of a quiet mate that is looked for beside it.
const LONGEST_PUZZLE: usize = 9;
const QUIET_RIVALS: usize = 5;

/// The positions that are remembered, at 16 bytes each.
const MOST_KNOWN: usize = 1 << 22;

/// What one side tries to force.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Aim {
    Win,
    WinByChecks,
    NoLoss,
}

/// A line that reaches an aim, last move first.
type Line = Option<Vec<Move>>;

struct Solver<'a> {
    nodes: u64,
    most_nodes: u64,
    stop: &'a dyn Fn() -> bool,
    /// The plies within which a position's mover could not reach an aim. Another way there may repeat other positions,
    /// so this could hide a proof, but never make one.
    failed: HashMap<(u64, Aim), u8>,
}

impl<'a> Solver<'a> {
    fn new(most_nodes: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self { nodes: 0, most_nodes, stop, failed: HashMap::new() }
    }

    fn is_spent(&self) -> bool {
        self.nodes >= self.most_nodes
    }

    fn visit(&mut self, position: &Position, action: Move) -> Option<Position> {
        if self.nodes.is_multiple_of(1024) && (self.stop)() {
            self.most_nodes = self.nodes;
        }
        self.nodes += u64::from(!self.is_spent());
        (!self.is_spent()).then(|| position.after(action))
    }

    /// The mover's shortest way to its aim within `plies`.
    fn attack(&mut self, position: &Position, aim: Aim, plies: usize) -> Line {
        if let Some(margin) = position.outcome() {
            return (margin.of(position.mover()) >= i8::from(aim != Aim::NoLoss)).then(Vec::new);
        }
        // Under `goal=capture` the board does not say who leads.
        let key = (
            position.board_key()
                ^ position.taken.map_or(0, |taken| taken as u64 ^ u64::from(position.played) << 32),
            aim,
        );
        let first = self.failed.get(&key).map_or(1, |&failed| usize::from(failed) + 1);
        if first > plies {
            return None;
        }
        let mut afters: Vec<_> = position
            .moves_on_the_board()
            .into_iter()
            .filter_map(|action| Some((action, self.visit(position, action)?)))
            .collect();
        afters.sort_by_key(|(_, after)| after.board.checkers().is_empty());
        // Only under `goal=capture`, or for a draw, can the other side's move reach the aim.
        let is_any_ply = aim == Aim::NoLoss || position.taken.is_some();
        for plies in (first..=plies).filter(|plies| is_any_ply || plies % 2 == 1) {
            let needs_check = aim == Aim::WinByChecks || plies == 1 && !is_any_ply;
            for (action, after) in
                afters.iter().take_while(|(_, after)| !needs_check || !after.board.checkers().is_empty())
            {
                if let Some(mut line) = self.defend(after, aim, plies - 1) {
                    line.push(*action);
                    return Some(line);
                }
            }
        }
        if plies > 2 && self.failed.len() < MOST_KNOWN && !self.is_spent() {
            self.failed.insert(key, plies as u8);
        }
        None
    }

    /// The mover's longest way, if the other side reaches its aim within `plies` against every move.
    fn defend(&mut self, position: &Position, aim: Aim, plies: usize) -> Line {
        if let Some(margin) = position.outcome() {
            return (margin.of(!position.mover()) >= i8::from(aim != Aim::NoLoss)).then(Vec::new);
        }
        let (plies, mut longest) = (plies.checked_sub(1)?, Vec::new());
        let mut moves = position.moves_on_the_board();
        moves.sort_by_key(|&action| position.greed(action) == 0);
        for action in moves {
            let after = self.visit(position, action)?;
            let mut line = self.attack(&after, aim, plies)?;
            line.push(action);
            longest = std::cmp::max_by_key(longest, line, Vec::len);
        }
        Some(longest)
    }

    fn prove(&mut self, position: &Position) -> Option<(Fate, Vec<Move>)> {
        for plies in (1..DEEPEST).step_by(2) {
            let by_checks = (CHECKS_REACH * plies).min(DEEPEST);
            let found = (self.attack(position, Aim::Win, plies).map(|line| (Fate::Win, line)))
                .or_else(|| Some((Fate::Loss, self.defend(position, Aim::Win, plies + 1)?)))
                .or_else(|| Some((Fate::Draw, self.draw(position, plies + 1)?)))
                .or_else(|| Some((Fate::Win, self.attack(position, Aim::WinByChecks, by_checks)?)))
                .or_else(|| Some((Fate::Loss, self.defend(position, Aim::WinByChecks, by_checks - 1)?)));
            if found.is_some() || self.is_spent() {
                return found;
            }
        }
        None
    }

    fn draw(&mut self, position: &Position, plies: usize) -> Line {
        (plies <= DRAW_PLIES).then(|| self.defend(position, Aim::NoLoss, plies))??;
        Some(vec![self.attack(position, Aim::NoLoss, plies)?.pop()?])
    }

    /// A mate in two, or else one by checks.
    fn short_mate(&mut self, position: &Position) -> Option<(Aim, Vec<Move>)> {
        let ways = [(Aim::Win, Position::PUZZLE_PLIES), (Aim::WinByChecks, LONGEST_PUZZLE)];
        ways.into_iter().find_map(|(aim, plies)| Some((aim, self.attack(position, aim, plies)?)))
    }

    /// Checks may find a longer mate before all moves find the shortest, so the nodes that are left go to that.
    fn shorten(&mut self, position: &Position, line: Vec<Move>) -> Vec<Move> {
        self.attack(position, Aim::Win, line.len() - 1).unwrap_or(line)
    }
}

pub(super) fn short_mate(position: &Position, nodes: u64) -> Option<Move> {
    Solver::new(nodes, &|| false).short_mate(position)?.1.pop()
}

impl Forcing for Position {
    const PUZZLE_PLIES: usize = 3;
    const PUZZLE_STEPS: [f32; 2] = [3.01, 4.2];

    fn is_contested(&self) -> bool {
        let [white, black] = cozy_chess::Color::ALL.map(|side| self.board.colors(side).len());
        white.min(black) >= FEWEST_MEN && white.abs_diff(black) <= GREATEST_GAP
    }

    fn solve(&self, nodes: u64, stop: &dyn Fn() -> bool) -> Solution<Move> {
        let mut solver = Solver::new(nodes, stop);
        let (fate, mut line) = match self.outcome().map(|margin| margin.of(self.mover())) {
            Some(result) => ([Fate::Loss, Fate::Draw, Fate::Win][(result + 1) as usize], Vec::new()),
            None => solver.prove(self).unwrap_or((Fate::Unknown, Vec::new())),
        };
        if fate == Fate::Win && !line.is_empty() {
            line = solver.shorten(self, line);
        }
        line.reverse();
        let moves = self.legal_moves();
        let is_safe = |action: &&Move| self.after(**action).knockout().is_none();
        let best = line.first().or_else(|| moves.iter().find(is_safe)).or(moves.first()).copied();
        Solution { fate, best, line, nodes: solver.nodes }
    }

    /// It is a short mate that quiet moves are not found to shorten.
    fn only_win(&self, nodes: u64) -> Option<Vec<Move>> {
        let mut solver = Solver::new(nodes, &|| false);
        let (aim, mut line) = solver.short_mate(self)?;
        let (first, plies) = (*line.last()?, line.len() - 1);
        let mut rivals = self.legal_moves().into_iter().filter(|&action| action != first);
        let has_rival = rivals.any(|action| solver.defend(&self.after(action), aim, plies).is_some())
            || solver.attack(self, Aim::Win, plies.min(QUIET_RIVALS)).is_some();
        line.reverse();
        (!has_rival && !solver.is_spent()).then_some(line)
    }
}
