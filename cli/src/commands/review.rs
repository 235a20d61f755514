//! `reversi review`.

use std::{
    fmt,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use anyhow::Result;
use clap::value_parser;
use rayon::ThreadPoolBuilder;
use reversi_engine::{
    notation::Record,
    review::{self, Effort, PlyReview, Summary},
    rules::Colour,
};
use serde::Serialize;

use super::cores;
use crate::{
    diagram::{Names, heading, in_words},
    input::Input,
    output::Format,
    progress::Progress,
    shipped,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi review game.pgn\n  reversi review f5d6c3d3c4f4 --sims 100000 --json"
)]
pub struct Review {
    #[command(flatten)]
    input: Input,
    /// The simulations of each legal move's search
    #[arg(long, default_value_t = Effort::default().simulations, value_parser = value_parser!(u32).range(2..=10_000_000))]
    sims: u32,
    /// Values are exact from this many empties
    #[arg(long, value_name = "EMPTIES", default_value_t = Effort::default().exact_from as u8, value_parser = value_parser!(u8).range(..=26))]
    exact: u8,
    /// How many threads work [default: every core]
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip)]
    record: &'a Record,
    #[serde(flatten)]
    names: Names<'a>,
    black: Summary,
    white: Summary,
    #[serde(flatten)]
    review: review::Review,
}

/// Discs with a decimal if they are an estimate, and without if they are exact.
fn discs(ply: &PlyReview, value: f32) -> String {
    format!("{value:+.*}{}", usize::from(!ply.exact), if ply.exact { "  " } else { "" })
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plies = &self.review.plies;
        f.write_str(&heading(self.record))?;
        if plies.is_empty() {
            return f.write_str("There are no moves to review.");
        }
        if let Some(opening) = self.review.opening {
            writeln!(f, "Opening: {opening}")?;
        }
        writeln!(
            f,
            "Values are final margins in discs, for whoever moves.\n\n{:9} move  value  best   loss",
            ""
        )?;
        for (number, ply) in (1..).zip(plies) {
            let (best, loss) = match ply.loss > 0.0 && !ply.given {
                true => (ply.best.to_string(), discs(ply, ply.loss).replace('+', "")),
                false => Default::default(),
            };
            let remark = if ply.given {
                "dealt"
            } else if ply.exact {
                "exact"
            } else {
                ""
            };
            let (colour, square, value) = (ply.colour, ply.square, discs(ply, ply.value));
            let line = format!("{number:2}. {colour} {square}   {value:>6}  {best:4} {loss:>6}  {remark}");
            writeln!(f, "{}", line.trim_end())?;
        }
        for (colour, summary) in [(Colour::Black, &self.black), (Colour::White, &self.white)] {
            write!(f, "\n{colour} lost {:.1} discs in {} moves.", summary.loss, summary.moves)?;
            for &number in &summary.worst {
                let PlyReview { square, loss, best, .. } = plies[number - 1];
                write!(f, "\n  move {number}: {square} lost {loss}; {best} was best")?;
            }
        }
        self.record.verdict().map_or(Ok(()), |verdict| write!(f, "\n{}.", in_words(verdict)))
    }
}

impl Review {
    pub fn run(self) -> Result<()> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.map_or(cores(), usize::from)).build()?;
        let (network, mut effort, mut gap) = (shipped::network()?, Effort::default(), "");
        (effort.simulations, effort.exact_from) = (self.sims, self.exact.into());
        crate::input::for_each(self.input.open()?.othello::<8>()?, |record| {
            let record = &record;
            let (progress, done) = (Progress::new(), AtomicUsize::new(0));
            let on_ply =
                || progress.show("moves", done.fetch_add(1, Relaxed) + 1, record.history.plies().len());
            let review = pool.install(|| review::Review::new(record, &network, effort, &on_ply))?;
            drop(progress);
            let [black, white] = [Colour::Black, Colour::White].map(|colour| review.summary(colour));
            let report = Report { record, names: record.into(), black, white, review };
            self.format.print(&report, format_args!("{}{report}", std::mem::replace(&mut gap, "\n")))
        })
    }
}
