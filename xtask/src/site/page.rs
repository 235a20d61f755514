//! The page's own module, which is most of a first visit, and so is built with a standard library made for size.

use std::path::Path;

use anyhow::Result;

use crate::{
    process::Run,
    project::Project,
    tools::{SiteTools, WASM_TARGET},
};

/// The page has no hook that would show a panic's message, so none is kept.
const RUSTFLAGS: [&str; 3] = ["-Ctarget-feature=+simd128", "-Zunstable-options", "-Cpanic=immediate-abort"];

/// Builds the module and its bindings into `code`.
pub(super) fn build(project: &Project, tools: &SiteTools, code: &Path) -> Result<()> {
    tools
        .command(&format!(
            "cargo build --package reversi-web --bin page --profile page --target {WASM_TARGET} \
             -Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size"
        ))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS.join("\x1f"))
        .run()?;
    let compiled = project.target.join(WASM_TARGET).join("page/page.wasm");
    tools.command("wasm-bindgen --target web --no-typescript --out-dir").args([code, &compiled]).run()?;
    // In the order of their names, the instances of one generic function are neighbours, which compresses well.
    let module = code.join("page_bg.wasm");
    for passes in ["-Oz --debuginfo", "--reorder-functions-by-name --strip-debug --strip-producers"] {
        tools.command(&format!("wasm-opt {passes} --output")).arg(&module).arg(&module).run()?;
    }
    Ok(())
}
