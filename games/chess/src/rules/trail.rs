//! The earlier positions that could come again, as a chain that a game's positions share.

use std::sync::Arc;

/// Their keys, from the latest.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Trail(Option<Arc<(u64, Trail)>>);

impl Trail {
    pub fn with(&self, key: u64) -> Self {
        Self(Some(Arc::new((key, self.clone()))))
    }

    pub fn count(&self, key: u64) -> usize {
        let links = std::iter::successors(self.0.as_deref(), |(_, earlier)| earlier.0.as_deref());
        links.filter(|(own, _)| *own == key).count()
    }
}
