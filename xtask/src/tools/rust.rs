//! A Rust toolchain that can build for the browser.

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::Mutex,
};

use anyhow::{Context, Result, ensure};

use super::{cache, conda::Conda};
use crate::process::Run;

/// The browser's target.
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The release that conda-forge has with both the target and the library's source.
const CONDA_RUST: &str = "1.96.0";

/// Makes sure of the wasm target, and of `rust-src`, from which the threaded worker rebuilds `std`.
///
/// Returns the folder to put on PATH where the user's own toolchain cannot have them.
pub(super) fn install_wasm_toolchain() -> Result<Option<PathBuf>> {
    let own = PathBuf::from(Command::new("rustc").args(["--print", "sysroot"]).read()?);
    if builds_wasm(&own) {
        return Ok(None);
    }
    let prefix = cache(&format!("rust-{CONDA_RUST}"))?;
    if !builds_wasm(&prefix) {
        if rustup_add("target", WASM_TARGET) && rustup_add("component", "rust-src") && builds_wasm(&own) {
            return Ok(None);
        }
        let conda = Conda::find().with_context(|| {
            format!(
                "this Rust lacks the {WASM_TARGET} target or rust-src, and rustup is missing or cannot add them.\n\
                 Do one of these, then run this again:\n  \
                 - install rustup, and run `rustup target add {WASM_TARGET}` and `rustup component add rust-src`\n  \
                 - put micromamba, mamba or conda on PATH, so that a toolchain can come from conda-forge"
            )
        })?;
        let packages = ["rust", "rust-src", &format!("rust-std-{WASM_TARGET}")];
        conda.install(&prefix, &packages.map(|package| format!("{package}={CONDA_RUST}")))?;
        ensure!(
            builds_wasm(&prefix),
            "the toolchain in {} is incomplete: delete it and try again",
            prefix.display()
        );
    }
    Ok(Some(prefix.join("bin")))
}

/// Makes sure that `cargo SUBCOMMAND` works, which rustup's `component` provides.
pub fn require_component(subcommand: &str, component: &str) -> Result<()> {
    let present = Command::new("cargo").args([subcommand, "--version"]).probe().is_some();
    ensure!(
        present || rustup_add("component", component),
        "`cargo {subcommand}` is missing and rustup cannot add it: install {component} for your Rust"
    );
    Ok(())
}

/// Makes sure of the standard library for another system.
pub fn require_target(target: &str) -> Result<()> {
    let library = Command::new("rustc").args(["--print", "target-libdir", "--target", target]).read()?;
    ensure!(
        Path::new(&library).is_dir() || rustup_add("target", target),
        "this Rust lacks the {target} target, and rustup cannot add it"
    );
    Ok(())
}

fn builds_wasm(sysroot: &Path) -> bool {
    let rustlib = sysroot.join("lib/rustlib");
    rustlib.join(WASM_TARGET).join("lib").is_dir() && rustlib.join("src/rust/library/std").is_dir()
}

fn rustup_add(kind: &str, name: &str) -> bool {
    // rustup has no lock of its own.
    static RUSTUP: Mutex<()> = Mutex::new(());
    let _turn = RUSTUP.lock();
    which::which("rustup").is_ok_and(|rustup| {
        eprintln!("Installing {name} with rustup");
        Command::new(rustup).args([kind, "add", name]).run().is_ok()
    })
}
