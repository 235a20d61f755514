//! The npm packages that check and drive the page.

use std::{fs, process::Command};

use anyhow::{Context, Result};

use super::version_in;
use crate::{process::Run, project::Project};

/// The oldest Node.js that ESLint runs on.
const NODE: &str = "20.19";

pub(super) fn npm(project: &Project) -> Result<Command> {
    let node = Command::new("node").args(["--print", "process.versions.node"]).probe().unwrap_or_default();
    let npm = which::which("npm").ok().filter(|_| version_in(&node) >= version_in(NODE));
    let npm =
        npm.with_context(|| format!("install Node.js {NODE} or later, with npm, and put both on PATH"))?;
    Ok(project.command(npm))
}

/// Runs `npm ci`, unless `node_modules` is newer than the lock file.
pub fn install_node_modules(project: &Project) -> Result<()> {
    let modified = |file| fs::metadata(project.root.join(file)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") >= modified("package-lock.json") {
        return Ok(());
    }
    eprintln!("Installing Playwright, ESLint and TypeScript with npm into node_modules");
    npm(project)?.arg("ci").run()
}

/// A program from `package.json`, installed if need be.
pub fn node_program(project: &Project, name: &str) -> Result<Command> {
    install_node_modules(project)?;
    let program = which::which_in(name, Some(project.root.join("node_modules/.bin")), &project.root);
    Ok(project.command(program.with_context(|| format!("node_modules has no {name}"))?))
}
