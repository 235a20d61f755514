//! What stays on the device. Never rewrite the samples in `fixtures/page/`: add new ones beside them.

use super::*;
use crate::state::{Offer, Theme};

const BACKUP: &str = include_str!("../../../../../../fixtures/page/v1-backup.json");

fn version_1() -> Storage {
    stored(include_str!("../../../../../../fixtures/page/v1-storage.json"))
}

fn stored(json: &str) -> Storage {
    let entries: BTreeMap<String, serde_json::Value> = serde_json::from_str(json).unwrap();
    entries.into_iter().map(|(key, entry)| (key, entry.to_string())).collect()
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn storage_of_version_1_opens_whole_and_gives_the_backup_of_version_1() {
    let (tab, _) = Tab::with(&version_1(), "");
    assert_eq!(tab.app.link().unwrap(), "#level=4&think=club&side=white&given=1&moves=f5d6c3");
    assert_eq!((tab.app.table.game.redo_ply(), tab.app.study.game.white.as_str()), (Some(5), "Blanc"));
    assert_eq!((json(&tab.app.store.export()), &tab.storage), (json(BACKUP), &version_1()));
}

#[test]
fn a_backup_of_version_1_is_added_to_what_is_there_and_only_once() {
    let (mut tab, _) = Tab::open("level=1");
    tab.play_all(WIPE_OUT);
    for said in ["Imported 2 new games.", "Imported 0 new games."] {
        tab.import(BACKUP);
        assert_eq!(tab.says(), said);
    }
    let (tab, _) = Tab::with(&tab.storage, "");
    assert_eq!((tab.app.store.tally(1).wins, tab.app.store.settings().theme), (2, Theme::Dark));
    assert!(tab.app.store.is_solved(tab.app.study.line.whole().start()));
}

#[test]
fn storage_and_a_backup_of_version_2_open_whole() {
    let backup = include_str!("../../../../../../fixtures/page/v2-backup.json");
    let storage = stored(include_str!("../../../../../../fixtures/page/v2-storage.json"));
    let ((mut tab, _), (mut other, _)) = (Tab::with(&storage, ""), Tab::with(&Storage::new(), ""));
    other.import(backup);
    assert_eq!([&tab, &other].map(|tab| json(&tab.app.store.export())), [backup, backup].map(json));
    assert_eq!((&tab.storage, tab.app.store.tally(1).wins), (&storage, 1));
    assert_eq!(tab.app.store.kept("a-1").unwrap().help(), Some("With hints and undos"));
    assert_eq!(tab.app.study.editor.as_ref().unwrap().brush, None);
    assert_eq!(tab.app.lesson.as_ref().unwrap().title(), "Medium: puzzle 4");
    tab.apply(Input::BringBack("c-3".into()));
    assert_eq!(tab.app.store.games().len(), 3);
}

#[test]
fn stored_cards_notes_and_games_against_a_rung_open_whole() {
    let backup = include_str!("../../../../../../fixtures/page/v2-backup-with-cards.json");
    let storage = stored(include_str!("../../../../../../fixtures/page/v2-storage-with-cards.json"));
    let ((tab, _), (mut other, _)) = (Tab::with(&storage, "view=review"), Tab::with(&Storage::new(), ""));
    other.import(backup);
    for app in [&tab.app, &other.app] {
        let [own, expected] = [&app.store.export(), backup].map(json);
        assert!(["cards", "marks", "choices"].iter().all(|key| own[key] == expected[key]), "{own}");
        assert_eq!((app.cards_due(), app.store.ratings(&app.table.game.ladder).len()), (1, 2));
    }
    assert_eq!((tab.app.study.notes.len(), tab.app.study.notes[4].variations.len()), (5, 2));
}

#[test]
fn what_the_storage_refused_is_written_once_there_is_room() {
    let (mut tab, _) = Tab::open("");
    let upload = Upload { name: "backup.json".into(), bytes: BACKUP.into() };
    let effects = tab.app.apply(Action::Import(upload), 5);
    let Some(Effect::Store(writes)) = effects.last().cloned() else { panic!("{effects:?}") };
    tab.apply(Input::Wrote(Err(("full".into(), writes))));
    assert!(
        tab.says().contains("Not stored: 2 games, 1 solved puzzle, the settings, the review."),
        "{}",
        tab.says()
    );
    tab.apply(Action::Delete("a-1".into()));
    tab.apply(Input::Wrote(Ok(())));
    let (reloaded, _) = Tab::with(&tab.storage, "");
    assert_eq!((reloaded.app.store.export(), tab.app.storage_fault), (tab.app.store.export(), None));
    assert_eq!(reloaded.app.store.games().len(), 1);
}

#[test]
fn a_bad_backup_is_refused_with_its_place_and_changes_nothing() {
    let (mut tab, _) = Tab::with(&version_1(), "");
    tab.import(&BACKUP.replace("f5d6c3d3c4", "f5f5"));
    assert!(
        tab.says().contains("in its game b-2, move 2: White cannot play f5, which is taken"),
        "{}",
        tab.says()
    );
    assert_eq!(tab.storage, version_1());
}

#[test]
fn a_damaged_entry_is_set_aside_and_a_newer_one_is_never_overwritten() {
    let (mut storage, newer) = (version_1(), r#"{"version":99}"#);
    storage.extend([("game.a-1".into(), "{\"vers".into()), ("settings".into(), newer.into())]);
    let (mut tab, _) = Tab::with(&storage, "");
    assert_eq!((tab.app.message().tone, tab.moves()), (Tone::Problem, "f5d6c3".into()));
    tab.apply(Action::Set(Settings { sound: false, ..Settings::default() }));
    assert_eq!(
        (tab.storage["damaged.game.a-1"].as_str(), tab.storage["settings"].as_str()),
        ("{\"vers", newer)
    );
    assert!(!tab.storage.contains_key("game.a-1") && tab.app.store.export().contains("damaged.game.a-1"));
}

#[test]
fn a_link_leaves_the_game_in_progress_stored_and_a_reload_is_no_new_game() {
    let (mut tab, _) = Tab::open("side=both");
    tab.play("f5");
    let (linked, _) = Tab::with(&tab.storage, "side=both&moves=d3");
    assert!(matches!(linked.app.message().offer, Some(Offer::Resume(_))));
    assert_eq!(Tab::with(&linked.storage, "").0.moves(), "f5");

    let (mut reloaded, _) = Tab::with(&tab.storage, &tab.app.link().unwrap());
    reloaded.play("d6");
    assert_eq!(reloaded.app.store.games().len(), 1);
}

#[test]
fn a_second_tab_goes_along_with_the_game() {
    let (mut first, _) = Tab::open("side=both");
    first.play("f5");
    let (mut second, _) = Tab::with(&first.storage, "");
    first.play("d6");
    second.apply(Action::Stored(entries(&first.storage)));
    assert_eq!(second.moves(), "f5d6");
}
