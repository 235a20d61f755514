//! Calls between Python and the engine, with their exceptions and Ctrl-C.

use std::{
    fmt::Display,
    panic::resume_unwind,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::Duration,
};

use pyo3::{exceptions::PyValueError, prelude::*, types::PyByteArray};
use reversi_core::{game::Features, search::EvaluationError};
use reversi_onnx::Outside;

/// How often Python is asked for signals.
const PATIENCE: Duration = Duration::from_millis(50);

/// Whether the work is to end now.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

pub fn refusal(error: impl Display) -> PyErr {
    PyValueError::new_err(format!("{error:#}"))
}

/// Works without the GIL on another thread, while this one listens for Ctrl-C, which only the main thread hears.
pub fn interruptibly<T: Send>(py: Python, work: impl FnOnce(Stop) -> PyResult<T> + Send) -> PyResult<T> {
    let (stopped, (working, done)) = (&AtomicBool::new(false), channel::<()>());
    py.detach(move || {
        thread::scope(|scope| {
            let worker = scope.spawn(move || {
                let _working = working;
                work(&|| stopped.load(Relaxed))
            });
            let mut heard = Ok(());
            while heard.is_ok() && done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                heard = Python::attach(|py| py.check_signals());
            }
            stopped.store(true, Relaxed);
            heard.and(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    })
}

/// Keeps the exception of a Python function while the engine gives up its work.
#[derive(Clone, Default)]
pub struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    pub fn call<T>(&self, call: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
        let keep = |error| drop(self.0.lock().unwrap_or_else(PoisonError::into_inner).replace(error));
        Python::attach(call).map_err(keep).ok()
    }

    pub fn take(&self) -> Option<PyErr> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// The exception that is behind the engine's error, or else that error.
    pub fn or(&self, error: impl Display) -> PyErr {
        self.take().unwrap_or_else(|| refusal(error))
    }
}

/// An array's memory.
pub fn floats<'py>(py: Python<'py>, numbers: &[f32]) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, size_of_val(numbers), |bytes| {
        let places = bytes.as_chunks_mut().0.iter_mut();
        places.zip(numbers).for_each(|(place, number)| *place = number.to_ne_bytes());
        Ok(())
    })
}

/// `function` takes the planes' memory and shape, and returns the memory of each output.
pub fn network<G: Features>(function: Py<PyAny>, raised: Raised) -> Outside<G> {
    let numbers = |bytes: &[u8]| bytes.as_chunks().0.iter().copied().map(f32::from_ne_bytes).collect();
    Outside::new(Box::new(move |planes, shape| {
        let outputs = raised.call(|py| {
            let outputs: Vec<pyo3::pybacked::PyBackedBytes> =
                function.bind(py).call1((floats(py, planes)?, shape))?.extract()?;
            Ok(outputs.iter().map(|bytes| numbers(bytes)).collect())
        });
        outputs.ok_or_else(|| EvaluationError("it raised an exception".into()))
    }))
}
