//! Serves the built site on loopback, with the headers that give the page its threads.

mod site;

use std::{
    future, io,
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
};

use self::site::Site;

const USUAL_PORT: u16 = 8080;

/// A connection that brings no request for this long is closed.
const IDLE: Duration = Duration::from_secs(30);

/// The wait for other connections to close, when there is no file descriptor for a new one.
const BACK_OFF: Duration = Duration::from_millis(50);

/// The port is taken, or not ours to take.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on port {port}: {cause}")]
pub struct BindError {
    port: u16,
    cause: String,
}

/// Serves one folder, and nothing outside it, to whoever asks by a name for this machine.
pub struct Server {
    site: Site,
    listener: TcpListener,
    address: SocketAddr,
    runtime: Runtime,
}

impl Server {
    /// Listens on `port`, or without one on the usual port if it is free and any other if not.
    pub fn bind(root: PathBuf, port: Option<u16>) -> Result<Self, BindError> {
        let listen = |port| {
            Self::listen(root.clone(), port).map_err(|cause| BindError { port, cause: cause.to_string() })
        };
        port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)
    }

    fn listen(root: PathBuf, port: u16) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let (address, runtime) =
            (listener.local_addr()?, Builder::new_current_thread().enable_all().build()?);
        let listener = {
            let _within = runtime.enter();
            TcpListener::from_std(listener)?
        };
        Ok(Self { site: Site { root, extras: Vec::new() }, listener, address, runtime })
    }

    /// Serves `bytes` as the file `name` of the folder, whether or not it has one.
    pub fn with_file(mut self, name: &str, bytes: Vec<u8>) -> Self {
        self.site.extras.push((self.site.root.join(name), bytes));
        self
    }

    /// The address of the site's front page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until the process ends.
    pub fn serve(self) {
        let site = Arc::new(self.site);
        self.runtime.block_on(async {
            loop {
                let Ok((stream, _)) = self.listener.accept().await else {
                    tokio::time::sleep(BACK_OFF).await;
                    continue;
                };
                // A head and its body are two writes, and the second must not wait for the first's receipt.
                stream.set_nodelay(true).ok();
                let site = site.clone();
                let service = service_fn(move |request| future::ready(site.answer(&request)));
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new())
                    .header_read_timeout(IDLE)
                    .half_close(true)
                    .title_case_headers(true);
                // A browser that hangs up midway is no fault of ours.
                tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
            }
        })
    }
}
