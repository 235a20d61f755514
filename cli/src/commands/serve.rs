//! `reversi serve`.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use reversi_server::Server;

use crate::output::{print, tell};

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

/// Makes the front page name a model, and offers that model where the page then asks for it.
fn with_model(server: Server, site: &Path, model: &Path) -> Result<Server> {
    const NO_MODEL: &str = r#"<meta name="model" content="""#;
    let bytes = fs::read(model).with_context(|| format!("cannot read {}", model.display()))?;
    reversi_onnx::load::<8>(&bytes).with_context(|| model.display().to_string())?;
    let index = site.join("index.html");
    let page = fs::read_to_string(&index).with_context(|| format!("cannot read {}", index.display()))?;
    ensure!(page.contains(NO_MODEL), "the site in {} takes no model; build it again", site.display());
    let name =
        model.file_name().unwrap_or_default().to_string_lossy().replace('&', "&amp;").replace('"', "&quot;");
    let page = page.replace(NO_MODEL, &format!(r#"<meta name="model" content="{name}""#));
    Ok(server.with_file("index.html", page.into()).with_file("own-model.onnx", bytes))
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let site = self.site.map_or_else(packaged_site, Ok)?;
        ensure!(site.join("index.html").is_file(), "{} is no site: it has no index.html", site.display());
        let mut server = Server::bind(site.clone(), self.port)?;
        if let Some(model) = &self.model {
            server = with_model(server, &site, model)?;
        }
        print(format_args!("Play at {}", server.url()))?;
        tell("Press Ctrl-C to stop.");
        if self.model.is_some() && !self.no_open && open::that_detached(server.url()).is_err() {
            tell("No browser could be started: open that address yourself.");
        }
        server.serve();
        Ok(())
    }
}
