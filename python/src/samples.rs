//! The arrays of a run's games, or of self-play with a Python function as the network.

use std::{io, path::PathBuf};

use pyo3::{prelude::*, types::PyBytes};
use reversi_catalog::{GameSpec, with_game};
use reversi_core::game::Playable;
use reversi_trainer::Profile;

use crate::calling::{Raised, network, refusal};

/// Hands each write to a Python function.
struct Receiver(Py<PyAny>, Raised);

impl io::Write for Receiver {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = self.1.call(|py| self.0.call1(py, (PyBytes::new(py, bytes),)).map(|_| bytes.len()));
        taken.ok_or_else(|| io::ErrorKind::Other.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[pyclass(frozen, module = "reversi_zero._native")]
pub struct Samples(reversi_trainer::Samples);

#[pymethods]
impl Samples {
    fn columns(&self) -> Vec<(&str, &str, Vec<usize>)> {
        self.0.columns().iter().map(|column| (column.name, column.dtype, column.shape.clone())).collect()
    }

    fn write(&self, py: Python, name: &str, receive: Py<PyAny>) -> PyResult<()> {
        let (columns, mut receiver) = (self.0.columns(), Receiver(receive, Raised::default()));
        let column =
            columns.iter().find(|column| column.name == name).ok_or_else(|| refusal("no such array"))?;
        py.detach(|| self.0.write(column, &mut receiver)).map_err(|error| receiver.1.or(error))
    }
}

#[pyfunction]
pub fn run_samples(py: Python, folder: PathBuf, size: Option<usize>) -> PyResult<Samples> {
    py.detach(|| reversi_trainer::Samples::of_run(&folder, size)).map(Samples).map_err(refusal)
}

/// The evaluator is called on this thread, so it hears Ctrl-C itself.
#[pyfunction]
pub fn self_play(
    py: Python,
    evaluator: Py<PyAny>,
    game: &str,
    profile: Option<String>,
    settings: Vec<String>,
    games: usize,
) -> PyResult<Samples> {
    fn play<G: Playable>(_: &G, evaluator: Py<PyAny>, profile: &Profile, games: usize) -> PyResult<Samples> {
        let raised = Raised::default();
        let samples =
            reversi_trainer::Samples::of_self_play(&network::<G>(evaluator, raised.clone()), profile, games);
        samples.map(Samples).map_err(|error| raised.or(error))
    }
    let game: GameSpec = game.parse().map_err(refusal)?;
    let source = profile.unwrap_or_else(|| Profile::usual_for(Some(&game)));
    let profile = Profile::load_for(&source, Some(&game), &settings).map_err(refusal)?;
    py.detach(|| with_game!(&game, |start| play(&start, evaluator, &profile, games)))
}
