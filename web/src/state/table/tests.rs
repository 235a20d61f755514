//! The table and its client, with the test in the browser's place.

use reversi_engine::players::Checkpoint;

use super::*;
use crate::{
    messages::{Reply, Request, TaskId},
    shipped,
};

fn model(level: usize) -> Checkpoint {
    shipped::ladder().level(level).unwrap().checkpoint().unwrap().clone()
}

fn open(fragment: &str) -> (Table, Vec<Command>) {
    let mut table = Table::new(shipped::ladder(), 0);
    let commands = table.apply(Action::Open(fragment.into()));
    (table, commands)
}

fn play(name: &str) -> Action {
    Action::Play(name.parse().unwrap())
}

fn answer_at(id: TaskId, name: &str, cut_short_at: Option<f32>) -> Action {
    let answer = Answer::Move { square: name.parse().unwrap(), threads: Some(2), cut_short_at };
    Action::Hear(Report::Reply(Reply::Task(id, Ok(answer))))
}

fn answer(id: TaskId, name: &str) -> Action {
    answer_at(id, name, None)
}

fn started(commands: &[Command]) -> TaskId {
    match commands {
        [.., Command::Post(Request::Start(id, _))] => *id,
        _ => panic!("no task was started by {commands:?}"),
    }
}

fn deliver_model(table: &mut Table) -> Vec<Command> {
    let model = model(table.game().level());
    let commands = table.apply(Action::Hear(Report::ModelFetched(model.clone(), Ok(vec![7]))));
    assert_eq!(commands, [Command::Post(Request::LoadModel(model.clone(), vec![7]))]);
    table.apply(Action::Hear(Report::Reply(Reply::Model(model, Ok(())))))
}

#[test]
fn the_person_moves_only_legally_and_in_turn() {
    let (mut table, _) = open("level=2");
    assert_eq!(table.apply(play("a1")), []);
    let id = started(&table.apply(play("f5")));
    assert_eq!(table.apply(play("d6")), []);
    assert_eq!(table.apply(answer(id, "f6")), []);
    assert_eq!(table.link().unwrap(), "#level=2&side=black&moves=f5f6");
    assert_eq!((table.game().status(), table.threads()), (Status::Yours, 2));
}

#[test]
fn a_new_game_cancels_the_search_and_drops_its_move() {
    let (mut table, commands) = open("level=2&moves=f5");
    let stale = started(&commands);
    assert_eq!(table.apply(Action::NewGame), [Command::Post(Request::Cancel)]);
    let fresh = started(&table.apply(play("f5")));
    table.apply(answer(stale, "d6"));
    table.apply(answer(fresh, "f6"));
    assert_eq!(table.game().history.transcript(), "f5f6");
}

#[test]
fn the_opponent_is_asked_again_when_the_person_must_pass() {
    let (mut table, commands) = open("level=1&moves=d3c3b3b2f5a3a1");
    let second = started(&table.apply(answer(started(&commands), "c1")));
    table.apply(answer(second, "e3"));
    assert_eq!(table.game().status(), Status::Yours);
}

#[test]
fn the_model_is_fetched_once_and_only_for_the_network() {
    let (mut table, commands) = open("");
    assert_eq!((table.game().level(), commands), (2, vec![Command::StartWorker]));
    assert_eq!(table.apply(Action::ChooseLevel(3)), [Command::FetchModel(model(3))]);
    assert_eq!(table.apply(play("f5")), []);
    assert_eq!(table.message().text, "Loading the network…");
    started(&deliver_model(&mut table));
    assert_eq!(table.message().text, "White is thinking…");
}

#[test]
fn a_failed_model_stops_only_the_network_and_can_be_retried() {
    let (mut table, _) = open("level=3&moves=f5");
    table.apply(Action::Hear(Report::ModelFetched(model(3), Err("no connection".into()))));
    assert_eq!(
        table.message(),
        Tone::Problem { can_retry: true }.say("The network did not load: no connection.")
    );

    started(&table.apply(Action::ChooseLevel(2)));
    assert_eq!(table.message().tone, Tone::Plain);

    assert_eq!(table.apply(Action::ChooseLevel(3)), [Command::Post(Request::Cancel)]);
    assert_eq!(table.apply(Action::Retry), [Command::FetchModel(model(3))]);
    started(&deliver_model(&mut table));
}

#[test]
fn a_restarted_worker_gets_the_model_and_the_task_again() {
    let (mut table, _) = open("level=3&moves=f5");
    deliver_model(&mut table);
    assert_eq!(table.apply(Action::Hear(Report::WorkerFailed("out of memory".into()))), []);
    assert_eq!(table.message().text, "The engine stopped: out of memory.");
    assert_eq!(table.apply(Action::Retry), [Command::StartWorker, Command::FetchModel(model(3))]);
    started(&deliver_model(&mut table));
}

#[test]
fn an_illegal_answer_is_reported_and_not_asked_for_forever() {
    let (mut table, commands) = open("level=1&moves=f5");
    assert_eq!(table.apply(answer(started(&commands), "a1")), []);
    assert_eq!(table.message().text, "The engine stopped: White cannot play a1, which flips nothing.");
}

#[test]
fn a_bad_link_keeps_the_game_and_its_notice_until_the_person_goes_on() {
    let (mut table, _) = open("level=2&moves=f5d6");
    table.apply(Action::Open("#side=red".into()));
    assert_eq!((table.link(), table.message().tone), (None, Tone::Problem { can_retry: false }));
    table.apply(play("c3"));
    assert_eq!(table.link().unwrap(), "#level=2&side=black&moves=f5d6c3");
}

#[test]
fn a_level_that_was_left_can_neither_load_nor_move() {
    let (mut table, _) = open("level=3&moves=f5");
    let stale = started(&deliver_model(&mut table));
    assert_eq!(
        table.apply(Action::ChooseLevel(4)),
        [Command::FetchModel(model(4)), Command::Post(Request::Cancel)]
    );
    table.apply(Action::ChooseLevel(6));
    assert_eq!(table.apply(Action::Hear(Report::ModelFetched(model(4), Ok(vec![4])))), []);
    table.apply(answer(stale, "d6"));
    let fresh = started(&deliver_model(&mut table));
    table.apply(answer(fresh, "f6"));
    assert_eq!(table.game().history.transcript(), "f5f6");
}

#[test]
fn a_move_that_ran_out_of_time_says_how_far_it_got() {
    let (mut table, _) = open("level=6&think=max&moves=f5");
    let id = started(&deliver_model(&mut table));
    table.apply(answer_at(id, "d6", Some(0.437)));
    let said =
        "White played d6. It stopped at 2 seconds, 43% of the way through, so its rating may not hold.";
    assert_eq!(table.message().text, said);
    let id = started(&table.apply(play("c3")));
    table.apply(answer(id, "d3"));
    assert_eq!(table.message().text, "White played d3. Your move.");
}
