//! What every game's page does, and what the games share. Never rewrite the samples in `fixtures/page/`.

use reversi_chess::Position as Chess;
use reversi_engine::rules::Position as Othello;
use reversi_go::Position as Go;
use reversi_gomoku::Position as Gomoku;

use crate::any::{
    desk::{Desk, Storage},
    state::{Action, Input, Panel, Settings, Status, TableAction, Theme},
    worker::Searched,
};

macro_rules! in_every_game {
    ($($test:ident),*) => {
        mod othello { $(#[test] fn $test() { super::$test::<super::Othello>() })* }
        mod go_of_life { $(#[test] fn $test() { super::$test::<super::Go>() })* }
        mod chess { $(#[test] fn $test() { super::$test::<super::Chess>() })* }
        mod gomoku { $(#[test] fn $test() { super::$test::<super::Gomoku>() })* }
    };
}

in_every_game!(
    a_custom_opponent_plays_and_is_kept_with_its_game,
    two_players_are_watched_with_pause_and_step,
    a_clock_runs_only_at_the_board_and_ends_the_game,
    a_resignation_is_confirmed_counted_and_followed_by_a_rematch,
    a_balanced_opening_is_dealt_and_kept_for_the_rematch,
    a_player_that_cannot_be_is_named
);

fn a_custom_opponent_plays_and_is_kept_with_its_game<G: Searched>() {
    let own = G::OWN_PLAYER.map(|name| format!("{name},depth=2,width=3"));
    let searches = ["rollout", "level3"].map(|name| format!("{name},sims=5,exploration=1.5,threads=1"));
    for player in searches.into_iter().chain(own) {
        let mut desk = Desk::<G>::open(&format!("player={player}"));
        desk.play_any();
        assert_eq!(desk.plies(), 2, "{player}: {}", desk.says());
        let mut later = Desk::<G>::with(desk.storage, "");
        assert!(later.app.link().unwrap().contains(&format!("&player={player}&")), "{player}");
        later.play_any();
        later.take(Input::Resign(true));
        assert_eq!((later.plies(), later.app.store.tally(3).losses), (4, 0));
    }
}

fn two_players_are_watched_with_pause_and_step<G: Searched>() {
    let mut desk = Desk::<G>::open("");
    desk.take_all([Action::Open("watch=level2&player=level1".into()).into(), Input::Pause(true)]);
    let paused_at = desk.plies();
    desk.take(Input::Advance);
    assert_eq!((desk.plies(), desk.app.scene().unwrap().legal), (paused_at + 1, Vec::new()));
    desk.take(Input::Pause(false));
    assert_eq!((desk.app.table.game.status(), desk.app.store.games().len()), (Status::Over, 0));
}

fn a_clock_runs_only_at_the_board_and_ends_the_game<G: Searched>() {
    let mut desk = Desk::<G>::open("level=1&clock=1");
    let face = |desk: &Desk<G>| desk.app.table.game.terms.clock.unwrap().face(G::FIRST);
    desk.wait(5);
    desk.play_any();
    desk.wait(10);
    desk.take(Action::Panel(Some(Panel::Menu)));
    desk.wait(10);
    desk.take(Action::Panel(None));
    desk.play_any();
    let mut desk = Desk::<G>::with(desk.storage, "");
    assert_eq!(face(&desk), "0:50");
    desk.wait(50);
    assert!(desk.says().starts_with(&format!("{} wins on time.", !G::FIRST)), "{}", desk.says());
    assert_eq!(Desk::<G>::with(desk.storage, "").app.store.tally(1).losses, 1);
}

fn a_resignation_is_confirmed_counted_and_followed_by_a_rematch<G: Searched>() {
    let mut desk = Desk::<G>::open("level=2");
    desk.play_any();
    desk.take(Input::Resign(false));
    assert_eq!(
        (desk.app.message().text.as_str(), desk.app.table.game.status()),
        ("Resign this game?", Status::Yours)
    );
    desk.take(Input::Resign(true));
    assert_eq!(
        (desk.app.message().text.as_str(), desk.app.store.tally(2).losses),
        (&*format!("{} wins by resignation.", !G::FIRST), 1)
    );
    desk.take(Action::Table(TableAction::Undo));
    assert_eq!(desk.app.store.tally(2).losses, 1);
    desk.take(Input::Rematch);
    assert_eq!((desk.app.table.game.side, desk.plies()), (!G::FIRST, 1));
}

fn a_balanced_opening_is_dealt_and_kept_for_the_rematch<G: Searched>() {
    let mut desk = Desk::<G>::open("level=1");
    desk.take(Action::Set(Settings { balanced: true, ..Settings::default() }));
    let dealt = desk.app.table.game.dealt();
    assert!(G::DEALT.contains(&dealt.plies().len()));
    desk.play_any();
    desk.take(Input::Resign(true));
    desk.take(Input::Rematch);
    assert_eq!((desk.app.table.game.dealt(), desk.app.table.game.side), (dealt, !G::FIRST));
}

fn a_player_that_cannot_be_is_named<G: Searched>() {
    for player in ["oracle", "level3,sims=0", "rollout,depth=2", "level3,sims=1e99"] {
        let said = Desk::<G>::open(&format!("player={player}")).says();
        assert!(said.contains("player must be a player such as"), "{said}");
    }
}

/// The storage as the page of `to` finds what that of `from` has left.
fn seen_from(storage: &Storage, from: &str, to: &str) -> Storage {
    let moved = |key: &String| match key.strip_prefix(&format!("{to}/")) {
        Some(own) => own.into(),
        None => format!("{from}/{key}"),
    };
    storage.iter().map(|(key, text)| (moved(key), text.clone())).collect()
}

#[test]
fn a_backup_from_either_page_brings_every_game_to_the_other() {
    let mut othello = Desk::<Othello>::open("level=1&seed=1&clock=3");
    othello.play("f5");
    othello.take(Input::Resign(true));
    let mut gomoku = Desk::<Gomoku>::with(
        seen_from(&othello.storage, "othello", "gomoku"),
        "size=9&rule=renju&player=rollout,sims=5&seed=1",
    );
    gomoku.play("e5");
    gomoku.take(Input::Flip("numbers"));
    gomoku.take(Action::Set(Settings { theme: Theme::Dark, ..gomoku.app.store.settings().clone() }));
    let othello = Desk::<Othello>::with(seen_from(&gomoku.storage, "gomoku", "othello"), "");
    assert_eq!(
        (othello.app.store.other_games().count(), othello.app.store.settings().theme),
        (1, Theme::Dark)
    );

    let stored = include_str!("../../../fixtures/page/v2-backup-of-two-games.json");
    for backup in [othello.app.store.export(), gomoku.app.store.export(), stored.into()] {
        let (mut one, mut other) = (Desk::<Othello>::open(""), Desk::<Gomoku>::open(""));
        for said in ["Imported 2 new games.", "Imported 0 new games."] {
            one.import(&backup);
            other.import(&backup);
            assert_eq!([one.app.message().text, other.app.message().text], [said, said]);
        }
        let one = Desk::<Gomoku>::with(seen_from(&one.storage, "othello", "gomoku"), "");
        let other = Desk::<Othello>::with(seen_from(&other.storage, "gomoku", "othello"), "");
        assert!(one.app.link().unwrap().contains("player=rollout,sims=5,"));
        assert!(one.app.link().unwrap().contains("size=9&rule=renju&moves=e5,"));
        assert_eq!(one.app.store.choices().flipped, ["numbers"]);
        assert_eq!(other.app.store.tally(1).losses, 1);
    }
}

#[test]
fn a_link_or_a_file_of_another_game_says_which_and_leads_there() {
    let mut othello = Desk::<Othello>::open("#size=9&rule=renju&moves=e5");
    assert_eq!(othello.app.message().text, "That link is for Gomoku.");
    assert!(othello.app.elsewhere.as_ref().unwrap().1.starts_with("./gomoku/#size=9"));
    othello.read("game.sgf", "(;GM[4]SZ[15];B[hh])");
    assert_eq!(othello.app.message().text, "That file is for Gomoku.");

    let mut gomoku = Desk::<Gomoku>::open("");
    gomoku.read("", "Look: https://example.org/reversi/#moves=f5d6!");
    assert_eq!(gomoku.app.elsewhere, Some(("Othello", "../#moves=f5d6".into())));
    gomoku.read("game.ggf", "(;GM[Othello]B[f5];)");
    assert_eq!(gomoku.app.message().text, "That file is for Othello.");
}
