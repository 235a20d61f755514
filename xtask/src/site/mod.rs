//! Building the static site.

mod layout;
mod page;
pub mod threaded;

use std::{env, fs, path::Path};

use anyhow::{Context, Result};

use crate::{process::Run, project::Project, tools::SiteTools};

/// Set for Trunk, and so for its hook, to leave out the worker with tract where the ladder allows.
const SKIP_TRACT: &str = "REVERSI_SKIP_TRACT";

/// When the worker with tract is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Tract {
    Always,
    /// Only if a level's model needs it.
    IfNeeded,
}

/// Builds the whole site into `dist/`.
pub fn build(project: &Project, tract: Tract) -> Result<()> {
    // Trunk reads NO_COLOR as a boolean, and refuses the customary `1`.
    let mut trunk = SiteTools::install(project)?.command("trunk build --release");
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    if tract == Tract::IfNeeded {
        trunk.env(SKIP_TRACT, "1");
    }
    trunk.run()
}

fn ladder_needs_tract(staging: &Path) -> Result<bool> {
    let text = fs::read_to_string(staging.join("ladder.json")).context("cannot read public/ladder.json")?;
    let ladder: serde_json::Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).context("public/ladder.json")?;
    let mut networks =
        ladder["levels"].as_array().into_iter().flatten().filter_map(|level| level.get("network"));
    Ok(networks.any(|network| network["architecture"] != "lines"))
}

/// Trunk's `post_build` hook: adds what Trunk cannot build to the site in `staging`.
pub fn finish(project: &Project, staging: &Path) -> Result<()> {
    let (code, tools) = (layout::gather_code(staging)?, SiteTools::install(project)?);
    page::build(project, &tools, &code)?;
    threaded::build(project, &tools, threaded::KERNEL, &code)?;
    let is_whole = env::var_os(SKIP_TRACT).is_none() && env::var("TRUNK_PROFILE").as_deref() != Ok("debug");
    if is_whole || ladder_needs_tract(staging)? {
        threaded::build(project, &tools, threaded::TRACT, &code)?;
    } else {
        threaded::omit_tract(&code)?;
    }
    layout::publish(staging)
}
