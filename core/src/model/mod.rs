//! Model files: reading and writing ONNX with our input, outputs and metadata.

mod error;
mod file;
mod graph;
mod metadata;
mod planes;
mod proto;
mod squash;

pub use error::ModelError;
pub use file::ModelFile;
pub use graph::{Attribute, Graph};
pub use metadata::{Architecture, Design, FORMAT_VERSION, Origin, Subject};
pub use planes::Tap;
pub use proto::Element;
pub use squash::softmax;
pub(crate) use squash::{softmax_in_lanes, tanh};
