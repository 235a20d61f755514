//! Arranging the staged site: the engine's files in one versioned folder, and the page again in `bench/`.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

/// The worker's files that Trunk stages under names without a hash.
const ENGINE_FILES: [&str; 3] = ["start-worker.js", "worker.js", "worker_bg.wasm"];

/// Moves the one-thread worker into a folder of its own, and returns that folder.
pub(super) fn gather_engine(staging: &Path) -> Result<PathBuf> {
    let engine = staging.join("engine");
    fs::create_dir_all(&engine).with_context(|| format!("cannot create {}", engine.display()))?;
    for file in ENGINE_FILES {
        fs::rename(staging.join(file), engine.join(file))
            .with_context(|| format!("Trunk staged no {file}"))?;
    }
    Ok(engine)
}

/// Names the engine's folder after its contents, so that no cache can pair a page with another build's worker.
pub(super) fn publish(staging: &Path, engine: &Path) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    hash_folder(engine, &mut hasher).with_context(|| format!("cannot read {}", engine.display()))?;
    let name = format!("engine-{:016x}", hasher.finish());
    fs::rename(engine, staging.join(&name)).with_context(|| format!("cannot create {name}"))?;

    let index = staging.join("index.html");
    let page = fs::read_to_string(&index).context("Trunk staged no index.html")?;
    let page = replace(&page, "engine/start-worker.js", &format!("{name}/start-worker.js"))?;
    let bench = replace(&page, r#"<base href="./""#, r#"<base href="../""#)?;
    fs::write(index, page).context("cannot write index.html")?;
    fs::create_dir_all(staging.join("bench"))
        .and_then(|()| fs::write(staging.join("bench/index.html"), bench))
        .context("cannot write bench/index.html")
}

fn replace(page: &str, old: &str, new: &str) -> Result<String> {
    ensure!(page.contains(old), "index.html must contain `{old}`");
    Ok(page.replace(old, new))
}

fn hash_folder(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        path.file_name().hash(hasher);
        if path.is_dir() {
            hash_folder(&path, hasher)?;
        } else {
            fs::read(path)?.hash(hasher);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The worker that the page names, in a site whose threaded module holds `threaded`.
    fn published_worker(threaded: &str) -> String {
        let site = tempfile::tempdir().unwrap();
        let site = site.path();
        ENGINE_FILES.iter().for_each(|file| fs::write(site.join(file), file).unwrap());
        fs::write(site.join("index.html"), "<base href=\"./\">\nengine/start-worker.js").unwrap();
        let engine = gather_engine(site).unwrap();
        fs::create_dir(engine.join("threads")).unwrap();
        fs::write(engine.join("threads/worker_bg.wasm"), threaded).unwrap();
        publish(site, &engine).unwrap();

        let page = fs::read_to_string(site.join("index.html")).unwrap();
        let worker = page.lines().last().unwrap();
        assert!(site.join(worker).is_file());
        assert_eq!(
            fs::read_to_string(site.join("bench/index.html")).unwrap(),
            format!("<base href=\"../\">\n{worker}")
        );
        worker.to_owned()
    }

    #[test]
    fn the_workers_address_changes_when_and_only_when_a_file_does() {
        assert_eq!(published_worker("old"), published_worker("old"));
        assert_ne!(published_worker("old"), published_worker("new"));
    }
}
