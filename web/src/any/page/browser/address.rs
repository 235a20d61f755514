//! The address bar, which holds the game so that a reload loses nothing.

use gloo::utils::{document, window};

/// Whether this is the copy of the page in `bench/`, below the site's base.
pub fn is_bench() -> bool {
    let base = document().base_uri().ok().flatten().unwrap_or_default();
    window().location().href().is_ok_and(|href| href.starts_with(&format!("{base}bench/")))
}

/// The part from `#` on.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// This page's whole address, with another fragment.
pub fn with_fragment(new: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{new}", href.split('#').next().unwrap_or_default())
}
