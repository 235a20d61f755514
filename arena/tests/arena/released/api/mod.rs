//! Every public item of release 0.1.0, by its path and with its signature. Compiling is the test.
#![expect(dead_code, reason = "nothing here needs to run")]
#![allow(clippy::extra_unused_lifetimes, clippy::type_complexity, reason = "the signatures are spelled out")]

mod root;

use std::panic::{RefUnwindSafe, UnwindSafe};

/// What a type has unless one of its private fields takes it away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}
