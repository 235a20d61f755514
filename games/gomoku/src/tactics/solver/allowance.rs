//! How long the solver may go on.

use std::cell::Cell;

/// The nodes or the time have run out.
pub(super) struct Spent;

/// The nodes and the time that some searches share.
pub(super) struct Allowance<'a> {
    used: Cell<u64>,
    limit: Cell<u64>,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Allowance<'a> {
    pub fn new(nodes: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self { used: Cell::new(0), limit: Cell::new(nodes), stop }
    }

    pub fn used(&self) -> u64 {
        self.used.get()
    }

    pub fn left(&self) -> u64 {
        self.limit.get() - self.used()
    }

    /// Takes one node, unless the search must end.
    pub fn spend(&self) -> Result<(), Spent> {
        if self.left() == 0 || (self.stop)() {
            return Err(Spent);
        }
        self.charge(1);
        Ok(())
    }

    /// Counts some of the nodes that were left.
    pub fn charge(&self, nodes: u64) {
        self.used.update(|used| used + nodes);
    }

    /// Lets `work` use no more than `nodes` of those that are left.
    pub fn within<T>(&self, nodes: u64, work: impl FnOnce() -> T) -> T {
        let limit = self.limit.replace(self.used() + nodes.min(self.left()));
        let done = work();
        self.limit.set(limit);
        done
    }
}
