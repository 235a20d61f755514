//! `games.jsonl`: every game of an arena, written as it ends.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use reversi_core::{
    stored::{OtherGame, VersionedError, read_versioned},
    text,
};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use crate::ArenaError;

/// One game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub version: u32,
    /// The game and its variant, as `--game` takes them. Version 1 names none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The two entrants, in the order of their match. The first has Black in the even games.
    pub players: [String; 2],
    /// A digest of the variant, the seed and the openings. Only games of one series can stand in for one another.
    pub series: String,
    pub number: usize,
    pub moves: String,
    /// For the first entrant.
    pub margin: i8,
    pub cpu_seconds: [f64; 2],
}

impl Entry {
    const NEWEST: u32 = 2;

    /// A game that is not named keeps the first version, so that earlier releases can read it.
    pub fn version_for(game: Option<&str>) -> u32 {
        game.map_or(1, |_| Self::NEWEST)
    }
}

pub(crate) struct Ledger {
    path: PathBuf,
    /// Locked, for as long as it is open.
    file: File,
}

impl Ledger {
    /// The ledger in `folder`, and the games that it holds, which must all be of the game that has this name.
    pub fn open(folder: &Path, name: &str) -> Result<(Self, Vec<Entry>), ArenaError> {
        let path = folder.join("games.jsonl");
        let fail = |error| ArenaError::File(path.clone(), error);
        fs::create_dir_all(folder).map_err(fail)?;
        // Windows cannot shorten a file that was opened for appending.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let mut file = file.map_err(fail)?;
        // A file system without locks is no reason to stop: two arenas on it would at worst lose each other's games.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(fail(io::Error::other("another arena is using it")));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(fail)?;

        let (mut entries, mut kept) = (Vec::new(), 0);
        for (line, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(1..) {
            // Where a power cut lost what was being written, it leaves zeros. Those games are played again.
            let is_cut = line.windows(2).any(|pair| pair == [0, 0]) || line == [0];
            match read_line(line) {
                _ if is_cut && !line.ends_with(b"\n") => break,
                _ if is_cut => {}
                Ok(None) => {}
                Ok(Some(entry)) => {
                    let found = entry.game.as_deref().and_then(|variant| variant.split(',').next());
                    if let Err(other) = OtherGame::check(found, name) {
                        return Err(ArenaError::Ledger { path, line: number, fault: other.to_string() });
                    }
                    entries.push(entry);
                }
                // A crash can tear the last line, and then that game is played again.
                Err(_) if !line.ends_with(b"\n") && line.starts_with(b"{") => break,
                Err(fault) => return Err(ArenaError::Ledger { path, line: number, fault }),
            }
            kept += line.len();
        }
        file.set_len(kept as u64).and_then(|()| file.seek(io::SeekFrom::End(0))).map_err(fail)?;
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
    serde_json::from_str::<IgnoredAny>(&line).map_err(|_| "it is not JSON")?;
    let entry: Entry = read_versioned(line.as_bytes(), Entry::NEWEST).map_err(|error| error.to_string())?;
    if entry.version > Entry::version_for(entry.game.as_deref()) {
        return Err(VersionedError::Newer(entry.version).to_string());
    }
    Ok(Some(entry))
}
