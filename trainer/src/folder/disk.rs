//! Files that are whole or absent, and sealed files that show any damage.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use reversi_core::stored::{VersionedError, read_versioned, sha256};
use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use crate::{TrainError, error::Result};

/// How the name of a file begins while it is being written.
pub(super) const UNFINISHED: &str = ".unfinished-";

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(TrainError::io("read", path))
}

/// Reads a file whose SHA-256 is on record.
pub(crate) fn read_known(path: &Path, sum: &str) -> Result<Vec<u8>> {
    Some(read(path)?)
        .filter(|bytes| sha256(bytes) == sum)
        .ok_or_else(|| TrainError::damaged(path, "its SHA-256 is not the one on record"))
}

/// Reads JSON of `path` whose version is at most `newest`.
pub(super) fn versioned<T: DeserializeOwned>(path: &Path, bytes: &[u8], newest: u32) -> Result<T> {
    read_versioned(bytes, newest).map_err(|error| match error {
        VersionedError::Newer(version) => TrainError::Newer { path: path.into(), version },
        other => TrainError::damaged(path, other),
    })
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(TrainError::io("create", path))
}

/// Removes a file, if it is there.
pub(crate) fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(TrainError::io("remove", path)(error)),
        _ => Ok(()),
    }
}

/// The files of a folder, by name. A missing folder has none.
pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = match paths {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(TrainError::io("list", folder))?,
    };
    paths.sort();
    Ok(paths)
}

/// Replaces a file in one step, once the new one is on the disk.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

/// The same for contents that `fill` writes.
pub(crate) fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let replace = || {
        // `make_in` gives the usual permissions, so that other accounts on a cluster can read the run.
        let mut file =
            tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
        fill(file.as_file_mut())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        // Not every system can flush a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    replace().map_err(TrainError::io("write", path))
}

/// Adds to the end of a file. A crash can tear only what is being added.
pub(super) fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    let file = File::options().append(true).create(true).open(path);
    let appended = file.and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    appended.map_err(TrainError::io("write", path))
}

/// A binary format: eight bytes of magic, a version, a postcard body, and the SHA-256 of all that.
pub(super) struct Seal {
    pub kind: &'static str,
    pub magic: &'static [u8; 8],
    pub version: u32,
}

impl Seal {
    pub fn write(&self, path: &Path, body: &impl Serialize) -> Result<()> {
        let head = [&self.magic[..], &self.version.to_le_bytes()].concat();
        let mut bytes = postcard::to_extend(body, head).expect("every list knows its length");
        bytes.extend(Sha256::digest(&bytes));
        write(path, &bytes)
    }

    pub fn read<T: DeserializeOwned>(&self, path: &Path) -> Result<T> {
        self.open(path, &read(path)?)
    }

    /// Reads the body, or as much of its start as `T` takes, from the bytes of `path`.
    pub fn open<T: DeserializeOwned>(&self, path: &Path, bytes: &[u8]) -> Result<T> {
        if !bytes.starts_with(self.magic) {
            return Err(TrainError::damaged(path, format!("it is not a {}", self.kind)));
        }
        let sealed =
            bytes.split_last_chunk::<32>().filter(|(sealed, sum)| Sha256::digest(sealed)[..] == sum[..]);
        let parts = sealed.and_then(|(sealed, _)| sealed.get(self.magic.len()..)?.split_first_chunk());
        let (version, body) =
            parts.ok_or_else(|| TrainError::damaged(path, "its checksum does not match"))?;
        let version = u32::from_le_bytes(*version);
        if version > self.version {
            return Err(TrainError::Newer { path: path.into(), version });
        }
        postcard::from_bytes(body).map_err(|error| TrainError::damaged(path, error))
    }
}
