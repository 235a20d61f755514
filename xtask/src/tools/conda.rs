//! Prebuilt packages from conda-forge.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::process::Run;

/// micromamba, mamba or conda.
pub struct Conda(PathBuf);

impl Conda {
    /// The quickest of the three that is on PATH.
    pub fn find() -> Option<Self> {
        ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok()).map(Self)
    }

    /// Whether the environment `prefix` holds a package.
    pub fn has(prefix: &Path, package: &str) -> bool {
        // Each has a record, named NAME-VERSION-BUILD.json.
        let mut records = fs::read_dir(prefix.join("conda-meta")).into_iter().flatten().flatten();
        records.any(|record| record.file_name().to_string_lossy().rsplitn(3, '-').nth(2) == Some(package))
    }

    /// Installs packages into the environment `prefix`, a folder of our cache. Programs land in its `bin`.
    pub fn install(&self, prefix: &Path, packages: &[impl AsRef<str>]) -> Result<()> {
        let packages: Vec<_> = packages.iter().map(AsRef::as_ref).collect();
        eprintln!("Installing {} from conda-forge into {}", packages.join(", "), prefix.display());
        let exists = prefix.join("conda-meta").is_dir();
        if !exists && prefix.exists() {
            // An environment cannot be created over other files.
            fs::remove_dir_all(prefix).with_context(|| format!("cannot clear {}", prefix.display()))?;
        }
        Command::new(&self.0)
            .arg(if exists { "install" } else { "create" })
            .args(["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
            .arg(prefix)
            .args(packages)
            .run()
    }
}
