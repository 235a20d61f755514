//! A page's own module and its scripts. They are most of a first visit, so all is done for their gzipped size.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, Result};
use regex::bytes::Regex;

use super::{games::Game, sliders};
use crate::{
    process::Run,
    project::Project,
    tools::{SiteTools, WASM_TARGET},
};

/// The page has no hook that would show a panic's message, so none is kept.
const RUSTFLAGS: [&str; 3] = ["-Ctarget-feature=+simd128", "-Zunstable-options", "-Cpanic=immediate-abort"];

/// Left to itself, `-Oz` inlines what is called once, which makes a module shorter but compress worse.
const SHRINK: &str = "-Oz --gufa --flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size=40 \
                      --skip-pass=merge-similar-functions --low-memory-unused --debuginfo";

/// In the order of their names, the instances of one generic function are neighbours, which compresses well.
const ARRANGE: &str =
    "--reorder-functions-by-name --coalesce-locals-learning --reorder-locals --strip-debug --strip-producers";

pub(super) fn compile(tools: &SiteTools, games: &[Game]) -> Result<()> {
    tools
        .command(&format!(
            "cargo build --package reversi-web --profile page --target {WASM_TARGET} \
             -Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size"
        ))
        .args(games.iter().map(|game| format!("--bin={}", game.binary("page"))))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS.join("\x1f"))
        .run()
}

/// Puts a game's compiled module and its bindings into `code`.
pub(super) fn bind(project: &Project, tools: &SiteTools, game: &Game, code: &Path) -> Result<()> {
    let compiled = project.target.join(WASM_TARGET).join(format!("page/{}.wasm", game.binary("page")));
    tools
        .command("wasm-bindgen --target web --no-typescript --out-name page --out-dir")
        .args([code, &compiled])
        .run()?;
    let module = code.join("page_bg.wasm");
    let blanked = fs::read(&module).and_then(|bytes| fs::write(&module, without_sliders(bytes)));
    blanked.with_context(|| format!("cannot rewrite {}", module.display()))?;
    for passes in [SHRINK, ARRANGE] {
        tools.command(&format!("wasm-opt {passes} --output")).arg(&module).arg(&module).run()?;
    }
    let script = code.join("page.js");
    let shorten = || {
        let (mut bindings, mut bytes) = (fs::read(&script)?, fs::read(&module)?);
        number_imports(&mut bindings, &mut bytes);
        fs::write(&script, bindings).and(fs::write(&module, bytes))
    };
    shorten().with_context(|| format!("cannot rewrite {}", module.display()))
}

/// A module with the tables of [`sliders`] blanked, if it has them.
fn without_sliders(mut module: Vec<u8>) -> Vec<u8> {
    for (mark, table) in sliders::tables() {
        let table: Vec<_> = table.into_iter().flat_map(u64::to_le_bytes).collect();
        if let Some(start) = module.windows(table.len()).position(|bytes| bytes == table) {
            module[start..][..table.len()].fill(0);
            module[start..][..8].copy_from_slice(&mark.to_le_bytes());
        }
    }
    module
}

/// Each import's name ends in a hash, which does not compress. A number of the same length keeps them apart as well.
fn number_imports(bindings: &mut [u8], module: &mut [u8]) {
    let pattern = Regex::new(r"(?-u)__wb\w+?_([0-9a-f]{16})").expect("it is a valid pattern");
    let mut numbers = HashMap::new();
    for bytes in [bindings, module] {
        let hashes: Vec<_> =
            pattern.captures_iter(bytes).filter_map(|name| Some(name.get(1)?.range())).collect();
        for hash in hashes {
            let next = numbers.len();
            let number = *numbers.entry(bytes[hash.clone()].to_vec()).or_insert(next);
            bytes[hash].copy_from_slice(format!("{number:016}").as_bytes());
        }
    }
}

/// Puts the catalog of each language but English into `code`.
pub(super) fn add_languages(code: &Path) -> Result<()> {
    let folder = code.join("languages");
    let write = |(tag, catalog): &(&str, &str)| fs::write(folder.join(format!("{tag}.txt")), catalog);
    let written =
        fs::create_dir_all(&folder).and_then(|()| reversi_locales::CATALOGS.iter().try_for_each(write));
    written.with_context(|| format!("cannot fill {}", folder.display()))
}

/// Minifies the scripts of a game's site, but for the bindings of the threaded workers.
pub(super) fn minify(tools: &SiteTools, site: &Path) -> Result<()> {
    tools
        .command("esbuild app/*.js service-worker.js --minify --format=esm --outdir=. --allow-overwrite --log-level=warning")
        .current_dir(site)
        .run()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_import_gets_one_number_in_both_files() {
        let [first, second] = ["__wbg_new_0123456789abcdef", "__wbg_new_fedcba9876543210"];
        let mut bindings = format!("{first}: 1, {second}: 2").into_bytes();
        let mut module = format!("\x1a{second}\0\x1a{first}\0").into_bytes();
        super::number_imports(&mut bindings, &mut module);
        assert_eq!(bindings, b"__wbg_new_0000000000000000: 1, __wbg_new_0000000000000001: 2");
        assert_eq!(module, b"\x1a__wbg_new_0000000000000001\0\x1a__wbg_new_0000000000000000\0");
    }
}
