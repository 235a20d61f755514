//! The items of `solver`.

use std::{fmt::Debug, ops::RangeInclusive, sync::Arc};

use reversi_engine::{
    rules::{Margin, Position, Square},
    search::{EvaluationError, Evaluator},
    solver::{Goal, MoveBounds, Solver},
};

use super::AutoTraits;

fn goal() {
    let _ = [Goal::Result, Goal::Margin, Goal::EveryResult, Goal::EveryMargin];
}

fn goal_traits(it: Goal) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn move_bounds() {
    let _: fn(MoveBounds) -> Square = |it| it.square;
    let _: fn(MoveBounds) -> RangeInclusive<i8> = |it| it.proven;
}

fn move_bounds_traits(it: MoveBounds) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn solver<const N: usize>() {
    let _: fn(Solver) -> Solver<8> = |default| default;
    let _: fn(Option<Arc<dyn Evaluator<Position<N>>>>, usize) -> Solver<N> = Solver::<N>::new;
    let _: fn(&mut Solver<N>) = Solver::<N>::forget;
    let _: fn(&mut Solver<N>, &Position<N>) = Solver::<N>::begin;
    let _: fn(&Solver<N>) -> u64 = Solver::<N>::nodes;
    let _: fn(&Solver<N>) -> &[MoveBounds] = Solver::<N>::moves;
    let _: fn(&Solver<N>) -> Option<&MoveBounds> = Solver::<N>::best;
    let _: fn(&Solver<N>) -> RangeInclusive<i8> = Solver::<N>::proven;
    let _: fn(&Solver<N>) -> Option<Margin> = Solver::<N>::solved;
    let _: fn(&mut Solver<N>, Goal, u64, usize, &dyn Fn() -> bool) -> Result<bool, EvaluationError> =
        Solver::<N>::run;
}

fn solver_traits<const N: usize>(it: Solver<N>) -> impl Send + Sync + Unpin {
    it
}
