//! The address bar, which holds the game so that a reload loses nothing.

use gloo::{
    events::EventListener,
    utils::{document, history, window},
};
use wasm_bindgen::JsValue;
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

/// Sets the fragment, without a step for the Back button.
pub fn replace_fragment(new: &str) {
    if new != fragment() {
        let location = window().location();
        let [path, query] = [location.pathname(), location.search()].map(Result::unwrap_or_default);
        // Safari refuses very frequent changes. The next one makes up for it.
        history().replace_state_with_url(&JsValue::NULL, "", Some(&format!("{path}{query}{new}"))).ok();
    }
}

/// Reports each fragment that the person navigates to, for as long as the listener lives.
pub fn watch(opened: Callback<String>) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| opened.emit(fragment()))
}
