//! A position as the solver's inner loops hold it, with the rules on four vector lanes.

use fearless_simd::{prelude::*, u64x4};

use crate::rules::{Position, bitboard};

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

/// Narrower vectors cannot shift each lane by its own step, and are no faster than plain registers.
#[inline(always)]
fn is_wide<S: Simd>() -> bool {
    S::u64s::LEN >= 4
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

#[inline(always)]
fn union<S: Simd>(simd: S, lanes: u64x4<S>) -> u64 {
    let (low, high) = simd.split_u64x4(lanes);
    let halves = low | high;
    halves[0] | halves[1]
}

impl<const N: usize> Board<N> {
    /// The greatest margin.
    pub const CELLS: i32 = (N * N) as i32;

    #[inline(always)]
    pub fn empties(self) -> u64 {
        !(self.own | self.other) & const { bitboard::area(N) }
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

    /// The step of each line, and the other side's discs that a run along it may hold.
    #[inline(always)]
    fn lines<S: Simd>(self, simd: S) -> (u64x4<S>, u64x4<S>) {
        let steps = u64x4::from_slice(simd, &bitboard::LINES.map(|(step, _)| step.into()));
        let allowed = u64x4::from_slice(simd, &bitboard::LINES.map(|(_, allowed)| allowed));
        (steps, allowed & u64x4::splat(simd, self.other))
    }

    #[inline(always)]
    pub fn legal<S: Simd>(self, simd: S) -> u64 {
        if !is_wide::<S>() {
            return bitboard::legal(self.own, self.other) & self.empties();
        }
        let (own, (steps, discs)) = (u64x4::splat(simd, self.own), self.lines(simd));
        let ends = runs::<S, true>(own, discs, steps) << steps | runs::<S, false>(own, discs, steps) >> steps;
        union(simd, ends) & self.empties()
    }

    /// What the mover flips from the empty square at `bit`.
    #[inline(always)]
    pub fn flips<S: Simd>(self, simd: S, bit: u32) -> u64 {
        if !is_wide::<S>() {
            return bitboard::flips(self.own, self.other, bit);
        }
        let (own, (steps, discs)) = (u64x4::splat(simd, self.own), self.lines(simd));
        let (from, zero) = (u64x4::splat(simd, 1 << bit), u64x4::splat(simd, 0));
        let (rising, falling) = (runs::<S, true>(from, discs, steps), runs::<S, false>(from, discs, steps));
        let rising = (rising << steps & own).simd_eq(zero).select(zero, rising);
        let falling = (falling >> steps & own).simd_eq(zero).select(zero, falling);
        union(simd, rising | falling)
    }
}
