//! Where the checkout and its build outputs are.

use std::{env, ffi::OsStr, path::PathBuf, process::Command};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::process::Run;

/// The workspace, as Cargo sees it.
#[derive(Deserialize)]
pub struct Project {
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    #[serde(rename = "target_directory")]
    pub target: PathBuf,
}

impl Project {
    /// Asks Cargo, so that `CARGO_TARGET_DIR` and its equivalents in configuration hold.
    pub fn locate() -> Result<Self> {
        let metadata = Command::new("cargo").args(["metadata", "--no-deps", "--format-version=1"]).read()?;
        serde_json::from_str(&metadata).context("cannot read the output of `cargo metadata`")
    }

    /// The built site.
    pub fn dist(&self) -> PathBuf {
        self.root.join("dist")
    }

    /// Where a release build puts `reversi`.
    pub fn binary(&self) -> PathBuf {
        self.target.join("release").join(format!("reversi{}", env::consts::EXE_SUFFIX))
    }

    /// A command that runs in the workspace's root, as if typed there.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("CARGO_TARGET_DIR", &self.target);
        // `cargo run` describes this package to us. Build scripts that watch those variables would rerun.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text == "CARGO" || text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                command.env_remove(&name);
            }
        }
        command
    }

    /// Cargo, with arguments that hold no spaces.
    pub fn cargo(&self, arguments: &str) -> Command {
        let mut command = self.command("cargo");
        command.args(arguments.split(' '));
        command
    }

    /// The version of a dependency in `Cargo.lock`.
    pub fn locked_version(&self, package: &str) -> Result<String> {
        let id = self.cargo("pkgid").arg(package).read()?;
        let (_, version) =
            id.rsplit_once('@').with_context(|| format!("no version in the package id {id}"))?;
        Ok(version.to_owned())
    }

    /// Builds `reversi`, and returns its path.
    pub fn build_binary(&self) -> Result<PathBuf> {
        // Naming the package would select other features than the tests do, and compile Candle again.
        self.cargo("build --release").run()?;
        Ok(self.binary())
    }
}

/// Spares an unoptimised build what only editing and debugging need.
pub fn cheaply(cargo: &mut Command) -> &mut Command {
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0")
}
