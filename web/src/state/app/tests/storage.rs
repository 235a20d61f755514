//! What stays on the device. Never rewrite the samples in `fixtures/page/`: add new ones beside them.

use super::*;
use crate::state::{Offer, Tally, Theme};

const BACKUP: &str = include_str!("../../../../../fixtures/page/v1-backup.json");

fn version_1() -> Storage {
    let entries: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("../../../../../fixtures/page/v1-storage.json")).unwrap();
    entries.into_iter().map(|(key, entry)| (key, entry.to_string())).collect()
}

fn import(tab: &mut Tab, text: &str) {
    tab.apply(Action::Import(Upload { name: "backup.json".into(), bytes: text.into() }));
}

#[test]
fn storage_of_version_1_opens_whole_and_gives_the_backup_of_version_1() {
    let (tab, _) = Tab::with(&version_1(), "");
    assert_eq!(tab.app.link().unwrap(), "#level=4&think=club&side=white&given=1&moves=f5d6c3");
    assert_eq!((tab.app.table.game.redo_ply(), tab.app.study.game.white.as_str()), (Some(5), "Blanc"));
    assert_eq!((tab.app.store.export().as_str(), &tab.storage), (BACKUP, &version_1()));
}

#[test]
fn a_backup_of_version_1_is_added_to_what_is_there_and_only_once() {
    let (mut tab, _) = Tab::open("level=1&moves=e6f4e3f6g5d6e7f5");
    tab.play("c5");
    for said in ["Imported 2 new games.", "Imported 0 new games."] {
        import(&mut tab, BACKUP);
        assert_eq!(tab.says(), said);
    }
    let (tab, _) = Tab::with(&tab.storage, "");
    assert_eq!((tab.app.store.tally(1).wins, tab.app.store.settings().theme), (2, Theme::Dark));
    assert!(tab.app.store.is_solved(tab.app.study.line.whole().start()));
}

#[test]
fn a_bad_backup_is_refused_with_its_place_and_changes_nothing() {
    let (mut tab, _) = Tab::with(&version_1(), "");
    import(&mut tab, &BACKUP.replace("f5d6c3d3c4", "f5f5"));
    assert!(tab.says().contains("move 2: White cannot play f5, which is taken at line "), "{}", tab.says());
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
fn a_finished_game_counts_once_whatever_is_undone_and_replayed() {
    let (mut tab, _) = Tab::open("level=1&moves=e6f4e3f6g5d6e7f5");
    tab.play("c5");
    for action in [TableAction::Undo, TableAction::Redo, TableAction::Undo] {
        tab.table(action);
    }
    tab.play("g4");
    assert_eq!(
        (tab.app.store.tally(1), tab.app.store.games().len()),
        (Tally { wins: 1, draws: 0, losses: 0 }, 2)
    );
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
