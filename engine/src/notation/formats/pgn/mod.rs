//! Files like chess's PGN: `[Tag "value"]` lines, and then numbered moves.

mod game;
mod write;

pub(crate) use game::scan;
pub(crate) use reversi_core::notation::pgn::opens;
pub(crate) use write::write;
