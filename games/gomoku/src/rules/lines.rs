//! The stones of a board, as a word of bits for each line and colour.

use reversi_core::{board::Colour, sites::SiteSet};

use super::{Grid, LINES, Rule, Windows, bits};

/// A board on which stones can be put and lifted at will. A wall is set in both colours' words.
#[derive(Clone, Copy)]
pub(crate) struct Lines {
    pub(super) words: [[u32; LINES]; 2],
    pub grid: &'static Grid,
    pub rule: Rule,
}

impl Lines {
    pub fn new(grid: &'static Grid, rule: Rule) -> Self {
        Self { words: [grid.walls; 2], grid, rule }
    }

    #[inline(always)]
    pub fn words(&self, colour: Colour) -> &[u32; LINES] {
        &self.words[colour as usize]
    }

    /// Puts a stone on an empty point, or lifts it again.
    #[inline(always)]
    pub fn toggle(&mut self, colour: Colour, site: usize) {
        for place in self.grid.places(site) {
            self.words[colour as usize][usize::from(place.line)] ^= 1 << place.bit;
        }
    }

    #[inline(always)]
    pub fn windows(&self, colour: Colour, line: usize) -> Windows {
        Windows::of(self.words(colour)[line], self.words(!colour)[line], self.rule.is_exact(colour))
    }

    /// For each line through a point: its number, and its windows with a stone of `colour` on the point.
    #[inline(always)]
    pub fn windows_with(&self, colour: Colour, site: usize) -> [(usize, Windows); 4] {
        let (places, exact) = (self.grid.places(site), self.rule.is_exact(colour));
        let (own, other) = (self.words(colour), self.words(!colour));
        // Written out, since a closure would not be compiled for the caller's instruction set.
        macro_rules! along {
            ($($direction:literal),*) => {[$({
                let (line, stone) = (usize::from(places[$direction].line), 1 << places[$direction].bit);
                (line, Windows::of(own[line] | stone, other[line], exact))
            }),*]};
        }
        along![0, 1, 2, 3]
    }

    /// Whether a stone of `colour` on this point makes five, on a board where it has none yet.
    #[inline(always)]
    pub fn makes_five(&self, colour: Colour, site: usize) -> bool {
        self.windows_with(colour, site).iter().fold(0, |any, (_, windows)| any | windows.five) != 0
    }

    /// Adds to `set` some points of a line, given as its bits.
    #[inline(always)]
    pub fn collect(&self, set: &mut SiteSet, line: usize, points: u32) {
        bits(points).for_each(|bit| set.insert(self.grid.site(line, bit)));
    }

    /// What `choose` makes of each line's windows, worked out on vectors.
    #[inline(always)]
    pub fn scan(&self, colour: Colour, choose: impl Fn(&Windows) -> u32) -> Scan {
        let (own, other, exact) = (self.words(colour), self.words(!colour), self.rule.is_exact(colour));
        let (mut words, mut any) = ([0; LINES], 0);
        for line in 0..self.grid.lines() {
            words[line] = choose(&Windows::of(own[line], other[line], exact));
            any |= words[line];
        }
        Scan { words, is_empty: any == 0 }
    }

    /// The points that `choose` gives for the windows of any line.
    #[inline(always)]
    pub fn points(&self, colour: Colour, choose: impl Fn(&Windows) -> u32) -> SiteSet {
        let mut set = SiteSet::default();
        self.scan(colour, choose).for_each(|line, points| self.collect(&mut set, line, points));
        set
    }
}

/// A word for each line, of which most are 0.
pub(crate) struct Scan {
    words: [u32; LINES],
    is_empty: bool,
}

impl Scan {
    /// Takes each line whose word is not 0.
    #[inline(always)]
    pub fn for_each(&self, mut take: impl FnMut(usize, u32)) {
        if self.is_empty {
            return;
        }
        for (words, first) in self.words.chunks(32).zip((0..).step_by(32)) {
            let found = words
                .iter()
                .enumerate()
                .fold(0, |found, (index, &word)| found | u32::from(word != 0) << index);
            bits(found).for_each(|index| take(first + index as usize, words[index as usize]));
        }
    }
}
