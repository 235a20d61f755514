//! The search for a win by continuous fours, to each of which there is one answer.

use reversi_core::{board::Colour, sites::SiteSet};

use crate::rules::{Lines, Windows};

/// How far to look.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The most fours in a win.
    pub fours: u32,
    /// The most fours that are tried in all.
    pub nodes: u32,
    /// Whether a four may follow one that it shares no line with. Few wins need that, and it costs much.
    pub is_thorough: bool,
}

pub(super) struct Fours {
    lines: Lines,
    attacker: Colour,
    pub limits: Limits,
    /// The moves of the win that was found, the last first. It ends before the defender's last, vain move.
    pub line: Vec<usize>,
}

/// The points at which a stone has made fours, in so far as they matter.
enum Fives {
    None,
    One(usize),
    Several,
}

impl Fours {
    /// For a board on which neither side has a four.
    pub fn new(lines: &Lines, attacker: Colour, limits: Limits) -> Self {
        Self { lines: *lines, attacker, limits, line: Vec::new() }
    }

    /// The first move of a win, given the points at which the attacker makes a four. Neither side may have one yet.
    #[inline(always)]
    pub fn first_move(lines: &Lines, attacker: Colour, fours: SiteSet, limits: Limits) -> Option<usize> {
        if fours.is_empty() {
            return None;
        }
        let mut search = Self::new(lines, attacker, limits);
        search.wins(fours).then(|| search.line.pop()).flatten()
    }

    /// Whether it finds a win, given the points at which the attacker makes a four.
    pub fn wins(&mut self, fours: SiteSet) -> bool {
        self.line.clear();
        self.attack(fours, fours, self.limits.fours)
    }

    #[inline(always)]
    fn fives(&self, lines: &[(usize, Windows); 4]) -> Fives {
        if lines.iter().fold(0, |any, (_, windows)| any | windows.four) == 0 {
            return Fives::None;
        }
        let (mut count, mut last) = (0, (0, 0));
        for (line, windows) in lines {
            let points = windows.points(windows.four);
            count += points.count_ones();
            last = if points == 0 { last } else { (*line, points) };
        }
        if count == 1 {
            Fives::One(self.lines.grid.site(last.0, last.1.trailing_zeros()))
        } else {
            Fives::Several
        }
    }

    /// Tries each of `candidates`. `fours` holds every empty point that makes a four, and some that no longer do.
    fn attack(&mut self, candidates: SiteSet, fours: SiteSet, depth: u32) -> bool {
        let (attacker, defender) = (self.attacker, !self.attacker);
        // A four that wins at once is looked for first, so that no longer win hides it.
        let mut answered = [(0u16, 0u16); 24];
        let mut count = 0;
        for site in candidates.iter() {
            let block = match self.fives(&self.lines.windows_with(attacker, site)) {
                Fives::None => continue,
                _ if self.lines.forbids(attacker, site) => continue,
                Fives::One(block) if !self.is_unblockable(site, block) => block,
                _ => {
                    self.line.push(site);
                    return true;
                }
            };
            if count < answered.len() {
                answered[count] = (site as u16, block as u16);
                count += 1;
            }
        }
        for (site, block) in
            answered[..count].iter().map(|&(site, block)| (usize::from(site), usize::from(block)))
        {
            if depth <= 1 || self.limits.nodes == 0 {
                break;
            }
            self.limits.nodes -= 1;
            self.lines.toggle(attacker, site);
            let counter = self.fives(&self.lines.windows_with(defender, block));
            self.lines.toggle(defender, block);
            let mut fours = fours;
            fours.remove(site);
            fours.remove(block);
            for (line, windows) in self.lines.windows_with(attacker, site) {
                self.lines.collect(&mut fours, line, windows.points(windows.three));
            }
            let next = match counter {
                Fives::None if self.limits.is_thorough => fours,
                Fives::None => fours & *self.lines.grid.reach(site),
                Fives::One(forced) => fours & SiteSet::from_iter([forced]),
                Fives::Several => SiteSet::default(),
            };
            let has_won = !next.is_empty() && self.attack(next, fours, depth - 1);
            self.lines.toggle(defender, block);
            self.lines.toggle(attacker, site);
            if has_won {
                self.line.extend([block, site]);
                return true;
            }
        }
        false
    }

    /// Whether the one answer to a four is forbidden, while the defender has some other move to lose with.
    #[inline(always)]
    fn is_unblockable(&mut self, four: usize, block: usize) -> bool {
        let defender = !self.attacker;
        if !self.lines.rule.restricts(defender) {
            return false;
        }
        self.lines.toggle(self.attacker, four);
        let lines = &self.lines;
        let has_move =
            || lines.points(defender, |windows| windows.empty).iter().any(|site| lines.foul(site).is_none());
        let is_lost = lines.foul(block).is_some() && has_move();
        self.lines.toggle(self.attacker, four);
        is_lost
    }
}
