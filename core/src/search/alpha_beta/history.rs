//! How each move has fared in this game's searches, which tells what its prior cannot.

/// A side's move in any position, as a number from 1. A pass is 0.
pub(super) type Label = u16;

/// The last move, and the one before.
pub(super) type Context = [Label; 2];

/// How fast a move's record moves, alone and after each move of its context, for each ply of depth up to [`DEEPEST`].
const RATES: [f32; 3] = [0.03, 0.06, 0.06];
const DEEPEST: f32 = 6.0;

/// From -1 to 1. A context scatters its moves' records over them all.
pub(super) struct History(Box<[f32; 1 << Label::BITS]>);

/// Where the records of a position's moves lie.
#[derive(Clone, Copy)]
pub(super) struct Pages([Label; 3]);

impl Pages {
    pub fn new([last, before]: Context) -> Self {
        let scatter =
            |label: Label, factor: u32| ((u32::from(label) + 1).wrapping_mul(factor) >> 16) as Label;
        Self([0, scatter(last, 0x9e37_79b9), scatter(before, 0xbf58_476d)])
    }
}

impl History {
    pub fn new() -> Self {
        Self(vec![0.0; 1 << Label::BITS].try_into().expect("it has that length"))
    }

    #[inline]
    pub fn credit(&self, Pages(pages): Pages, label: Label, weights: [f32; 3]) -> f32 {
        pages.into_iter().zip(weights).map(|(page, weight)| weight * self.0[usize::from(page ^ label)]).sum()
    }

    pub fn note(&mut self, Pages(pages): Pages, label: Label, depth: f32, cuts_off: bool) {
        for (page, rate) in pages.into_iter().zip(RATES) {
            let record = &mut self.0[usize::from(page ^ label)];
            *record += rate * depth.min(DEEPEST) * (if cuts_off { 1.0 } else { -1.0 } - *record);
        }
    }
}
