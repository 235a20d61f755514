//! The `info` lines of a search, and its `bestmove`.

use std::{cmp::Reverse, time::Duration};

use anyhow::Result;
use reversi_chess::{Move, Position};
use reversi_core::search::{Lookahead, MoveReport, State};

use super::options::Options;
use crate::{diagram::names_of, output::print};

/// The centipawns for each unit of a result's inverse tanh. The network knows no pawns, so this is only a scale.
const CENTIPAWNS: f32 = 400.0;

/// One of the best lines.
pub(super) struct Verdict {
    /// The mover's expected result.
    result: f32,
    is_proven: bool,
    pub line: Vec<Move>,
}

impl Verdict {
    /// For a line that ends in the mover's mate.
    pub fn mating(line: Vec<Move>) -> Self {
        Self { result: 1.0, is_proven: true, line }
    }

    /// For a move without a search behind it, or for none.
    pub fn bare(position: &Position, action: Option<Move>) -> Self {
        let end = action.map_or(position.clone(), |action| position.after(action));
        let result = end.outcome().map(|margin| f32::from(margin.of(position.mover())));
        Self {
            result: result.unwrap_or(0.0),
            is_proven: result.is_some(),
            line: action.into_iter().collect(),
        }
    }

    /// The best move's line, and then those of the most visited others. `glance` is the result of one without a visit.
    pub fn best(search: &dyn Lookahead<Position>, count: usize, glance: f32) -> Vec<Self> {
        let (best, mut moves) = (search.best().map(|best| best.action), search.moves());
        moves.sort_by_key(|each| (Some(each.action) != best, Reverse(each.visits)));
        let verdict = |each: &MoveReport<Move>| Self {
            result: each.value.map_or(glance, |value| value.result),
            is_proven: each.proven.start() == each.proven.end(),
            line: search.line(each.action),
        };
        let mut verdicts: Vec<_> = moves.iter().take(count).map(verdict).collect();
        let others = verdicts.get_mut(1..).unwrap_or_default();
        others.sort_by(|one, other| other.result.total_cmp(&one.result));
        verdicts
    }

    fn score(&self) -> String {
        match self.result {
            result if self.is_proven && result != 0.0 => {
                format!("mate {}", result as i64 * self.line.len().div_ceil(2) as i64)
            }
            result => format!("cp {}", (CENTIPAWNS * result.clamp(-0.999, 0.999).atanh()) as i32),
        }
    }

    /// The network gives only wins less losses. They are split as if the point were two halves, won or lost apart.
    fn wdl(&self) -> String {
        let share = |result: f32| if self.is_proven { 1000.0 * result.max(0.0) } else { 250.0 * (1.0 + result).powi(2) } as u32;
        let [wins, losses] = [self.result, -self.result].map(|result| share(result.clamp(-1.0, 1.0)));
        format!(" wdl {wins} {} {losses}", 1000u32.saturating_sub(wins + losses))
    }
}

pub(super) fn print_info(verdicts: &[Verdict], nodes: u32, time: Duration, options: &Options) -> Result<()> {
    let speed = (f64::from(nodes) / time.as_secs_f64().max(1e-6)) as u64;
    let depth = verdicts.first().map_or(0, |best| best.line.len());
    (1..).zip(verdicts).try_for_each(|(rank, verdict)| {
        let rank = if options.lines > 1 { format!(" multipv {rank}") } else { String::new() };
        let wdl = if options.shows_wdl { verdict.wdl() } else { String::new() };
        let (score, time, line) = (verdict.score(), time.as_millis(), names_of(&verdict.line).join(" "));
        print(
            format!(
                "info depth {depth}{rank} score {score}{wdl} nodes {nodes} nps {speed} time {time} pv {line}"
            )
            .trim_end_matches(" pv "),
        )
    })
}

pub(super) fn print_move(line: &[Move]) -> Result<()> {
    match line {
        [] => print("bestmove 0000"),
        [best] => print(format_args!("bestmove {best}")),
        [best, reply, ..] => print(format_args!("bestmove {best} ponder {reply}")),
    }
}
