//! Fetches a file of the site.

use gloo::net::http::Request;
use web_sys::RequestCache;

/// The file's bytes, or in the person's words why they did not arrive.
pub async fn download(file: &str) -> Result<Vec<u8>, String> {
    // The file's name has no version, so a cached copy must be confirmed by the server.
    let request = Request::get(file).cache(RequestCache::NoCache);
    let response = request.send().await.map_err(|_| format!("{file} could not be reached"))?;
    if !response.ok() {
        return Err(format!("the server answered {} for {file}", response.status()));
    }
    response.binary().await.map_err(|_| format!("the download of {file} broke off"))
}
