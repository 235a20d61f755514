//! Every way to five in one line, worked out for all of its points at once.

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

/// The runs of five points in which one side could still make five, by how many stones it has there.
/// Each is the bit of its first point.
#[derive(Clone, Copy)]
pub(crate) struct Windows {
    pub empty: u32,
    pub any: u32,
    pub two: u32,
    pub three: u32,
    pub four: u32,
    pub five: u32,
}

/// The low and the high bit of the sum of three bits.
#[inline(always)]
fn add(a: u32, b: u32, c: u32) -> (u32, u32) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}

impl Windows {
    /// For two words in which a wall is set in both. If five must be `exact`, no window has an own stone beside it.
    #[inline(always)]
    pub fn of(own: u32, other: u32, exact: bool) -> Self {
        let (stones, free) = (own & !other, !other);
        let pairs = free & free >> 1;
        let overlong = (stones << 1 | stones >> 5) & u32::from(exact).wrapping_neg();
        let any = pairs & pairs >> 2 & free >> 4 & !overlong;
        let (low, first_carry) = add(stones, stones >> 1, stones >> 2);
        let (ones, second_carry) = add(low, stones >> 3, stones >> 4);
        let (twos, fours) = (any & (first_carry ^ second_carry), any & first_carry & second_carry);
        let empty = !(own | other);
        Self { empty, any, two: twos & !ones, three: twos & ones, four: fours & !ones, five: fours & ones }
    }

    /// The windows that would hold the point at `bit`.
    #[inline(always)]
    pub fn holding(bit: u8) -> u32 {
        0b11111 << (bit - 4)
    }

    /// The empty points in some windows.
    #[inline(always)]
    pub fn points(&self, windows: u32) -> u32 {
        let pairs = windows | windows << 1;
        (pairs | pairs << 2 | windows << 4) & self.empty
    }

    /// Of some windows, the first of each two that make a span of six points with both ends empty.
    #[inline(always)]
    pub fn open(&self, windows: u32) -> u32 {
        windows & windows >> 1 & self.empty & self.empty >> 5
    }

    /// The empty points between the ends of some [open](Windows::open) spans.
    #[inline(always)]
    pub fn inner_points(&self, spans: u32) -> u32 {
        let pairs = spans << 1 | spans << 2;
        (pairs | pairs << 2) & self.empty
    }

    /// The empty points of one open span, its ends included.
    #[inline(always)]
    pub fn span_points(&self, first: u32) -> u32 {
        0b111111 << first & self.empty
    }
}
