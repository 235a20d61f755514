//! `reversi review`.

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use anyhow::Result;
use clap::value_parser;
use rayon::ThreadPoolBuilder;
use reversi_catalog::with_game;
use reversi_core::{
    board::Colour,
    game::Playable,
    notation::Record,
    review::{self, Effort, PlyReview, Reviewed, Summary},
    search::Evaluator,
};
use serde::Serialize;

use super::cores;
use crate::{
    diagram::{Names, ending, heading, in_words},
    input::{Input, for_each, standard_board},
    output::Format,
    progress::Progress,
    shipped,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi review game.pgn\n  reversi review f5d6c3d3c4f4 --sims 100000 --json\n  reversi review game.psq --game gomoku,rule=renju"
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
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Report<'a, G: Reviewed> {
    #[serde(skip)]
    record: &'a Record<G>,
    #[serde(skip)]
    has_margins: bool,
    #[serde(flatten)]
    names: Names<'a>,
    black: Summary,
    white: Summary,
    #[serde(flatten)]
    review: review::Review<G>,
}

impl<G: Reviewed> Report<'_, G> {
    /// What its values are, the unit of their sum, and the decimals of an estimate.
    fn scale(&self) -> (String, String, usize) {
        if self.has_margins {
            (format!("final margins in {}", G::UNIT), format!(" {}", G::UNIT), 1)
        } else {
            ("expected results, from -1 for a loss to +1 for a win".into(), String::new(), 2)
        }
    }

    /// A value with decimals if it is an estimate, and without if it is exact.
    fn figure(&self, ply: &PlyReview<G>, value: f32) -> String {
        let (.., decimals) = self.scale();
        if ply.exact { format!("{value:+.0}{:1$}", "", decimals + 1) } else { format!("{value:+.decimals$}") }
    }
}

impl<G: Reviewed> fmt::Display for Report<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plies = &self.review.plies;
        f.write_str(&heading(self.record))?;
        if plies.is_empty() {
            return f.write_str("There are no moves to review.");
        }
        if let Some(opening) = self.review.opening {
            writeln!(f, "Opening: {opening}")?;
        }
        let ((values, unit, decimals), digits) = (self.scale(), plies.len().to_string().len().max(2));
        let width = if self.record.history.position().pieces().is_some() { 7 } else { 4 };
        writeln!(
            f,
            "Values are {values}, for whoever moves.\n\n{:indent$} {:width$}  value  {:width$}   loss",
            "",
            "move",
            "best",
            indent = digits + 7
        )?;
        let before = |number: usize| &self.record.history.plies()[number - 1].before;
        for (number, ply) in (1..).zip(plies) {
            let (best, loss) = match ply.loss > 0.0 && !ply.given {
                true => (before(number).move_name(ply.best), self.figure(ply, ply.loss).replace('+', "")),
                false => Default::default(),
            };
            let missed = format!("missed a win: {}", before(number).line_names(&ply.missed).join(" "));
            let remark = if ply.given {
                "dealt"
            } else if !ply.missed.is_empty() {
                &missed
            } else if ply.exact {
                "exact"
            } else {
                ""
            };
            let (colour, square, value) =
                (ply.colour, before(number).move_name(ply.square), self.figure(ply, ply.value));
            let line = format!(
                "{number:digits$}. {colour} {square:width$} {value:>6}  {best:width$} {loss:>6}  {remark}"
            );
            writeln!(f, "{}", line.trim_end())?;
        }
        for (colour, summary) in [(Colour::Black, &self.black), (Colour::White, &self.white)] {
            let plural = if summary.moves == 1 { "" } else { "s" };
            write!(
                f,
                "\n{colour} lost {:.decimals$}{unit} in {} move{plural}.",
                summary.loss, summary.moves
            )?;
            for &number in &summary.worst {
                let PlyReview { square, loss, best, .. } = plies[number - 1];
                let [square, best] = [square, best].map(|action| before(number).move_name(action));
                write!(f, "\n  move {number}: {square} lost {loss}; {best} was best")?;
            }
        }
        let ending = ending(self.record.history.position()).or(self.record.stated.map(in_words));
        ending.map_or(Ok(()), |ending| write!(f, "\n{ending}."))
    }
}

impl Review {
    pub fn run(self) -> Result<()> {
        let source = self.input.open()?;
        with_game!(&source.spec,
            othello: |start| standard_board(&start).and_then(|start| self.review(&start, source.othello(&start)?)),
            |start| self.review(&start, source.records(&start)?))
    }

    fn review<G>(&self, _: &G, records: impl Iterator<Item = Result<G::Record>>) -> Result<()>
    where
        G: Playable + Reviewed<Record: Clone + Into<Record<G>>>,
    {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.map_or(cores(), usize::from)).build()?;
        let (mut effort, mut gap) = (Effort::usual_for::<G>().by_margin(self.points), "");
        (effort.simulations, effort.exact_from) =
            (self.sims.unwrap_or(effort.simulations), self.exact.into());
        // The games of one file may differ in their size or rule.
        let mut last: Option<(String, Arc<dyn Evaluator<G>>)> = None;
        let mut with_network = |own: G::Record| {
            let start = G::study(&own).0.start();
            let network = match last.take().filter(|(options, _)| *options == start.options()) {
                Some((_, network)) => network,
                None => shipped::network_for(start)?,
            };
            last = Some((start.options(), network.clone()));
            Ok((own, network))
        };
        for_each(records.map(|own| with_network(own?)), |(own, network)| {
            let (record, progress, done) = (&own.clone().into(), Progress::new(), AtomicUsize::new(0));
            let plies = G::study(&own).0.plies().len();
            let on_ply = || progress.show("moves", done.fetch_add(1, Relaxed) + 1, plies);
            let review = pool.install(|| review::Review::new(&own, &network, effort, &on_ply))?;
            drop(progress);
            let [black, white] = [Colour::Black, Colour::White].map(|colour| review.summary(colour));
            let report = Report {
                record,
                has_margins: effort.gives_margins::<G>(),
                names: record.into(),
                black,
                white,
                review,
            };
            self.format.print(&report, format_args!("{}{report}", std::mem::replace(&mut gap, "\n")))
        })
    }
}
