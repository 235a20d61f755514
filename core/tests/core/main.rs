//! The core's tests that need no real game, in one binary.

mod deferral;
