//! The games that have a page, which are the folders in `web/src/games/`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::layout::replace;
use crate::{process::Run, project::Project, tools::SiteTools};

/// A game's site is whole in itself, so a visit fetches and caches nothing of another.
pub struct Game {
    name: String,
    /// Its folder in `public/` and in the site, with a slash. The game that has none is at the root.
    pub path: String,
}

#[derive(Deserialize)]
struct Manifest {
    name: String,
    description: String,
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { fs::copy(from, to).map(drop) }
    })
}

fn read(path: PathBuf) -> Result<String> {
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

impl Game {
    /// The one at the root comes first.
    pub fn all(project: &Project) -> Result<Vec<Self>> {
        let entries =
            fs::read_dir(project.root.join("web/src/games")).context("cannot read web/src/games")?;
        let game = |entry: fs::DirEntry| {
            let name = entry.file_name().display().to_string().replace('_', "-");
            let has_folder = project.root.join("public").join(&name).is_dir();
            Self { path: if has_folder { format!("{name}/") } else { String::new() }, name }
        };
        let mut games: Vec<_> = entries.flatten().filter(|entry| entry.path().is_dir()).map(game).collect();
        games.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(games)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn is_at_root(&self) -> bool {
        self.path.is_empty()
    }

    /// The name of its `page` or its `worker` among the binaries of `reversi-web`.
    pub(super) fn binary(&self, kind: &str) -> String {
        if self.is_at_root() { kind.into() } else { format!("{}-{kind}", self.name) }
    }

    /// Puts its data, its style, the scripts and `page`, as Trunk has written that for the root, into its folder.
    pub(super) fn stage(
        &self,
        project: &Project,
        tools: &SiteTools,
        page: &str,
        folder: &Path,
    ) -> Result<()> {
        let at = |path: &str| project.root.join(path);
        let style = tools.command("esbuild --bundle --minify").arg("web/style/theme.css").read()?;
        let mut page = replace(page, "</head>", &format!("<style>{style}</style></head>"))?;
        if !self.is_at_root() {
            copy_folder(&at("public").join(&self.name), folder)
                .and_then(|()| copy_folder(&at("web/js"), &folder.join("app")))
                .and_then(|()| fs::copy(at("public/service-worker.js"), folder.join("service-worker.js")))
                .with_context(|| format!("cannot fill {}", folder.display()))?;
            let manifest = |folder: &Path| -> Result<Manifest> {
                let path = folder.join("app.webmanifest");
                serde_json::from_str(&read(path.clone())?).with_context(|| path.display().to_string())
            };
            let (root, own) = (manifest(&at("public"))?, manifest(folder)?);
            page = replace(&page, &root.description, &own.description)?;
            page = replace(&page, &format!("<title>{}<", root.name), &format!("<title>{}<", own.name))?;
        }
        tools
            .command("esbuild --bundle --minify --log-level=warning")
            .arg(format!("web/src/games/{}/style.css", self.name.replace('-', "_")))
            .arg(format!("--outfile={}", folder.join("app/style.css").display()))
            .run()?;
        fs::write(folder.join("index.html"), page).context("cannot write index.html")
    }
}
