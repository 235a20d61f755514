//! A network that runs outside this program, behind a function that takes batches.

use std::sync::{
    Condvar, Mutex, PoisonError,
    mpsc::{Sender, channel},
};

use reversi_core::{
    game::Features,
    search::{EvaluationError, Evaluator, MoverValue},
};

use crate::outputs;

type Function = dyn Fn(&[f32], [usize; 4]) -> Result<Vec<Vec<f32>>, EvaluationError> + Send + Sync;

/// A position's priors and value.
type Judged = (Vec<f32>, MoverValue);

struct Queue<G> {
    positions: Vec<G>,
    answers: Vec<Sender<Result<Judged, EvaluationError>>>,
    is_busy: bool,
}

/// A function with a model's input and outputs. As an [`Evaluator`], it takes in one call all the positions
/// that threads have brought during the call before.
pub struct Outside<G> {
    function: Box<Function>,
    queue: Mutex<Queue<G>>,
    answered: Condvar,
}

impl<G: Features> Outside<G> {
    /// `function` is given the planes and their shape. It returns `policy`, `value` and perhaps `margin`.
    pub fn new(function: Box<Function>) -> Self {
        let queue = Queue { positions: Vec::new(), answers: Vec::new(), is_busy: false };
        Self { function, queue: queue.into(), answered: Condvar::new() }
    }

    /// The priors and value of each of some positions, which are on boards of one size.
    pub fn judge(&self, positions: &[G]) -> Result<Vec<Judged>, EvaluationError> {
        let Some(first) = positions.first() else { return Ok(Vec::new()) };
        let planes = positions.iter().map(G::planes).collect::<Vec<_>>().concat();
        let numbers = (self.function)(&planes, [positions.len(), G::PLANES, first.size(), first.size()])?;
        let numbers: Vec<_> = numbers.iter().map(Vec::as_slice).collect();
        outputs::check(first, positions.len(), &numbers).map_err(EvaluationError)?;
        let read = |(row, position): (usize, &G)| {
            let mut priors = vec![0.0; position.moves().len()];
            outputs::read(position, row, &numbers, &mut priors).map(|value| (priors, value))
        };
        positions.iter().enumerate().map(read).collect::<Result<_, _>>().map_err(EvaluationError)
    }
}

impl<G: Features> Evaluator<G> for Outside<G> {
    fn evaluate(&self, position: &G, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        let lock = || self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let ((answer, own), mut queue) = (channel(), lock());
        queue.positions.push(position.clone());
        queue.answers.push(answer);
        let (found, value) = loop {
            if let Ok(judged) = own.try_recv() {
                break judged?;
            }
            if std::mem::replace(&mut queue.is_busy, true) {
                queue = self.answered.wait(queue).unwrap_or_else(PoisonError::into_inner);
                continue;
            }
            let (positions, answers) =
                (std::mem::take(&mut queue.positions), std::mem::take(&mut queue.answers));
            drop(queue);
            match self.judge(&positions) {
                Ok(all) => answers.iter().zip(all).for_each(|(answer, judged)| drop(answer.send(Ok(judged)))),
                Err(error) => answers.iter().for_each(|answer| drop(answer.send(Err(error.clone())))),
            }
            queue = lock();
            queue.is_busy = false;
            self.answered.notify_all();
        };
        priors.copy_from_slice(&found);
        Ok(value)
    }
}
