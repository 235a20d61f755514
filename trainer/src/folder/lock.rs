//! One trainer to a folder.

use std::{
    fs::{File, TryLockError},
    io, process,
};

use jiff::Timestamp;

use super::{Folder, disk, host};
use crate::{Control, Event, TrainError, error::Result};

/// The system's lock keeps a second trainer out. Where that cannot, since the folder was deleted and made again or
/// its file system has no locks, the second one's signature makes the first stop.
pub(crate) struct Lock {
    folder: Folder,
    signature: String,
    _file: File,
}

const LOCK: &str = "trainer.lock";

/// A file of its own, since Windows lets nobody read one that is locked.
const SIGNATURE: &str = "trainer.id";

impl Lock {
    /// Makes the folder, and claims it until this is dropped or the process dies.
    pub fn new(folder: &Folder, control: Control) -> Result<Self> {
        folder.create()?;
        let path = folder.path().join(LOCK);
        // Windows cannot lock a file that was opened only for appending.
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(TrainError::io("open", &path))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                return Err(TrainError::refused(folder.path(), "another trainer is using this run"));
            }
            Err(TryLockError::Error(error)) => control.tell(Event::Warning(format!(
                "cannot lock {}: {error}; going on, and any earlier trainer of this run will stop",
                path.display()
            ))),
        }
        let signature = format!("{} {} {}\n", host(), process::id(), Timestamp::now());
        Ok(Self { folder: folder.clone(), signature, _file: file })
    }

    /// Tells any earlier trainer that the folder is no longer its own.
    pub fn sign(&self) -> Result<()> {
        disk::write(&self.folder.path().join(SIGNATURE), self.signature.as_bytes())
    }

    /// Fails unless the folder is still the one that was signed. It comes before each write that follows long work.
    pub fn check(&self) -> Result<()> {
        let reason = match disk::read(&self.folder.path().join(SIGNATURE)) {
            Ok(found) if found == self.signature.as_bytes() => return Ok(()),
            Ok(_) => "another trainer has taken over this folder, so this one stops",
            Err(TrainError::Io { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => {
                "the run's folder was deleted or moved, so this trainer stops"
            }
            Err(error) => return Err(error),
        };
        Err(TrainError::refused(self.folder.path(), reason))
    }
}
