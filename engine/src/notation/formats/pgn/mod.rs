//! Files like chess's PGN: `[Tag "value"]` lines, and then numbered moves.

mod game;
mod scan;
mod tag;
mod write;

pub(crate) use scan::scan;
pub(crate) use tag::opens;
pub(crate) use write::write;
