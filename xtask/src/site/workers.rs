//! A game's three workers. The two with threads need a standard library built with atomics.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};

use super::games::Game;
use crate::{
    process::Run,
    project::Project,
    tools::{SiteTools, WASM_TARGET},
};

/// A build. Its feature, its folder in the site and the end of its profile's name are all this word.
#[derive(Clone, Copy, PartialEq)]
pub struct Variant(&'static str);

/// The worker without threads, which Trunk builds for the game at the root.
pub const SINGLE: Variant = Variant("");
/// The worker with threads and the kernel.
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

impl Variant {
    fn profile(self) -> String {
        if self == SINGLE { "worker".into() } else { format!("worker-{}", self.0) }
    }

    /// The command that compiles this worker of each game.
    pub fn cargo(self, tools: &SiteTools, games: &[Game]) -> Command {
        let mut command = tools.command(&format!(
            "cargo build --package reversi-web --no-default-features --profile {} --target {WASM_TARGET}",
            self.profile()
        ));
        command.args(games.iter().map(|game| format!("--bin={}", game.binary("worker"))));
        if self != SINGLE {
            command.args(["--features", self.0, "-Zbuild-std=std,panic_abort"]);
            command.env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS.join("\x1f"));
        }
        command
    }

    /// Puts a game's compiled module and its bindings into this build's folder in `code`.
    pub(super) fn bind(self, project: &Project, tools: &SiteTools, game: &Game, code: &Path) -> Result<()> {
        let compiled =
            project.target.join(WASM_TARGET).join(self.profile()).join(game.binary("worker") + ".wasm");
        let folder = code.join(self.0);
        let mut bind = tools.command("wasm-bindgen --target web --no-typescript --out-name worker --out-dir");
        bind.args([&folder, &compiled]);
        if self == TRACT {
            // wasm-opt would add minutes to every build.
            return bind.arg("--remove-name-section").run();
        }
        bind.run()?;
        let module = folder.join("worker_bg.wasm");
        tools.command("wasm-opt -O3 --output").arg(&module).arg(&module).run()
    }
}

/// Leaves a script in the place of the worker with tract, whose error the page turns into the way to build it.
pub(super) fn omit_tract(code: &Path) -> Result<()> {
    fs::create_dir_all(code.join(TRACT.0))
        .and_then(|()| {
            fs::write(code.join(TRACT.0).join("worker.js"), "throw new Error(\"built without tract\");\n")
        })
        .with_context(|| format!("cannot write into {}", code.display()))
}
