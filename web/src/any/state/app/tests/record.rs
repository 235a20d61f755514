//! Which games count.

use super::*;
use crate::state::{Asset, SavedGame, Tally};

const OPENING: &str = "f5d6c4f4e6f6g3c3";

/// Why each stored game does not count, the latest first.
fn reasons(tab: &Tab) -> Vec<&'static str> {
    let store = &tab.app.store;
    store.games().iter().map(|(id, _)| store.uncounted(id).map_or("", |why| why.reason())).collect()
}

fn won() -> Tab {
    let (mut tab, _) = Tab::open("level=1");
    tab.play_all(WIPE_OUT);
    tab
}

#[test]
fn a_finished_game_counts_once_whatever_is_undone_and_replayed() {
    let mut tab = won();
    for action in [TableAction::Undo, TableAction::Redo, TableAction::Undo] {
        tab.table(action);
    }
    let (mut tab, _) = Tab::with(&tab.storage, &tab.app.link().unwrap());
    tab.play("g4");
    assert_eq!(reasons(&tab).len(), 2);
    assert!(reasons(&tab).contains(&"this game had already ended once"));
    tab.table(TableAction::Undo);
    tab.play("c5");
    assert_eq!((tab.app.store.tally(1), reasons(&tab)), (Tally { wins: 1, draws: 0, losses: 0 }, vec![""]));
}

#[test]
fn a_game_counts_only_if_one_opponent_moved_in_it_and_ended_it() {
    for (levels, wins) in [(&[2][..], [0, 0]), (&[2, 1], [1, 0])] {
        let (mut tab, _) = Tab::open("level=1");
        tab.play_all(&WIPE_OUT[..16]);
        levels.iter().for_each(|&level| drop(tab.table(TableAction::Level(level))));
        tab.play("c5");
        assert_eq!([1, 2].map(|level| tab.app.store.tally(level).wins), wins);
    }
}

#[test]
fn a_level_that_is_picked_before_the_persons_first_move_makes_its_own_first() {
    let (mut tab, commands) = Tab::open("level=1&side=white");
    tab.answer(started(&commands), "d3");
    let commands = tab.table(TableAction::Level(2));
    tab.answer(started(&commands), "f5");
    tab.play("d6");
    assert_eq!((tab.moves().as_str(), reasons(&tab)), ("f5d6", vec![""]));
}

#[test]
fn a_links_opening_counts_only_if_it_is_one_of_those_that_are_dealt() {
    let joined = "it began midway, from a link or a review";
    for (moves, reason) in [(OPENING, ""), (&WIPE_OUT[..16], joined)] {
        let (mut tab, _) = Tab::open(&format!("level=1&given=8&moves={moves}"));
        tab.apply(Action::Square(tab.app.table.game.legal().iter().next().unwrap()));
        assert_eq!(reasons(&tab), [joined]);
        tab.apply(Action::Fetched(Asset::Openings, Ok(format!("{OPENING}\r\n").into())));
        assert_eq!(reasons(&Tab::with(&tab.storage, "").0), [reason]);
    }
}

#[test]
fn games_of_version_1_count_unless_they_show_that_they_should_not() {
    let game = won().app.store.games()[0].1.clone();
    let entry =
        |game: &SavedGame| format!(r#"{{"version":1,"value":{}}}"#, serde_json::to_string(game).unwrap());
    let set_up = "board=OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOOO&moves=h6";
    for (other, reason) in [
        (SavedGame { time: 99, ..game.clone() }, ""),
        (SavedGame { time: 99, given: 8, ..game.clone() }, ""),
        (SavedGame { time: 99, given: 6, ..game.clone() }, "it began midway, from a link or a review"),
        (
            SavedGame { moves: set_up.to_owned().try_into().unwrap(), ..game.clone() },
            "it began from a set-up position",
        ),
        (game.clone(), "it is a copy of another"),
    ] {
        let storage: Storage = [("game.a".into(), entry(&game)), ("game.b".into(), entry(&other))].into();
        let ((tab, _), (mut elsewhere, _)) = (Tab::with(&storage, ""), Tab::open(""));
        (0..2).for_each(|_| elsewhere.import(&tab.app.store.export()));
        for each in [&tab, &elsewhere] {
            assert_eq!(each.app.store.uncounted("b").map_or("", |why| why.reason()), reason);
            assert_eq!(each.app.store.tally(1).wins, 1 + usize::from(reason.is_empty()));
            assert_eq!(each.app.store.games().len(), 2);
        }
        assert_eq!(tab.storage, storage);
    }
}
