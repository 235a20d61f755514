//! Other programs as players.

mod child;
mod gtp;
mod nboard;
mod piskvork;
mod terms;
mod uci;

pub(crate) use gtp::GtpPlayer;
pub(crate) use nboard::NboardPlayer;
pub(crate) use piskvork::PiskvorkPlayer;
pub use terms::Terms;
pub(crate) use uci::UciPlayer;
