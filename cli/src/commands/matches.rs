//! `reversi match`.

use std::{fs::File, io::Write, ops::ControlFlow, path::PathBuf, time::Duration};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::value_parser;
use reversi_arena::{Entrant, EntrantError, Played, Score, Sprt, Tally, Verdict, random_openings};
use reversi_engine::{
    network::ModelError,
    notation::{self, Record},
    rules::{Colour, History},
};
use reversi_onnx::LoadError;
use serde::Serialize;

use super::{Size, cores};
use crate::{
    input,
    output::{Format, tell},
    progress::Progress,
    shipped,
};

pub const PLAYERS: &str = "A player is one of:
  level1 ... level6[,think=casual|club|strong|max], and the options of a file
  random, greedy
  minimax[,depth=4][,weights=FILE]
  rollout[,sims=1000]
  FILE.onnx[,sims=1000][,ms=MOVE][,game_ms=GAME][,solver=off][,threads=1][,variety=0]
  gtp:COMMAND";

/// How games are played, in a match or an arena.
#[derive(clap::Args)]
pub struct Conditions {
    /// A file with one opening a line, or `none` for the standard start [default: eight-move openings]
    #[arg(long, value_name = "FILE|none")]
    openings: Option<String>,
    /// Fixes the openings and the players' random choices
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many games are played at once [default: as many as the cores allow]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The side of the board
    #[arg(long, default_value = "8")]
    pub size: Size,
    /// How long a GTP program may take over one command
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = value_parser!(u64).range(1..))]
    timeout: u64,
}

impl Conditions {
    pub fn entrant<const N: usize>(&self, spec: &str) -> Result<Entrant<N>> {
        let entrant = shipped::entrant(spec).map_err(|error| match error.downcast_ref() {
            Some(EntrantError::Model(_, LoadError::File(ModelError::WrongSize { found, .. }))) => {
                anyhow!("{error}; try --size {found}")
            }
            _ => error,
        });
        Ok(entrant?.with_patience(Duration::from_secs(self.timeout)))
    }

    pub fn random_openings<const N: usize>(&self, count: usize) -> Vec<History<N>> {
        random_openings(count, self.seed)
    }

    pub fn openings<const N: usize>(
        &self,
        by_default: impl FnOnce() -> Vec<History<N>>,
    ) -> Result<Vec<History<N>>> {
        match self.openings.as_deref() {
            None => Ok(by_default()),
            Some("none") => Ok(Vec::new()),
            Some(file) => {
                ensure!(!file.trim().is_empty(), "--openings needs a file, or `none`");
                let openings: Vec<_> =
                    input::games_for(file, &reversi_engine::rules::Position::<N>::start())?
                        .map(|game| Ok(game?.history))
                        .collect::<Result<_>>()?;
                match openings.iter().position(|opening| opening.position().is_over()) {
                    Some(index) => bail!("{file}: opening {} is a finished game", index + 1),
                    None => Ok(openings),
                }
            }
        }
    }

    pub fn jobs<const N: usize>(&self, entrants: &[Entrant<N>]) -> usize {
        self.jobs.map_or(cores() / entrants.iter().map(Entrant::threads).fold(1, usize::max), usize::from)
    }
}

/// How many of a match's `games` can differ. Warns if that is not all.
pub fn distinct_games<const N: usize>(
    entrants: &[Entrant<N>],
    openings: &[History<N>],
    games: usize,
) -> usize {
    let distinct = 2 * openings.len().max(1);
    if games <= distinct || entrants.iter().filter(|entrant| entrant.never_varies()).count() < 2 {
        return games;
    }
    tell(format_args!(
        "warning: two models that never vary have only {distinct} different games from these openings, and repeats make an interval too narrow"
    ));
    distinct
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let read = || {
        let (low, high) = text.split_once(',')?;
        Sprt::new(low.trim().parse().ok()?, high.trim().parse().ok()?)
    };
    read().ok_or("must be two leads in Elo, the lower first, as in --sprt=0,15")
}

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExample:\n  reversi match model.onnx,sims=256 level5,think=club --games 200"))]
pub struct Match {
    /// The player whose score is given
    a: String,
    /// Its opponent
    b: String,
    /// How many games; each opening is played with both colours [default: 100, or at most 20000 with --sprt]
    #[arg(long, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,
    /// Stop as soon as A's lead is settled to be more like HIGH than LOW Elo, or the reverse
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, require_equals = true, default_missing_value = "0,15", value_parser = sprt)]
    sprt: Option<Sprt>,
    /// Write the games to this new PGN file, as they end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    format: Format,
}

/// A score and its interval, in per cent.
pub fn percentages(score: &Score) -> String {
    let [score, low, high] = [score.score, score.interval[0], score.interval[1]].map(|share| 100.0 * share);
    format!("{score:.1}% (95% interval {low:.1}-{high:.1}%)")
}

#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    score: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Verdict>,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let outcome = match self.conditions.size {
            Size::Four => self.play::<4>(),
            Size::Eight => self.play::<8>(),
        }?;
        let Score { games, wins, draws, losses, cpu_seconds: [own, other], .. } = outcome.score;
        let verdict = match outcome.sprt {
            None => "",
            Some(Verdict::Better) => "\nSettled: it is better",
            Some(Verdict::NotBetter) => "\nSettled: it is not better",
            Some(Verdict::Undecided) => "\nNot settled in that many games",
        };
        let text = format!(
            "{} scores {} against {}\n{games} games: {wins} won, {draws} drawn, {losses} lost\n\
             CPU time: {own:.2} s against {other:.2} s{verdict}",
            self.a,
            percentages(&outcome.score),
            self.b
        );
        self.format.print(&outcome, text)
    }

    fn play<const N: usize>(&self) -> Result<Outcome> {
        let conditions = &self.conditions;
        let entrants = [conditions.entrant::<N>(&self.a)?, conditions.entrant(&self.b)?];
        let games = self.games.unwrap_or(if self.sprt.is_some() { 20_000 } else { 100 }) as usize;
        let openings = conditions.openings(|| conditions.random_openings(games.div_ceil(2)))?;

        let distinct = distinct_games(&entrants, &openings, games);
        let games = if self.sprt.is_some() { distinct } else { games };

        let (progress, mut done, mut verdict) = (Progress::new(), 0, None);
        let (mut file, mut saved) = (self.create_file()?, Ok(()));
        let watch = |game: &Played<N>, tally: &Tally| {
            saved = file.as_mut().map_or(Ok(()), |file| file.write_all(self.as_pgn(game).as_bytes()));
            if saved.is_err() {
                return ControlFlow::Break(());
            }
            done += 1;
            progress.show("playing", done, games);
            if done.is_multiple_of(games.div_ceil(1000)) {
                progress.remark(percentages(&tally.score()));
            }
            verdict = self.sprt.map(|sprt| sprt.judge(tally));
            match verdict {
                Some(Verdict::Better | Verdict::NotBetter) => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        };
        let game = reversi_arena::Match::new(entrants.each_ref(), &openings, games, conditions.seed);
        let score = game.play(conditions.jobs(&entrants), watch)?;
        saved.context("--save: cannot write a game")?;
        Ok(Outcome { score, sprt: verdict })
    }

    fn create_file(&self) -> Result<Option<File>> {
        let create = |path: &PathBuf| {
            File::create_new(path).with_context(|| format!("cannot create {}", path.display()))
        };
        self.save.as_ref().map(create).transpose()
    }

    fn as_pgn<const N: usize>(&self, game: &Played<N>) -> String {
        let mut record = Record::from(game.history.clone());
        let name = |colour| if game.colour() == colour { self.a.clone() } else { self.b.clone() };
        (record.black, record.white) = (name(Colour::Black), name(Colour::White));
        record.write(notation::Format::Pgn)
    }
}
