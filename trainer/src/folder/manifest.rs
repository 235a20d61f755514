//! `run.json`: what a run is, and each time that it was started.

use std::env;

use jiff::Timestamp;
use reversi_core::{model::Origin, stored::sha256};
use serde::{Deserialize, Serialize};

use super::{Build, Folder, Source, disk, provenance::Environment};
use crate::{
    Profile, TrainError,
    config::{Change, Config, changes},
    error::Result,
};

const VERSION: u32 = 1;

/// The model that a run continues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parent {
    pub sha256: String,
    pub origin: Origin,
}

/// One start of the trainer.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Start {
    time: String,
    command: Vec<String>,
    build: Build,
    /// The checkout's commit, or outside one the build's.
    pub commit: Option<String>,
    /// The SHA-256 that names the checkout's diff in `diffs/`.
    pub diff: Option<String>,
    environment: Environment,
    hardware: String,
    config: toml::Table,
    pub config_sha256: String,
    /// How the config differs from that of the start before.
    pub changes: Vec<Change>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    version: u32,
    /// The name in its models' metadata. It leaves out the time and the folder, so that a repeat gives the same bytes.
    pub name: String,
    profile: String,
    seed: u64,
    pub parent: Option<Parent>,
    pub starts: Vec<Start>,
}

impl Manifest {
    pub fn new(name: String, profile: &Profile, parent: Option<Parent>) -> Self {
        let (profile, seed) = (profile.name.clone(), profile.config.run.seed);
        Self { version: VERSION, name, profile, seed, parent, starts: Vec::new() }
    }

    pub fn read(folder: &Folder) -> Result<Self> {
        let path = folder.manifest();
        if !path.exists() {
            return Err(TrainError::refused(folder.path(), "not a run folder, having no run.json"));
        }
        let manifest: Self = disk::versioned(&path, &disk::read(&path)?, VERSION)?;
        if manifest.starts.is_empty() {
            return Err(TrainError::damaged(&path, "it records no start"));
        }
        Ok(manifest)
    }

    pub fn last_start(&self) -> &Start {
        self.starts.last().expect("a manifest on disk has a start")
    }

    /// The config that is in force.
    pub fn config(&self, folder: &Folder) -> Result<Config> {
        Config::recorded(&self.last_start().config)
            .map_err(|fault| TrainError::damaged(&folder.manifest(), fault))
    }

    /// Records a start with `profile`, unless that changes a key which the run cannot take. Needs the lock.
    pub fn record_start(
        &mut self,
        folder: &Folder,
        profile: &Profile,
        (build, source): (&Build, Option<&Source>),
        hardware: &str,
    ) -> Result<()> {
        let changes =
            if self.starts.is_empty() { Vec::new() } else { changes(&self.config(folder)?, &profile.config) };
        if let Some(change) = changes.iter().find(|change| !change.can_apply()) {
            let reason = format!("cannot change {change} once a run has begun; start one in another folder");
            return Err(TrainError::refused(folder.path(), reason));
        }
        let diff = source.map(|source| source.diff.as_bytes()).filter(|diff| !diff.is_empty());
        if let Some(diff) = diff {
            let path = folder.diff(&sha256(diff));
            path.parent().map_or(Ok(()), disk::create_folder)?;
            disk::write(&path, diff)?;
        }
        self.starts.push(Start {
            time: Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string(),
            command: env::args_os().map(|word| word.to_string_lossy().into()).collect(),
            build: build.clone(),
            commit: source.map(|source| source.commit.clone()).or_else(|| build.commit.clone()),
            diff: diff.map(sha256),
            environment: Environment::read(),
            hardware: hardware.into(),
            config: profile.config.recorded_table(),
            config_sha256: profile.sha256(),
            changes,
        });
        disk::write(&folder.manifest(), &serde_json::to_vec_pretty(self).expect("it is plain data"))?;
        disk::write(&folder.config(), profile.to_string().as_bytes())?;
        disk::write(&folder.config_sum(), format!("{}  config.toml\n", profile.sha256()).as_bytes())
    }
}
