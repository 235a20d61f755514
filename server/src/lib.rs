//! Serves the built site on loopback, with the headers that give the page its threads.

use std::{
    fs::File,
    net::Ipv4Addr,
    path::{Component, Path, PathBuf},
    thread,
};

use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request, Response, ResponseBox};

const USUAL_PORT: u16 = 8080;

/// These isolate the page, so that it has threads without its service worker's reload.
const HEADERS: [(&str, &str); 3] = [
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Embedder-Policy", "require-corp"),
    ("Cache-Control", "no-cache"),
];

/// The port is taken, or not ours to take.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on port {port}: {cause}")]
pub struct BindError {
    port: u16,
    cause: String,
}

/// Serves one folder, and nothing outside it.
pub struct Server {
    root: PathBuf,
    http: tiny_http::Server,
    /// Files that are served in place of the folder's, each with its path there.
    extras: Vec<(PathBuf, Vec<u8>)>,
}

impl Server {
    /// Listens on `port`, or without one on the usual port if it is free and any other if not.
    pub fn bind(root: PathBuf, port: Option<u16>) -> Result<Self, BindError> {
        let listen = |port| {
            tiny_http::Server::http((Ipv4Addr::LOCALHOST, port))
                .map_err(|cause| BindError { port, cause: cause.to_string() })
        };
        let http = match port {
            Some(port) => listen(port)?,
            None => listen(USUAL_PORT).or_else(|_| listen(0))?,
        };
        Ok(Self { root, http, extras: Vec::new() })
    }

    /// Serves `bytes` as the file `name` of the folder, whether or not it has one.
    pub fn with_file(mut self, name: &str, bytes: Vec<u8>) -> Self {
        self.extras.push((self.root.join(name), bytes));
        self
    }

    /// The address of the site's front page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.http.server_addr())
    }

    /// Answers requests until the process ends.
    pub fn serve(self) {
        for request in self.http.incoming_requests() {
            let response = self.answer(&request);
            // A browser that hangs up midway is no fault of ours, and must not hold up the next request.
            thread::spawn(move || request.respond(response).ok());
        }
    }

    fn answer(&self, request: &Request) -> ResponseBox {
        let not_found = || Response::from_string("Not found").with_status_code(404).boxed();
        if !matches!(request.method(), Method::Get | Method::Head) {
            return Response::empty(405).with_header(header(("Allow", "GET, HEAD"))).boxed();
        }
        let address = request.url().split('?').next().unwrap_or_default();
        let Some(mut path) = within(&self.root, address) else { return not_found() };
        if path.is_dir() {
            if !address.ends_with('/') {
                return Response::empty(302)
                    .with_header(header(("Location", &format!("{address}/"))))
                    .boxed();
            }
            path.push("index.html");
        }
        let extra = self.extras.iter().find(|(own, _)| *own == path);
        let extra = extra.map(|(_, bytes)| Response::from_data(bytes.clone()).boxed());
        let file = || Some(Response::from_file(open_within(&self.root, &path)?).boxed());
        let Some(response) = extra.or_else(file) else { return not_found() };
        let kind = mime_guess::from_path(&path).first_or_octet_stream();
        let headers = HEADERS.into_iter().chain([("Content-Type", kind.as_ref())]).map(header);
        headers.fold(response, Response::with_header)
    }
}

fn header((name, value): (&str, &str)) -> Header {
    Header::from_bytes(name, value).expect("our headers and a request's address are ASCII")
}

/// The path that `address` names, unless it would leave `root`.
fn within(root: &Path, address: &str) -> Option<PathBuf> {
    let decoded = percent_decode_str(address.strip_prefix('/')?).decode_utf8().ok()?;
    let relative = Path::new(&*decoded);
    relative.components().all(|part| matches!(part, Component::Normal(_))).then(|| root.join(relative))
}

/// Opens a plain file, unless a symbolic link leads out of `root` to it.
fn open_within(root: &Path, path: &Path) -> Option<File> {
    let path = path.canonicalize().ok()?;
    (path.starts_with(root.canonicalize().ok()?) && path.is_file()).then(|| File::open(path).ok())?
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
