//! The earlier positions that could come again, as a chain that a game's positions share.

use std::sync::Arc;

#[derive(PartialEq, Eq)]
struct Link {
    key: u64,
    /// How often the position had been there, this time included.
    times: u8,
    earlier: Trail,
}

/// Their keys, from the latest.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Trail(Option<Arc<Link>>);

impl Trail {
    pub fn with(&self, key: u64, times: u8) -> Self {
        Self(Some(Arc::new(Link { key, times, earlier: self.clone() })))
    }

    fn links(&self) -> impl Iterator<Item = &Link> {
        std::iter::successors(self.0.as_deref(), |link| link.earlier.0.as_deref())
    }

    pub fn keys(&self) -> impl Iterator<Item = u64> {
        self.links().map(|link| link.key)
    }

    pub fn count(&self, key: u64) -> u8 {
        self.links().find(|link| link.key == key).map_or(0, |link| link.times)
    }

    pub fn has_repeats(&self) -> bool {
        self.links().any(|link| link.times > 1)
    }
}
