//! `games.jsonl`: every game of an arena, written as it ends.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use reversi_engine::text;
use serde::{Deserialize, Serialize};

use crate::ArenaError;

/// One game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub version: u32,
    /// The two entrants, in the order of their match. The first has Black in the even games.
    pub players: [String; 2],
    /// A digest of the board, the seed and the openings. Only games of one series can stand in for one another.
    pub series: String,
    pub number: usize,
    pub moves: String,
    /// For the first entrant.
    pub margin: i8,
    pub cpu_seconds: [f64; 2],
}

impl Entry {
    pub const VERSION: u32 = 1;
}

pub(crate) struct Ledger {
    path: PathBuf,
    /// Locked, for as long as it is open.
    file: File,
}

impl Ledger {
    /// The ledger in `folder`, and the games that it holds.
    pub fn open(folder: &Path) -> Result<(Self, Vec<Entry>), ArenaError> {
        let path = folder.join("games.jsonl");
        let fail = |error| ArenaError::File(path.clone(), error);
        fs::create_dir_all(folder).map_err(fail)?;
        let mut file = File::options().read(true).append(true).create(true).open(&path).map_err(fail)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => fail(io::Error::other("another arena is using it")),
            TryLockError::Error(error) => fail(error),
        })?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(fail)?;

        let (mut entries, mut kept) = (Vec::new(), 0);
        for (line, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(1..) {
            match read_line(line) {
                Ok(entry) => entries.extend(entry),
                // A crash can tear the last line, and then that game is played again.
                Err(_) if !line.ends_with(b"\n") && line.starts_with(b"{") => break,
                Err(fault) => return Err(ArenaError::Ledger { path, line: number, fault }),
            }
            kept += line.len();
        }
        file.set_len(kept as u64).map_err(fail)?;
        if kept > 0 && bytes[kept - 1] != b'\n' {
            file.write_all(b"\n").map_err(fail)?;
        }
        Ok((Self { path, file }, entries))
    }

    pub fn add(&mut self, entry: &Entry) -> Result<(), ArenaError> {
        let line = serde_json::to_string(entry).expect("it is plain data") + "\n";
        self.file.write_all(line.as_bytes()).map_err(|error| ArenaError::File(self.path.clone(), error))
    }
}

fn read_line(line: &[u8]) -> Result<Option<Entry>, String> {
    let line = text::decode(line);
    if line.trim().is_empty() {
        return Ok(None);
    }
    let value: serde_json::Value = serde_json::from_str(&line).map_err(|_| "it is not JSON")?;
    if value["version"].as_u64() > Some(Entry::VERSION.into()) {
        return Err(format!("it has version {}, which is newer than this program", value["version"]));
    }
    serde_json::from_value(value).map(Some).map_err(|error| error.to_string())
}
