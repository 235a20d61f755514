//! The binary, run as its users run it.

mod arena;
mod binary;
mod games;
mod levels;
mod provenance;
mod recovery;
mod stored;
mod training;
mod workers;
