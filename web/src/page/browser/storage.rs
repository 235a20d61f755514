//! The page's entries in `localStorage`.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};
use yew::Callback;

/// Other sites may share the origin, as on GitHub Pages.
const PREFIX: &str = "reversi-zero.";

/// Keys, each with its text or `None` if it is removed.
type Entries = Vec<(String, Option<String>)>;

fn storage() -> Result<Storage, String> {
    window().local_storage().ok().flatten().ok_or_else(|| "blocked".into())
}

/// Every entry, or the word for why there are none.
pub fn read() -> Result<Entries, String> {
    let storage = storage()?;
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten());
    let entry = |key: String| Some((key.strip_prefix(PREFIX)?.to_owned(), storage.get_item(&key)));
    keys.filter_map(entry).map(|(key, text)| Ok((key, text.map_err(|_| "blocked")?))).collect()
}

/// Writes entries until one fails, and then gives the word for why.
pub fn write(entries: Entries) -> Result<(), String> {
    let storage = storage()?;
    entries.into_iter().try_for_each(|(key, text)| {
        let key = format!("{PREFIX}{key}");
        text.map_or_else(|| storage.remove_item(&key), |text| storage.set_item(&key, &text))
            .map_err(|_| "full".into())
    })
}

/// Reports what other tabs write, for as long as the listener lives.
pub fn watch(written: Callback<Entries>) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let event = event.unchecked_ref::<StorageEvent>();
        if let Some(key) = event.key().as_deref().and_then(|key| key.strip_prefix(PREFIX)) {
            written.emit(vec![(key.into(), event.new_value())]);
        }
    })
}
