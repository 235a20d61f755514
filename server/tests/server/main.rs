//! The server, through its public items.

mod released;
