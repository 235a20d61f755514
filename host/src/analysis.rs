//! A deep look at one position.

use std::{cmp::Reverse, fmt, sync::Arc, time::Instant};

use anyhow::{Result, bail, ensure};
use reversi_arena::any::Entrant;
use reversi_core::{
    board::Colour,
    game::{Fate, Playable},
    players::{NetworkPlayer, NetworkSettings},
    review::Reviewed,
    search::Evaluator,
};
use reversi_engine::{
    rules::Position,
    solver::{Goal, Solver},
};
use serde::{Serialize, Serializer};

use crate::{cores, names_of};

/// Solving more empties than this takes too long to wait for in silence.
const MOST_EMPTIES: usize = 30;
const TABLE_BYTES: usize = 128 << 20;

/// The nodes within which `--exact` looks for a forced win.
const FORCING_NODES: u64 = 3_000_000;

#[derive(Serialize)]
struct Move {
    #[serde(skip)]
    names: [String; 2],
    prior: f32,
    visits: u32,
    value: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f32>,
}

/// All values are the mover's, or Black's in a finished game.
#[derive(Serialize)]
pub struct Report {
    to_move: Option<Colour>,
    #[serde(rename = "move")]
    best: Option<String>,
    value: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f32>,
    exact: bool,
    line: Vec<String>,
    #[serde(serialize_with = "as_object")]
    moves: Vec<Move>,
    /// The line as the game's players write it.
    #[serde(skip)]
    spelt: String,
}

fn as_object<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(moves.iter().map(|each| (&each.names[0], each)))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(mover) = self.to_move else { return f.write_str("The game is over.") };
        let (kind, decimals) = if self.exact { ("exactly", 0) } else { ("about", 1) };
        let margin = self.margin.map(|margin| format!(", margin {margin:+.decimals$}")).unwrap_or_default();
        write!(f, "{mover} to move: {kind} {:+.2}{margin}\n{}\n\n", self.value, self.spelt)?;
        write!(f, "move     prior     visits  value{}", if self.margin.is_some() { " margin" } else { "" })?;
        for Move { names: [_, name], prior, visits, value, margin } in &self.moves {
            let Some(value) = value else { continue };
            write!(f, "\n{name:7} {:5.1}% {visits:10} {value:+6.2}", 100.0 * prior)?;
            margin.map_or(Ok(()), |margin| write!(f, " {margin:+6.1}"))?;
        }
        Ok(())
    }
}

impl Report {
    fn set_line<G: Playable>(&mut self, position: &G, line: &[G::Move]) {
        (self.line, self.spelt) = (names_of(line), position.line_names(line).join(" "));
        self.best = self.line.first().cloned();
    }

    fn set_proven<G: Playable>(&mut self, margin: i8) {
        (self.value, self.exact) = (margin.signum().into(), true);
        self.margin = (G::MAX_MARGIN > 1).then_some(margin.into());
    }
}

/// The network of a player, and how it searches.
pub fn searcher<G: Playable>(entrant: &Entrant<G>) -> Result<(Arc<dyn Evaluator<G>>, NetworkSettings)> {
    let Some(found) = entrant.evaluator().zip(entrant.settings()) else {
        bail!("{} has no network; use level3 to level6, rated or FILE.onnx", entrant.name())
    };
    Ok(found)
}

/// How a position is analysed.
pub struct Analysis<'a, G: Playable> {
    pub player: &'a Entrant<G>,
    /// Whether it is also solved, however long that takes.
    pub exact: bool,
    /// Once this is true, what has been found so far is given.
    pub stop: &'a (dyn Fn() -> bool + Sync),
}

impl<G: Playable> Analysis<'_, G> {
    fn search(&self, position: &G) -> Result<Report> {
        let (network, mut settings) = searcher(self.player)?;
        // A player's solver would spare it the search, which is what is asked for here, and only the tree values every move.
        (settings.solver_nodes, settings.thins_tree, settings.keeps_to_tree) = (0, true, true);
        let mut player = NetworkPlayer::new(network, settings);
        player.begin(position);
        player.think(&Instant::now(), self.stop)?;
        let (search, has_score) = (player.search(), G::MAX_MARGIN > 1);
        let (mut moves, best) = (search.moves(), search.best());
        moves.sort_by_key(|each| {
            (Some(each.action) != best.as_ref().map(|best| best.action), Reverse(each.visits))
        });
        let value = best.as_ref().and_then(|best| best.value).unwrap_or_default();
        let mut report = Report {
            to_move: position.to_move(),
            best: None,
            value: value.result,
            margin: has_score.then_some(value.margin),
            exact: false,
            line: Vec::new(),
            moves: Vec::from_iter(moves.iter().map(|each| Move {
                names: [each.action.to_string(), position.move_name(each.action)],
                prior: each.prior,
                visits: each.visits,
                value: each.value.map(|value| value.result),
                margin: each.value.filter(|_| has_score).map(|value| value.margin),
            })),
            spelt: String::new(),
        };
        report.set_line(position, &best.map(|best| search.line(best.action)).unwrap_or_default());
        position.outcome().into_iter().for_each(|margin| report.set_proven::<G>(margin.of(Colour::Black)));
        Ok(report)
    }

    /// For a game whose only solver, if any, follows forcing lines.
    pub fn any(&self, position: &G) -> Result<Report>
    where
        G: Reviewed,
    {
        ensure!(!self.exact || position.proof(1).is_some(), "--exact: {} has no solver", G::NAME);
        let mut report = self.search(position)?;
        let proof = position
            .to_move()
            .and_then(|_| position.proof(if self.exact { FORCING_NODES } else { FORCING_NODES / 100 }));
        if let Some(proof) = proof.filter(|proof| proof.fate != Fate::Unknown && !proof.line.is_empty()) {
            report.set_proven::<G>(proof.fate.result().unwrap_or(0));
            report.set_line(position, &proof.line);
        }
        Ok(report)
    }
}

impl<const N: usize> Analysis<'_, Position<N>> {
    pub fn othello(&self, position: &Position<N>) -> Result<Report> {
        let empties = position.empties();
        ensure!(
            !self.exact || empties <= MOST_EMPTIES || position.is_over(),
            "--exact: {empties} empties are more than {MOST_EMPTIES}; `reversi solve` tries any number"
        );
        let (mut report, (network, settings)) = (self.search(position)?, searcher(self.player)?);
        let (nodes, threads) = if self.exact {
            (u64::MAX, cores())
        } else {
            (settings.solver_nodes.min(FORCING_NODES), settings.threads)
        };
        let (mut solver, mut end, mut line) =
            (Solver::new(Some(network), TABLE_BYTES), *position, Vec::new());
        while !end.is_over() && empties <= MOST_EMPTIES {
            solver.begin(&end);
            // Once the position is solved, the rest of its line is cheap.
            let is_solved = solver.run(
                Goal::Margin,
                if line.is_empty() { nodes } else { u64::MAX },
                threads,
                self.stop,
            )?;
            let Some(best) = solver.best().filter(|_| is_solved) else { break };
            line.push(best.square);
            end = end.play(best.square)?;
        }
        if let Some(margin) = end.outcome().filter(|_| !line.is_empty()) {
            report.set_proven::<Position<N>>(margin.of(position.mover()));
            report.set_line(position, &line);
        }
        Ok(report)
    }
}
