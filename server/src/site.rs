//! What each request is answered with.

use std::{
    fs::File,
    io::{self, Cursor, ErrorKind},
    net::IpAddr,
    path::{Component, Path, PathBuf},
    pin::Pin,
};

use futures_util::{Stream, TryStreamExt};
use http_body_util::StreamBody;
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Bytes, Frame},
    header::{ALLOW, CONTENT_LENGTH, CONTENT_TYPE, HOST, HeaderValue, LOCATION},
    http::{self, response::Builder, uri::Authority},
};
use percent_encoding::percent_decode_str;
use tokio::io::AsyncRead;
use tokio_util::io::ReaderStream;

/// These isolate the page, so that it has threads without its service worker's reload.
const HEADERS: [(&str, &str); 3] = [
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Embedder-Policy", "require-corp"),
    ("Cache-Control", "no-cache"),
];

const CHUNK_BYTES: usize = 1 << 16;

type Answer =
    http::Result<Response<StreamBody<Pin<Box<dyn Stream<Item = io::Result<Frame<Bytes>>> + Send>>>>>;

/// One folder, and nothing outside it.
pub(crate) struct Site {
    pub root: PathBuf,
    /// Files that are served in place of the folder's, each with its path there.
    pub extras: Vec<(PathBuf, Vec<u8>)>,
}

impl Site {
    pub fn answer<B>(&self, request: &Request<B>) -> Answer {
        // Another site could point its own name at this machine, and then read the model that is served.
        if !request.headers().get_all(HOST).iter().all(is_loopback) {
            return refuse(
                Response::builder(),
                StatusCode::MISDIRECTED_REQUEST,
                "Open this site as localhost",
            );
        }
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return refuse(
                Response::builder().header(ALLOW, "GET, HEAD"),
                StatusCode::METHOD_NOT_ALLOWED,
                "",
            );
        }
        let not_found = || refuse(Response::builder(), StatusCode::NOT_FOUND, "Not found");
        let address = request.uri().path();
        let Some(mut path) = within(&self.root, address) else { return not_found() };
        if path.is_dir() {
            if !address.ends_with('/') {
                return refuse(
                    Response::builder().header(LOCATION, format!("{address}/")),
                    StatusCode::FOUND,
                    "",
                );
            }
            path.push("index.html");
        }
        let kind = mime_guess::from_path(&path).first_or_octet_stream();
        let head = Response::builder().header(CONTENT_TYPE, kind.as_ref());
        let head = HEADERS.into_iter().fold(head, |head, (name, value)| head.header(name, value));
        if let Some((_, bytes)) = self.extras.iter().find(|(own, _)| *own == path) {
            return send(head, bytes.len() as u64, Cursor::new(bytes.clone()));
        }
        let Some(path) = plain_file_within(&self.root, &path) else { return not_found() };
        match File::open(path).and_then(|file| Ok((file.metadata()?.len(), file))) {
            Ok((length, file)) => send(head, length, tokio::fs::File::from_std(file)),
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied) => {
                not_found()
            }
            Err(cause) => refuse(Response::builder(), StatusCode::SERVICE_UNAVAILABLE, &cause.to_string()),
        }
    }
}

fn send(head: Builder, length: u64, content: impl AsyncRead + Send + 'static) -> Answer {
    let frames = ReaderStream::with_capacity(content, CHUNK_BYTES).map_ok(Frame::data);
    head.header(CONTENT_LENGTH, length).body(StreamBody::new(Box::pin(frames)))
}

/// An answer that is no file.
fn refuse(head: Builder, status: StatusCode, text: &str) -> Answer {
    let head = head.status(status).header(CONTENT_TYPE, "text/plain; charset=utf-8");
    send(head, text.len() as u64, Cursor::new(text.to_owned()))
}

fn is_loopback(host: &HeaderValue) -> bool {
    Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']).trim_end_matches('.');
        name.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"))
            || name.parse().is_ok_and(|address: IpAddr| address.is_loopback())
    })
}

/// The path that `address` names, unless it would leave `root`.
fn within(root: &Path, address: &str) -> Option<PathBuf> {
    let decoded = percent_decode_str(address.strip_prefix('/')?).decode_utf8().ok()?;
    let relative = Path::new(&*decoded);
    relative.components().all(|part| matches!(part, Component::Normal(_))).then(|| root.join(relative))
}

/// Where a plain file really is, unless a symbolic link leads out of `root` to it.
fn plain_file_within(root: &Path, path: &Path) -> Option<PathBuf> {
    let path = path.canonicalize().ok()?;
    (path.starts_with(root.canonicalize().ok()?) && path.is_file()).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_inside_the_site_name_a_file() {
        let root = Path::new("dist");
        assert_eq!(within(root, "/models/my%20own.onnx"), Some(root.join("models/my own.onnx")));
        assert_eq!(within(root, "/"), Some(root.into()));
        for address in
            ["/../Cargo.toml", "/models/../../Cargo.toml", "/%2e%2e%2fCargo.toml", "//tmp", "Cargo.toml"]
        {
            assert_eq!(within(root, address), None, "{address}");
        }
    }
}
