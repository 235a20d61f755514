//! `reversi review`.

mod report;
mod summary;
mod why;

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use anyhow::{Result, ensure};
use clap::value_parser;
use rayon::{ThreadPool, ThreadPoolBuilder};
use reversi_catalog::with_game;
use reversi_core::{
    game::{Notation, Playable},
    notation::{Record, WriteError, notes},
    options::settings,
    review::{self, Effort, Reviewed, commonest},
    search::Evaluator,
};

use self::{report::Report, summary::Summary};
use reversi_host::analysis::searcher;

use super::cores;
use crate::{
    input::{Input, for_each, standard_board},
    output::{Format, print, tell},
    progress::Progress,
    shipped,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi review game.pgn\n  reversi review f5d6c3d3c4f4 --sims 100000 --json\n  reversi review game.psq --game gomoku,rule=renju\n  reversi review game.pgn --to pgn > notes.pgn\n  reversi review games.pgn --summary --sims 500"
)]
pub struct Review {
    #[command(flatten)]
    input: Input,
    /// The simulations of each move's search [default: 10000 in Othello, 2000 in Gomoku and chess, 1000 in Go]
    #[arg(long, value_parser = value_parser!(u32).range(2..=10_000_000))]
    sims: Option<u32>,
    /// Othello's values are exact from this many empties
    #[arg(long, value_name = "EMPTIES", default_value_t = Effort::default().exact_from as u8, value_parser = value_parser!(u8).range(..=26))]
    exact: u8,
    /// Value Go's moves by the final score, not by the expected result
    #[arg(long)]
    points: bool,
    /// How many threads work [default: every core]
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// The level or model whose network judges. A budget of its own stands in for --sims [default: level6]
    #[arg(long, value_name = "SPEC")]
    player: Option<String>,
    /// Give each mistake its line, the best line, and a reason
    #[arg(long)]
    why: bool,
    /// Write each game with its values, reasons and lines, in place of the table. GGF has only the values
    #[arg(long, value_name = "FORMAT", value_parser = ["pgn", "sgf", "ggf"], conflicts_with = "json")]
    to: Option<String>,
    /// Sum up one player's games: loss by phase, results by colour and opening, and the trend
    #[arg(long, conflicts_with_all = ["why", "to"])]
    summary: bool,
    /// That player [default: the name that comes most often, or both sides if there is none]
    #[arg(long, requires = "summary")]
    name: Option<String>,
    #[command(flatten)]
    format: Format,
}

/// What judges the games of one variant. Those of one file may differ in their size or rule.
struct Judge<G: Reviewed> {
    options: String,
    network: Arc<dyn Evaluator<G>>,
    effort: Effort,
}

impl<G: Reviewed> Judge<G> {
    fn review(&self, record: &G::Record, pool: &ThreadPool) -> Result<review::Review<G>> {
        let (progress, done, plies) =
            (Progress::new(), AtomicUsize::new(0), G::study(record).0.plies().len());
        let on_ply = || progress.show("moves", done.fetch_add(1, Relaxed) + 1, plies);
        Ok(pool.install(|| review::Review::new(record, &self.network, self.effort, &on_ply))?)
    }
}

impl Review {
    pub fn run(self) -> Result<()> {
        let source = self.input.open()?;
        with_game!(&source.spec,
            othello: |start| standard_board(&start).and_then(|start| self.review(&start, source.othello(&start, tell)?)),
            |start| self.review(&start, source.records(&start)?))
    }

    fn judge<G: Playable + Reviewed>(&self, start: &G) -> Result<Judge<G>> {
        let mut effort = Effort::usual_for::<G>().by_margin(self.points);
        let network = match &self.player {
            None => shipped::network_for(start)?,
            Some(spec) => {
                let (network, own) = searcher(&shipped::entrant_for(spec, start)?)?;
                let is_timed = own.budget.most_time().or(own.game_time).is_some();
                ensure!(!is_timed, "--player: a review counts simulations, so give sims= in place of a time");
                if settings(spec).any(|setting| ["sims", "think"].contains(&setting.key)) {
                    effort.simulations = own.budget.most_simulations();
                }
                network
            }
        };
        (effort.simulations, effort.exact_from) =
            (self.sims.unwrap_or(effort.simulations), self.exact.into());
        Ok(Judge { options: start.options(), network, effort })
    }

    fn review<G>(&self, _: &G, records: impl Iterator<Item = Result<G::Record>>) -> Result<()>
    where
        G: Playable + Notation + Reviewed<Record: Clone + Into<Record<G>>>,
    {
        if let Some(format) = self.to.as_deref().filter(|format| !G::FORMATS.contains(format)) {
            return Err(WriteError::Format(G::NAME, format.into(), G::FORMATS).into());
        }
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.map_or(cores(), usize::from)).build()?;
        let mut last: Option<Arc<Judge<G>>> = None;
        let with_judge = |own: Result<G::Record>| {
            let own = own?;
            let start = G::study(&own).0.start();
            let known = last.take().filter(|judge| judge.options == start.options());
            let judge = known.map_or_else(|| self.judge(start).map(Arc::new), Ok)?;
            Ok((own, last.insert(judge).clone()))
        };
        let (games, mut gap) = (records.map(with_judge), "");
        if self.summary {
            return self.sum_up(games, &pool);
        }
        for_each(games, |(own, judge)| {
            let (record, review): (Record<G>, _) = (own.clone().into(), judge.review(&own, &pool)?);
            let explain =
                || pool.install(|| why::explain(&record.history, &review, &judge.network, judge.effort));
            let why = if self.why || self.to.is_some() { explain()? } else { Vec::new() };
            if let Some(format) = &self.to {
                let notes = why::notes(&record.history, &review, &why);
                let text = notes::write(&G::write(&record, format)?, format, &record.history, &notes)?;
                return print(text.strip_suffix('\n').unwrap_or(&text));
            }
            let report = Report::new(&record, review, judge.effort.gives_margins::<G>(), &why);
            self.format.print(&report, format_args!("{}{report}", std::mem::replace(&mut gap, "\n")))
        })
    }

    fn sum_up<G>(
        &self,
        games: impl Iterator<Item = Result<(G::Record, Arc<Judge<G>>)>>,
        pool: &ThreadPool,
    ) -> Result<()>
    where
        G: Reviewed<Record: Clone + Into<Record<G>>>,
    {
        let (mut all, mut judged) = (Vec::<(Record<G>, _, _)>::new(), Vec::new());
        let read = for_each(games, |(own, judge)| {
            all.push((own.clone().into(), own, judge));
            Ok(())
        });
        let names = all.iter().flat_map(|(record, ..)| [&*record.black, &record.white]);
        let name = self.name.as_deref().or(commonest(names));
        for (record, own, judge) in all.iter().filter(|(record, ..)| !summary::sides(record, name).is_empty())
        {
            judged.push((
                own.clone(),
                record.clone(),
                judge.review(own, pool)?.plies.iter().map(|ply| ply.loss).collect(),
            ));
        }
        ensure!(
            !judged.is_empty() || all.is_empty(),
            "--name: no game has a player called {:?}",
            name.unwrap_or_default()
        );
        let summary = Summary::new::<G>(&judged, name);
        self.format.print(&summary, &summary).and(read)
    }
}
