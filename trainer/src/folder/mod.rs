//! The run folder: where each thing lives, and the format of each.

mod census;
mod checkpoint;
mod disk;
mod layout;
mod lock;
mod manifest;
mod metrics;
mod provenance;
mod shard;
mod tensorboard;
#[cfg(feature = "learn")]
mod validate;

pub use census::Census;
pub(crate) use census::rules_of;
pub(crate) use checkpoint::{Checkpoint, State, Tensors};
pub(crate) use disk::{create_folder, read, read_known, remove, write, write_with};
pub(crate) use layout::Folder;
pub(crate) use lock::Lock;
pub(crate) use manifest::{Manifest, Parent};
pub(crate) use metrics::Journal;
pub use metrics::{Losses, Metrics, Strength};
pub use provenance::Build;
pub(crate) use provenance::{Source, host};
pub(crate) use shard::{Record, Shard, Step, favourite};
#[cfg(feature = "learn")]
pub use validate::{Validation, validate_run};
#[cfg(feature = "learn")]
pub(crate) use validate::{check_snapshot, is_model_of};
