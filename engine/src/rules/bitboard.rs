//! Legal moves on raw bitboards, without a branch.
//!
//! Rows are 8 bits wide at every size. A smaller board is the top left corner
//! of the large one, with the rest always empty.

pub(crate) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Columns b to g. A run that is flipped sideways never includes an edge column,
/// and leaving those out stops a shift from wrapping into the next row.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The step of each of the four lines through a square, and where its runs may lie.
pub(crate) const LINES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (8, !0), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// Every square of a board of `size` by `size`.
pub(crate) const fn area(size: usize) -> u64 {
    ((1 << size) - 1) * (FIRST_COLUMN >> (8 * (8 - size)))
}

/// The squares of the 8x8 board that are next to one of `squares`.
#[inline(always)]
pub(crate) const fn beside(squares: u64) -> u64 {
    let sides = (squares << 1 & 0xfefe_fefe_fefe_fefe) | (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    sides | (sides | squares) << 8 | (sides | squares) >> 8
}

/// Those, and `squares` themselves.
#[inline(always)]
pub(crate) const fn around(squares: u64) -> u64 {
    squares | beside(squares)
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
