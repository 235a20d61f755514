//! Many clients at once, and requests that no browser of ours would make.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use reversi_server::Server;
use tempfile::TempDir;

/// A running server's folder, whose front page is `page`, and its host and port.
fn serve(page: &[u8]) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("index.html"), page).unwrap();
    let server = Server::bind(folder.path().into(), Some(0)).unwrap();
    let host = server.url().trim_start_matches("http://").trim_end_matches('/').to_owned();
    thread::spawn(|| server.serve());
    (folder, host)
}

struct Client(BufReader<TcpStream>);

impl Client {
    fn connect(host: &str) -> Self {
        let stream = TcpStream::connect(host).unwrap();
        // Against a hang, and not a test of speed.
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        Self(BufReader::new(stream))
    }

    fn ask(&mut self, method: &str, headers: &str) -> &mut Self {
        self.0.get_mut().write_all(format!("{method} / HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).unwrap();
        self
    }

    /// The status and the body.
    fn hear(&mut self) -> (u16, Vec<u8>) {
        let head: Vec<_> =
            self.0.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")).unwrap();
        let mut body = vec![0; length.parse().unwrap()];
        self.0.read_exact(&mut body).unwrap();
        (head[0].split(' ').nth(1).unwrap().parse().unwrap(), body)
    }
}

#[test]
fn two_hundred_connections_that_stay_open_each_get_their_file_twenty_times() {
    let page: Vec<_> = (0..70_000).map(|index| (index % 251) as u8).collect();
    let (_folder, host) = serve(&page);
    let mut clients: Vec<_> = (0..200).map(|_| Client::connect(&host)).collect();
    for _ in 0..20 {
        for client in &mut clients {
            client.ask("GET", "Host: localhost");
        }
        assert!(clients.iter_mut().rev().all(|client| client.hear() == (200, page.clone())));
    }
}

#[test]
fn a_huge_content_length_stops_nothing() {
    let (_folder, host) = serve(b"page");
    for (method, length, status) in [
        ("POST", "99999999999999", 405),
        ("GET", "9223372036854775807", 200),
        ("GET", "99999999999999999999999", 400),
    ] {
        let headers = format!("Host: localhost\r\nContent-Length: {length}");
        assert_eq!(Client::connect(&host).ask(method, &headers).hear().0, status, "{length}");
    }
    assert_eq!(Client::connect(&host).ask("GET", "Host: localhost").hear(), (200, b"page".into()));
}

#[test]
fn only_names_for_this_machine_are_answered() {
    let (_folder, host) = serve(b"page");
    let mut client = Client::connect(&host);
    let mut status = |name: &str| client.ask("GET", &format!("Host: {name}")).hear().0;
    assert_eq!(
        [&host, "LocalHost:1", "localhost.", "app.localhost", "[::1]:8080"].map(&mut status),
        [200; 5]
    );
    assert_eq!(
        ["example.test", "localhost.example.test", "127.0.0.1.test", "notlocalhost", ""].map(status),
        [421; 5]
    );
}
