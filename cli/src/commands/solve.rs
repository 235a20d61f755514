//! `reversi solve`.

use std::{
    fmt,
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};
use clap::value_parser;
use rayon::ThreadPoolBuilder;
use reversi_catalog::with_game;
use reversi_engine::{
    rules::{Colour, Position, Square},
    solver::{Goal, Solver},
};
use serde::{Serialize, Serializer};

use super::{cores, forcing::Forced};
use crate::{
    input::{Input, Source, for_each, standard_board},
    output::{Format, tell},
    progress::{Progress, roughly},
    shipped,
};

/// The time until the first report of progress. Each wait is half as long again, up to a minute.
const FIRST_REPORT: Duration = Duration::from_secs(3);

/// More empties than this are likely to take hours.
const MOST_PRACTICAL: usize = 30;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi solve problems.obf\n  reversi solve game.txt --all --json\n  reversi solve f8a1g8o1h6a15h7o15 --game gomoku"
)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Othello: solve every move, not only the best
    #[arg(long)]
    all: bool,
    /// Othello: only tell a win (1) from a draw (0) and a loss (-1), which is faster
    #[arg(long)]
    result: bool,
    /// Othello: how many threads work [default: every core]
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Othello: the size of the transposition table
    #[arg(long, value_name = "MB", default_value_t = 128, value_parser = value_parser!(u16).range(1..=1024))]
    memory: u16,
    #[command(flatten)]
    forced: Forced,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Solution {
    to_move: Option<Colour>,
    #[serde(rename = "move")]
    best: Option<Square>,
    /// For `to_move`, or for Black in a finished game. It is null with `--result`.
    margin: Option<i8>,
    result: i8,
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_object")]
    moves: Option<Vec<(Square, i8)>>,
}

fn as_object<S: Serializer>(moves: &Option<Vec<(Square, i8)>>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(moves.iter().flatten().copied())
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |value: i8| match self.margin {
            Some(_) => format!("{value:+}"),
            None => ["loses", "draws", "wins"][(value + 1) as usize].into(),
        };
        let value = word(self.margin.unwrap_or(self.result));
        let Some((mover, best)) = self.to_move.zip(self.best) else {
            return write!(f, "The game is over: Black {value}");
        };
        write!(f, "{mover} to move: {best} {value}  ({} nodes, {:.2} s)", self.nodes, self.seconds)?;
        self.moves.iter().flatten().try_for_each(|(square, value)| write!(f, "\n  {square} {}", word(*value)))
    }
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let source = self.input.open()?;
        with_game!(&source.spec, othello: |start| self.othello(source, &standard_board(&start)?), go: |_| {
            bail!("{} has no solver; `reversi review` values its moves", source.spec.name())
        }, |start| {
            ensure!(!self.all, "--all is for Othello, whose solver gives every move its margin");
            for_each(source.records(&start)?, |record| self.forced.solve(record.history.position(), self.format))
        })
    }

    fn othello(&self, source: Source, start: &Position) -> Result<()> {
        ensure!(
            !self.forced.is_limited(),
            "--nodes and --seconds are not for Othello, which is solved to the end"
        );
        let threads = self.threads.map_or(cores(), usize::from);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
        let mut solver = Solver::new(Some(shipped::network()?), usize::from(self.memory) << 20);
        for_each(source.othello(start, tell)?, |record| {
            let solution = pool.install(|| self.solve(&mut solver, record.history.position(), threads))?;
            self.format.print(&solution, &solution)
        })
    }

    fn solve(&self, solver: &mut Solver, position: &Position, threads: usize) -> Result<Solution> {
        let goal = match (self.all, self.result) {
            (false, false) => Goal::Margin,
            (false, true) => Goal::Result,
            (true, false) => Goal::EveryMargin,
            (true, true) => Goal::EveryResult,
        };
        let (progress, started, mut report_at) = (Progress::new(), Instant::now(), FIRST_REPORT);
        if position.empties() > MOST_PRACTICAL && !position.is_over() {
            progress.line(format_args!(
                "warning: {} empties may take hours, or for ever; Ctrl-C stops",
                position.empties()
            ));
        }
        solver.begin(position);
        while !solver.run(goal, u64::MAX, threads, &|| started.elapsed() >= report_at)? {
            report_at = started.elapsed() + (report_at / 2).min(Duration::from_secs(60));
            let (least, most) = solver.proven().into_inner();
            let (time, nodes) = (roughly(started.elapsed()), solver.nodes() / 1_000_000);
            progress.line(format_args!(
                "{time}, {nodes} million nodes: the margin is from {least:+} to {most:+}"
            ));
        }

        let blur = |margin: &i8| if self.result { margin.signum() } else { *margin };
        let mut moves: Vec<_> =
            solver.moves().iter().map(|each| (each.square, blur(each.proven.start()))).collect();
        moves.sort_by_key(|&(square, value)| (-value, square));
        let margin = position.outcome().map_or(*solver.proven().start(), |margin| margin.of(Colour::Black));
        Ok(Solution {
            to_move: position.to_move(),
            best: solver.best().map(|best| best.square),
            margin: (!self.result).then_some(margin),
            result: margin.signum(),
            nodes: solver.nodes(),
            seconds: started.elapsed().as_secs_f64(),
            moves: self.all.then_some(moves),
        })
    }
}
