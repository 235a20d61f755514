//! The person's files and clipboard.

use gloo::{
    file::{Blob, File, ObjectUrl, futures::read_as_bytes},
    timers::callback::Timeout,
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{FileList, HtmlElement};
use yew::{Callback, platform::spawn_local};

use crate::any::{
    messages::Upload,
    state::{Message, Tone},
};

/// A worker with threads has 256 MB for a model and all that it makes of it.
const MOST_MEGABYTES: u64 = 64;

async fn upload(file: &File) -> Result<Upload, String> {
    let name = file.name();
    if file.size() > MOST_MEGABYTES << 20 {
        return Err(say::too_large(&name, &MOST_MEGABYTES));
    }
    let bytes = read_as_bytes(file).await.map_err(|_| say::unreadable(&name))?;
    Ok(Upload { name, bytes })
}

/// Reads the files, if there are any, and reports them or why one was not read.
pub fn read(list: Option<FileList>, done: Callback<Result<Vec<Upload>, Message>>) {
    let files = list.map(|list| gloo::file::FileList::from(list).to_vec()).unwrap_or_default();
    spawn_local(async move {
        let mut uploads = Vec::new();
        for file in &files {
            match upload(file).await {
                Ok(upload) => uploads.push(upload),
                Err(cause) => return done.emit(Err(Tone::Problem.say(cause))),
            }
        }
        if !uploads.is_empty() {
            done.emit(Ok(uploads));
        }
    });
}

/// Offers `text` as a download.
pub fn save(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/octet-stream")));
    let link: HtmlElement = document().create_element("a").expect("a is an element").unchecked_into();
    link.set_attribute("href", &url).and_then(|()| link.set_attribute("download", name)).ok();
    link.click();
    // The browser reads it in its own time.
    Timeout::new(60_000, || drop(url)).forget();
}

/// Copies `text`, and reports how that went. It must be called within the person's click.
pub fn copy(text: &str, done: Callback<Message>) {
    let clipboard = window().navigator().clipboard();
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    spawn_local(async move {
        done.emit(match writing {
            Some(writing) => writing.await.map_or_else(|_| refusal(), |_| Tone::Notice.say(say::copied())),
            None => refusal(),
        });
    });
}

fn refusal() -> Message {
    Tone::Problem.say(say::copy_refused())
}

/// JSON with a line for each value. The browser does that for nothing, and this module would grow by it.
pub fn indented(json: &str) -> Option<String> {
    let value = js_sys::JSON::parse(json).ok()?;
    let text =
        js_sys::JSON::stringify_with_replacer_and_space(&value, &wasm_bindgen::JsValue::NULL, &2.into());
    Some(String::from(text.ok()?) + "\n")
}
