//! Flips on raw bitboards, without a branch: each line through a square is packed into a byte, and looked up.

use super::bitboard::FIRST_COLUMN;

/// For each square, its two diagonals.
static DIAGONALS: [[u64; 2]; 64] = {
    let (mut diagonals, mut each) = ([[0; 2]; 64], 0);
    while each < 64 * 64 {
        let (bit, other) = (each / 64, each % 64);
        diagonals[bit][0] |= ((bit % 8 + other / 8 == other % 8 + bit / 8) as u64) << other;
        diagonals[bit][1] |= ((bit % 8 + bit / 8 == other % 8 + other / 8) as u64) << other;
        each += 1;
    }
    diagonals
};

/// What can be looked up of a line, from one place on it.
struct Place {
    /// By the other side's discs: on either side, the nearest square that is not theirs.
    stops: [u8; 256],
    /// By the mover's discs: on either side, the squares before the nearest.
    enclosed: [u8; 256],
    /// How many those are.
    counts: [u8; 256],
}

static PLACES: [Place; 8] = {
    let mut places = [const { Place { stops: [0; 256], enclosed: [0; 256], counts: [0; 256] } }; 8];
    let mut each: usize = 0;
    while each < 8 * 256 {
        let (place, discs) = (each / 256, each % 256);
        let (above, below) = (discs & !((2 << place) - 1), discs & ((1 << place) - 1));
        let (mut nearest, mut enclosed) = (0, 0);
        if above != 0 {
            nearest |= 1 << above.trailing_zeros();
            enclosed |= (1 << above.trailing_zeros()) - (2 << place);
        }
        if below != 0 {
            nearest |= 1 << below.ilog2();
            enclosed |= (1 << place) - (2 << below.ilog2());
        }
        places[place].stops[255 - discs] = nearest;
        places[place].enclosed[discs] = enclosed as u8;
        places[place].counts[discs] = (enclosed as u8).count_ones() as u8;
        each += 1;
    }
    places
};

/// The lines through one square: its row, its column and its diagonals.
struct Lines {
    bit: usize,
    places: [&'static Place; 4],
}

impl Lines {
    #[inline(always)]
    fn through(bit: u32) -> Self {
        let bit = bit as usize & 63;
        let (across, down) = (&PLACES[bit % 8], &PLACES[bit / 8]);
        Self { bit, places: [across, down, across, across] }
    }

    /// A byte for each line. The products gather its squares in their top byte.
    #[inline(always)]
    fn pack(&self, discs: u64) -> [usize; 4] {
        let [falling, rising] = DIAGONALS[self.bit];
        [
            (discs >> (self.bit & 56) & 255) as usize,
            ((discs >> (self.bit % 8) & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize,
            ((discs & falling).wrapping_mul(FIRST_COLUMN) >> 56) as usize,
            ((discs & rising).wrapping_mul(FIRST_COLUMN) >> 56) as usize,
        ]
    }

    /// The reverse, for bytes without their first and last bits, which no move flips.
    #[inline(always)]
    fn unpack(&self, bytes: [u64; 4]) -> u64 {
        let [falling, rising] = DIAGONALS[self.bit];
        bytes[0] << (self.bit & 56)
            | (bytes[1].wrapping_mul(0x0002_0408_1020_4081) & FIRST_COLUMN) << (self.bit % 8)
            | bytes[2].wrapping_mul(FIRST_COLUMN) & falling
            | bytes[3].wrapping_mul(FIRST_COLUMN) & rising
    }
}

/// The squares that are in line with `bit`.
#[inline(always)]
pub(crate) fn star(bit: u32) -> u64 {
    let [falling, rising] = DIAGONALS[bit as usize & 63];
    (falling | rising | 255 << (bit & 56) | FIRST_COLUMN << (bit % 8)) ^ 1 << bit
}

/// The discs of `other` that `own` flips by placing at `bit`.
#[inline(always)]
pub(crate) fn flips(own: u64, other: u64, bit: u32) -> u64 {
    let lines = Lines::through(bit);
    let (own, other, mut flipped) = (lines.pack(own), lines.pack(other), [0; 4]);
    for (line, place) in lines.places.iter().enumerate() {
        flipped[line] = place.enclosed[usize::from(place.stops[other[line]]) & own[line]].into();
    }
    lines.unpack(flipped)
}

/// How many discs `own` flips by placing at `bit`, which is the only empty square.
#[inline(always)]
pub(crate) fn last_flips(own: u64, bit: u32) -> i32 {
    let lines = Lines::through(bit);
    let (own, mut count) = (lines.pack(own), 0);
    for (line, place) in lines.places.iter().enumerate() {
        count += i32::from(place.counts[own[line]]);
    }
    count
}
