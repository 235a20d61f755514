//! Model files, and the `lines` network: its patterns, its weights and the kernel that runs it.

mod file;
mod graph;
mod kernel;
mod layout;
mod lines;
mod lines_file;
mod proto;
mod squash;
mod weights;

pub use file::{Architecture, FORMAT_VERSION, ModelError, ModelFile, Origin};
pub use graph::{Attribute, Graph};
pub use layout::{BLOCKS, Feature, Features, Layout};
pub use lines::Network;
pub use squash::softmax;
pub use weights::{HIDDEN, Head, TABLE_SCALE, Weights};
