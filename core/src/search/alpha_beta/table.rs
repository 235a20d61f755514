//! What is known of each position: its evaluation and priors, so that the network sees it once, and its latest search.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    score::Score,
    surprises::{Surprises, WORDS},
};

/// A depth is kept in steps of one over this.
const DEPTH_STEPS: f32 = 16.0;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    pub evaluation: Score,
    pub surprises: Surprises,
    /// What a search of this depth found, and whether the truth is at least that, and at most.
    pub depth: f32,
    pub score: Score,
    pub is_floor: bool,
    pub is_ceiling: bool,
    /// The place among the moves of the last one that was good enough.
    pub best: Option<u16>,
}

impl Entry {
    pub fn new(key: u64, evaluation: Score, priors: &[f32]) -> Self {
        let surprises = Surprises::of(priors);
        let (depth, score, is_floor, is_ceiling) = (0.0, 0, false, false);
        Self { key, evaluation, surprises, depth, score, is_floor, is_ceiling, best: None }
    }

    /// All but the key and the priors. The depth leads, so the greater word is the deeper entry.
    fn findings(&self) -> u64 {
        let depth = ((self.depth * DEPTH_STEPS + 0.5) as u64) << 2
            | u64::from(self.is_floor) << 1
            | u64::from(self.is_ceiling);
        let fields = [self.best.map_or(0, |best| best + 1), self.score as u16, self.evaluation as u16];
        fields.into_iter().fold(depth, |word, field| word << 16 | u64::from(field))
    }
}

/// One cache line, which threads share without a lock. Two that write at once may mix their priors, which only misorders moves;
/// the key is kept XORed with the findings, so those are never taken for another position's.
#[derive(Default)]
#[repr(align(64))]
struct Slot {
    check: AtomicU64,
    findings: AtomicU64,
    surprises: [AtomicU64; WORDS],
}

impl Slot {
    #[inline]
    fn key_and_findings(&self) -> (u64, u64) {
        let findings = self.findings.load(Relaxed);
        (self.check.load(Relaxed) ^ findings, findings)
    }

    #[inline]
    fn entry(&self, (key, findings): (u64, u64)) -> Entry {
        Entry {
            key,
            evaluation: (findings as i16).into(),
            surprises: Surprises(self.surprises.each_ref().map(|word| word.load(Relaxed))),
            depth: (findings >> 50) as f32 / DEPTH_STEPS,
            score: ((findings >> 16) as i16).into(),
            is_floor: findings >> 49 & 1 != 0,
            is_ceiling: findings >> 48 & 1 != 0,
            best: ((findings >> 32) as u16).checked_sub(1),
        }
    }
}

/// A position has two slots to choose from.
pub(super) struct Table(Vec<[Slot; 2]>);

impl Table {
    /// Of about `bytes`, or of as many as the system gives.
    pub fn new(bytes: usize) -> Self {
        let (mut pairs, mut count) = (Vec::new(), bytes / size_of::<[Slot; 2]>());
        while pairs.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        pairs.resize_with(count.max(1), Default::default);
        Self(pairs)
    }

    pub fn clear(&mut self) {
        self.0.fill_with(Default::default);
    }

    #[inline]
    fn pair(&self, key: u64) -> &[Slot; 2] {
        &self.0[(((key >> 32) * self.0.len() as u64) >> 32) as usize]
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.pair(key).iter().find_map(|slot| {
            let found = slot.key_and_findings();
            (found.0 == key).then(|| slot.entry(found))
        })
    }

    /// Replaces the position's own entry, or else the shallower of the two.
    #[inline]
    pub fn put(&self, entry: &Entry) {
        let pair = self.pair(entry.key);
        let [first, second] = pair.each_ref().map(|slot| {
            let (key, findings) = slot.key_and_findings();
            (key != entry.key, findings)
        });
        let (slot, findings) = (&pair[usize::from(second < first)], entry.findings());
        slot.surprises
            .iter()
            .zip(entry.surprises.0)
            .for_each(|(word, surprises)| word.store(surprises, Relaxed));
        slot.findings.store(findings, Relaxed);
        slot.check.store(entry.key ^ findings, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_whole_and_the_deeper_of_two_outlasts_newcomers() {
        let table = Table::new(0);
        let deep = Entry {
            depth: 7.5,
            score: -29_990,
            is_ceiling: true,
            best: Some(0),
            ..Entry::new(1, -3, &[0.125; 60])
        };
        table.put(&deep);
        (2..9).for_each(|key| table.put(&Entry::new(key, 0, &[1.0])));
        let found = table.get(1).unwrap();
        assert_eq!((found.evaluation, found.depth, found.score, found.best), (-3, 7.5, -29_990, Some(0)));
        assert_eq!((found.is_floor, found.is_ceiling), (false, true));
        assert!((found.surprises.at(59) - 8f32.ln()).abs() < 0.1);
        assert!(table.get(7).is_none() && table.get(8).is_some());
    }
}
