//! The Python packages that check our Python and drive the binary.

use std::{fs, process::Command};

use anyhow::{Context, Result};

use super::{cache, version_in};
use crate::{process::Run, project::Project};

const REQUIREMENTS: &str = "requirements-test.txt";

/// The oldest Python that the tests run on.
const PYTHON: &str = "3.11";

/// The interpreter of a virtual environment that has those packages, installed if need be.
pub fn python(project: &Project) -> Result<Command> {
    let folder = cache("python")?;
    let program = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let (wanted, installed) = (project.root.join(REQUIREMENTS), folder.join(REQUIREMENTS));
    if !program.exists() || fs::read(&installed).ok() != fs::read(&wanted).ok() {
        let is_suitable = |name: &&str| {
            version_in(&Command::new(name).arg("--version").probe().unwrap_or_default()) >= version_in(PYTHON)
        };
        let base = ["python3", "python"].into_iter().find(is_suitable);
        let base =
            base.with_context(|| format!("install Python {PYTHON} or later, with venv, and put it on PATH"))?;
        eprintln!("Installing {REQUIREMENTS} with pip into {}", folder.display());
        Command::new(base).args(["-m", "venv", "--clear"]).arg(&folder).run()?;
        Command::new(&program)
            .args(["-m", "pip", "install", "--quiet", "--requirement"])
            .arg(&wanted)
            .run()?;
        fs::copy(&wanted, &installed).with_context(|| format!("cannot write {}", installed.display()))?;
    }
    Ok(project.command(program))
}
