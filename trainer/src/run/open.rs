//! Finds or makes a run's folder, and records the start before any work.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use reversi_arena::any::Shelf;
use reversi_core::{
    game::Playable,
    model::{Design, ModelError, ModelFile},
    stored::sha256,
};

use crate::{
    Build, Control, Event, Profile, TrainError,
    config::{Config, changes},
    error::Result,
    folder::{self, Folder, Lock, Manifest, Parent, Source},
    for_game,
    learn::{Hardware, shape_of},
};

/// Where runs go that name no folder.
const RUNS: &str = "runs";

/// What to train, and where.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The settings.
    pub profile: Profile,
    /// What to record of the program.
    pub build: Build,
    /// The run's folder. Without one, it is the run under `runs/` with the same settings, or a new one there.
    pub folder: Option<PathBuf>,
    /// A model file to continue from.
    pub parent: Option<PathBuf>,
    /// Whether that may be a `sites` network with fewer channels or rounds than the profile's.
    pub grows: bool,
    /// The built-in files, for the levels among `evaluate.opponents`.
    pub shelf: Shelf,
}

impl Plan {
    /// A run from random weights, under `runs/`.
    pub fn new(profile: Profile, build: Build) -> Self {
        Self { profile, build, folder: None, parent: None, grows: false, shelf: |_| None }
    }
}

/// A run folder that this process has to itself.
pub(super) struct Opened {
    pub folder: Folder,
    pub manifest: Manifest,
    pub config: Config,
    pub hardware: Hardware,
    pub shelf: Shelf,
    pub lock: Lock,
}

impl Opened {
    pub fn new(plan: &Plan, control: Control) -> Result<Self> {
        let config = plan.profile.config.clone();
        let hardware = Hardware::new(&config)?;
        let parent = plan
            .parent
            .as_deref()
            .map(|path| for_game!(config.model, read_parent(path, &config, plan.grows)))
            .transpose()?;
        let (parent, parent_bytes) = parent.unzip();

        let source = Source::find(&plan.build);
        let commit = source.as_ref().map(|source| &source.commit).or(plan.build.commit.as_ref());
        let commit: String = commit.map_or("unknown".into(), |commit| commit.chars().take(7).collect());
        let label = format!("{}-{commit}-s{}", plan.profile.name, config.run.seed);
        let name = format!("{label}-{}", &plan.profile.sha256()[..8]);
        let folder = match &plan.folder {
            Some(path) => Folder::new(path),
            None => default_folder(&plan.profile, parent.as_ref(), &name, &label)?,
        };

        let lock = Lock::new(&folder, control)?;
        let mut manifest = if folder.manifest().exists() {
            Manifest::read(&folder)?
        } else {
            parent_bytes.map_or(Ok(()), |bytes| folder::write(&folder.parent(), &bytes))?;
            Manifest::new(name, &plan.profile, parent.clone())
        };
        if parent.is_some() && parent != manifest.parent {
            let reason = "this run did not begin from that model; leave out --from to resume it, or name another folder";
            return Err(TrainError::refused(folder.path(), reason));
        }
        manifest.record_start(
            &folder,
            &plan.profile,
            (&plan.build, source.as_ref()),
            &hardware.to_string(),
        )?;
        for change in &manifest.last_start().changes {
            control.tell(Event::Note(format!("changed {change}")));
        }
        lock.sign()?;
        folder.prepare()?;
        Ok(Self { folder, manifest, config, hardware, shelf: plan.shelf, lock })
    }
}

/// The model to continue from, which must have the config's shape, unless it `grows` into that.
fn read_parent<G: Playable>(_: &G, path: &Path, config: &Config, grows: bool) -> Result<(Parent, Vec<u8>)> {
    let bytes = folder::read(path)?;
    let read = || -> Result<_, ModelError> {
        let file = ModelFile::read(&bytes)?;
        Ok((shape_of::<G>(&file, &config.model)?, file.origin()?))
    };
    let (mut model, origin) = read().map_err(|error| TrainError::refused(path, error))?;
    if grows {
        if model.architecture != Design::Sites {
            return Err(TrainError::refused(path, "only a `sites` network can grow"));
        }
        model.width = model.width.max(config.model.width);
        model.rounds = model.rounds.max(config.model.rounds);
        model.board_width = model.board_width.max(config.model.board_width);
    }
    let differences = changes(config, &Config { model, ..config.clone() });
    let settings: Vec<_> =
        differences.iter().map(|change| format!("--set {}={}", change.key, change.to)).collect();
    if !settings.is_empty() {
        let reason =
            format!("the profile is for another network; to continue this one, add {}", settings.join(" "));
        return Err(TrainError::refused(path, reason));
    }
    Ok((Parent { sha256: sha256(&bytes), origin }, bytes))
}

/// The newest run with these settings, unless another commit finished it. Otherwise a new folder.
fn default_folder(profile: &Profile, parent: Option<&Parent>, name: &str, label: &str) -> Result<Folder> {
    let is_this_run = |folder: &Folder| {
        let generation = folder.checkpoints().ok().and_then(|generations| generations.last().copied());
        Manifest::read(folder).is_ok_and(|manifest| {
            manifest.last_start().config_sha256 == profile.sha256()
                && manifest.parent.as_ref() == parent
                && (manifest.name == name || generation < Some(profile.config.run.generations))
        })
    };
    let runs = Path::new(RUNS);
    let earlier = Folder::new(runs).children()?.into_iter().rfind(is_this_run);
    let unused = || {
        // Two runs that start in the same second differ in settings that the name leaves out.
        let seconds =
            (Timestamp::now().as_second()..).filter_map(|second| Timestamp::from_second(second).ok());
        let mut paths = seconds.map(|time| runs.join(format!("{}-{label}", time.strftime("%Y%m%dT%H%M%SZ"))));
        Folder::new(&paths.find(|path| !path.exists()).expect("some second is free"))
    };
    Ok(earlier.unwrap_or_else(unused))
}
