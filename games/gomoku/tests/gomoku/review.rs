//! Reviews and puzzles, with a network that knows nothing.

use std::{cell::Cell, sync::Arc};

use reversi_core::{
    board::Colour::Black,
    game::{Forcing, Notation},
    review::{Analyst, Effort, Puzzle, Puzzles, Review},
    search::{EvaluationError, Evaluator, MoverValue},
};
use reversi_gomoku::{Position, Rule};

use crate::samples::{after, point};

struct Blind;

impl Evaluator<Position> for Blind {
    fn evaluate(&self, _: &Position, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        priors.fill(1.0 / priors.len() as f32);
        Ok(MoverValue::default())
    }
}

fn tools() -> (Arc<dyn Evaluator<Position>>, Effort) {
    let mut effort = Effort::usual_for::<Position>();
    effort.simulations = 200;
    (Arc::new(Blind), effort)
}

fn review(moves: &str) -> Review<Position> {
    let record = Position::read(Box::new(moves.as_bytes()), "").next().unwrap().unwrap();
    let (network, effort) = tools();
    Review::new(&record, &network, effort, &|| {}).unwrap()
}

#[test]
fn a_win_that_is_thrown_away_is_named_with_its_line() {
    let review = review("h8h1i8i1j8j1a15k1b13l1");
    let slip = &review.plies[6];
    assert_eq!((slip.value, slip.loss, slip.exact, slip.missed.len()), (-1.0, 2.0, true, 3));
    assert_eq!(slip.missed[0], slip.best);
    assert_eq!(review.summary(Black).worst[0], 7);
    for later in &review.plies[7..] {
        assert_eq!((later.loss, later.exact, later.best, later.missed.len()), (0.0, true, later.square, 0));
    }
}

#[test]
fn a_slower_win_loses_nothing() {
    let slow = &review("h8a1i8o1j8a15k8o15g7").plies[8];
    assert_eq!((slow.value, slow.loss, slow.best, slow.missed.len()), (1.0, 0.0, point("g7"), 0));
}

#[test]
fn only_the_move_played_and_a_few_others_are_searched() {
    let far = &review("h8a1").plies[1];
    assert_eq!((far.moves.len(), far.exact), (4, false));
}

#[test]
fn pauses_do_not_change_the_values() {
    let ((network, effort), position) = (tools(), after(Rule::Renju, "h8i9j8i8i7").unwrap());
    let mut analyst = Analyst::new(network, effort);
    let whole = analyst.analyse(&position).unwrap().to_vec();
    let (calls, mut pauses) = (Cell::new(0), 0);
    analyst.begin(&position);
    while !analyst.work(&|| calls.replace(calls.get() + 1) % 2 == 1).unwrap() {
        pauses += 1;
    }
    assert!(analyst.values() == whole && pauses > 0);
}

const SAMPLE: &str = include_str!("../../../../fixtures/gomoku/puzzles.json");

#[test]
fn the_sample_puzzles_are_proven_again_and_written_as_they_were() {
    let puzzles = Puzzles::<Position>::read(SAMPLE.as_bytes()).unwrap();
    assert_eq!(puzzles.write(), SAMPLE);
    assert!(Puzzle::<Position>::GRADES.iter().all(|&grade| puzzles.0.iter().any(|each| each.grade == grade)));
    for puzzle in puzzles.0 {
        assert_eq!(puzzle.game.position().only_win(1_000_000).map(|line| line[0]), Some(puzzle.line[0]));
    }
}

#[test]
fn two_ways_to_win_make_no_puzzle() {
    assert_eq!(after(Rule::Freestyle, "h8h1i8i1j8j1").unwrap().only_win(100_000), None);
}

#[test]
fn a_bad_file_of_puzzles_says_why() {
    let error = |text: &str| Puzzles::<Position>::read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(error(r#"{"version":1,"puzzles":[{"board":""}]}"#), "it is for othello, not gomoku");
    assert!(error(&SAMPLE.replace("\"version\":1", "\"version\":2")).contains("version 2"));
    assert!(
        error(&SAMPLE.replace("\"moves\":[", "\"moves\":[\"z1\",")).starts_with("puzzle 1: \"z1\" is not")
    );
    assert!(error(&SAMPLE.replace("\"solution\":\"", "\"solution\":\"a")).contains("does not lead"));
}
