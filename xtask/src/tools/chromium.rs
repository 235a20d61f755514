//! A Chromium for Playwright to drive.

use std::{env, path::PathBuf, process::Command};

use anyhow::{Context, Result};

use super::node_program;
use crate::{process::Run, project::Project};

/// Names the browser, both to us and to the scripts in `playwright/`.
const VARIABLE: &str = "CHROMIUM";

/// Debian's package of Chromium without its windows, and the program in it.
const SHELL: &str = "chromium-headless-shell";

/// The browser's path, or `None` for Playwright's own copy.
pub struct Chromium(Option<PathBuf>);

impl Chromium {
    /// Takes `$CHROMIUM`, then one on PATH, then Playwright's download, and as root Debian's package.
    pub fn install(project: &Project) -> Result<Self> {
        if let Some(name) = env::var_os(VARIABLE) {
            let path =
                which::which(&name).with_context(|| format!("{VARIABLE} is set to {}", name.display()))?;
            return Ok(Self(Some(path)));
        }
        if let Some(path) = on_path() {
            return Ok(Self(Some(path)));
        }
        eprintln!("Chromium is not on PATH. Installing Playwright's copy");
        if node_program(project, "playwright")?.args(["install", "--only-shell", "chromium"]).run().is_ok() {
            return Ok(Self(None));
        }
        if which::which("apt-get").is_ok() && Command::new("id").arg("-u").probe().as_deref() == Some("0") {
            eprintln!("Installing {SHELL} with apt-get");
            Command::new("apt-get").arg("update").run()?;
            Command::new("apt-get").args(["install", "--yes", "--no-install-recommends", SHELL]).run()?;
        }
        let path = on_path().with_context(|| {
            format!("cannot get Chromium: install it or Chrome, and put it on PATH or in {VARIABLE}")
        })?;
        Ok(Self(Some(path)))
    }

    /// Tells a script in `playwright/` to use this browser.
    pub fn offer_to<'a>(&self, script: &'a mut Command) -> &'a mut Command {
        script.envs(self.0.iter().map(|path| (VARIABLE, path)))
    }
}

fn on_path() -> Option<PathBuf> {
    // The shell, which is also what Playwright downloads, runs the tests in three fifths of the time.
    let names = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
    names.into_iter().find_map(|name| which::which(name).ok())
}
