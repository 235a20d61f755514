//! What the binary and the Python module share. It is no interface for other programs, and may change in any release.

#![doc(hidden)]
#![allow(missing_docs)]

pub mod analysis;
pub mod named;
pub mod openings;
pub mod shipped;
pub mod source;

/// The cores that this process may use.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn names_of(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

pub fn read(path: &std::path::Path) -> anyhow::Result<Vec<u8>> {
    anyhow::Context::with_context(std::fs::read(path), || format!("cannot read {}", path.display()))
}
