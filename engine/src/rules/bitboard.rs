//! Legal moves and flips on raw bitboards, without a branch.
//!
//! Rows are 8 bits wide at every size. A smaller board is the top left corner
//! of the large one, with the rest always empty.

/// Columns b to g. A run that is flipped sideways never includes an edge column,
/// and leaving those out stops a shift from wrapping into the next row.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The step of each of the four lines through a square, and where its runs may lie.
pub(crate) const LINES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (8, !0), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// Every square of a board of `size` by `size`.
pub(crate) const fn area(size: usize) -> u64 {
    ((1 << size) - 1) * (0x0101_0101_0101_0101 >> (8 * (8 - size)))
}

/// The squares of the 8x8 board that are among `squares` or next to one.
#[inline(always)]
pub(crate) fn around(squares: u64) -> u64 {
    let row = squares | (squares << 1 & 0xfefe_fefe_fefe_fefe) | (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    row | row << 8 | row >> 8
}

/// The unbroken runs of `discs` that start next to `from`, going one way.
#[inline(always)]
fn runs(from: u64, discs: u64, step: u32, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = discs & shift(discs, step);
    let mut run = discs & shift(from, step);
    run |= discs & shift(run, step);
    run |= pairs & shift(run, 2 * step);
    run | pairs & shift(run, 2 * step)
}

/// The empty squares of the 8x8 board at which `own` would flip a disc.
#[inline(always)]
pub(crate) fn legal(own: u64, other: u64) -> u64 {
    let mut ends = 0;
    for (step, allowed) in LINES {
        ends |= runs(own, other & allowed, step, |bits, by| bits << by) << step;
        ends |= runs(own, other & allowed, step, |bits, by| bits >> by) >> step;
    }
    ends & !(own | other)
}

/// For each square, the four rays towards higher bits and the four towards lower ones.
static RAYS: [[[u64; 4]; 2]; 64] = {
    const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let mut rays = [[[0; 4]; 2]; 64];
    let mut each = 0;
    while each < 64 * 8 {
        let (bit, half, line) = (each / 8, each / 4 % 2, each % 4);
        let sign = 1 - 2 * half as i32;
        let (across, down) = (sign * DIRECTIONS[line].0, sign * DIRECTIONS[line].1);
        let (mut column, mut row) = (bit as i32 % 8 + across, bit as i32 / 8 + down);
        while column >= 0 && column < 8 && row >= 0 && row < 8 {
            rays[bit][half][line] |= 1 << (8 * row + column);
            column += across;
            row += down;
        }
        each += 1;
    }
    rays
};

/// The squares that are in line with `bit`.
#[inline(always)]
pub(crate) fn star(bit: u32) -> u64 {
    static STARS: [u64; 64] = {
        let (mut stars, mut each) = ([0; 64], 0);
        while each < 64 * 8 {
            stars[each / 8] |= RAYS[each / 8][each / 4 % 2][each % 4];
            each += 1;
        }
        stars
    };
    STARS[bit as usize & 63]
}

/// The discs of `other` that `own` flips by placing at `bit`.
#[inline(always)]
pub(crate) fn flips(own: u64, other: u64, bit: u32) -> u64 {
    let [rising, falling] = &RAYS[bit as usize];
    let mut flipped = 0;
    // On each ray, the nearest square that is not the other side's must be our own.
    for ray in rising {
        let stops = ray & !other;
        let anchor = stops & stops.wrapping_neg() & own;
        flipped |= ray & anchor.saturating_sub(1);
    }
    for ray in falling {
        let stop = 1 << 63 >> (ray & !other | 1).leading_zeros();
        let anchor = stop & ray & own;
        flipped |= ray & (anchor << 1).wrapping_neg();
    }
    flipped
}
