//! The browser's services: its address bar, history, storage, network, workers and files.

pub mod address;
pub mod cache;
pub mod connection;
pub mod download;
pub mod files;
pub mod history;
pub mod language;
pub mod storage;

use gloo::utils::document;
use web_sys::Event;

/// What `index.html` says under this name, unless that is nothing.
pub fn meta(name: &str) -> Option<String> {
    let element = document().query_selector(&format!("meta[name={name}]")).ok()??;
    element.get_attribute("content").filter(|content| !content.is_empty())
}

/// The folder of this build's code. Its name changes with any file of the site.
pub fn build() -> String {
    meta("build").expect("index.html names the build")
}

/// Tells the scripts in `web/js/`, which listen on the document.
pub fn signal(name: &str) {
    Event::new(name).and_then(|event| document().dispatch_event(&event)).ok();
}
