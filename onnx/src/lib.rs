//! Any ONNX model with our input and outputs as an [`Evaluator`], through tract; and so any function like one.

mod othello;
mod outputs;
mod outside;

use std::{
    cell::Cell,
    marker::PhantomData,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use othello::{Tract, load};
pub use outside::Outside;
use reversi_core::{
    game::Features,
    model::{Design, Graph, ModelError, ModelFile},
    search::{EvaluationError, Evaluator, MoverValue},
};
use tract_onnx::{
    prelude::*,
    tract_core::{internal::anyhow, model::TypedSimpleState},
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

/// The fastest evaluator for a model of the game and variant of `start`: the kernel if it has one, or else tract.
pub fn load_for<G: Features>(bytes: &[u8], start: &G) -> Result<Arc<dyn Evaluator<G>>, LoadError> {
    let file = ModelFile::for_position(bytes.to_vec(), start)?;
    Ok(match file.design().is_some_and(Design::has_kernel) {
        true => G::kernel(file)?,
        false => Arc::new(TractModel::for_start(bytes, start)?),
    })
}

/// A model run by tract, one position at a time, on one size of board.
pub struct TractModel<G> {
    plan: Arc<TypedSimplePlan>,
    /// Working memory that no thread is using.
    idle: Mutex<Vec<TypedSimpleState>>,
    game: PhantomData<fn(&G)>,
}

fn input_shape<G: Features>(position: &G) -> [usize; 4] {
    [1, G::PLANES, position.size(), position.size()]
}

impl<G: Features> TractModel<G> {
    /// Compiles a model for the game's usual variant.
    pub fn new(bytes: &[u8]) -> Result<Self, LoadError> {
        Self::for_start(bytes, &G::default())
    }

    /// Compiles a model for the variant of `start`, and tries it there.
    pub fn for_start(bytes: &[u8], start: &G) -> Result<Self, LoadError> {
        let file = ModelFile::for_position(bytes.to_vec(), start)?;
        let compile = || {
            let plan = tract_onnx::onnx()
                .model_for_read(&mut &*bytes)?
                .with_inputs_by_name([Graph::INPUT])?
                .with_outputs_by_name(outputs::NAMES.into_iter().filter(|name| file.has_output(name)))?
                .with_input_fact(0, f32::fact(input_shape(start)).into())?
                .into_optimized()?
                .into_runnable()?;
            let model = Self { plan, idle: Mutex::default(), game: PhantomData };
            model.run(start, &mut vec![0.0; start.moves().len()])?;
            Ok(model)
        };
        guarded(compile).map_err(LoadError::Graph)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<TypedSimpleState>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, position: &G, priors: &mut [f32]) -> TractResult<MoverValue> {
        let idle = self.idle().pop();
        let mut state = idle.map_or_else(|| self.plan.spawn(), Ok)?;
        let outputs =
            state.run(tvec![Tensor::from_shape(&input_shape(position), &position.planes())?.into()])?;
        self.idle().push(state);

        let numbers = outputs.iter().map(|output| output.try_as_plain_ram()?.as_slice::<f32>());
        let numbers = numbers.collect::<TractResult<Vec<_>>>()?;
        outputs::check(position, 1, &numbers)
            .and_then(|()| outputs::read(position, 0, &numbers, priors))
            .map_err(|fault| anyhow!(fault))
    }
}

impl<G: Features> Evaluator<G> for TractModel<G> {
    fn evaluate(&self, position: &G, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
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
