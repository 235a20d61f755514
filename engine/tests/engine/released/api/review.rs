//! The items of `review`.

use std::{error::Error, fmt::Debug, ops::RangeInclusive, sync::Arc};

use reversi_engine::{
    notation::Record,
    review::{Analyst, Effort, Grade, MoveValue, PlyReview, Puzzle, PuzzleError, Puzzles, Review, Summary},
    rules::{Colour, History, Ply, Position, Square},
    search::{EvaluationError, Evaluator},
    solver::Solver,
    text::VersionedError,
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn analyst() {
    let _: fn(Arc<dyn Evaluator<Position>>, Effort) -> Analyst = Analyst::new;
    let _: fn(&mut Analyst, &Position) = Analyst::begin;
    let _: fn(&Analyst) -> &[MoveValue] = Analyst::values;
    let _: fn(&mut Analyst, &dyn Fn() -> bool) -> Result<bool, EvaluationError> = Analyst::work;
    let _: for<'s> fn(&'s mut Analyst, &Position) -> Result<&'s [MoveValue], EvaluationError> =
        Analyst::analyse;
}

fn analyst_traits(it: Analyst) -> impl Send + Sync + Unpin {
    it
}

fn effort() {
    let _: fn(Effort) -> u32 = |it| it.simulations;
    let _: fn(Effort) -> usize = |it| it.exact_from;
}

fn effort_traits(it: Effort) -> impl Copy + Debug + Default + Eq + AutoTraits {
    it
}

fn move_value() {
    let _: fn(MoveValue) -> Square = |it| it.square;
    let _: fn(MoveValue) -> f32 = |it| it.value;
    let _: fn(MoveValue) -> bool = |it| it.exact;
}

fn move_value_traits(it: MoveValue) -> impl Copy + Debug + PartialEq + Serialize + AutoTraits {
    it
}

fn ply_review() {
    let _: fn(PlyReview) -> Colour = |it| it.colour;
    let _: fn(PlyReview) -> Square = |it| it.square;
    let _: fn(PlyReview) -> f32 = |it| it.value;
    let _: fn(PlyReview) -> Square = |it| it.best;
    let _: fn(PlyReview) -> f32 = |it| it.loss;
    let _: fn(PlyReview) -> bool = |it| it.exact;
    let _: fn(PlyReview) -> bool = |it| it.given;
    let _: fn(PlyReview) -> Vec<MoveValue> = |it| it.moves;
    let _: fn(&Ply, &[MoveValue]) -> Option<PlyReview> = PlyReview::new;
}

fn ply_review_traits(it: PlyReview) -> impl Clone + Debug + PartialEq + Serialize + AutoTraits {
    it
}

fn review() {
    let _: fn(Review) -> Option<&'static str> = |it| it.opening;
    let _: fn(Review) -> Vec<PlyReview> = |it| it.plies;
    let _: fn(
        &Record,
        &Arc<dyn Evaluator<Position>>,
        Effort,
        &(dyn Fn() + Sync),
    ) -> Result<Review, EvaluationError> = Review::new;
    let _: fn(&Review, Colour) -> Summary = Review::summary;
}

fn review_traits(it: Review) -> impl Clone + Debug + PartialEq + Serialize + AutoTraits {
    it
}

fn summary() {
    let _: fn(Summary) -> usize = |it| it.moves;
    let _: fn(Summary) -> f32 = |it| it.loss;
    let _: fn(Summary) -> Vec<usize> = |it| it.worst;
}

fn summary_traits(it: Summary) -> impl Clone + Debug + PartialEq + Serialize + AutoTraits {
    it
}

fn grade() {
    let _ = |it: Grade| match it {
        Grade::Easy | Grade::Medium | Grade::Hard | Grade::Expert => {}
    };
    let _: [Grade; 4] = Grade::ALL;
}

fn grade_traits(it: Grade) -> impl Copy + Debug + DeserializeOwned + Ord + Serialize + AutoTraits {
    it
}

fn puzzle() {
    let _: fn(Puzzle) -> Position = |it| it.position;
    let _: fn(Puzzle) -> Square = |it| it.solution;
    let _: fn(Puzzle) -> i8 = |it| it.margin;
    let _: fn(Puzzle) -> f32 = |it| it.prior;
    let _: fn(Puzzle) -> Grade = |it| it.grade;
    let _: RangeInclusive<usize> = Puzzle::EMPTIES;
    let _: fn(&Position, &mut Solver) -> Result<Option<Square>, EvaluationError> = Puzzle::solution_at;
    let _: fn(&Position, &mut Solver, &dyn Evaluator<Position>) -> Result<Option<Puzzle>, EvaluationError> =
        Puzzle::at;
}

fn puzzle_traits(it: Puzzle) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn puzzle_error() {
    let _: fn(VersionedError) -> PuzzleError = PuzzleError::File;
    let _: fn(usize, Square) -> PuzzleError = PuzzleError::Solution;
}

fn puzzle_error_traits(it: PuzzleError) -> impl Clone + Eq + Error + From<VersionedError> + AutoTraits {
    it
}

fn puzzles() {
    let _: fn(Puzzles) -> Vec<Puzzle> = |it| it.puzzles;
    let _: fn(&[u8]) -> Result<Puzzles, PuzzleError> = Puzzles::read;
    let _: fn(&Puzzles) -> String = Puzzles::write;
}

fn puzzles_traits(
    it: Puzzles,
) -> impl Clone + Debug + DeserializeOwned + From<Vec<Puzzle>> + PartialEq + AutoTraits {
    it
}

fn functions_and_constants() {
    let _: fn(&History) -> Option<&'static str> = reversi_engine::review::opening_name;
}
