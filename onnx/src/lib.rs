//! Any ONNX model with our input and outputs as an [`Evaluator`], through tract.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use reversi_engine::{
    network::{Architecture, Graph, ModelError, ModelFile, Network, softmax},
    rules::Position,
    search::{EvaluationError, Evaluator, MoverValue},
};
use tract_onnx::{
    prelude::*,
    tract_core::{
        internal::{anyhow, ensure},
        model::TypedSimpleState,
    },
};

/// Why a model cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The file is not one of ours, nor like them.
    #[error(transparent)]
    File(#[from] ModelError),
    /// Its graph does not run, or does not give what a model must.
    #[error("the model does not run: {0}")]
    Graph(String),
}

/// The fastest evaluator for a model file: the kernel for `lines`, and tract for any other.
pub fn load<const N: usize>(bytes: &[u8]) -> Result<Arc<dyn Evaluator<Position<N>>>, LoadError> {
    let file = ModelFile::read(bytes)?;
    file.expect_size(N)?;
    Ok(match file.architecture() {
        Some(Architecture::Lines) => Arc::new(Network::from_file(file)?),
        _ => Arc::new(Tract::new(bytes)?),
    })
}

/// A model for a board of `N` by `N`, run by tract, one position at a time.
pub struct Tract<const N: usize = 8> {
    plan: Arc<TypedSimplePlan>,
    /// Working memory that no thread is using.
    idle: Mutex<Vec<TypedSimpleState>>,
}

impl<const N: usize> Tract<N> {
    /// Compiles a model, and tries it on the starting position.
    pub fn new(bytes: &[u8]) -> Result<Self, LoadError> {
        ModelFile::read(bytes)?.expect_size(N)?;
        let compile = || {
            let plan = tract_onnx::onnx()
                .model_for_read(&mut &*bytes)?
                .with_inputs_by_name([Graph::INPUT])?
                .with_outputs_by_name(["policy", "value", "margin"])?
                .with_input_fact(0, f32::fact([1, 4, N, N]).into())?
                .into_optimized()?
                .into_runnable()?;
            let model = Self { plan, idle: Mutex::default() };
            model.run(&Position::start(), &mut [0.0; 4])?;
            Ok(model)
        };
        guarded(compile).map_err(LoadError::Graph)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<TypedSimpleState>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, position: &Position<N>, priors: &mut [f32]) -> TractResult<MoverValue> {
        let idle = self.idle().pop();
        let mut state = idle.map_or_else(|| self.plan.spawn(), Ok)?;
        let outputs = state.run(tvec![Tensor::from_shape(&[1, 4, N, N], &position.planes())?.into()])?;
        self.idle().push(state);

        let numbers = |index: usize, name: &str, count: usize| {
            let numbers = outputs[index].try_as_plain_ram()?.as_slice::<f32>()?;
            ensure!(numbers.len() == count, "`{name}` has {} numbers, not {count}", numbers.len());
            Ok(numbers)
        };
        let logits = numbers(0, "policy", N * N)?;
        let value = MoverValue { result: numbers(1, "value", 1)?[0], margin: numbers(2, "margin", 1)?[0] };
        for (prior, square) in priors.iter_mut().zip(position.legal().iter()) {
            *prior = logits[square.cell(N)];
        }
        // A model may mask a move with minus infinity.
        let sound = priors.iter().all(|&logit| logit < f32::INFINITY)
            && value.result.is_finite()
            && value.margin.is_finite();
        ensure!(sound, "it gives a number that is not finite");
        softmax(priors);
        Ok(value)
    }
}

impl<const N: usize> Evaluator<Position<N>> for Tract<N> {
    fn evaluate(&self, position: &Position<N>, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        guarded(|| self.run(position, priors)).map_err(EvaluationError)
    }
}

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread would be tract's, and come back as an error. A panic hook can ask.
pub fn is_guarded() -> bool {
    GUARDED.get()
}

/// Runs tract, which panics on some malformed graphs, and gives its failure as one line.
fn guarded<T>(work: impl FnOnce() -> TractResult<T>) -> Result<T, String> {
    GUARDED.set(true);
    let result =
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("its graph is malformed")));
    GUARDED.set(false);
    result.map_err(|error| error.root_cause().to_string().lines().next().unwrap_or_default().into())
}
