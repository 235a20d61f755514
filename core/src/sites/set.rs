//! A set of sites.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use serde::{Deserialize, Serialize};

const WORDS: usize = 7;

/// A set of numbers below [`SiteSet::CAPACITY`]. It iterates upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SiteSet([u64; WORDS]);

impl SiteSet {
    /// No position has a site with this number or a higher one.
    pub const CAPACITY: usize = 64 * WORDS;

    /// Every site there can be.
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// The sites below `end`.
    #[inline(always)]
    pub fn below(end: usize) -> Self {
        Self(std::array::from_fn(|word| !u64::MAX.unbounded_shl(end.saturating_sub(64 * word) as u32)))
    }

    /// Adds a site.
    #[inline(always)]
    pub fn insert(&mut self, site: usize) {
        self.0[site / 64] |= 1 << (site % 64);
    }

    /// Takes a site out.
    #[inline(always)]
    pub fn remove(&mut self, site: usize) {
        self.0[site / 64] &= !(1 << (site % 64));
    }

    /// Whether it holds `site`.
    #[inline(always)]
    pub fn contains(&self, site: usize) -> bool {
        self.0[site / 64] >> (site % 64) & 1 == 1
    }

    /// How many sites it holds.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds none.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Writes the sites into the start of `room`, from the lowest, and returns that part.
    #[inline(always)]
    pub(super) fn list<'a>(&self, room: &'a mut [u16; Self::CAPACITY]) -> &'a [u16] {
        let mut count = 0;
        for (index, &word) in self.0.iter().enumerate() {
            let mut rest = word;
            for site in &mut room[count..][..word.count_ones() as usize] {
                *site = (64 * index) as u16 + rest.trailing_zeros() as u16;
                rest &= rest.wrapping_sub(1);
            }
            count += word.count_ones() as usize;
        }
        &room[..count]
    }

    /// The site that has so many below it.
    #[inline]
    pub fn nth(&self, mut below: usize) -> Option<usize> {
        for (index, &word) in self.0.iter().enumerate() {
            let Some(left) = below.checked_sub(word.count_ones() as usize) else {
                let rest = (0..below).fold(word, |rest, _| rest & (rest - 1));
                return Some(64 * index + rest.trailing_zeros() as usize);
            };
            below = left;
        }
        None
    }

    /// The sites, from the lowest.
    #[inline(always)]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        let (words, mut index, mut rest) = (self.0, 0, self.0[0]);
        (0..self.len()).map(move |_| {
            while rest == 0 {
                index += 1;
                rest = words[index];
            }
            let bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            64 * index + bit
        })
    }
}

impl FromIterator<usize> for SiteSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(sites: I) -> Self {
        let mut set = Self::default();
        sites.into_iter().for_each(|site| set.insert(site));
        set
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident = $word:expr),*) => {$(
        impl $operator for SiteSet {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..WORDS {
                    self.0[index] = $word(self.0[index], other.0[index]);
                }
                self
            }
        }
    )*};
}

operators!(
    BitAnd::bitand = u64::bitand,
    BitOr::bitor = u64::bitor,
    BitXor::bitxor = u64::bitxor,
    Sub::sub = |own: u64, other: u64| own & !other
);
