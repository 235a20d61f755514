//! The page's entries in `localStorage`.

use gloo::{events::EventListener, utils::window};
use js_sys::Boolean;
use reversi_core::stored::UNNAMED_GAME;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};
use yew::Callback;

use super::cache::settled;
use crate::{
    any::state::Write,
    roster::{Listing, ROSTER},
};

/// What a game's keys begin with. Other sites may share the origin, as on GitHub Pages.
fn prefix(game: &str) -> String {
    if game == UNNAMED_GAME { "reversi-zero.".into() } else { format!("reversi-zero-{game}.") }
}

/// A key as the page of the game `own` knows it, where those of other games have their name and a slash in front.
fn inner(own: &str, whole: &str) -> Option<String> {
    let (game, key) =
        ROSTER.iter().find_map(|game| Some((game.name, whole.strip_prefix(&prefix(game.name))?)))?;
    Some(if game == own { key.into() } else { format!("{game}/{key}") })
}

fn whole(own: &str, key: &str) -> String {
    let (game, key) = Listing::of_key(key).map_or((own, key), |(game, key)| (game.name, key));
    prefix(game) + key
}

/// Keys, each with its text or `None` if it is removed.
type Entries = Vec<Write>;

fn storage() -> Result<Storage, String> {
    window().local_storage().ok().flatten().ok_or_else(|| "blocked".into())
}

/// Every entry, or the word for why there are none.
pub fn read(own: &str) -> Result<Entries, String> {
    let storage = storage()?;
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten());
    let entry = |key: String| Some((inner(own, &key)?, storage.get_item(&key)));
    keys.filter_map(entry).map(|(key, text)| Ok((key, text.map_err(|_| "blocked")?))).collect()
}

/// Writes entries until one fails, and then gives the word for why, with those that are not written.
pub fn write(own: &str, mut entries: Entries) -> Result<(), (String, Entries)> {
    let Ok(storage) = storage() else { return Err(("blocked".into(), entries)) };
    let failed = entries.iter().position(|(key, text)| {
        let key = whole(own, key);
        text.as_ref().map_or_else(|| storage.remove_item(&key), |text| storage.set_item(&key, text)).is_err()
    });
    failed.map_or(Ok(()), |index| Err(("full".into(), entries.split_off(index))))
}

/// Reports what other tabs write, for as long as the listener lives.
pub fn watch(own: &'static str, written: Callback<Entries>) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let whole = event.unchecked_ref::<StorageEvent>().key().unwrap_or_default();
        // The event's own value may be older than a write of this tab's.
        if let Some(key) = inner(own, &whole)
            && let Ok(Ok(text)) = storage().map(|storage| storage.get_item(&whole))
        {
            written.emit(vec![(key, text)]);
        }
    })
}

/// Asks the browser never to erase the storage, as Safari does after seven days without a visit. Whether it agrees.
pub async fn persist() -> bool {
    let manager = window().navigator().storage();
    let Some(answer) = (!manager.is_undefined()).then(|| manager.persist().ok()).flatten() else {
        return false;
    };
    settled::<Boolean>(answer.unchecked_into()).await.is_some_and(|answer| answer.value_of())
}
