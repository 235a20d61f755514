//! The two workers with threads, which need a standard library built with atomics.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};

use crate::{
    process::Run,
    project::Project,
    tools::{SiteTools, WASM_TARGET},
};

/// A threaded build. Its feature, its folder in the site and the end of its profile's name are all this word.
#[derive(Clone, Copy, PartialEq)]
pub struct Variant(&'static str);

/// The worker with the kernel.
pub const KERNEL: Variant = Variant("threads");
/// The worker with tract.
pub const TRACT: Variant = Variant("tract");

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

/// `cargo SUBCOMMAND` on a threaded worker.
pub fn cargo(tools: &SiteTools, Variant(name): Variant, subcommand: &str) -> Command {
    let mut command = tools.command(&format!(
        "cargo {subcommand} --package reversi-web --no-default-features --features {name} \
         --profile worker-{name} --target {WASM_TARGET} -Zbuild-std=std,panic_abort"
    ));
    command.env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS.join("\x1f"));
    command
}

/// Builds the module and its bindings into a folder of their own in `code`.
pub(super) fn build(project: &Project, tools: &SiteTools, variant: Variant, code: &Path) -> Result<()> {
    cargo(tools, variant, "build --bin worker").run()?;
    let compiled = project.target.join(WASM_TARGET).join(format!("worker-{}/worker.wasm", variant.0));
    let (folder, bind) = (code.join(variant.0), "wasm-bindgen --target web --no-typescript");
    if variant == TRACT {
        // wasm-opt would add minutes to every build.
        return tools
            .command(bind)
            .args(["--remove-name-section", "--out-dir"])
            .args([folder, compiled])
            .run();
    }
    tools.command(bind).arg("--out-dir").args([&folder, &compiled]).run()?;
    let module = folder.join("worker_bg.wasm");
    tools.command("wasm-opt -O3 --output").arg(&module).arg(&module).run()
}

/// Leaves a script in the place of the worker with tract, whose error the page turns into the way to build it.
pub(super) fn omit_tract(code: &Path) -> Result<()> {
    fs::create_dir_all(code.join(TRACT.0))
        .and_then(|()| {
            fs::write(code.join(TRACT.0).join("worker.js"), "throw new Error(\"built without tract\");\n")
        })
        .with_context(|| format!("cannot write into {}", code.display()))
}
