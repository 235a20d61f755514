//! What release 0.1.0 offers.

mod api;
mod own_player;
