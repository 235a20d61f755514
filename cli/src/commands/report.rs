//! `reversi report`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::value_parser;
use reversi_arena::{Standings, any::RoundRobin};
use reversi_catalog::with_game;
use reversi_core::game::{Notation, Playable};
use reversi_host::cores;
use reversi_trainer::{Comparison, report};

use super::openings;
use crate::{
    output::{print, write_file},
    progress::Progress,
    shipped,
};

/// They play beside the runs' models. The first is rated 0.
const BASELINES: [&str; 2] = ["random", "greedy"];

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi report runs/mine\n  reversi report runs/mine runs/other --html both.html"
)]
pub struct Report {
    /// The runs' folders. Without --html, each one's plots go to its `report/`
    #[arg(value_name = "DIR", required = true, num_args = 1..=8)]
    folders: Vec<PathBuf>,
    /// Rate the runs' models against one another, and write one page that compares the runs
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The most models of each run that are rated
    #[arg(long, default_value_t = 6, requires = "html", value_parser = value_parser!(u8).range(1..=30))]
    models: u8,
    /// Their options
    #[arg(long, default_value = "sims=64", requires = "html")]
    options: String,
    /// The games of each match, rounded up to whole pairs
    #[arg(long, default_value_t = 40, requires = "html", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Where those games are kept, so that none is played twice [default: report/ in the first run]
    #[arg(long, value_name = "DIR", requires = "html")]
    out: Option<PathBuf>,
}

impl Report {
    pub fn run(self) -> Result<()> {
        let Some(page) = &self.html else {
            return self
                .folders
                .iter()
                .try_for_each(|run| report(run)?.iter().try_for_each(|plot| print(plot.display())));
        };
        ensure_page(page)?;
        let comparison = Comparison::open(&self.folders, self.models.into())?;
        let standings = with_game!(comparison.game(), |start| self.rate(&start, &comparison))?;
        write_file(page, comparison.html(&standings, &self.options)?)?;
        print(page.display())
    }

    fn rate<G: Playable + Notation>(&self, start: &G, comparison: &Comparison) -> Result<Standings> {
        let model = |(name, path): (&str, &Path)| {
            Ok(shipped::entrant_for(&format!("{},{}", path.display(), self.options), start)?
                .named(&format!("{name},{}", self.options)))
        };
        let baselines = BASELINES.into_iter().map(|spec| shipped::entrant_for(spec, start));
        let entrants: Vec<_> = baselines.chain(comparison.models().map(model)).collect::<Result<_>>()?;
        let openings = openings::for_ratings(start, 1, openings::built_in_judge, &openings::searching())?;
        let (mut round_robin, progress) = (RoundRobin::new(&entrants, &openings), Progress::new());
        (round_robin.pairs, round_robin.jobs) = (self.games.div_ceil(2) as usize, cores());
        let out = self.out.clone().unwrap_or(self.folders[0].join("report"));
        Ok(round_robin.play(&out, |done, total| progress.show("playing", done, total))?)
    }
}

/// Finds out before any game is played whether the page has a place.
fn ensure_page(page: &Path) -> Result<()> {
    let folder = page.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    ensure!(folder.is_dir(), "--html: there is no folder {}", folder.display());
    let is_html = page
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
    ensure!(
        is_html || !page.exists(),
        "--html: {} exists and is not a page, so it is left alone",
        page.display()
    );
    Ok(())
}
