//! What release 0.1.0 offers, and the bytes that it writes. The digests are of its output: never change them.

mod api;
mod runs;
