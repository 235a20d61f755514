//! The page, the engine's worker, and the typed messages between them.
//!
//! `any` is written once for every game, and `games` has what each brings. The public modules are Othello's instance.
//! Only the `page` modules touch the browser. The rest is plain Rust, tested natively.
#![cfg_attr(
    not(feature = "page"),
    allow(dead_code, unused_imports, reason = "the page is what uses much of it")
)]

mod any;
#[doc(hidden)]
pub mod games;
mod roster;

#[cfg(feature = "page")]
pub use games::othello::released::page;
pub use games::othello::released::{messages, spelling, state, worker};
#[cfg(test)]
use games::othello::shipped;
