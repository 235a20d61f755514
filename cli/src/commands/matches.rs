//! `reversi match`.

use std::{ops::ControlFlow, time::Duration};

use anyhow::Result;
use clap::value_parser;
use reversi_arena::{Entrant, Score, Tally, random_openings};

use super::{Size, cores};
use crate::{input, output::Format, progress::Progress};

pub const PLAYERS: &str = "A player is one of:
  random, greedy
  FILE.onnx[,sims=1000][,ms=MOVE][,game_ms=GAME][,threads=1]
  gtp:COMMAND";

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExample:\n  reversi match model.onnx,sims=256 greedy --games 200"))]
pub struct Match {
    /// The player whose score is given
    a: String,
    /// Its opponent
    b: String,
    /// How many games; each opening is played with both colours
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// A file with one opening a line, or `none` for the standard start [default: random eight-move openings]
    #[arg(long, value_name = "FILE|none")]
    openings: Option<String>,
    /// Fixes the openings and the players' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games are played at once [default: as many as the cores allow]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The side of the board
    #[arg(long, default_value = "8")]
    size: Size,
    /// How long a GTP program may take over one command
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = value_parser!(u64).range(1..))]
    timeout: u64,
    #[command(flatten)]
    format: Format,
}

/// A score and its interval, in per cent.
pub fn percentages(score: &Score) -> String {
    let [score, low, high] = [score.score, score.interval[0], score.interval[1]].map(|share| 100.0 * share);
    format!("{score:.1}% (95% interval {low:.1}-{high:.1}%)")
}

impl Match {
    pub fn run(self) -> Result<()> {
        let score = match self.size {
            Size::Four => self.play::<4>(),
            Size::Eight => self.play::<8>(),
        }?;
        let Score { games, wins, draws, losses, cpu_seconds: [own, other], .. } = score;
        let text = format!(
            "{} scores {} against {}\n{games} games: {wins} won, {draws} drawn, {losses} lost\n\
             CPU time: {own:.2} s against {other:.2} s",
            self.a,
            percentages(&score),
            self.b
        );
        self.format.print(&score, text)
    }

    fn play<const N: usize>(&self) -> Result<Score> {
        let load =
            |spec| Entrant::<N>::load(spec).map(|each| each.with_patience(Duration::from_secs(self.timeout)));
        let (a, b, games) = (load(&self.a)?, load(&self.b)?, self.games as usize);
        let openings = match self.openings.as_deref() {
            None => random_openings(games.div_ceil(2), self.seed),
            Some("none") => Vec::new(),
            Some(file) => input::games(file)?.collect::<Result<_>>()?,
        };
        let jobs = self.jobs.map_or(cores() / a.threads().max(b.threads()), usize::from);

        let (progress, mut done) = (Progress::new(), 0);
        let watch = |_: &_, tally: &Tally| {
            done += 1;
            progress.show("playing", done, games);
            if done.is_multiple_of(games.div_ceil(100)) {
                progress.remark(percentages(&tally.score()));
            }
            ControlFlow::Continue(())
        };
        Ok(reversi_arena::Match::new([&a, &b], &openings, games, self.seed).play(jobs, watch)?)
    }
}
