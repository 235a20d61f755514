//! Building the static site.

mod layout;
pub mod threaded;

use std::path::Path;

use anyhow::Result;

use crate::{process::Run, project::Project, tools::SiteTools};

/// Builds the whole site into `dist/`.
pub fn build(project: &Project) -> Result<()> {
    // Trunk reads NO_COLOR as a boolean, and refuses the customary `1`.
    let mut trunk = SiteTools::install(project)?.command("trunk build --release");
    if std::env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    trunk.run()
}

/// Trunk's `post_build` hook: adds what Trunk cannot build to the site in `staging`.
pub fn finish(project: &Project, staging: &Path) -> Result<()> {
    let engine = layout::gather_engine(staging)?;
    threaded::build(project, &SiteTools::install(project)?, &engine.join("threads"))?;
    layout::publish(staging, &engine)
}
