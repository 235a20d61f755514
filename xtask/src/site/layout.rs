//! Arranging a game's staged site: all code in one versioned folder, a security policy, the page again in `bench/`,
//! and the list of what is cached for playing offline.

use std::{collections::BTreeMap, fs, io, path::Path};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

/// What Trunk stages outside the folder of code.
const MODULES: [&str; 2] = ["worker.js", "worker_bg.wasm"];

/// Nothing may come from another origin. Rayon's threads and a PNG start from blobs, and the theme is inline.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; \
                      img-src 'self' blob:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'self'; form-action 'none'";

/// Each file's path, with `/` between its parts, and its checksum as a browser's `integrity` takes it.
type Checksums = BTreeMap<String, String>;

/// Moves Trunk's module in with the scripts.
pub(super) fn gather_code(staging: &Path) -> Result<()> {
    let code = staging.join("app");
    for file in MODULES {
        fs::rename(staging.join(file), code.join(file)).with_context(|| format!("Trunk staged no {file}"))?;
    }
    Ok(())
}

/// Names the folder of code after the whole of this game's site, so that no cache can mix two builds, and writes the pages.
pub(super) fn publish(staging: &Path) -> Result<()> {
    let staged = checksums(staging, "").with_context(|| format!("cannot read {}", staging.display()))?;
    let build = format!("app-{:.16x}", Sha256::digest(serde_json::to_vec(&staged)?));
    fs::rename(staging.join("app"), staging.join(&build))
        .with_context(|| format!("cannot create {build}"))?;

    let page = fs::read_to_string(staging.join("index.html")).context("Trunk staged no index.html")?;
    let page = replace(&page, r#"content="app""#, &format!(r#"content="{build}""#))?;
    let mut page = replace(&page, r#"src="app/"#, &format!(r#"src="{build}/"#))?;
    // `trunk serve` reloads the page by an inline script and a socket.
    if !page.contains("__TRUNK_ADDRESS__") {
        let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}"><base "#);
        page = replace(&page, "<base ", &policy)?;
    }
    let bench = replace(&page, r#"<base href="./""#, r#"<base href="../""#)?;

    // Models, tract and the languages are cached when they are first used.
    let is_core = |path: &str| {
        let is_later = ["app/tract/", "app/languages/"].iter().any(|folder| path.starts_with(folder));
        !(path.ends_with(".onnx") || is_later || path == "service-worker.js")
    };
    let moved =
        |path: String| path.strip_prefix("app/").map_or(path.clone(), |rest| format!("{build}/{rest}"));
    let mut core: Checksums =
        staged.into_iter().filter(|(path, _)| is_core(path)).map(|(path, sum)| (moved(path), sum)).collect();
    core.remove("index.html");
    core.extend([("./".into(), checksum(page.as_bytes())), ("bench/".into(), checksum(bench.as_bytes()))]);

    let list = (format!("{build}/files.json"), serde_json::to_string(&core)?);
    fs::create_dir_all(staging.join("bench")).context("cannot create bench/")?;
    [("index.html".into(), page), ("bench/index.html".into(), bench), list].into_iter().try_for_each(
        |(path, text)| fs::write(staging.join(&path), text).with_context(|| format!("cannot write {path}")),
    )
}

/// A page without its indents, and without the lines that are only remarks or were meant for Trunk.
pub(super) fn bare(page: &str) -> String {
    let is_idle = |line: &str| {
        line.is_empty()
            || line.starts_with("<link data-trunk")
            || line.starts_with("<!--") && line.ends_with("-->")
    };
    page.lines().map(str::trim).filter(|line| !is_idle(line)).flat_map(|line| [line, "\n"]).collect()
}

pub(super) fn replace(page: &str, old: &str, new: &str) -> Result<String> {
    ensure!(page.contains(old), "index.html must contain `{old}`");
    Ok(page.replace(old, new))
}

fn checksum(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn checksums(folder: &Path, prefix: &str) -> io::Result<Checksums> {
    let mut sums = Checksums::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            sums.extend(checksums(&entry.path(), &format!("{name}/"))?);
        } else {
            sums.insert(name, checksum(&fs::read(entry.path())?));
        }
    }
    Ok(sums)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The build that the page names, in a site with this ladder.
    fn published(ladder: &str) -> String {
        let site = tempfile::tempdir().unwrap();
        let at = |path: &str| site.path().join(path);
        fs::create_dir(at("app")).unwrap();
        MODULES.iter().chain(&["level.onnx"]).for_each(|file| fs::write(at(file), file).unwrap());
        fs::write(at("ladder.json"), ladder).unwrap();
        fs::write(at("index.html"), r#"<base href="./"> src="app/page.js" content="app""#).unwrap();
        gather_code(site.path()).unwrap();
        publish(site.path()).unwrap();

        let page = fs::read_to_string(at("index.html")).unwrap();
        let build = page.rsplit('"').nth(1).unwrap();
        assert_eq!(fs::read_to_string(at("bench/index.html")).unwrap(), page.replace("\"./", "\"../"));
        let core: Checksums =
            serde_json::from_slice(&fs::read(at(build).join("files.json")).unwrap()).unwrap();
        assert_eq!(core.len(), MODULES.len() + 3, "{core:?}");
        for (path, sum) in core {
            let file = if path.ends_with('/') { at(&path).join("index.html") } else { at(&path) };
            assert_eq!(checksum(&fs::read(file).unwrap()), sum, "{path}");
        }
        build.to_owned()
    }

    #[test]
    fn the_builds_name_changes_when_and_only_when_a_file_does() {
        assert_eq!(published("old"), published("old"));
        assert_ne!(published("old"), published("new"));
        assert_eq!(published("old").len(), "app-".len() + 16);
    }
}
