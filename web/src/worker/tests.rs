//! The worker, with the test in the page's place.

use std::{cell::Cell, fs};

use reversi_engine::{
    notation::{read_game, write_board},
    players::Think,
    rules::{Colour, Square},
};

use super::*;
use crate::shipped;

/// A clock that moves on by a fixed step whenever it is read.
struct Ticking(Cell<Duration>, Duration);

impl Clock for Ticking {
    fn now(&self) -> Duration {
        self.0.replace(self.0.get() + self.1)
    }
}

fn ticking(micros: u64) -> Ticking {
    Ticking(Cell::default(), Duration::from_micros(micros))
}

fn model() -> Vec<u8> {
    fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../fixtures/models/lines8x8.onnx")).unwrap()
}

fn checkpoint() -> Checkpoint {
    Checkpoint::new("m.onnx", &model()).unwrap()
}

fn with_model(threads: usize) -> Worker {
    let mut worker = Worker::new(threads);
    let reply = worker.receive(Request::LoadModel(checkpoint(), model()));
    assert_eq!(reply, Some(Reply::Model(checkpoint(), Ok(()))));
    worker
}

fn network(think: Think) -> Opponent {
    Opponent::Network(shipped::ladder().thinking().clone(), think)
}

fn after(moves: &str) -> Position {
    *read_game(moves).unwrap().position()
}

fn choose(opponent: Opponent, moves: &str, seed: u32) -> Task {
    let position = after(moves);
    let mover = if position.mover() == Colour::Black { 'X' } else { 'O' };
    Task::Move { opponent, board: format!("{} {mover}", write_board(&position)), seed }
}

/// The answer to a task, and the slices that it took.
fn finish(worker: &mut Worker, task: Task, clock: &dyn Clock) -> (Result<Answer, String>, usize) {
    let id = TaskId::default().next();
    let (mut reply, mut slices) = (worker.receive(Request::Start(id, task)), 0);
    while worker.is_busy() {
        (reply, slices) = (worker.work(clock), slices + 1);
    }
    match reply {
        Some(Reply::Task(answered, answer)) if answered == id => (answer, slices),
        _ => panic!("{reply:?} does not answer the task"),
    }
}

fn square(worker: &mut Worker, task: Task) -> Square {
    match finish(worker, task, &ticking(1)).0 {
        Ok(Answer::Move { square, .. }) => square,
        other => panic!("{other:?} is no move"),
    }
}

#[test]
fn a_baseline_needs_no_model_and_follows_its_seed() {
    let mut worker = Worker::new(1);
    let mut openings = || {
        Vec::from_iter(
            (0..32).map(|seed| square(&mut worker, choose(Opponent::Baseline(Baseline::Random), "", seed))),
        )
    };
    let first = openings();
    assert_eq!(first, openings());
    assert_eq!(after("").legal(), first.into_iter().collect());
    // Only c5 takes every white disc.
    assert_eq!(
        square(&mut worker, choose(Opponent::Baseline(Baseline::Greedy), "e6f4e3f6g5d6e7f5", 0)).to_string(),
        "c5"
    );
}

#[test]
fn a_game_in_slices_has_the_moves_of_the_player_that_was_rated() {
    let model = Arc::new(Network::<8>::from_onnx(&model()).unwrap());
    for (think, threads, plies) in [(Think::Casual, 2, 60), (Think::Club, 2, 30), (Think::Strong, 1, 4)] {
        let mut rated = NetworkPlayer::new(model.clone(), shipped::ladder().thinking().settings(think));
        rated.new_game(7);
        let (mut worker, mut moves) = (with_model(threads), String::new());
        for _ in 0..plies {
            let Some(square) = rated.choose(&after(&moves), &ticking(0)).unwrap() else { break };
            let (answer, slices) = finish(&mut worker, choose(network(think), &moves, 7), &ticking(500));
            assert_eq!(answer, Ok(Answer::Move { square, threads: Some(1), cut_short_at: None }), "{moves}");
            assert!(think != Think::Strong || slices > 1);
            moves += &square.to_string();
        }
    }
}

#[test]
fn a_slow_device_moves_when_its_time_is_up_and_says_how_far_it_got() {
    let (answer, _) = finish(&mut with_model(1), choose(network(Think::Max), "f5", 0), &ticking(100_000));
    let Ok(Answer::Move { square, cut_short_at: Some(share), .. }) = answer else { panic!("{answer:?}") };
    assert!(after("f5").legal().contains(square) && 0.0 < share && share < 0.5);
}

#[test]
fn a_cancelled_search_never_answers() {
    let mut worker = with_model(1);
    worker.receive(Request::Start(TaskId::default(), choose(network(Think::Strong), "f5", 0)));
    assert_eq!(worker.work(&ticking(10_000)), None);
    assert!(worker.is_busy());
    assert_eq!(worker.receive(Request::Cancel), None);
    assert_eq!((worker.is_busy(), worker.work(&ticking(1))), (false, None));
}

#[test]
fn every_thread_count_is_measured() {
    let (Ok(Answer::Speeds(speeds)), _) = finish(&mut with_model(2), Task::Measure, &ticking(50_000)) else {
        panic!("no speeds came back");
    };
    assert_eq!(speeds.iter().map(|speed| speed.threads).collect::<Vec<_>>(), [1, 2]);
    assert!(speeds.iter().all(|speed| speed.sims_per_second > 0.0));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_reason() {
    let mut worker = Worker::new(1);
    let refusal = Reply::Model(checkpoint(), Err("m.onnx does not match its checksum".into()));
    assert_eq!(worker.receive(Request::LoadModel(checkpoint(), model()[..1000].into())), Some(refusal));
    for (task, reason) in [
        (choose(network(Think::Strong), "f5", 0), "no network is loaded"),
        (Task::Measure, "no network is loaded"),
        (choose(Opponent::Baseline(Baseline::Greedy), "e6f4e3f6g5d6e7f5c5", 0), "the game is over"),
    ] {
        assert_eq!(finish(&mut worker, task, &ticking(1)).0, Err(reason.into()));
    }
}
