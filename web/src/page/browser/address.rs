//! The address bar, which holds the game so that a reload loses nothing.

use gloo::{
    events::EventListener,
    utils::{document, history, window},
};
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::Callback;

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

/// Sets the fragment. With `is_step`, the Back button returns to the one before.
pub fn set_fragment(new: &str, is_step: bool) {
    if new != fragment() {
        let set = if is_step { History::push_state_with_url } else { History::replace_state_with_url };
        // Safari refuses very frequent changes. The next one makes up for it.
        set(&history(), &JsValue::NULL, "", Some(&with_fragment(new))).ok();
    }
}

/// Reports each fragment that the person navigates to, for as long as the listener lives.
pub fn watch(opened: Callback<String>) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| opened.emit(fragment()))
}
