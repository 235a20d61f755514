//! The npm packages that check and drive the page.

use std::{fs, process::Command};

use anyhow::{Context, Result};

use crate::{process::Run, project::Project};

pub(super) fn npm(project: &Project) -> Result<Command> {
    let npm = which::which("npm").ok().context("npm is not on PATH: install Node.js 20.19 or later")?;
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
    Ok(project.command(project.root.join("node_modules/.bin").join(name)))
}
