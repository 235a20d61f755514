//! `cargo xtask`: sets up the tools, then builds, serves, tests, measures or packages the project.

mod bench;
mod cuda;
mod package;
mod process;
mod project;
mod python;
mod site;
mod slurm;
mod test;
mod tools;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use crate::{project::Project, site::Tract, tools::SiteTools};

/// Each task first installs the tools that it lacks, and says so.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site, serve it on loopback and open it
    Play {
        /// The port to serve on [default: 8080, or any free one if that is taken]
        #[arg(long)]
        port: Option<u16>,
        /// Print the address without opening a browser
        #[arg(long)]
        no_open: bool,
        /// Also build the worker that runs any model, such as a ResNet, which takes minutes
        #[arg(long)]
        full: bool,
    },
    /// Run every check and test
    Test {
        /// Run only these steps
        steps: Vec<test::Step>,
        /// Add the step `slurm`, which needs Slurm and MUNGE installed
        #[arg(long)]
        slurm: bool,
    },
    /// Print each speed figure beside its baseline
    Bench,
    /// Build the binary and the site, and an archive of both
    Package,
    /// Compile and link the binary with CUDA, which takes no GPU
    CheckCuda,
    /// Install the site's tools, and print the shell line that puts them on PATH
    Tools,
    /// Add the pages' modules, the other workers and games, the version and bench/ to what Trunk has staged
    #[command(hide = true)]
    FinishSite {
        #[arg(env = "TRUNK_STAGING_DIR")]
        staging: PathBuf,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let project = Project::locate()?;
    match task {
        Task::Play { port, no_open, full } => {
            play(&project, port, !no_open, if full { Tract::Always } else { Tract::IfNeeded })
        }
        Task::Test { steps, slurm } => test::run(&project, &test::plan(&steps, slurm)),
        Task::Bench => bench::run(&project),
        Task::Package => package::run(&project),
        Task::CheckCuda => cuda::check(&project),
        Task::Tools => {
            println!("{}", SiteTools::install(&project)?.export_line());
            Ok(())
        }
        Task::FinishSite { staging } => site::finish(&project, &staging),
    }
}

fn play(project: &Project, port: Option<u16>, open_browser: bool, tract: Tract) -> Result<()> {
    let server = reversi_server::Server::bind(project.dist(), port)?;
    site::build(project, tract)?;
    let url = server.url();
    println!("Play at {url}");
    eprintln!("Press Ctrl-C to stop.");
    if open_browser && open::that_detached(&url).is_err() {
        eprintln!("No browser could be started: open that address yourself.");
    }
    server.serve();
    Ok(())
}
