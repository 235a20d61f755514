//! A match between players and Python functions.

use std::ops::ControlFlow;

use pyo3::prelude::*;
use reversi_arena::{
    Breakdown, Score,
    any::{Entrant, Match},
};
use reversi_catalog::with_game;
use reversi_core::game::{History, Notation, Playable};
use reversi_host::{cores, openings::for_match};
use serde::Serialize;

use crate::{
    calling::{Raised, interruptibly, refusal},
    game::{Game, move_named},
    player::Player,
};

#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    score: Score,
    #[serde(flatten)]
    breakdown: Breakdown,
}

/// What the caller asks for.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Terms<'py> {
    games: usize,
    seed: u64,
    jobs: Option<usize>,
    /// Without any, the game's own.
    openings: Option<Vec<Bound<'py, Game>>>,
    keep: bool,
}

/// A [`Player`], or else a function from a [`Game`] to a move.
fn entrant<G: Playable + Notation>(side: &Bound<PyAny>, start: &G) -> PyResult<(Entrant<G>, Raised)> {
    if let Ok(player) = side.cast::<Player>() {
        return player.get().seated(start).map(|seated| (seated.entrant.clone(), seated.raised.clone()));
    }
    let (function, raised) = (side.clone().unbind(), Raised::default());
    let own = raised.clone();
    let choose = move |game: &History<G>| {
        own.call(|py| {
            move_named(
                game.position(),
                &function.bind(py).call1((Game::of(game.clone()),))?.extract::<String>()?,
            )
        })
    };
    Ok((Entrant::function_for("the function", start, choose), raised))
}

fn play<G: Playable + Notation>(
    start: &G,
    [a, b]: &[Bound<PyAny>; 2],
    terms: Terms,
) -> PyResult<(String, Vec<Game>)> {
    let (py, Terms { games, seed, jobs, openings, keep }) = (a.py(), terms);
    let ((a, first), (b, second)) = (entrant(a, start)?, entrant(b, start)?);
    let histories =
        |games: Vec<Bound<Game>>| games.iter().map(|game| game.try_borrow()?.history(start)).collect();
    let given: Option<PyResult<Vec<_>>> = openings.map(histories);
    interruptibly(py, |stop| {
        let openings = given
            .unwrap_or_else(|| for_match(start, games.div_ceil(2), seed, &|_, _| {}).map_err(refusal))?;
        let (mut breakdown, mut kept) = (Breakdown::default(), Vec::new());
        let jobs = jobs.unwrap_or(cores() / a.threads().max(b.threads()));
        let score = Match::new([&a, &b], &openings, games, seed).until(stop).play(jobs, |game, _| {
            breakdown.add(game);
            kept.extend(keep.then(|| (game.number, Game::of(game.history.clone()))));
            ControlFlow::Continue(())
        });
        let score = score.map_err(|error| {
            [first.take(), second.take()].into_iter().flatten().next().unwrap_or_else(|| refusal(error))
        })?;
        kept.sort_by_key(|(number, _)| *number);
        let outcome = serde_json::to_string(&Outcome { score, breakdown }).map_err(refusal)?;
        Ok((outcome, kept.into_iter().map(|(_, game)| game).collect()))
    })
}

/// The result as JSON, and the games if they are to be kept.
#[pyfunction]
pub fn play_match(game: &str, sides: [Bound<PyAny>; 2], terms: Terms) -> PyResult<(String, Vec<Game>)> {
    with_game!(&game.parse().map_err(refusal)?, |start| play(&start, &sides, terms))
}
