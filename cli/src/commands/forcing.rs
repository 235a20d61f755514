//! `reversi solve`, for a game that is solved by its forcing lines.

use std::{
    fmt,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::value_parser;
use reversi_core::{
    board::Colour,
    game::{Fate, Forcing},
    notation::Verdict,
};
use serde::Serialize;

use crate::{
    diagram::{in_words, names_of},
    output::Format,
};

/// The nodes of a position if no limit is given: a few seconds.
const USUAL_NODES: u64 = 3_000_000;

/// The limits of the search.
#[derive(clap::Args)]
pub struct Forced {
    /// Other games: give up on a position after this many nodes [default: 3000000, unless --seconds is given]
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Other games: give up on a position after this long
    #[arg(long, value_parser = seconds)]
    seconds: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("it must be a number of seconds")
}

#[derive(Serialize)]
struct Report {
    to_move: Option<Colour>,
    #[serde(rename = "move")]
    best: Option<String>,
    result: Fate,
    line: Vec<String>,
    nodes: u64,
    seconds: f64,
    #[serde(skip)]
    verdict: Option<Verdict>,
    /// The move and the line, as the game's players write them.
    #[serde(skip)]
    spelt: [String; 2],
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(mover), [best, line]) = (self.to_move, &self.spelt) else {
            return write!(f, "The game is over. {}.", self.verdict.map(in_words).unwrap_or_default());
        };
        write!(f, "{mover} to move: ")?;
        match self.result {
            Fate::Win => write!(f, "{best} wins, as in {line}"),
            Fate::Draw => write!(f, "{best} draws"),
            Fate::Loss => write!(f, "every move loses, as in {line}"),
            _ => write!(f, "nothing is proven; {best} is not known to lose"),
        }?;
        write!(f, "  ({} nodes, {:.2} s)", self.nodes, self.seconds)
    }
}

impl Forced {
    pub fn is_limited(&self) -> bool {
        self.nodes.is_some() || self.seconds.is_some()
    }

    /// Solves a position, and prints what is proven.
    pub fn solve<G: Forcing>(&self, position: &G, format: Format) -> Result<()> {
        let nodes = self.nodes.unwrap_or(if self.is_limited() { u64::MAX } else { USUAL_NODES });
        let started = Instant::now();
        let solution = position.solve(nodes, &|| self.seconds.is_some_and(|time| started.elapsed() >= time));
        let report = Report {
            to_move: position.to_move(),
            best: solution.best.map(|best| best.to_string()),
            result: solution.fate,
            line: names_of(&solution.line),
            nodes: solution.nodes,
            seconds: started.elapsed().as_secs_f64(),
            verdict: Verdict::of(position),
            spelt: [solution.best.as_slice(), &solution.line]
                .map(|moves| position.line_names(moves).join(" ")),
        };
        format.print(&report, &report)
    }
}
