//! The language that the page speaks: the one that was chosen, or else the browser's.

use gloo::utils::{document_element, window};
use say::LANGUAGES;

use super::download;

/// It holds for every game, and belongs to the device, so it is no part of a backup.
const KEY: &str = "reversi-zero-language.v1";

/// The place of the language that the person has chosen, if they have.
pub fn chosen() -> Option<usize> {
    place(&window().local_storage().ok()??.get_item(KEY).ok()??)
}

fn place(tag: &str) -> Option<usize> {
    LANGUAGES.iter().position(|(own, _)| tag.split('-').next() == Some(own))
}

/// The tag of the language that the page is in.
pub fn spoken() -> &'static str {
    LANGUAGES[document_element().get_attribute("lang").and_then(|tag| place(&tag)).unwrap_or(0)].0
}

/// Fetches the language's catalog. Without it, the page speaks English.
pub async fn load() {
    let preferred = || window().navigator().languages().iter().find_map(|tag| place(&tag.as_string()?));
    let Some(index @ 1..) = chosen().or_else(preferred) else { return };
    let tag = LANGUAGES[index].0;
    let catalog = download::data(&format!("{}/languages/{tag}.txt", super::build())).await;
    if catalog.ok().and_then(|bytes| String::from_utf8(bytes).ok()).is_some_and(say::speak) {
        document_element().set_attribute("lang", tag).ok();
    }
}

/// Keeps a choice, and loads the page anew in it.
pub fn choose(index: Option<usize>) {
    if let Ok(Some(storage)) = window().local_storage() {
        storage
            .set_item(KEY, index.map_or("", |index| LANGUAGES[index].0))
            .and_then(|()| window().location().reload())
            .ok();
    }
}
