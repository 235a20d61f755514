//! Other programs as players.

mod child;
mod gtp;
mod piskvork;

pub(crate) use gtp::GtpPlayer;
pub(crate) use piskvork::PiskvorkPlayer;
pub use piskvork::Terms;
