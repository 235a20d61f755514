//! Building the static site.

mod games;
mod layout;
mod page;
#[path = "../../../web/src/games/chess/sliders.rs"]
mod sliders;
pub mod workers;

use std::{env, fs, path::Path, thread};

use anyhow::{Context, Result};

pub use self::games::Game;
use self::workers::{KERNEL, SINGLE, TRACT};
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

fn ladder_needs_tract(project: &Project, game: &Game) -> Result<bool> {
    let path = format!("public/{}ladder.json", game.path);
    let text = fs::read_to_string(project.root.join(&path)).with_context(|| format!("cannot read {path}"))?;
    let ladder: serde_json::Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).context(path)?;
    let mut networks =
        ladder["levels"].as_array().into_iter().flatten().filter_map(|level| level.get("network"));
    // A ladder has no name for the kernel of a game that is not at the root.
    let is_kernel = |name: &serde_json::Value| name == "lines" || name.is_null() && !game.is_at_root();
    Ok(networks.any(|network| !is_kernel(&network["architecture"])))
}

/// Trunk's `post_build` hook: adds what Trunk cannot build to the site in `staging`.
pub fn finish(project: &Project, staging: &Path) -> Result<()> {
    let (tools, games) = (SiteTools::install(project)?, Game::all(project)?);
    let mut has_tract =
        env::var_os(SKIP_TRACT).is_none() && env::var("TRUNK_PROFILE").as_deref() != Ok("debug");
    for game in &games {
        has_tract |= ladder_needs_tract(project, game)?;
    }
    let variants = if has_tract { &[SINGLE, KERNEL, TRACT][..] } else { &[SINGLE, KERNEL] };
    page::compile(&tools, &games)?;
    variants.iter().try_for_each(|variant| variant.cargo(&tools, &games).run())?;

    layout::gather_code(staging)?;
    let page = fs::read_to_string(staging.join("index.html")).context("Trunk staged no index.html")?;
    let page = layout::bare(&page);
    let publish = |game: &Game| {
        let folder = staging.join(&game.path);
        let code = folder.join("app");
        game.stage(project, &tools, &page, &folder)?;
        page::bind(project, &tools, game, &code)?;
        page::add_languages(&code)?;
        page::minify(&tools, &folder)?;
        for variant in variants.iter().filter(|&&variant| variant != SINGLE || !game.is_at_root()) {
            variant.bind(project, &tools, game, &code)?;
        }
        if !has_tract {
            workers::omit_tract(&code)?;
        }
        layout::publish(&folder)
    };
    // The root is published before the other games are in it, so they are no part of its version or of its cache.
    let (root, others) = games.split_first().context("there is no game")?;
    publish(root)?;
    thread::scope(|scope| {
        let threads: Vec<_> = others.iter().map(|game| scope.spawn(|| publish(game))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("publishing does not panic"))
    })
}
