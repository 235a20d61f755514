//! The numbers of the lines of nine points around an empty one, and of what a stone there would threaten.

use std::sync::LazyLock;

use crate::rules::Windows;

/// The ways to fill four points on one side: each is empty or a stone, until the edge comes.
const HALVES: usize = 81 + 27 + 9 + 3 + 1;

/// A line and its mirror image are one pattern.
pub(super) const PATTERNS: usize = HALVES * (HALVES + 1) / 2;

/// A number for each [`threat`], such that the sum of any four says which they are.
const CODES: [u16; 10] = [0, 1, 5, 21, 55, 153, 368, 856, 1424, 2603];

/// The ways to have one threat in each of four lines, in no order.
pub(super) const COMBINATIONS: usize = 715;

/// A half's number, given the mover's four bits and then the other side's, each from the middle outwards.
pub(super) fn half(bits: usize) -> usize {
    let cells = (0..4).map(|step| (bits >> step & 1) + 2 * (bits >> (4 + step) & 1));
    // With 1 to 3 for digits, halves of different lengths get different numbers.
    cells.take_while(|&cell| cell != 3).fold(0, |number, cell| 3 * number + cell + 1)
}

/// How near a stone in the middle of nine points brings its side to five, from 0 for not at all to 9 for there.
fn threat(own: u32, other: u32) -> usize {
    // The points beyond the nine count as walls.
    let windows = Windows::of(own | 1 << 4 | !0x1ff, other | !0x1ff, false);
    let open_fours = windows.inner_points(windows.open(windows.three)).count_ones();
    let signs = [
        windows.any != 0,
        windows.two != 0,
        windows.open(windows.two) != 0,
        windows.three != 0,
        open_fours == 1,
        open_fours > 1,
        windows.four != 0,
        windows.points(windows.four).count_ones() > 1,
        windows.five != 0,
    ];
    signs.iter().rposition(|&holds| holds).map_or(0, |sign| sign + 1)
}

pub(super) struct Tables {
    /// By the nine bits of each side.
    patterns: Box<[u16; 1 << 18]>,
    /// By pattern: the code of the mover's threat, and above it that of the other side's.
    threats: Box<[u32; PATTERNS.next_power_of_two()]>,
    /// By the sum of four codes.
    pub combinations: Box<[u16; 1 << 14]>,
}

fn zeros<T: Clone + Default, const COUNT: usize>() -> Box<[T; COUNT]> {
    vec![T::default(); COUNT].try_into().ok().expect("it has that length")
}

impl Tables {
    #[inline(always)]
    pub fn get() -> &'static Self {
        static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);
        &TABLES
    }

    fn new() -> Self {
        let mut tables = Self { patterns: zeros(), threats: zeros(), combinations: zeros() };
        for key in 0..1u32 << 16 {
            let [own, other] = [key & 0xff, key >> 8].map(|bits| bits & 0xf | (bits & 0xf0) << 1);
            let before = |bits: u32| (bits as u8).reverse_bits() as usize >> 4;
            let halves =
                [half(before(own) | before(other) << 4), half((own >> 5 | other >> 5 << 4) as usize)];
            let (high, low) = (halves[0].max(halves[1]), halves[0].min(halves[1]));
            let pattern = high * (high + 1) / 2 + low;
            tables.patterns[Self::key(own, other)] = pattern as u16;
            tables.threats[pattern] =
                u32::from(CODES[threat(own, other)]) | u32::from(CODES[threat(other, own)]) << 16;
        }
        let fours =
            (0..10_000).map(|digits| [digits / 1000, digits / 100 % 10, digits / 10 % 10, digits % 10]);
        for (threats, number) in fours.filter(|threats| threats.is_sorted()).zip(0..) {
            tables.combinations[threats.iter().map(|&threat| usize::from(CODES[threat])).sum::<usize>()] =
                number;
        }
        tables
    }

    #[inline(always)]
    fn key(own: u32, other: u32) -> usize {
        (own & 0x1ff | (other & 0x1ff) << 9) as usize
    }

    /// For the nine lowest bits of the mover's word and of the other side's, whose middle one is clear.
    #[inline(always)]
    pub fn pattern(&self, own: u32, other: u32) -> u16 {
        self.patterns[Self::key(own, other)]
    }

    /// The codes of both sides' threats in a pattern. Those of four lines can be added as they are.
    #[inline(always)]
    pub fn threats(&self, pattern: u16) -> u32 {
        self.threats[usize::from(pattern) % self.threats.len()]
    }

    /// The mover's combination and the other side's, for the sum of four lines' threats.
    #[inline(always)]
    pub fn combinations(&self, threats: u32) -> [u16; 2] {
        let count = self.combinations.len();
        [self.combinations[threats as usize % count], self.combinations[(threats >> 16) as usize % count]]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn read(line: &str) -> [u32; 2] {
        ["X#", "O#"].map(|marks| {
            (0..).zip(line.chars()).map(|(bit, cell)| u32::from(marks.contains(cell)) << bit).sum()
        })
    }

    #[test]
    fn every_pattern_and_combination_has_a_number_of_its_own() {
        let tables = Tables::get();
        assert_eq!(tables.patterns.iter().copied().collect::<HashSet<_>>(), (0..PATTERNS as u16).collect());
        assert_eq!(
            tables.combinations.iter().copied().collect::<HashSet<_>>(),
            (0..COMBINATIONS as u16).collect()
        );
    }

    #[test]
    fn mirror_images_share_a_pattern_and_what_lies_beyond_the_edge_does_not_count() {
        let pattern = |line| Tables::get().pattern(read(line)[0], read(line)[1]);
        assert_eq!(pattern("XO--.X-##"), pattern("O#-X.--OX"));
        assert_ne!(pattern("XO--.X-##"), pattern("OX--.X-##"));
    }

    #[test]
    fn threats_rise_from_a_dead_line_to_five() {
        let lines = [
            "--O-.--O-",
            "----.----",
            "--OX.----",
            "---X.----",
            "-OXX.----",
            "-X-X.----",
            "--XX.----",
            "OXXX.----",
            "-XXX.----",
            "--XX.XX--",
        ];
        assert_eq!(
            lines.map(|line| threat(read(line)[0], read(line)[1])),
            std::array::from_fn(|threat| threat)
        );
    }
}
