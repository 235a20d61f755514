//! `reversi serve`.

use std::{env, path::PathBuf};

use anyhow::{Context, Result, ensure};
use reversi_server::Server;

use crate::output::{print, tell};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  reversi serve\n  reversi serve --site ~/reversi-zero/dist --port 9000")]
pub struct Serve {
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

impl Serve {
    pub fn run(self) -> Result<()> {
        let site = self.site.map_or_else(packaged_site, Ok)?;
        ensure!(site.join("index.html").is_file(), "{} is no site: it has no index.html", site.display());
        let server = Server::bind(site, self.port)?;
        print(format_args!("Play at {}", server.url()))?;
        tell("Press Ctrl-C to stop.");
        server.serve();
        Ok(())
    }
}
