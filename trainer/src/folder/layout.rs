//! The names in a run folder, and keeping it tidy.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use reversi_core::model::{ModelFile, Origin};

use super::disk::{self, UNFINISHED};
use crate::{Control, Event, TrainError, error::Result};

/// A worker's unfinished file that is this old has lost its worker.
const ABANDONED: Duration = Duration::from_secs(3600);

const DIFFS: &str = "diffs";
const DAMAGED: &str = "damaged";
const INBOX: &str = "inbox";
const CHECKPOINTS: &str = "checkpoints";
const SHARDS: &str = "shards";
const SNAPSHOTS: &str = "snapshots";
const TENSORBOARD: &str = "tensorboard";
const EVENTS: &str = "events.out.tfevents.0.reversi";

#[derive(Clone, Debug)]
pub(crate) struct Folder(PathBuf);

/// A network that is kept for good.
pub(crate) struct Snapshot {
    pub generation: u32,
    pub games: u64,
    pub path: PathBuf,
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self(path.into())
    }

    /// The folders directly inside this one, by name.
    pub fn children(&self) -> Result<Vec<Self>> {
        Ok(disk::list(&self.0)?.into_iter().map(Self).collect())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn manifest(&self) -> PathBuf {
        self.0.join("run.json")
    }

    pub fn config(&self) -> PathBuf {
        self.0.join("config.toml")
    }

    pub fn config_sum(&self) -> PathBuf {
        self.0.join("config.sha256")
    }

    pub fn diff(&self, sha256: &str) -> PathBuf {
        self.0.join(DIFFS).join(format!("{sha256}.diff"))
    }

    pub fn model(&self) -> PathBuf {
        self.0.join("model.onnx")
    }

    /// The latest model's bytes, and where it stands.
    pub fn read_model(&self) -> Result<(Vec<u8>, Origin)> {
        let onnx = disk::read(&self.model())?;
        let origin = ModelFile::read(&onnx).and_then(|file| file.origin());
        Ok((onnx, origin.map_err(|error| TrainError::damaged(&self.model(), error))?))
    }

    /// The copy of the model that a run was continued from.
    pub fn parent(&self) -> PathBuf {
        self.0.join("parent.onnx")
    }

    pub fn metrics(&self) -> PathBuf {
        self.0.join("metrics.jsonl")
    }

    /// TensorBoard's file of this number. They count from 0, and their names sort in that order.
    pub fn events(&self, number: u32) -> PathBuf {
        let name = if number == 0 { EVENTS.into() } else { format!("{EVENTS}.{number:06}") };
        self.0.join(TENSORBOARD).join(name)
    }

    /// The number of the newest of them.
    pub fn last_events(&self) -> Result<Option<u32>> {
        let number = |name: &String| match name.strip_prefix(EVENTS)? {
            "" => Some(0),
            number => number.strip_prefix('.')?.parse().ok(),
        };
        Ok(self.stems(TENSORBOARD, "")?.iter().filter_map(number).max())
    }

    pub fn checkpoint(&self, generation: u32) -> PathBuf {
        self.0.join(CHECKPOINTS).join(format!("{generation:06}.checkpoint"))
    }

    pub fn shard(&self, generation: u32) -> PathBuf {
        self.0.join(SHARDS).join(format!("{generation:06}.shard"))
    }

    pub fn snapshot(&self, generation: u32, games: u64) -> PathBuf {
        self.0.join(SNAPSHOTS).join(format!("{generation:06}-{games}.onnx"))
    }

    /// Where a worker leaves the shard of this name.
    pub fn delivery(&self, name: &str) -> PathBuf {
        self.0.join(INBOX).join(format!("{name}.shard"))
    }

    /// The names, less `extension`, of a subfolder's files that have it.
    fn stems(&self, subfolder: &str, extension: &str) -> Result<Vec<String>> {
        let paths = disk::list(&self.0.join(subfolder))?;
        Ok(paths.iter().filter_map(|path| name(path).strip_suffix(extension)).map(String::from).collect())
    }

    fn generations(&self, subfolder: &str, extension: &str) -> Result<Vec<u32>> {
        let stems = self.stems(subfolder, extension)?;
        Ok(stems.iter().filter(|stem| stem.len() == 6).filter_map(|stem| stem.parse().ok()).collect())
    }

    /// The generations that have a checkpoint, oldest first.
    pub fn checkpoints(&self) -> Result<Vec<u32>> {
        self.generations(CHECKPOINTS, ".checkpoint")
    }

    /// The generations that have a shard, oldest first.
    pub fn shards(&self) -> Result<Vec<u32>> {
        self.generations(SHARDS, ".shard")
    }

    /// The names of the workers' shards that wait to be learned from, those of older models first.
    pub fn deliveries(&self) -> Result<Vec<String>> {
        self.stems(INBOX, ".shard")
    }

    /// The snapshots, oldest first.
    pub fn snapshots(&self) -> Result<Vec<Snapshot>> {
        let snapshot = |stem: &String| {
            let (generation, games) = stem.split_once('-')?;
            let (generation, games) = (generation.parse().ok()?, games.parse().ok()?);
            Some(Snapshot { generation, games, path: self.snapshot(generation, games) })
        };
        Ok(self.stems(SNAPSHOTS, ".onnx")?.iter().filter_map(snapshot).collect())
    }

    /// Makes the folder, unless a new run would overwrite what it holds.
    pub fn create(&self) -> Result<()> {
        // A run without its manifest has lost it, or the folder is something else.
        let is_theirs = |path: &PathBuf| {
            let ours =
                [name(&self.model()), name(&self.metrics()), name(&self.config())].contains(&name(path));
            ours || [CHECKPOINTS, SHARDS, SNAPSHOTS].contains(&name(path))
        };
        if let Some(path) =
            disk::list(&self.0)?.into_iter().find(is_theirs).filter(|_| !self.manifest().exists())
        {
            let reason = format!("it has no run.json, and a new run would overwrite its {}", name(&path));
            return Err(TrainError::refused(&self.0, reason));
        }
        disk::create_folder(&self.0)
    }

    /// Makes the subfolders, and clears away what an earlier trainer left half written. Needs the lock.
    pub fn prepare(&self) -> Result<()> {
        for subfolder in ["", DIFFS, INBOX, CHECKPOINTS, SHARDS, SNAPSHOTS, TENSORBOARD] {
            let folder = self.0.join(subfolder);
            disk::create_folder(&folder)?;
            let age = |path: &Path| path.metadata().ok()?.modified().ok()?.elapsed().ok();
            for path in disk::list(&folder)? {
                if name(&path).starts_with(UNFINISHED) && (subfolder != INBOX || age(&path) > Some(ABANDONED))
                {
                    disk::remove(&path)?;
                }
            }
        }
        Ok(())
    }

    /// Where a damaged file goes.
    pub fn aside(&self, path: &Path) -> PathBuf {
        self.0.join(DAMAGED).join(name(path))
    }

    /// Puts what is left of a damaged file in `damaged/`, which for a missing one is an empty file.
    pub fn copy_aside(&self, path: &Path) -> Result<()> {
        disk::create_folder(&self.0.join(DAMAGED))?;
        disk::write(&self.aside(path), &if path.exists() { disk::read(path)? } else { Vec::new() })
    }

    /// Whether a file is there. If not, that is told and put on record, once.
    pub fn has(&self, path: &Path, control: Control) -> Result<bool> {
        if !path.exists() && !self.aside(path).exists() {
            control.tell(Event::Warning(format!("{} is missing; going on without it", path.display())));
            self.copy_aside(path)?;
        }
        Ok(path.exists())
    }

    fn set_aside(&self, path: &Path) -> Result<()> {
        disk::create_folder(&self.0.join(DAMAGED))?;
        fs::rename(path, self.aside(path)).map_err(TrainError::io("move", path))
    }

    /// What was read; or, if the file is damaged, a warning and `None`. The file is moved to `damaged/`.
    pub fn if_sound<T>(&self, read: Result<T>, control: Control) -> Result<Option<T>> {
        let Err(error @ TrainError::Damaged { path, .. }) = &read else { return read.map(Some) };
        self.set_aside(path)?;
        let aside = self.0.join(DAMAGED);
        control.tell(Event::Warning(format!(
            "{error}; moved it to {} and going on without it",
            aside.display()
        )));
        Ok(None)
    }

    /// Removes all but the newest `keep` checkpoints, and the shards before `first_shard`.
    pub fn thin(&self, keep: usize, first_shard: u32) -> Result<()> {
        let checkpoints = self.checkpoints()?.into_iter().rev().skip(keep).map(|old| self.checkpoint(old));
        let shards = self.shards()?.into_iter().filter(|&each| each < first_shard).map(|old| self.shard(old));
        checkpoints.chain(shards).try_for_each(|path| disk::remove(&path))
    }
}
