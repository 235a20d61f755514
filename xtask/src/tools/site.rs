//! The programs that build the site: a wasm toolchain, Trunk, wasm-opt, esbuild and wasm-bindgen.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::{cache, conda::Conda, node, path_with, rust, version_in};
use crate::{
    process::Run,
    project::{Project, cheaply},
};

/// The versions that are installed. Later ones on PATH are used as they are.
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";
const ESBUILD: &str = "0.28.2";

/// Proof that the site's tools are installed, and the way to run them.
pub struct SiteTools<'a> {
    project: &'a Project,
    /// What goes before the user's PATH.
    folders: Vec<PathBuf>,
    path: OsString,
}

impl<'a> SiteTools<'a> {
    /// Installs whichever tools are neither on PATH nor in the cache.
    pub fn install(project: &'a Project) -> Result<Self> {
        let prefix = cache("tools")?;
        let mut folders = vec![prefix.join("bin")];
        if cfg!(windows) {
            // There npm puts its programs in the prefix itself, and conda-forge in a folder of its own.
            folders.extend([prefix.clone(), prefix.join("Library").join("bin")]);
        }
        folders.extend(rust::install_wasm_toolchain()?);
        let tools = Self { project, path: path_with(&folders)?, folders };
        tools.install_trunk_and_binaryen(&prefix)?;
        tools.install_from_npm(&prefix, "esbuild", "esbuild", ESBUILD)?;
        tools.install_wasm_bindgen(&prefix)?;
        Ok(tools)
    }

    /// A command that finds these tools, with arguments that hold no spaces.
    pub fn command(&self, line: &str) -> Command {
        let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
        // On Windows npm's programs are scripts, which only a whole name starts.
        let found = which::which_in(program, Some(&self.path), &self.project.root);
        let mut command =
            self.project.command(found.ok().filter(|_| cfg!(windows)).unwrap_or(program.into()));
        command.env("PATH", &self.path).args(arguments.split_whitespace());
        command
    }

    /// The line that lets a POSIX shell find these tools.
    pub fn export_line(&self) -> String {
        let quoted = |folder: &PathBuf| format!("'{}':", folder.to_string_lossy().replace('\'', r"'\''"));
        format!("export PATH={}\"$PATH\"", self.folders.iter().map(quoted).collect::<String>())
    }

    /// Empty for a program that is missing, and so older than any other.
    fn version(&self, program: &str) -> Vec<u32> {
        version_in(&self.command(program).arg("--version").probe().unwrap_or_default())
    }

    fn install_trunk_and_binaryen(&self, prefix: &Path) -> Result<()> {
        let lacks_trunk = || self.version("trunk") < version_in(TRUNK);
        let lacks_binaryen = || self.version("wasm-opt") < version_in(BINARYEN);
        if let Some(conda) = Conda::find().filter(|_| lacks_trunk() || lacks_binaryen())
            && let Err(error) =
                conda.install(prefix, &[format!("trunk={TRUNK}"), format!("binaryen={BINARYEN}")])
        {
            eprintln!("{error:#}; trying without conda-forge");
        }
        self.install_from_npm(prefix, "wasm-opt", "binaryen", BINARYEN)?;
        if lacks_trunk() {
            self.cargo_install(prefix, "trunk", TRUNK).arg("--locked").run()?;
        }
        Ok(())
    }

    fn install_from_npm(&self, prefix: &Path, program: &str, package: &str, version: &str) -> Result<()> {
        if self.version(program) >= version_in(version) {
            return Ok(());
        }
        eprintln!("Installing {package} {version} with npm into {}", prefix.display());
        let package = format!("{package}@{version}");
        node::npm(self.project)?.args(["install", "--global", &package, "--prefix"]).arg(prefix).run()
    }

    /// The program must be of exactly the library's version.
    fn install_wasm_bindgen(&self, prefix: &Path) -> Result<()> {
        let wanted = self.project.locked_version("wasm-bindgen")?;
        let programs = ["wasm-bindgen", "wasm-bindgen-test-runner"];
        if programs.iter().all(|program| self.version(program) == version_in(&wanted)) {
            return Ok(());
        }
        self.cargo_install(prefix, "wasm-bindgen-cli", &wanted)
            .arg("--no-default-features")
            .args(programs.map(|program| format!("--bin={program}")))
            .run()
    }

    /// Builds without optimisation, which saves minutes once and costs seconds a build.
    fn cargo_install(&self, prefix: &Path, package: &str, version: &str) -> Command {
        eprintln!("Compiling {package} {version} into {}, which takes a few minutes", prefix.display());
        let mut command =
            self.command(&format!("cargo install {package} --version ={version} --debug --force"));
        cheaply(&mut command).env_remove("CARGO_TARGET_DIR").arg("--root").arg(prefix);
        command
    }
}
