//! The worker with threads, which needs a standard library built with atomics.

use std::{path::Path, process::Command};

use anyhow::Result;

use crate::{
    process::Run,
    project::Project,
    tools::{SiteTools, WASM_TARGET},
};

const PROFILE: &str = "worker-threads";

/// Without the link arguments the module builds, but its memory cannot be sent to other threads.
const RUSTFLAGS: [&str; 8] = [
    "-Ctarget-feature=+atomics,+simd128",
    "-Clink-arg=--shared-memory",
    "-Clink-arg=--import-memory",
    // A shared memory reserves its maximum at once, and phones refuse much more than these 256 MB.
    "-Clink-arg=--max-memory=268435456",
    "-Clink-arg=--export=__wasm_init_tls",
    "-Clink-arg=--export=__tls_size",
    "-Clink-arg=--export=__tls_align",
    "-Clink-arg=--export=__tls_base",
];

/// `cargo SUBCOMMAND` on the threaded worker.
pub fn cargo(tools: &SiteTools, subcommand: &str) -> Command {
    let mut command = tools.command(&format!(
        "cargo {subcommand} --package reversi-web --bin worker --no-default-features --features threads \
         --profile {PROFILE} --target {WASM_TARGET} -Zbuild-std=std,panic_abort"
    ));
    command.env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS.join("\x1f"));
    command
}

/// Builds the module and its bindings into `folder`.
pub(super) fn build(project: &Project, tools: &SiteTools, folder: &Path) -> Result<()> {
    cargo(tools, "build").run()?;
    let compiled = project.target.join(WASM_TARGET).join(PROFILE).join("worker.wasm");
    tools.command("wasm-bindgen --target web --no-typescript --out-dir").arg(folder).arg(compiled).run()?;
    let module = folder.join("worker_bg.wasm");
    tools.command("wasm-opt -O3 --output").arg(&module).arg(&module).run()
}
