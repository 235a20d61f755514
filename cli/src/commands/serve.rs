//! `reversi serve`.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use reversi_arena::any::shelf_path;
use reversi_catalog::with_game;
use reversi_core::game::Playable;
use reversi_server::Server;

use crate::{
    game::ladder_game,
    output::{print, tell},
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi serve\n  reversi serve runs/mine/model.onnx\n  reversi serve --site ~/reversi-zero/dist --port 9000"
)]
pub struct Serve {
    /// A model for the page to play, which is then opened in a browser
    model: Option<PathBuf>,
    /// With a model, only print the address
    #[arg(long)]
    no_open: bool,
    /// The built site [default: dist/ beside this program, or else in this folder]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The port on loopback; 0 takes any free one [default: 8080, or any if that is taken]
    #[arg(long)]
    port: Option<u16>,
}

fn packaged_site() -> Result<PathBuf> {
    let beside = env::current_exe()
        .and_then(|program| program.canonicalize())
        .map(|program| program.with_file_name("dist"));
    let found = beside.into_iter().chain(["dist".into()]).find(|site| site.join("index.html").is_file());
    found.context(
        "there is no site in dist/, here or beside this program; unpack the package, \
         or build one with `cargo xtask package` and name it with --site",
    )
}

/// Makes its game's page name a model, and offers that model where the page then asks for it. Returns that page's folder.
fn with_model(server: Server, site: &Path, model: &Path) -> Result<(Server, String)> {
    fn folder_for<G: Playable>(start: &G, bytes: &[u8]) -> Result<String> {
        reversi_onnx::load_for(bytes, start)?;
        Ok(shelf_path::<G>(""))
    }
    const NO_MODEL: &str = r#"<meta name="model" content="""#;
    let bytes = fs::read(model).with_context(|| format!("cannot read {}", model.display()))?;
    let folder = with_game!(&ladder_game(Some(model.to_owned()))?, |start| folder_for(&start, &bytes));
    let folder = folder.with_context(|| model.display().to_string())?;
    let index = site.join(&folder).join("index.html");
    let page = fs::read_to_string(&index).with_context(|| format!("cannot read {}", index.display()))?;
    ensure!(page.contains(NO_MODEL), "the site in {} takes no model; build it again", site.display());
    let name =
        model.file_name().unwrap_or_default().to_string_lossy().replace('&', "&amp;").replace('"', "&quot;");
    let page = page.replace(NO_MODEL, &format!(r#"<meta name="model" content="{name}""#));
    let server = server.with_file(&format!("{folder}index.html"), page.into());
    Ok((server.with_file(&format!("{folder}own-model.onnx"), bytes), folder))
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let site = self.site.map_or_else(packaged_site, Ok)?;
        ensure!(site.join("index.html").is_file(), "{} is no site: it has no index.html", site.display());
        let (mut server, mut folder) = (Server::bind(site.clone(), self.port)?, String::new());
        if let Some(model) = &self.model {
            (server, folder) = with_model(server, &site, model)?;
        }
        let url = format!("{}{folder}", server.url());
        print(format_args!("Play at {url}"))?;
        tell("Press Ctrl-C to stop.");
        if self.model.is_some() && !self.no_open && open::that_detached(&url).is_err() {
            tell("No browser could be started: open that address yourself.");
        }
        server.serve();
        Ok(())
    }
}
