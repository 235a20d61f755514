//! The worker, with the test in the page's place.

use std::{cell::Cell, fs, sync::Arc};

use reversi_engine::{
    network::Network,
    notation::{read_board, read_game},
    players::{Baseline, Checkpoint, NetworkPlayer, Think},
    rules::{Position, Square},
};

use super::*;
use crate::{
    messages::{Answer, Choice, Model, Refusal, Task, Tuning, Upload},
    shipped,
    spelling::Moves,
    worker::Worker,
};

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

fn checkpoint() -> Model {
    Model::Rated(Checkpoint::new("m.onnx", &model()).unwrap())
}

fn with_model(threads: usize) -> Worker {
    let mut worker = Worker::new(threads);
    let reply = worker.receive(Request::LoadModel(checkpoint(), model()));
    assert_eq!(reply, Some(Reply::Model(checkpoint(), Ok(()))));
    worker
}

fn network(think: Think) -> Opponent {
    Opponent::Rated(shipped::ladder().thinking().clone(), think)
}

fn after(moves: &str) -> Position {
    *read_game(moves).unwrap().position()
}

fn choose(opponent: Opponent, moves: &str, seed: u32) -> Task {
    Task::Move { opponent, board: Board(after(moves)), seed }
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
        Ok(Answer::Move(choice)) => choice.square,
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
            let Ok(Answer::Move(choice)) = answer else { panic!("{answer:?}") };
            assert_eq!(
                (choice.square, choice.threads, choice.cut_short_at),
                (square, Some(1), None),
                "{moves}"
            );
            assert!(think != Think::Strong || slices > 1);
            moves += &square.to_string();
        }
    }
}

#[test]
fn a_slow_device_moves_when_its_time_is_up_and_says_how_far_it_got() {
    let (answer, _) = finish(&mut with_model(1), choose(network(Think::Max), "f5", 0), &ticking(100_000));
    let Ok(Answer::Move(Choice { square, cut_short_at: Some(share), .. })) = answer else {
        panic!("{answer:?}")
    };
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
    let (Ok(Answer::Speeds(speeds)), _) = finish(&mut with_model(2), Task::TimeSearch(8), &ticking(50_000))
    else {
        panic!("no speeds came back");
    };
    assert_eq!(speeds.iter().map(|speed| speed.threads).collect::<Vec<_>>(), [1, 2]);
    assert!(speeds.iter().all(|speed| speed.sims_per_second > 0.0));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_reason() {
    let mut worker = Worker::new(1);
    let refusal =
        Reply::Model(checkpoint(), Err(Refusal::Unfit("m.onnx does not match its checksum".into())));
    assert_eq!(worker.receive(Request::LoadModel(checkpoint(), model()[..1000].into())), Some(refusal));
    for (task, reason) in [
        (choose(network(Think::Strong), "f5", 0), "no network is loaded"),
        (Task::TimeSearch(8), "no network is loaded"),
        (choose(Opponent::Baseline(Baseline::Greedy), "e6f4e3f6g5d6e7f5c5", 0), "the game is over"),
    ] {
        assert_eq!(finish(&mut worker, task, &ticking(1)).0, Err(reason.into()));
    }
}

#[test]
fn a_long_search_shows_its_heat_and_moves_when_told_to() {
    let (mut worker, clock) = (with_model(1), ticking(10_000));
    let tuning = Tuning { simulations: 10_000_000, exploration: 1.0, threads: 1 };
    worker.receive(Request::Start(TaskId::default(), choose(Opponent::Tuned(tuning), "f5", 0)));
    let Some(Reply::Heat(_, heat)) = (0..SLICES_PER_HEAT).find_map(|_| worker.work(&clock)) else {
        panic!("no heat came");
    };
    assert!((99..=101).contains(&heat.iter().map(|(_, share)| share).sum::<u8>()));
    worker.receive(Request::MoveNow);
    assert!(matches!(worker.work(&clock), Some(Reply::Task(_, Ok(Answer::Move(_))))));
}

#[test]
fn an_endgame_gets_its_published_values_at_every_depth() {
    let board =
        Board(read_board("OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X").unwrap());
    for depth in [Depth::Quick, Depth::Deep, Depth::Solved] {
        let (answer, _) = finish(&mut with_model(1), Task::Appraise(board, depth), &ticking(1));
        let Ok(Answer::Values(values)) = answer else { panic!("{answer:?}") };
        let values: Vec<_> =
            values.iter().map(|each| (each.square.to_string(), each.discs, each.exact)).collect();
        assert_eq!(values, [("g5".into(), 48.0, true), ("h6".into(), 36.0, true)]);
    }
}

#[test]
fn a_shipped_puzzle_is_found_again_in_a_game_that_passes_through_it() {
    let puzzle = shipped::puzzles().puzzles.remove(0);
    let mut game = reversi_engine::rules::History::new(puzzle.position);
    game.play(puzzle.solution).unwrap();
    let (answer, _) = finish(&mut Worker::new(1), Task::FindPuzzles(Moves(game)), &ticking(1));
    assert_eq!(answer, Ok(Answer::Puzzles(vec![(Board(puzzle.position), puzzle.solution)])));
}

#[test]
fn a_bad_game_is_named_with_its_file_and_the_others_are_read() {
    let upload = Upload { name: "club.txt".into(), bytes: b"f5d6\nf5f5\nd3c3\n".into() };
    let (answer, _) = finish(&mut Worker::new(1), Task::Read(vec![upload]), &ticking(1));
    let Ok(Answer::Games(games, faults)) = answer else { panic!("{answer:?}") };
    assert_eq!(games.iter().map(|game| game.moves.0.transcript()).collect::<Vec<_>>(), ["f5d6", "d3c3"]);
    assert!(faults.len() == 1 && faults[0].starts_with("club.txt: game 2"), "{faults:?}");
}
