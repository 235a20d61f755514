//! Finding or installing the programs that the tasks run.

mod chromium;
mod conda;
mod cuda;
mod node;
mod python;
mod rust;
mod site;

use std::{env, ffi::OsString, path::PathBuf};

use anyhow::{Context, Result};

pub use chromium::Chromium;
pub use cuda::CudaToolkit;
pub use node::{install_node_modules, node_program};
pub use python::python;
pub use rust::{WASM_TARGET, require_component, require_target};
pub use site::SiteTools;

/// A folder in the user's cache, which every clone shares.
fn cache(name: &str) -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = chosen.or_else(dirs::cache_dir).context("no cache folder is known: set XDG_CACHE_HOME")?;
    Ok(cache.join("reversi-zero").join(name))
}

/// The user's PATH, after `folders`.
fn path_with(folders: &[PathBuf]) -> Result<OsString> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    env::join_paths(folders.iter().cloned().chain(env::split_paths(&inherited)))
        .with_context(|| format!("{folders:?} cannot go on PATH"))
}

/// The parts of the first dotted number in `text`.
fn version_in(text: &str) -> Vec<u32> {
    let word = text.split_whitespace().find(|word| word.starts_with(|symbol: char| symbol.is_ascii_digit()));
    word.unwrap_or_default().split(['.', '-']).map_while(|part| part.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::version_in;

    #[test]
    fn versions_compare_as_numbers_and_a_missing_one_is_oldest() {
        assert_eq!(version_in("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(version_in("trunk 0.22.0-beta.1"), [0, 22, 0]);
        assert!(version_in("trunk 0.21.9") < version_in("0.21.14"));
        assert!(version_in("") < version_in("0.0.1"));
    }
}
