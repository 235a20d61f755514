//! The items of `search`.

use std::{
    error::Error,
    fmt::Debug,
    ops::{Add, Mul, RangeInclusive},
    panic::UnwindSafe,
    time::Duration,
};

use reversi_engine::{
    rules::{Colour, Margin, Position, Square},
    search::{
        Budget, Clock, EvaluationError, Evaluator, Game, MAX_MOVES, MoveReport, MoverValue, NoClock, Params,
        Search, Value,
    },
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn budget() {
    let _: fn(Budget, Duration) -> Budget = Budget::within;
}

const fn budget_simulations(simulations: u32) -> Budget {
    Budget::simulations(simulations)
}

const fn budget_time(time: Duration) -> Budget {
    Budget::time(time)
}

const fn budget_most_simulations(this: Budget) -> u32 {
    Budget::most_simulations(this)
}

fn budget_traits(it: Budget) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn no_clock() {
    let NoClock = NoClock;
}

fn no_clock_traits(it: NoClock) -> impl Clock + Copy + Debug + AutoTraits {
    it
}

fn move_report<M>() {
    let _: fn(MoveReport<M>) -> M = |it| it.action;
    let _: fn(MoveReport<M>) -> f32 = |it| it.prior;
    let _: fn(MoveReport<M>) -> u32 = |it| it.visits;
    let _: fn(MoveReport<M>) -> Option<MoverValue> = |it| it.value;
    let _: fn(MoveReport<M>) -> RangeInclusive<i8> = |it| it.proven;
}

fn move_report_traits(it: MoveReport<Square>) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn evaluation_error() {
    let _: fn(String) -> EvaluationError = EvaluationError;
}

fn evaluation_error_traits(it: EvaluationError) -> impl Clone + Eq + Error + AutoTraits {
    it
}

fn params() {
    let _: fn(Params) -> f32 = |it| it.exploration;
    let _: fn(Params) -> f32 = |it| it.prior_temperature;
    let _: fn(Params) -> f32 = |it| it.first_play_reduction;
    let _: fn(Params) -> f32 = |it| it.result_weight;
    let _: fn(Params) -> f32 = |it| it.margin_weight;
    let _: fn(Params) -> f32 = |it| it.doubt;
    let _: fn(Params) -> f32 = |it| it.minimax_visits;
    let _: fn(Params) -> f32 = |it| it.burst;
    let _: fn(Params) -> f32 = |it| it.virtual_loss;
    let _: fn(&Params, MoverValue) -> f32 = Params::utility;
}

fn params_traits(
    it: Params,
) -> impl Copy + Debug + Default + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn search<G: Game>() {
    let _: fn(&Search<G>) -> u32 = Search::<G>::visits;
    let _: fn(&Search<G>) -> Option<Margin> = Search::<G>::solved;
    let _: fn(&Search<G>) -> Vec<MoveReport<G::Move>> = Search::<G>::moves;
    let _: fn(&Search<G>) -> Option<MoveReport<G::Move>> = Search::<G>::best;
    let _: fn(&Search<G>) -> Vec<f32> = Search::<G>::policy;
    let _: fn(G, Params, usize) -> Search<G> = Search::<G>::new;
    let _: fn(u32) -> usize = Search::<G>::capacity_for;
    let _: fn(&Search<G>) -> &G = Search::<G>::game;
    let _: fn(&mut Search<G>, G) = Search::<G>::restart;
    let _: fn(&mut Search<G>, G) = Search::<G>::move_to;
    let _: fn(&mut Search<G>, u32) = Search::<G>::grant;
    let _: fn(&mut Search<G>) -> Option<G> = Search::<G>::next_leaf;
    let _: fn(&mut Search<G>, &[f32], MoverValue) = Search::<G>::back_up;
    let _: fn(&Search<G>) -> bool = Search::<G>::is_started;
    let _: fn(&mut Search<G>, &[f32], f32) = Search::<G>::mix_into_priors;
    let _: fn(
        &mut Search<G>,
        &dyn Evaluator<G>,
        Budget,
        usize,
        &dyn Clock,
        &dyn Fn() -> bool,
    ) -> Result<u32, EvaluationError> = Search::<G>::run;
}

fn search_traits(it: Search<Position>) -> impl Send + Sync + Unpin + UnwindSafe {
    it
}

fn mover_value() {
    let _: fn(MoverValue) -> f32 = |it| it.result;
    let _: fn(MoverValue) -> f32 = |it| it.margin;
    let _ = |it: MoverValue| MoverValue { result: it.result, margin: it.margin };
}

fn mover_value_traits(
    it: MoverValue,
) -> impl Copy + Debug + Default + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn value() {
    let _: fn(Colour, MoverValue) -> Value = Value::new;
    let _: fn(Value, Colour) -> MoverValue = Value::of;
}

fn value_traits(
    it: Value,
) -> impl Add<Output = Value>
+ Copy
+ Debug
+ Default
+ From<Margin>
+ Mul<f32, Output = Value>
+ PartialEq
+ AutoTraits {
    it
}

fn functions_and_constants() {
    let _: usize = MAX_MOVES;
}
