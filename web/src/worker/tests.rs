//! The worker, with the test in the page's place.

use std::{cell::Cell, fs};

use reversi_engine::{
    notation::{read_game, write_board},
    rules::{Colour, Square},
};

use super::*;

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

fn with_model(threads: usize) -> Worker {
    let mut worker = Worker::new(threads);
    assert_eq!(worker.receive(Request::LoadModel(model())), Some(Reply::Model(Ok(()))));
    worker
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
    let mut openings =
        || Vec::from_iter((0..32).map(|seed| square(&mut worker, choose(Opponent::Random, "", seed))));
    let first = openings();
    assert_eq!(first, openings());
    assert_eq!(after("").legal(), first.into_iter().collect());
    // Only c5 takes every white disc.
    assert_eq!(square(&mut worker, choose(Opponent::Greedy, "e6f4e3f6g5d6e7f5", 0)).to_string(), "c5");
}

#[test]
fn a_search_in_slices_finds_the_move_of_an_unbroken_one() {
    let network = Arc::new(Network::<8>::from_onnx(&model()).unwrap());
    let mut player = NetworkPlayer::new(network, NetworkSettings::new(Budget::simulations(SIMULATIONS)));
    let square = player.choose(&after("f5d6c3"), &ticking(0)).unwrap().unwrap();

    let mut worker = with_model(1);
    let (answer, slices) = finish(&mut worker, choose(Opponent::Network, "f5d6c3", 0), &ticking(500));
    assert_eq!(answer, Ok(Answer::Move { square, threads: Some(1) }));
    assert!(slices > 1);
    assert_eq!(worker.model().unwrap().player.search().moves(), player.search().moves());
}

#[test]
fn a_slow_device_moves_when_its_time_is_up() {
    let mut worker = with_model(1);
    let (answer, _) = finish(&mut worker, choose(Opponent::Network, "f5", 0), &ticking(100_000));
    assert!(matches!(answer, Ok(Answer::Move { square, .. }) if after("f5").legal().contains(square)));
    assert!(worker.model().unwrap().player.simulations() < SIMULATIONS);
}

#[test]
fn a_cancelled_search_never_answers() {
    let mut worker = with_model(1);
    worker.receive(Request::Start(TaskId::default(), choose(Opponent::Network, "f5", 0)));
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
    let refusal = Reply::Model(Err("not an ONNX model, or one that was cut short".into()));
    assert_eq!(worker.receive(Request::LoadModel(model()[..1000].into())), Some(refusal));
    for (task, reason) in [
        (choose(Opponent::Network, "f5", 0), "no network is loaded"),
        (Task::Measure, "no network is loaded"),
        (choose(Opponent::Greedy, "e6f4e3f6g5d6e7f5c5", 0), "the game is over"),
    ] {
        assert_eq!(finish(&mut worker, task, &ticking(1)).0, Err(reason.into()));
    }
}
