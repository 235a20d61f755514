//! What each side's open windows promise: which points threaten, which matter, and whether a five can still come.

use std::cmp::Reverse;

use reversi_core::{board::Colour, sites::SiteSet};

use crate::{Point, Position, Rule, rules::Windows};

/// The windows that hold at least one stone.
#[inline(always)]
fn begun(windows: &Windows) -> u32 {
    let pairs = windows.empty & windows.empty >> 1;
    windows.any & !(pairs & pairs >> 2 & windows.empty >> 4)
}

/// The sum over some windows of 2 to the power of the stones in each.
#[inline(always)]
fn potential(windows: &Windows, among: u32) -> u32 {
    let parts =
        [(windows.any, 1), (begun(windows), 1), (windows.two, 2), (windows.three, 6), (windows.four, 14)];
    parts.iter().map(|(kind, weight)| weight * (kind & among).count_ones()).sum()
}

impl Position {
    /// The points at which `colour` makes five.
    pub(super) fn fives(&self, colour: Colour) -> SiteSet {
        self.lines.points(colour, |windows| windows.points(windows.four))
    }

    /// The points at which the mover may threaten something, by what they cost a search, from 1:
    /// fours and open threes, other threes, and twos. Each set holds those before it.
    pub(super) fn threatening(&self) -> [SiteSet; 3] {
        let (lines, mover) = (&self.lines, self.mover);
        [
            lines.points(mover, |each| each.points(each.three) | each.inner_points(each.open(each.two))),
            lines.points(mover, |each| each.points(each.three | each.two)),
            lines.points(mover, |each| each.points(begun(each))),
        ]
    }

    /// The empty points that can still be part of a five.
    pub(super) fn live_points(&self) -> SiteSet {
        let live = |colour| self.lines.points(colour, |windows| windows.points(windows.any));
        live(Colour::Black) | live(Colour::White)
    }

    /// The legal points, less those that are no better than any other. Only in freestyle does a stone never hurt.
    pub(super) fn every_move(&self) -> SiteSet {
        let live = Some(self.rule()).filter(|&rule| rule == Rule::Freestyle).map(|_| self.live_points());
        live.filter(|live| !live.is_empty()).unwrap_or_else(|| self.legal())
    }

    /// Whether the other side can block all that `colour` has left, by the criterion of Erdős and Selfridge.
    /// A side with forbidden points is not trusted to block anything.
    pub(super) fn is_hopeless(&self, colour: Colour) -> bool {
        let lines = 0..self.lines.grid.lines();
        let sum: u32 = lines.map(|line| potential(&self.lines.windows(colour, line), u32::MAX)).sum();
        sum == 0 || !self.rule().restricts(!colour) && sum < if self.mover == colour { 16 } else { 32 }
    }

    /// Some points, from the one that matters most to `attacker` and then to the defender, and from the centre.
    pub(super) fn ranked(&self, sites: SiteSet, attacker: Colour) -> Vec<usize> {
        let grid = self.lines.grid;
        let worth = |colour, site| -> u32 {
            let windows = |line: u8| self.lines.windows(colour, line.into());
            grid.places(site)
                .iter()
                .map(|place| potential(&windows(place.line), Windows::holding(place.bit)))
                .sum()
        };
        let mut sites: Vec<_> = sites.iter().collect();
        sites.sort_by_cached_key(|&site| {
            let (point, middle) = (Point::of_site(site), grid.size / 2);
            let remoteness = point.column().abs_diff(middle) + point.row().abs_diff(middle);
            (Reverse(3 * worth(attacker, site) + worth(!attacker, site)), remoteness)
        });
        sites
    }
}
