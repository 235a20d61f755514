//! Which moves of a position are worth a search, and whether one wins by force.

use fearless_simd::dispatch;
use reversi_core::sites::SiteSet;

use super::fours::{Fours, Limits};
use crate::{Point, Position, rules::bits};

/// Every leaf of a search gets this much of a look for a win by fours.
const AT_A_LEAF: Limits = Limits { fours: 16, nodes: 48, is_thorough: false };

/// How far the rules are followed at a leaf.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sight {
    /// To a five, and to the block of one. A beginner sees no more.
    Glance,
    /// Also to a win by fours, and to the answers to an open three.
    Forcing,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Survey {
    /// The legal points that are near a stone, less those that are proven to be no better than the rest.
    pub moves: SiteSet,
    /// The first move of a win by force. It is then the only move.
    pub win: Option<Point>,
}

impl Survey {
    fn won(site: usize) -> Self {
        Self { moves: SiteSet::from_iter([site]), win: Some(Point::of_site(site)) }
    }
}

impl Position {
    #[inline(always)]
    pub(crate) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| dispatch!(self.lines.grid.level, _simd => self.look()))
    }

    #[inline(always)]
    fn look(&self) -> Survey {
        let (lines, mover) = (&self.lines, self.mover);
        if self.outcome.is_some() {
            return Survey::default();
        }
        if let Some(five) = lines.points(mover, |windows| windows.points(windows.four)).iter().next() {
            return Survey::won(five);
        }
        let mut moves = lines.points(!mover, |windows| windows.points(windows.four));
        if moves.is_empty() {
            moves = self.sites;
            if self.sight == Sight::Forcing {
                let fours = lines.points(mover, |windows| windows.points(windows.three));
                if let Some(first) = Fours::first_move(lines, mover, fours, AT_A_LEAF) {
                    return Survey::won(first);
                }
                moves = self.answers().map_or(moves, |blocks| blocks | fours);
            }
        }
        moves = moves - lines.forbidden(mover);
        if moves.is_empty() {
            moves = self.last_resort();
        }
        Survey { moves, win: None }
    }

    /// If the other side threatens an open four, the points that stop every such threat.
    /// Where no point does, they are those that stop the most that are found first.
    #[inline(always)]
    pub(super) fn answers(&self) -> Option<SiteSet> {
        let (lines, attacker) = (&self.lines, !self.mover);
        let mut blocks: Option<SiteSet> = None;
        lines.scan(attacker, |windows| windows.open(windows.three)).for_each(|line, spans| {
            let windows = lines.windows(attacker, line);
            for first in bits(spans) {
                let threat = lines.grid.site(line, windows.inner_points(1 << first).trailing_zeros());
                if !lines.forbids(attacker, threat) {
                    let mut own = SiteSet::default();
                    lines.collect(&mut own, line, windows.span_points(first));
                    let shared = blocks.map_or(own, |blocks| blocks & own);
                    blocks = if shared.is_empty() { blocks } else { Some(shared) };
                }
            }
        });
        blocks
    }

    /// One legal point, for an empty board and for a mover whose every answer is forbidden.
    #[cold]
    fn last_resort(&self) -> SiteSet {
        let middle = self.lines.grid.size / 2;
        let remoteness = |&site: &usize| {
            let point = Point::of_site(site);
            (!self.sites.contains(site), point.column().abs_diff(middle) + point.row().abs_diff(middle))
        };
        self.legal().iter().min_by_key(remoteness).into_iter().collect()
    }
}
