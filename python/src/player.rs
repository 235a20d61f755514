//! A player of any game.

use std::{
    any::Any,
    sync::{Arc, Mutex, PoisonError},
};

use pyo3::prelude::*;
use reversi_arena::{
    Limits, PlayerError,
    any::{self, Entrant},
};
use reversi_catalog::with_game;
use reversi_core::{
    game::{Notation, Playable, variant},
    players::NetworkSettings,
};
use reversi_host::{
    analysis::{Analysis, Report},
    named, shipped,
};

use crate::{
    calling::{Raised, interruptibly, network, refusal},
    game::{Game, spec_of},
};

type Analyse<G> = fn(&Analysis<G>, &G) -> anyhow::Result<Report>;

/// A player's own state.
pub struct Seated<G: Playable> {
    pub entrant: Entrant<G>,
    pub raised: Raised,
    start: G,
    analyse: Analyse<G>,
    /// Its seat, once it has been asked for a move.
    seat: Mutex<Option<Box<dyn any::Player<G>>>>,
}

/// What is asked of a player, whatever its game.
trait Chooser: Any + Send + Sync {
    fn variant(&self) -> String;
    /// `seed` starts a new game.
    fn choose(&self, py: Python, game: &Bound<Game>, seed: Option<u64>) -> PyResult<String>;
    fn analyse(&self, py: Python, game: &Bound<Game>, exact: bool) -> PyResult<String>;
}

impl<G: Playable + Notation> Chooser for Seated<G> {
    fn variant(&self) -> String {
        variant(&self.start)
    }

    fn choose(&self, py: Python, game: &Bound<Game>, seed: Option<u64>) -> PyResult<String> {
        let history = game.try_borrow()?.history(&self.start)?;
        interruptibly(py, |stop| {
            let mut seat = self.seat.lock().unwrap_or_else(PoisonError::into_inner);
            let mut choose = || {
                history.position().to_move().ok_or(PlayerError::GameOver)?;
                let mut player = seat.take().map_or_else(|| self.entrant.seat(), Ok)?;
                seed.into_iter().try_for_each(|seed| player.new_game(seed))?;
                let action = player.choose_within(&history, Limits::new(None, stop))?;
                // One that has failed is seated anew.
                *seat = Some(player);
                Ok(action.to_string())
            };
            choose()
                .map_err(|error: PlayerError| self.raised.or(format_args!("{} {error}", self.entrant.name())))
        })
    }

    fn analyse(&self, py: Python, game: &Bound<Game>, exact: bool) -> PyResult<String> {
        let history = game.try_borrow()?.history(&self.start)?;
        interruptibly(py, |stop| {
            let report = (self.analyse)(&Analysis { player: &self.entrant, exact, stop }, history.position());
            serde_json::to_string(&report.map_err(|error| self.raised.or(error))?).map_err(refusal)
        })
    }
}

fn seated<G: Playable + Notation>(
    start: G,
    spec: &str,
    evaluator: Option<Py<PyAny>>,
    analyse: Analyse<G>,
) -> PyResult<Box<dyn Chooser>> {
    let raised = Raised::default();
    let entrant = match evaluator {
        None => shipped::entrant_for(spec, &start).map_err(refusal)?,
        Some(function) => {
            let mut settings = NetworkSettings::read(spec, G::PARAMS, &G::LADDER).map_err(refusal)?;
            // Othello's solver asks for one position at a time, and so often that it must be wanted.
            settings.solver_nodes *= u64::from(spec.contains("solver") || spec.contains("nodes"));
            Entrant::network_for(
                "the evaluator",
                &start,
                Arc::new(network(function, raised.clone())),
                settings,
            )
        }
    };
    Ok(Box::new(Seated { entrant, raised, start, analyse, seat: Mutex::default() }))
}

/// The game that is given, or else that a model among some specs names, or else the default one.
#[pyfunction]
pub fn game_of(game: Option<&str>, specs: Vec<String>) -> PyResult<String> {
    let of_players = || named::of_players(specs.iter().map(String::as_str)).map_err(refusal);
    let spec = spec_of(game)?.map_or_else(of_players, |given| Ok(Some(given)))?;
    Ok(with_game!(&spec.unwrap_or_default(), |start| variant(&start)))
}

#[pyclass(frozen, module = "reversi_zero._native")]
pub struct Player(Box<dyn Chooser>);

impl Player {
    /// Its state, if it is for the variant of `start`.
    pub fn seated<G: Playable>(&self, start: &G) -> PyResult<&Seated<G>> {
        let own = (&*self.0 as &dyn Any).downcast_ref::<Seated<G>>().filter(|own| own.start == *start);
        own.ok_or_else(|| {
            refusal(format!("a player is for {}, and the match is {}", self.0.variant(), variant(start)))
        })
    }
}

#[pymethods]
impl Player {
    #[new]
    fn new(py: Python, spec: &str, game: &str, evaluator: Option<Py<PyAny>>) -> PyResult<Self> {
        let game = game.parse().map_err(refusal)?;
        py.detach(|| {
            with_game!(&game,
                othello: |start| seated(start, spec, evaluator, |how, at| how.othello(at)),
                |start| seated(start, spec, evaluator, |how, at| how.any(at)))
            .map(Self)
        })
    }

    fn choose(&self, py: Python, game: &Bound<Game>, seed: Option<u64>) -> PyResult<String> {
        self.0.choose(py, game, seed)
    }

    fn analyse(&self, py: Python, game: &Bound<Game>, exact: bool) -> PyResult<String> {
        self.0.analyse(py, game, exact)
    }
}
