//! The items at the crate's root.

use std::{error::Error, path::PathBuf};

use reversi_server::{BindError, Server};

use super::AutoTraits;

fn bind_error_traits(it: BindError) -> impl Error + AutoTraits {
    it
}

fn server() {
    let _: fn(PathBuf, Option<u16>) -> Result<Server, BindError> = Server::bind;
    let _: fn(Server, &str, Vec<u8>) -> Server = Server::with_file;
    let _: fn(&Server) -> String = Server::url;
    let _: fn(Server) = Server::serve;
}

fn server_traits(it: Server) -> impl AutoTraits {
    it
}
