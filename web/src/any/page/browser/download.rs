//! Gets the site's data and models: from the device's cache if the right version is there, or else from the server.

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestCache, RequestInit, Response};

use super::cache::{OWN_MODEL, cached, keep, key, settled};
use crate::any::{messages::Model, state::Progress};

/// A download that brings nothing for this long has stalled.
const PATIENCE_MS: u32 = 10_000;

/// Progress is reported in steps of so many bytes.
const STEP: usize = 100_000;

/// The file's bytes, or in the person's words why they did not arrive.
async fn fetch(file: &str, advance: &dyn Fn(Progress)) -> Result<Uint8Array, String> {
    let (control, request) = (AbortController::new().expect("it takes no argument"), RequestInit::new());
    // The file's name has no version, so the browser's own copy must be confirmed by the server.
    request.set_cache(RequestCache::NoCache);
    request.set_signal(Some(&control.signal()));
    let watch = || {
        let control = control.clone();
        Timeout::new(PATIENCE_MS, move || control.abort())
    };
    let unless_stalled =
        |cause| if control.signal().aborted() { say::download_stalled(&file) } else { cause };

    let mut _watch = watch();
    let response: Option<Response> =
        settled(window().fetch_with_str_and_init(file, &request).unchecked_into()).await;
    let response = response.ok_or_else(|| unless_stalled(say::unreachable(&file)))?;
    if !response.ok() {
        return Err(say::server_answered(&response.status(), &file));
    }
    let header = |name| response.headers().get(name).ok().flatten();
    let length = header("Content-Length").filter(|_| header("Content-Encoding").is_none());
    let (whole, mut chunks, mut done) = (length.and_then(|length| length.parse().ok()), Vec::new(), 0);
    let Some(body) = response.body() else { return Ok(Uint8Array::new_with_length(0)) };
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    loop {
        _watch = watch();
        let part: Option<Object> = settled(reader.read().unchecked_into()).await;
        let part = part.ok_or_else(|| unless_stalled(say::download_broke(&file)))?;
        let chunk =
            Reflect::get(&part, &"value".into()).ok().and_then(|chunk| chunk.dyn_into::<Uint8Array>().ok());
        let (Some(chunk), before) = (chunk, done) else { break };
        done += chunk.length() as usize;
        chunks.push((before, chunk));
        if before == 0 || before / STEP != done / STEP {
            advance(Progress { done, whole });
        }
    }
    let bytes = Uint8Array::new_with_length(done as u32);
    chunks.iter().for_each(|(start, chunk)| bytes.set(chunk, *start as u32));
    Ok(bytes)
}

/// A file of this build.
pub async fn data(file: &str) -> Result<Vec<u8>, String> {
    match cached(&format!("{file}?{}", super::build())).await {
        Some(bytes) => Ok(bytes.to_vec()),
        None => Ok(fetch(file, &drop).await?.to_vec()),
    }
}

/// A model's bytes. Those of a level are cached as they arrive.
pub async fn model(model: &Model, advance: &dyn Fn(Progress)) -> Result<Uint8Array, String> {
    let Some(key) = key(model) else { return fetch(OWN_MODEL, advance).await };
    match (cached(&key).await, model) {
        (Some(bytes), _) => Ok(bytes),
        (None, Model::Rated(checkpoint)) => {
            let bytes = fetch(&checkpoint.file, advance).await?;
            keep(model, &bytes).await;
            Ok(bytes)
        }
        (None, _) => Err(say::model_gone().into()),
    }
}
