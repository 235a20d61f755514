//! The server, through its public items.

mod connections;
mod released;
