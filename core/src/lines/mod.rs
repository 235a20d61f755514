//! The `lines` network, for boards of up to 8x8: its patterns, its weights and the kernel that runs it.

mod file;
mod kernel;
mod layout;
mod network;
mod weights;

pub use layout::{BLOCKS, Feature, Features, Layout};
pub use network::Network;
pub use weights::{HIDDEN, Head, TABLE_SCALE, Weights, quantise};
