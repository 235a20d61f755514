//! Positions as FEN, and moves as SAN.

mod fen;
mod san;

pub use self::{fen::BadFen, san::BadMove};
