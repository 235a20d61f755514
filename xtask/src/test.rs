//! Every check and test, the quickest to fail first.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::{
    process::Run,
    project::Project,
    site::{self, Tract, threaded},
    slurm,
    tools::{Chromium, SiteTools, WASM_TARGET, node_program, require_component},
};

/// One part of `cargo xtask test`.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Step {
    /// rustfmt
    Format,
    /// ESLint on all JavaScript, and tsc on its source
    Javascript,
    /// Clippy on the native crates
    Clippy,
    /// Clippy on the page, on the workers, and on the engine for wasm
    ClippyWasm,
    /// The tests of the engine, the arena, the trainer and the binary
    Native,
    /// The tests of the page's logic and of these tasks
    Web,
    /// The engine's fixtures, as wasm in Node
    Wasm,
    /// Build the site into dist/
    Site,
    /// Playwright, on the site in dist/ and with the binary
    Browser,
    /// The scripts in slurm/, on a one-node Slurm. Runs only when asked for
    Slurm,
}

/// The chosen steps, or if none is chosen all that need no cluster; and then `slurm`, if it is to be added.
pub fn plan(chosen: &[Step], add_slurm: bool) -> Vec<Step> {
    let usual = if chosen.is_empty() { Step::value_variants() } else { chosen };
    let usual = usual.iter().copied().filter(|&step| step != Step::Slurm);
    usual.chain((add_slurm || chosen.contains(&Step::Slurm)).then_some(Step::Slurm)).collect()
}

/// Runs steps, and stops at the first that fails.
pub fn run(project: &Project, steps: &[Step]) -> Result<()> {
    for step in steps {
        let name = step.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
        eprintln!("\n== {name}");
        let start = Instant::now();
        step.run(project).with_context(|| format!("`cargo xtask test {name}`"))?;
        println!("{name}: passed in {} s", start.elapsed().as_secs());
    }
    Ok(())
}

impl Step {
    fn run(self, project: &Project) -> Result<()> {
        match self {
            Self::Format => {
                require_component("fmt", "rustfmt")?;
                project.cargo("fmt --all --check").run()?;
                project.cargo("fmt --manifest-path fuzz/Cargo.toml --check").run()
            }
            Self::Javascript => {
                node_program(project, "eslint")?.arg("--max-warnings=0").run()?;
                for config in ["tsconfig.json", "tsconfig.worker.json"] {
                    node_program(project, "tsc")?.args(["--project", config]).run()?;
                }
                Ok(())
            }
            Self::Clippy => {
                require_component("clippy", "clippy")?;
                // In the release profile, build scripts and macros are shared with the tests.
                project.cargo("clippy --release --all-targets").args(DENY_WARNINGS).run()?;
                project.cargo("clippy --package xtask --all-targets").args(DENY_WARNINGS).run()
            }
            Self::ClippyWasm => clippy_wasm(project),
            // Naming packages would select other features than the binary's build, and compile Candle again.
            Self::Native => project.cargo("test --release").run(),
            Self::Web => {
                project.cargo("test --package reversi-web --no-default-features --lib").run()?;
                project.cargo("test --package xtask").run()
            }
            Self::Wasm => SiteTools::install(project)?
                .command("cargo test --package reversi-engine --test fixtures --profile worker --target")
                .arg(WASM_TARGET)
                .run(),
            Self::Slurm => slurm::test(project),
            Self::Site => site::build(project, Tract::Always),
            Self::Browser => {
                let mut playwright = node_program(project, "playwright")?;
                playwright.arg("test").env("REVERSI", project.build_binary()?);
                Chromium::install(project)?.offer_to(&mut playwright).run()
            }
        }
    }
}

const DENY_WARNINGS: [&str; 2] = ["--", "-Dwarnings"];

fn clippy_wasm(project: &Project) -> Result<()> {
    require_component("clippy", "clippy")?;
    let tools = SiteTools::install(project)?;
    for targets in
        ["reversi-web --all-targets --profile page", "reversi-engine --test fixtures --profile worker"]
    {
        tools
            .command(&format!("cargo clippy --target {WASM_TARGET} --package {targets}"))
            .args(DENY_WARNINGS)
            .run()?;
    }
    // `cargo clippy` would check tract and `std` anew. As the wrapper of a build, it shares them with the site's.
    for subcommand in ["rustc --lib", "rustc --bin worker"] {
        threaded::cargo(&tools, threaded::TRACT, subcommand)
            .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
            .args(DENY_WARNINGS)
            .run()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{Step::*, plan};

    #[test]
    fn slurm_runs_only_when_asked_for_and_then_once() {
        assert_eq!(plan(&[], false).last(), Some(&Browser));
        assert_eq!(plan(&[], true), [plan(&[], false), vec![Slurm]].concat());
        assert_eq!(plan(&[Slurm], false), [Slurm]);
        assert_eq!(plan(&[Slurm, Format], true), [Format, Slurm]);
    }
}
