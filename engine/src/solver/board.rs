//! A position as the solver's inner loops hold it, with its legal moves found on four vector lanes.

use fearless_simd::{prelude::*, u64x4};

use crate::rules::{Position, bitboard, flipping};

/// The mover's discs and the other side's, whether or not the mover can move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Board<const N: usize> {
    pub own: u64,
    pub other: u64,
}

/// The set bits of a bitboard, lowest first.
#[derive(Clone, Copy)]
pub(super) struct Bits(pub u64);

impl Iterator for Bits {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(bit & 63)
    }
}

impl<const N: usize> From<&Position<N>> for Board<N> {
    fn from(position: &Position<N>) -> Self {
        let [own, other] = [position.mover(), !position.mover()].map(|colour| position.discs(colour).bits());
        Self { own, other }
    }
}

/// The unbroken runs of `discs` that start next to `from`, one way along each of the four lines.
#[inline(always)]
fn runs<S: Simd, const RISING: bool>(from: u64x4<S>, discs: u64x4<S>, steps: u64x4<S>) -> u64x4<S> {
    let pairs = discs & shift::<S, RISING>(discs, steps);
    let mut run = discs & shift::<S, RISING>(from, steps);
    run |= discs & shift::<S, RISING>(run, steps);
    run |= pairs & shift::<S, RISING>(run, steps + steps);
    run | pairs & shift::<S, RISING>(run, steps + steps)
}

#[inline(always)]
fn shift<S: Simd, const RISING: bool>(bits: u64x4<S>, steps: u64x4<S>) -> u64x4<S> {
    if RISING { bits << steps } else { bits >> steps }
}

impl<const N: usize> Board<N> {
    /// The greatest margin.
    pub const CELLS: i32 = (N * N) as i32;

    #[inline(always)]
    pub fn empties(self) -> u64 {
        !(self.own | self.other) & const { bitboard::area(N) }
    }

    /// The empty squares that touch no other.
    #[inline(always)]
    pub fn holes(self) -> u64 {
        self.empties() & !bitboard::beside(self.empties())
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The board for the other side, after the mover places at `bit`.
    #[inline(always)]
    pub fn after(self, bit: u32, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | 1 << bit }
    }

    /// The mover's margin, if the game ends here.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties().count_ones() as i32
    }

    #[inline(always)]
    pub fn legal<S: Simd>(self, simd: S) -> u64 {
        // Narrower vectors cannot shift each lane by its own step, and are no faster than plain registers.
        if S::u64s::LEN < 4 {
            return bitboard::legal(self.own, self.other) & self.empties();
        }
        let steps = u64x4::from_slice(simd, &bitboard::LINES.map(|(step, _)| step.into()));
        let discs = u64x4::from_slice(simd, &bitboard::LINES.map(|(_, allowed)| allowed)) & self.other;
        let own = u64x4::splat(simd, self.own);
        let ends = runs::<S, true>(own, discs, steps) << steps | runs::<S, false>(own, discs, steps) >> steps;
        let (low, high) = simd.split_u64x4(ends);
        let halves = low | high;
        (halves[0] | halves[1]) & self.empties()
    }

    /// What the mover flips from the empty square at `bit`.
    #[inline(always)]
    pub fn flips(self, bit: u32) -> u64 {
        flipping::flips(self.own, self.other, bit)
    }
}
