//! The device's cache, in which a file's name has a query that gives its version. `web/js/offline.js` uses it too.

use gloo::utils::window;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, CacheQueryOptions, Response};

use crate::any::{messages::Model, state::Offline};

/// Where `reversi serve` offers its model, and where the person's own is cached.
pub(super) const OWN_MODEL: &str = "own-model.onnx";

pub(super) async fn settled<T: JsCast>(promise: Promise) -> Option<T> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

/// Plain HTTP and some private windows have none.
async fn cache() -> Option<Cache> {
    let caches = window().caches().ok().filter(|caches| !caches.is_undefined())?;
    settled(caches.open("reversi-zero").unchecked_into()).await
}

async fn entry(key: &str) -> Option<Response> {
    settled(cache().await?.match_with_str(key).unchecked_into()).await
}

pub(super) async fn cached(key: &str) -> Option<Uint8Array> {
    let buffer = JsFuture::from(entry(key).await?.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer))
}

pub(super) fn key(model: &Model) -> Option<String> {
    match model {
        Model::Rated(checkpoint) => Some(format!("{}?model-{}", checkpoint.file, checkpoint.sha256)),
        Model::Own(_, stamp) => Some(format!("{OWN_MODEL}?model-{stamp}")),
        Model::Served(_) => None,
    }
}

/// Whether the page is cached, and which of these models.
pub async fn offline(models: Vec<Model>) -> Offline {
    let mut offline = Offline { has_page: entry("latest-build").await.is_some(), models: Vec::new() };
    for model in models {
        if entry(&key(&model).unwrap_or_default()).await.is_some() {
            offline.models.push(model);
        }
    }
    offline
}

/// Caches a model in place of any other version of its file, if there is room.
pub async fn keep(model: &Model, bytes: &Uint8Array) -> Option<()> {
    let (cache, key, any_version) = (cache().await?, key(model)?, CacheQueryOptions::new());
    any_version.set_ignore_search(true);
    JsFuture::from(cache.delete_with_str_and_options(&key, &any_version)).await.ok()?;
    JsFuture::from(cache.put_with_str(&key, &Response::new_with_opt_js_u8_array(Some(bytes)).ok()?))
        .await
        .ok()
        .map(drop)
}

/// Drops a level's model from the cache, so that the next try asks the server.
pub async fn forget(model: &Model) -> Option<()> {
    let key = key(model).filter(|_| matches!(model, Model::Rated(_)))?;
    JsFuture::from(cache().await?.delete_with_str(&key)).await.ok().map(drop)
}
