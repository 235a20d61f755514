//! The points that renju forbids to Black.

use reversi_core::{
    board::Colour::{self, Black, White},
    sites::SiteSet,
};

use super::{Lines, Windows, bits};

impl Lines {
    /// Whether `colour` may not play on this empty point.
    #[inline(always)]
    pub fn forbids(&self, colour: Colour, site: usize) -> bool {
        self.rule.restricts(colour) && self.foul(site).is_some()
    }

    /// The shape that a black stone on this empty point would make, if renju forbids it.
    pub fn foul(&self, site: usize) -> Option<&'static str> {
        let (mut fours, mut is_overline, mut threes) = (0, false, [(0, 0); 4]);
        for ((line, windows), (place, three)) in
            self.windows_with(Black, site).into_iter().zip(self.grid.places(site).iter().zip(&mut threes))
        {
            let holding = Windows::holding(place.bit);
            if windows.five & holding != 0 {
                return None;
            }
            let stones = self.words(Black)[line] & !self.words(White)[line] | 1 << place.bit;
            is_overline |=
                (stones >> place.bit).trailing_ones() + (stones << (32 - place.bit)).leading_ones() > 5;
            // An open four fills two windows that lie side by side.
            let four = windows.four & holding;
            fours += four.count_ones() - (four & four >> 1).count_ones();
            *three = (line, windows.inner_points(windows.open(windows.three & holding)));
        }
        if is_overline {
            Some("an overline")
        } else if fours >= 2 {
            Some("a double four")
        } else {
            self.has_two_real(site, threes).then_some("a double three")
        }
    }

    /// Takes for each line through a point its number, and the points that would then make an open four there.
    fn has_two_real(&self, site: usize, threes: [(usize, u32); 4]) -> bool {
        if threes.iter().filter(|(_, points)| *points != 0).count() < 2 {
            return false;
        }
        let mut after = *self;
        after.toggle(Black, site);
        let is_playable = |next: usize| !after.makes_five(Black, next) && after.foul(next).is_none();
        let is_real =
            |&&(line, points): &&(usize, u32)| bits(points).any(|bit| is_playable(self.grid.site(line, bit)));
        threes.iter().filter(is_real).nth(1).is_some()
    }

    /// Every point on which `colour` may not play.
    #[inline(always)]
    pub fn forbidden(&self, colour: Colour) -> SiteSet {
        if !self.rule.restricts(colour) {
            return SiteSet::default();
        }
        // A foul takes a four, or two lines with a three. An overline would be five if it were allowed.
        let loose = Self { rule: super::Rule::Freestyle, ..*self };
        let mut suspects = loose.points(Black, |windows| windows.points(windows.three | windows.four));
        let mut once = SiteSet::default();
        self.scan(Black, |windows| windows.inner_points(windows.open(windows.two))).for_each(
            |line, points| {
                for site in bits(points).map(|bit| self.grid.site(line, bit)) {
                    if once.contains(site) { &mut suspects } else { &mut once }.insert(site);
                }
            },
        );
        suspects.iter().filter(|&site| self.foul(site).is_some()).collect()
    }
}
