//! A game, and the worker that answers in it.

use super::*;
use crate::messages::{Choice, Refusal};

fn model(level: usize) -> Model {
    Model::Rated(shipped::ladder().level(level).unwrap().checkpoint().unwrap().clone())
}

fn deliver(tab: &mut Tab, model: Model, read: Result<(), Refusal>) -> Vec<Command> {
    let commands = tab.hear(Report::ModelFetched(model.clone(), Ok(vec![7])));
    assert_eq!(commands, [Command::Post(Request::LoadModel(model.clone(), vec![7]))]);
    tab.hear(Report::Reply(Reply::Model(model, read)))
}

#[test]
fn the_person_moves_only_legally_and_in_turn() {
    let (mut tab, _) = Tab::open("level=2");
    assert_eq!(tab.play("a1"), []);
    let id = started(&tab.play("f5"));
    assert_eq!((tab.play("d6"), tab.answer(id, "f6")), (vec![], vec![]));
    assert_eq!(tab.app.link().unwrap(), "#level=2&side=black&moves=f5f6");
}

#[test]
fn a_new_game_or_an_undo_cancels_the_search_and_drops_its_move() {
    for action in [TableAction::NewGame, TableAction::Undo] {
        let (mut tab, commands) = Tab::open("level=2&moves=f5");
        assert_eq!(tab.table(action), [Command::Post(Request::Cancel)]);
        let fresh = started(&tab.play("f5"));
        tab.answer(started(&commands), "d6");
        tab.answer(fresh, "f6");
        assert_eq!(tab.moves(), "f5f6");
    }
}

#[test]
fn undo_and_redo_cross_a_pass_to_the_persons_own_turn() {
    let game = "d3c3b3b2f5a3a1c1e3";
    for (side, plies) in [("black", 6), ("white", 8), ("both", 8)] {
        let (mut tab, _) = Tab::open(&format!("side={side}&moves={game}"));
        tab.table(TableAction::Undo);
        assert_eq!(
            (tab.moves().as_str(), tab.app.picture().unwrap().status.name()),
            (&game[..2 * plies], "yours")
        );
        tab.table(TableAction::Redo);
        assert_eq!(tab.moves(), game);
    }
}

#[test]
fn the_opponent_is_asked_again_when_the_person_must_pass() {
    let (mut tab, commands) = Tab::open("level=1&moves=d3c3b3b2f5a3a1");
    let second = started(&tab.answer(started(&commands), "c1"));
    tab.answer(second, "e3");
    assert!(tab.says().starts_with("You had no move"));
}

#[test]
fn an_instant_reply_waits_for_its_pause_or_for_move_now() {
    for is_hurried in [false, true] {
        let (mut tab, commands) = Tab::with(&Storage::new(), "level=2&moves=f5");
        let id = started(&commands);
        assert!(matches!(commands[0], Command::Pause(paused, _) if paused == id));
        assert_eq!((tab.answer(id, "d6"), tab.moves()), (vec![], "f5".into()));
        tab.apply(if is_hurried {
            Action::Table(TableAction::MoveNow)
        } else {
            Action::Hear(Role::Opponent, Report::Paused(id))
        });
        assert_eq!(tab.moves(), "f5d6");
    }
}

#[test]
fn nothing_is_fetched_until_a_network_is_chosen() {
    let (mut tab, commands) = Tab::open("");
    assert_eq!((tab.app.table.game.level(), commands), (2, vec![]));
    assert_eq!(
        tab.table(TableAction::Level(3)),
        [Command::StartWorker(Build::Threads), Command::FetchModel(model(3))]
    );
    assert_eq!((tab.play("f5"), tab.says()), (vec![], "Loading the network…".into()));
    started(&deliver(&mut tab, model(3), Ok(())));
    assert_eq!(tab.says(), "White is thinking…");
}

#[test]
fn a_failed_model_stops_only_the_network_and_can_be_retried() {
    let (mut tab, _) = Tab::open("level=3&moves=f5");
    tab.hear(Report::ModelFetched(model(3), Err("no connection".into())));
    assert_eq!(tab.says(), "The network did not load: no connection.");
    started(&tab.table(TableAction::Level(2)));
    assert_eq!(tab.app.message().tone, Tone::Plain);
    assert_eq!(tab.table(TableAction::Level(3)), [Command::Post(Request::Cancel)]);
    assert_eq!(tab.apply(Action::Retry), [Command::FetchModel(model(3))]);
    started(&deliver(&mut tab, model(3), Ok(())));
}

#[test]
fn a_failed_worker_is_replaced_once_unasked_by_the_one_thread_build_which_gets_its_model_and_task_again() {
    let (mut tab, _) = Tab::open("level=3&moves=f5");
    let (failure, anew) = (
        Report::WorkerFailed("out of memory".into()),
        [Command::StartWorker(Build::Single), Command::FetchModel(model(3))],
    );
    deliver(&mut tab, model(3), Ok(()));
    assert_eq!(tab.hear(failure.clone()), anew);
    started(&deliver(&mut tab, model(3), Ok(())));
    assert_eq!((tab.hear(failure), tab.says()), (vec![], "The engine stopped: out of memory.".into()));
    assert_eq!(tab.apply(Action::Retry), anew);
}

#[test]
fn a_model_that_the_kernel_cannot_run_moves_to_tract() {
    let (mut tab, _) = Tab::open("moves=f5");
    let commands = tab.apply(Action::OwnModel(Upload { name: "mine.onnx".into(), bytes: vec![7] }));
    let Some(load @ Command::Post(Request::LoadModel(own, _))) = commands.last() else {
        panic!("{commands:?}")
    };
    let commands = tab.hear(Report::Reply(Reply::Model(own.clone(), Err(Refusal::NeedsTract))));
    assert_eq!(
        (commands, tab.app.own_name()),
        (vec![Command::StartWorker(Build::Tract), load.clone()], None)
    );
    started(&tab.hear(Report::Reply(Reply::Model(own.clone(), Ok(())))));
    assert_eq!(tab.app.own_name(), Some("mine.onnx"));
    assert_eq!(tab.table(TableAction::Level(2))[0], Command::StartWorker(Build::Threads));
}

#[test]
fn an_illegal_answer_is_reported_and_not_asked_for_forever() {
    let (mut tab, commands) = Tab::open("level=1&moves=f5");
    assert_eq!(tab.answer(started(&commands), "a1"), []);
    assert_eq!(tab.says(), "The engine stopped: White cannot play a1, which flips nothing.");
}

#[test]
fn a_bad_link_keeps_the_game_and_its_notice_until_the_person_goes_on() {
    let (mut tab, _) = Tab::open("level=2&moves=f5d6");
    tab.apply(Action::Open("#side=red".into()));
    assert_eq!((tab.app.link(), tab.app.message().tone), (None, Tone::Problem));
    tab.play("c3");
    assert_eq!(tab.app.link().unwrap(), "#level=2&side=black&moves=f5d6c3");
}

#[test]
fn a_level_that_was_left_can_neither_load_nor_move() {
    let (mut tab, _) = Tab::open("level=3&moves=f5");
    let stale = started(&deliver(&mut tab, model(3), Ok(())));
    assert_eq!(
        tab.table(TableAction::Level(4)),
        [Command::FetchModel(model(4)), Command::Post(Request::Cancel)]
    );
    tab.table(TableAction::Level(6));
    assert_eq!(tab.hear(Report::ModelFetched(model(4), Ok(vec![4]))), []);
    tab.answer(stale, "d6");
    let fresh = started(&deliver(&mut tab, model(6), Ok(())));
    tab.answer(fresh, "f6");
    assert_eq!(tab.moves(), "f5f6");
}

#[test]
fn a_move_that_ran_out_of_time_says_how_far_it_got() {
    let (mut tab, _) = Tab::open("level=6&think=max&moves=f5");
    let id = started(&deliver(&mut tab, model(6), Ok(())));
    let choice = Choice { cut_short_at: Some(0.437), .."d6".parse::<Square>().unwrap().into() };
    tab.hear(Report::Reply(Reply::Task(id, Ok(Answer::Move(choice)))));
    let said =
        "White played d6. It stopped at 2 seconds, 43% of the way through, so its rating may not hold.";
    assert_eq!(tab.says(), said);
    let id = started(&tab.play("c3"));
    tab.answer(id, "d3");
    assert_eq!(tab.says(), "White played d3. Your move.");
}
