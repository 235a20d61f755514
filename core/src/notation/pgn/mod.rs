//! The syntax of PGN: `[Tag "value"]` lines, and then numbered moves among comments and variations.

mod scan;
mod tag;

pub use scan::{Dialect, Game, scan};
pub use tag::{opens, write_tag};
