//! Every check and test, the quickest to fail first.

use std::{
    path::PathBuf,
    process::Command,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Instant,
};

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::{
    process::Run,
    project::{Project, cheaply},
    python,
    site::{self, Game, Tract, workers},
    slurm,
    tools::{Chromium, SiteTools, WASM_TARGET, node_program, require_component, require_target},
};

/// One part of `cargo xtask test`.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Step {
    /// rustfmt
    Format,
    /// ESLint on all JavaScript, and tsc on its source
    Javascript,
    /// Clippy on the native crates, as it builds them and their tests
    Clippy,
    /// Clippy on the page, on the workers, and on the engine for wasm
    ClippyWasm,
    /// The tests of the engine, the arena, the trainer and the binary
    Native,
    /// Ruff and mypy, the Python module, the Compose file's commands, and the UCI engine under python-chess's client
    Python,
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
    /// `cargo check` for Windows, from another system that has MinGW-w64. Runs only when asked for
    Windows,
}

/// The chosen steps, or if none is chosen all that need no cluster and no cross compiler; and then `slurm`, if it is to be added.
pub fn plan(chosen: &[Step], add_slurm: bool) -> Vec<Step> {
    let usual = if chosen.is_empty() { Step::value_variants() } else { chosen };
    let usual = usual
        .iter()
        .copied()
        .filter(|&step| step != Step::Slurm && (step != Step::Windows || !chosen.is_empty()));
    usual.chain((add_slurm || chosen.contains(&Step::Slurm)).then_some(Step::Slurm)).collect()
}

/// Steps that build into different folders. Each lane leaves cores idle for minutes, so they run side by side.
#[derive(PartialEq)]
enum Lane {
    Native,
    Wasm,
}

/// Runs steps, and starts none after one has failed.
pub fn run(project: &Project, steps: &[Step]) -> Result<()> {
    let has_failed = AtomicBool::new(false);
    let in_turn = |steps: Vec<Step>| {
        let mut steps = steps.into_iter().take_while(|_| !has_failed.load(Relaxed));
        steps.try_for_each(|step| step.report(project)).inspect_err(|_| has_failed.store(true, Relaxed))
    };
    for group in steps.chunk_by(|step, next| step.lane().is_some() && next.lane().is_some()) {
        let (wasm, others) = group.iter().partition(|step| step.lane() == Some(Lane::Wasm));
        thread::scope(|scope| {
            let wasm = scope.spawn(|| in_turn(wasm));
            in_turn(others).and(wasm.join().expect("a step does not panic"))
        })?;
    }
    Ok(())
}

impl Step {
    fn lane(self) -> Option<Lane> {
        match self {
            Self::Clippy | Self::Native | Self::Python | Self::Web => Some(Lane::Native),
            Self::ClippyWasm | Self::Wasm | Self::Site => Some(Lane::Wasm),
            Self::Format | Self::Javascript | Self::Browser | Self::Slurm | Self::Windows => None,
        }
    }

    fn report(self, project: &Project) -> Result<()> {
        let name = self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
        eprintln!("\n== {name}");
        let start = Instant::now();
        self.run(project).with_context(|| format!("`cargo xtask test {name}`"))?;
        println!("{name}: passed in {} s", start.elapsed().as_secs());
        Ok(())
    }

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
                linted(project.cargo("test --release --no-run"))?.run()?;
                // Building these tasks would replace the program that is running.
                project
                    .cargo("clippy --package xtask --package reversi-locales --all-targets")
                    .args(DENY_WARNINGS)
                    .run()
            }
            Self::ClippyWasm => clippy_wasm(project),
            // Naming packages would select other features than the binary's build, and compile Candle again.
            Self::Native => linted(project.cargo("test --release"))?.run(),
            Self::Python => python::test(project),
            Self::Web => {
                project.cargo("test --package reversi-web --no-default-features --lib --test web").run()?;
                project.cargo("test --package xtask --package reversi-locales").run()
            }
            Self::Wasm => SiteTools::install(project)?
                .command("cargo test --package reversi-engine --test engine --profile worker --target")
                .arg(WASM_TARGET)
                .run(),
            Self::Slurm => slurm::test(project),
            Self::Windows => check_windows(project),
            Self::Site => site::build(project, Tract::Always),
            Self::Browser => {
                let (binary, chromium) = (tested_binary(project)?, Chromium::install(project)?);
                // Most tests leave a core idle. Those with the tag time a search on every core.
                for share in [["--grep-invert=@alone", "--workers=2"], ["--grep=@alone", "--workers=1"]] {
                    let mut playwright = node_program(project, "playwright")?;
                    chromium.offer_to(playwright.arg("test").args(share).env("REVERSI", &binary)).run()?;
                }
                Ok(())
            }
        }
    }
}

const WINDOWS_TARGET: &str = "x86_64-pc-windows-gnu";

const DENY_WARNINGS: [&str; 2] = ["--", "-Dwarnings"];

/// Has Clippy compile the workspace's crates in a build, with warnings denied.
/// `cargo clippy` would check every dependency anew, beside the build that is needed anyway.
pub fn linted(mut cargo: Command) -> Result<Command> {
    require_component("clippy", "clippy")?;
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "-Dwarnings");
    Ok(cargo)
}

/// Builds `reversi` as the native tests do, and returns its path.
pub fn tested_binary(project: &Project) -> Result<PathBuf> {
    linted(project.cargo("build --release"))?.run()?;
    Ok(project.binary())
}

fn check_windows(project: &Project) -> Result<()> {
    which::which("x86_64-w64-mingw32-gcc")
        .context("install MinGW-w64, such as Debian's gcc-mingw-w64-x86-64")?;
    require_target(WINDOWS_TARGET)?;
    cheaply(&mut project.cargo("check --workspace --exclude reversi-web --all-targets --target"))
        .arg(WINDOWS_TARGET)
        .run()
}

fn clippy_wasm(project: &Project) -> Result<()> {
    require_component("clippy", "clippy")?;
    let tools = SiteTools::install(project)?;
    for targets in
        ["reversi-web --all-targets --profile page", "reversi-engine --test engine --profile worker"]
    {
        tools
            .command(&format!("cargo clippy --target {WASM_TARGET} --package {targets}"))
            .args(DENY_WARNINGS)
            .run()?;
    }
    // This shares tract and `std` with the site's build. Nothing runs the result, so our crates go unoptimised.
    let unoptimised = ["chess", "core", "engine", "go", "gomoku", "onnx", "web"]
        .map(|package| format!("--config=profile.worker-tract.package.reversi-{package}.opt-level=0"));
    linted(workers::TRACT.cargo(&tools, &Game::all(project)?))?.args(unoptimised).run()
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
