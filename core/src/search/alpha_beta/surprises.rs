//! A position's priors in 48 bytes. A surprise is minus the logarithm of one.

pub(super) const WORDS: usize = 6;

/// It is kept in quarters of a halving, in six bits.
const BITS: usize = 6;
const GREATEST: u16 = (1 << BITS) - 1;

/// Up to so many moves are all listed, in their order.
const ROOM: usize = WORDS * IN_A_WORD;
const IN_A_WORD: usize = 64 / BITS;

/// Of more, only so many of the likeliest are, each above its place, and none from this surprise.
const PICKS: usize = 4 * WORDS;
const PLACE_BITS: usize = 16 - BITS;
const UNLIKELY: u16 = 40;

/// What any other move counts as.
pub(super) const UNLISTED: f32 = in_units(44);

const fn in_units(steps: u16) -> f32 {
    (steps as f32 + 0.5) * (std::f32::consts::LN_2 / 4.0)
}

/// A float's bits are close to its logarithm.
fn steps(prior: f32) -> u16 {
    ((1f32.to_bits().saturating_sub(prior.to_bits()) >> 21) as u16).min(GREATEST)
}

#[derive(Clone, Copy)]
pub(super) struct Surprises(pub [u64; WORDS]);

impl Surprises {
    pub fn of(priors: &[f32]) -> Self {
        let mut words = [0; WORDS];
        if priors.len() <= ROOM {
            for (word, priors) in words.iter_mut().zip(priors.chunks(IN_A_WORD)) {
                *word = priors.iter().rev().fold(0, |word, &prior| word << BITS | u64::from(steps(prior)));
            }
            return Self(words);
        }
        let (mut picks, mut count) = ([u16::MAX; PICKS], 0);
        for (place, &prior) in (0..).zip(priors).filter(|&(_, &prior)| steps(prior) < UNLIKELY) {
            let pick = steps(prior) << PLACE_BITS | place;
            if count < PICKS {
                (picks[count], count) = (pick, count + 1);
            } else if let Some(worst) = picks.iter_mut().max() {
                *worst = pick.min(*worst);
            }
        }
        for (word, picks) in words.iter_mut().zip(picks.chunks(PICKS / WORDS)) {
            *word = picks.iter().rev().fold(0, |word, &pick| word << 16 | u64::from(pick));
        }
        Self(words)
    }

    /// Whether there is but one move. No two can both be so likely.
    pub fn is_forced(&self) -> bool {
        self.0[0] == 0
    }

    /// Whether they are all listed, for a position of `count` moves.
    pub fn has_all(count: usize) -> bool {
        count <= ROOM
    }

    /// That of a move of such a position.
    #[inline]
    pub fn at(&self, place: usize) -> f32 {
        in_units((self.0[place / IN_A_WORD] >> (BITS * (place % IN_A_WORD))) as u16 & GREATEST)
    }

    /// The places and surprises of the listed moves of any other.
    #[inline]
    pub fn picks(self, count: usize) -> impl Iterator<Item = (usize, f32)> {
        let picks = (0..PICKS).map(move |index| (self.0[index / 4] >> (16 * (index % 4))) as u16);
        let picks = picks.map(|pick| (usize::from(pick % (1 << PLACE_BITS)), in_units(pick >> PLACE_BITS)));
        picks.take_while(move |&(place, _)| place < count)
    }

    /// That of any one of `count` moves.
    pub fn find(&self, place: usize, count: usize) -> f32 {
        if Self::has_all(count) {
            return self.at(place);
        }
        self.picks(count).find(|pick| pick.0 == place).map_or(UNLISTED, |pick| pick.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_moves_are_all_kept_and_of_many_the_likeliest() {
        let prior = |place: usize| 0.1 * 0.88f32.powi((place * 7 % 200) as i32);
        for (count, kept) in [(1, 1), (60, 60), (61, 12), (200, 24)] {
            let surprises = Surprises::of(&Vec::from_iter((0..count).map(prior)));
            let mut places = Vec::from_iter(0..count);
            places.sort_by(|&one, &other| prior(other).total_cmp(&prior(one)));
            for (rank, place) in places.into_iter().enumerate() {
                let truth = (-prior(place).ln()).min(in_units(GREATEST));
                let found = surprises.find(place, count);
                assert!((found - truth).abs() < 0.15 || rank >= kept && found == UNLISTED, "{count} {rank}");
            }
            assert!(!surprises.is_forced());
        }
        assert!(Surprises::of(&[1.0]).is_forced() && !Surprises::of(&[0.99, 0.01]).is_forced());
    }
}
