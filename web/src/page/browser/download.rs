//! Gets the site's data and models: from the device's cache if the right version is there, or else from the server.
//!
//! A file is cached under its name and a query that gives its version. `web/js/offline.js` uses the same cache.

use gloo::{net::http::Request, utils::window};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, CacheQueryOptions, RequestCache, Response};

use crate::messages::Model;

/// Where `reversi serve` offers its model, and where the person's own is cached.
const OWN_MODEL: &str = "own-model.onnx";

async fn settled<T: JsCast>(promise: Promise) -> Option<T> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

/// Plain HTTP and some private windows have none.
async fn cache() -> Option<Cache> {
    let caches = window().caches().ok().filter(|caches| !caches.is_undefined())?;
    settled(caches.open("reversi-zero").unchecked_into()).await
}

async fn cached(key: &str) -> Option<Vec<u8>> {
    let response: Response = settled(cache().await?.match_with_str(key).unchecked_into()).await?;
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// The file's bytes, or in the person's words why they did not arrive.
async fn fetch(file: &str) -> Result<Vec<u8>, String> {
    // The file's name has no version, so the browser's own copy must be confirmed by the server.
    let request = Request::get(file).cache(RequestCache::NoCache);
    let response = request.send().await.map_err(|_| format!("{file} could not be reached"))?;
    if !response.ok() {
        return Err(format!("the server answered {} for {file}", response.status()));
    }
    response.binary().await.map_err(|_| format!("the download of {file} broke off"))
}

/// A file of this build.
pub async fn data(file: &str) -> Result<Vec<u8>, String> {
    match cached(&format!("{file}?{}", super::build())).await {
        Some(bytes) => Ok(bytes),
        None => fetch(file).await,
    }
}

fn key(model: &Model) -> Option<String> {
    match model {
        Model::Rated(checkpoint) => Some(format!("{}?model-{}", checkpoint.file, checkpoint.sha256)),
        Model::Own(_, stamp) => Some(format!("{OWN_MODEL}?model-{stamp}")),
        Model::Served(_) => None,
    }
}

/// A model's bytes. Those of a level are cached as they arrive.
pub async fn model(model: &Model) -> Result<Vec<u8>, String> {
    let Some(key) = key(model) else { return fetch(OWN_MODEL).await };
    match (cached(&key).await, model) {
        (Some(bytes), _) => Ok(bytes),
        (None, Model::Rated(checkpoint)) => {
            let mut bytes = fetch(&checkpoint.file).await?;
            keep(model, &mut bytes).await;
            Ok(bytes)
        }
        (None, _) => Err("its file is no longer on this device, so open it again".into()),
    }
}

/// Caches a model in place of any other version of its file, if there is room.
pub async fn keep(model: &Model, bytes: &mut [u8]) -> Option<()> {
    let (cache, key, any_version) = (cache().await?, key(model)?, CacheQueryOptions::new());
    any_version.set_ignore_search(true);
    JsFuture::from(cache.delete_with_str_and_options(&key, &any_version)).await.ok()?;
    JsFuture::from(cache.put_with_str(&key, &Response::new_with_opt_u8_array(Some(bytes)).ok()?))
        .await
        .ok()
        .map(drop)
}

/// Drops a level's model from the cache, so that the next try asks the server.
pub async fn forget(model: &Model) -> Option<()> {
    let key = key(model).filter(|_| matches!(model, Model::Rated(_)))?;
    JsFuture::from(cache().await?.delete_with_str(&key)).await.ok().map(drop)
}
