//! `reversi match`.

use std::{fs::File, io::Write, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result};
use clap::value_parser;
use reversi_arena::{
    Breakdown, Score, Sprt, Tally, Verdict,
    any::{self, Played},
};
use reversi_catalog::with_game;
use reversi_core::{
    board::Colour,
    game::{Notation, Playable},
    notation::{self, Record, one_line},
};
use serde::Serialize;

use super::{
    conditions::{Conditions, distinct_games},
    openings,
};
use crate::{output::Format, progress::Progress};

pub const PLAYERS: &str = "A player is one of:
  level1 ... level6, with the options of a file, and think=casual by default
  rated,elo=N (the measured rung that is nearest)
  random, greedy
  minimax[,depth=4][,width=MOVES][,weights=FILE] (othello)
  rollout[,sims=1000][,ms=MOVE]
  FILE.onnx[,think=casual|club|strong|max][,sims=1000][,ms=MOVE][,game_ms=GAME][,solver=off][,threads=1][,variety=0]
  gtp:COMMAND (othello, go), nboard:COMMAND (othello), piskvork:COMMAND (gomoku), uci:COMMAND (chess)";

/// The formats that keep the players' names. Games are saved in the first that their game has.
const SAVED_AS: [&str; 2] = ["pgn", "sgf"];

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let read = || {
        let (low, high) = text.split_once(',')?;
        Sprt::new(low.trim().parse().ok()?, high.trim().parse().ok()?)
    };
    read().ok_or("must be two finite leads in Elo, the lower first, as in --sprt=0,15")
}

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExamples:\n  reversi match model.onnx,sims=256 level5,think=club --games 200\n  reversi match --game gomoku level6,ms=100 piskvork:./pbrain-other --move-ms 100"))]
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
    /// Write the games to this new file as they end, as PGN or else SGF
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
    #[serde(flatten)]
    breakdown: Breakdown,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Verdict>,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let spec = self.conditions.game(&[&self.a, &self.b], &[])?;
        let outcome = with_game!(&spec, |start| self.play(&start))?;
        let Score { games, wins, draws, losses, cpu_seconds: [own, other], .. } = outcome.score;
        let verdict = match outcome.sprt {
            None => "",
            Some(Verdict::Better) => "\nSettled: it is better",
            Some(Verdict::NotBetter) => "\nSettled: it is not better",
            Some(Verdict::Undecided) => "\nNot settled in that many games",
        };
        let text = format!(
            "{} scores {} against {}\n{games} games: {wins} won, {draws} drawn, {losses} lost\n{}\n\
             CPU time: {own:.2} s against {other:.2} s{verdict}",
            one_line(&self.a),
            percentages(&outcome.score),
            one_line(&self.b),
            outcome.breakdown
        );
        self.format.print(&outcome, text)
    }

    fn play<G: Playable + Notation>(&self, start: &G) -> Result<Outcome> {
        let conditions = &self.conditions;
        let entrants = [conditions.entrant(&self.a, start)?, conditions.entrant(&self.b, start)?];
        let games = self.games.unwrap_or(if self.sprt.is_some() { 20_000 } else { 100 }) as usize;
        let openings = conditions.openings(start, || {
            openings::for_match(start, games.div_ceil(2), conditions.seed, &openings::searching())
        })?;

        let distinct = distinct_games(&entrants, &openings, games);
        let games = if self.sprt.is_some() { distinct } else { games };

        let (progress, mut done, mut verdict) = (Progress::new(), 0, None);
        let (mut file, mut saved, mut breakdown) = (self.create_file()?, Ok(()), Breakdown::default());
        let watch = |game: &Played<G>, tally: &Tally| {
            saved = file.as_mut().map_or(Ok(()), |file| self.save(game, file));
            if saved.is_err() {
                return ControlFlow::Break(());
            }
            done += 1;
            breakdown.add(game);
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
        let game = any::Match::new(entrants.each_ref(), &openings, games, conditions.seed);
        let score = game.play(conditions.jobs(&entrants), watch)?;
        saved.context("--save: cannot write a game")?;
        Ok(Outcome { score, breakdown, sprt: verdict })
    }

    fn create_file(&self) -> Result<Option<File>> {
        let create = |path: &PathBuf| {
            File::create_new(path).with_context(|| format!("cannot create {}", path.display()))
        };
        self.save.as_ref().map(create).transpose()
    }

    fn save<G: Playable + Notation>(&self, game: &Played<G>, file: &mut File) -> Result<()> {
        let mut record = Record::from(game.history.clone());
        let name = |colour| if game.colour() == colour { self.a.clone() } else { self.b.clone() };
        (record.black, record.white) = (name(Colour::Black), name(Colour::White));
        record.stated = game.resigned.map(|loser| notation::Verdict::Winner(!loser));
        let format = SAVED_AS.into_iter().find(|format| G::FORMATS.contains(format)).unwrap_or(G::FORMATS[0]);
        Ok(file.write_all(G::write(&record, format)?.as_bytes())?)
    }
}
