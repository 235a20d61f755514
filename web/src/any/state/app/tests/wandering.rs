//! Two devices with two tabs each, driven at random, beside a plain account of what was played on them.

use std::collections::BTreeSet;

use reversi_engine::{
    Rng,
    rules::{History, Ply},
    seeded,
};

use super::*;
use crate::{any::state::link, state::Tally};

/// A game, as the test knows it: a seed, which it gives to no other.
type Name = u32;

struct Device {
    tabs: [App; 2],
    /// The move that each tab's opponent has been asked for.
    asked: [Option<TaskId>; 2],
    storage: Storage,
    /// Every finished line that has been on this device and was not deleted, with its game.
    finished: BTreeSet<(Name, String)>,
}

struct World {
    devices: [Device; 2],
    backups: Vec<(String, Vec<(Name, History)>)>,
    /// Every line that was ever finished.
    endings: BTreeSet<(Name, String)>,
    now: u64,
    random: Rng,
}

fn lines(app: &App) -> Vec<(Name, History)> {
    app.store.games().iter().map(|(_, game)| (game.seed, game.moves.0.clone())).collect()
}

fn is_covered((name, line): &(Name, History), by: &[(Name, History)]) -> bool {
    by.iter().any(|(other, longer)| other == name && longer.plies().starts_with(line.plies()))
}

impl World {
    fn below(&mut self, bound: usize) -> usize {
        rand::Rng::random_range(&mut self.random, 0..bound)
    }

    /// Applies an input in one tab, and tells the other of each entry that it writes.
    fn apply(&mut self, (device, tab): (usize, usize), input: impl Into<Input>) {
        self.now += 1;
        let own = &mut self.devices[device];
        let mut written = Vec::new();
        for effect in own.tabs[tab].take(input.into(), self.now) {
            match effect {
                Effect::Worker(Role::Opponent, Command::Post(Request::Start(id, _))) => {
                    own.asked[tab] = Some(id)
                }
                Effect::Store(writes) => written = writes,
                _ => {}
            }
        }
        // New games take the next seed, which another tab may have taken too.
        if own.tabs[tab].seated().is_none() {
            own.tabs[tab].table.game.seed = 10 * self.now as Name;
        }
        for (key, text) in written {
            let storage = &mut self.devices[device].storage;
            storage.remove(&key);
            storage.extend(text.clone().map(|text| (key.clone(), text)));
            self.apply((device, 1 - tab), Action::Stored(vec![(key, text)]));
        }
    }

    fn app(&self, (device, tab): (usize, usize)) -> &App {
        &self.devices[device].tabs[tab]
    }

    /// Makes one move for whoever is to make it, mostly the one that was made before.
    fn advance(&mut self, at: (usize, usize)) {
        if self.app(at).table.is_watching {
            self.apply(at, Input::Woke(entries(&self.devices[at.0].storage)));
        }
        let game = self.app(at).table.game.clone();
        let legal: Vec<_> = game.line.position().legal().iter().collect();
        let wipe_out = reversi_engine::notation::read_game(WIPE_OUT).unwrap();
        let shortcut = wipe_out.plies().strip_prefix(game.line.shown().plies()).and_then(<[Ply]>::first);
        let usual = game.line.next().or(shortcut.map(|ply| ply.square)).filter(|_| self.below(6) > 0);
        let Some(square) = usual.or_else(|| legal.get(self.below(legal.len().max(1))).copied()) else {
            return;
        };
        if game.status() == Status::Yours {
            self.apply(at, Action::Square(square));
        } else {
            let reply = Reply::Task(self.devices[at.0].asked[at.1].unwrap(), Ok(Answer::Move(square.into())));
            self.apply(at, Action::Hear(Role::Opponent, Report::Reply(reply)));
        }
        let after = self.app(at).table.game.clone();
        assert_eq!(after.line.ply(), game.line.ply() + 1);
        if after.status() == Status::Over {
            let line = (after.seed, after.line.shown().transcript());
            self.endings.insert(line.clone());
            self.devices[at.0].finished.insert(line);
        }
    }

    fn reload(&mut self, at: (usize, usize), knows_id: bool) {
        let (app, stored) = (self.app(at), entries(&self.devices[at.0].storage));
        let (link, id) = (app.link().unwrap(), app.seated().map(String::from));
        let (before, was_seated) = (app.table.game.line.clone(), id.is_some());
        self.devices[at.0].tabs[at.1] = App::new(shipped::ladder(), 0, None);
        match id.filter(|_| knows_id || before.ply() == 0) {
            Some(id) => self.apply(at, Input::Reload(stored, link, id)),
            None => self.apply(at, Action::Start(stored, link)),
        }
        assert_eq!(self.app(at).table.game.line.shown(), before.shown());
        assert!(!was_seated || self.app(at).seated().is_some(), "a reload made a new game");
    }

    fn import(&mut self, at: (usize, usize), index: usize) {
        let (text, brought) = self.backups[index].clone();
        let (own, upload) = (lines(self.app(at)), Upload { name: "backup.json".into(), bytes: text.into() });
        self.apply(at, Action::Import(upload.clone()));
        let (merged, stored) = (lines(self.app(at)), self.devices[at.0].storage.clone());
        assert!(own.iter().chain(&brought).all(|line| is_covered(line, &merged)), "an import lost a line");
        assert!(merged.len() <= own.len() + brought.iter().filter(|line| !is_covered(line, &own)).count());
        self.apply(at, Action::Import(upload));
        assert_eq!(self.devices[at.0].storage, stored, "a second import changed something");
        let finished = brought.iter().filter(|(_, line)| line.position().is_over());
        self.devices[at.0].finished.extend(finished.map(|(name, line)| (*name, line.transcript())));
    }

    fn delete(&mut self, at: (usize, usize)) {
        let (before, index) = (lines(self.app(at)), self.below(8));
        let Some(id) = self.app(at).store.games().get(index).map(|(id, _)| id.to_string()) else { return };
        self.apply(at, Action::Delete(id.clone()));
        assert_eq!(lines(self.app(at)).len(), before.len() - 1);
        if self.below(2) == 0 {
            self.apply((at.0, 1 - at.1), Input::BringBack(id));
            assert!(before.iter().all(|line| is_covered(line, &lines(self.app(at)))));
        } else {
            self.devices[at.0].finished.remove(&(before[index].0, before[index].1.transcript()));
        }
    }

    fn step(&mut self) {
        let at = (self.below(2), self.below(2));
        let (before, seated) = (lines(self.app(at)), self.app(at).table.game.seed);
        let (choice, level) = (self.below(20), 1 + self.below(2));
        match choice {
            0..=6 => (0..[1, 2, 9, 70, 70][self.below(5)]).for_each(|_| self.advance(at)),
            7..=9 => (0..level * level).for_each(|_| self.apply(at, Action::Table(TableAction::Undo))),
            10 => self.apply(at, Action::Table(TableAction::Redo)),
            11 => self.apply(at, Action::Table(TableAction::Level(level))),
            12 => self.apply(at, Action::Table(TableAction::NewGame)),
            13 => self.reload(at, level == 1),
            14 => {
                let id = self.app(at).store.games().get(level).map(|(id, _)| id.to_string());
                id.into_iter().for_each(|id| self.apply(at, Action::Resume(id)));
                let stale = link::write::<Position>(&Game::<Position>::new(shipped::ladder(), 0));
                self.apply(at, Input::Return(stale));
            }
            15 | 16 => self.backups.push((self.app(at).store.export(), before.clone())),
            17 | 18 if !self.backups.is_empty() => {
                let index = self.backups.len() - 1 - self.below(self.backups.len().min(3));
                self.import(at, index);
            }
            _ => return self.delete(at),
        }
        // Only a move in a game may replace a line of it, and never its last.
        let after = lines(self.app(at));
        for line in &before {
            let may_change = choice <= 6 && line.0 == seated && after.iter().any(|(name, _)| *name == seated);
            assert!(may_change || is_covered(line, &after), "a line was lost");
        }
    }
}

fn check(device: &Device) {
    let fresh = Tab::with(&device.storage, "").0.app;
    for tab in &device.tabs {
        assert_eq!(tab.store.games(), fresh.store.games(), "a tab is out of step");
    }
    let store = &fresh.store;
    let mut finished = Vec::new();
    let mut counted = BTreeSet::new();
    for (id, game) in store.games().into_iter().filter(|(_, game)| game.outcome().is_some()) {
        finished.push((game.seed, game.moves.0.transcript()));
        assert!(store.uncounted(id).is_some() || counted.insert(game.seed), "a game counts twice");
    }
    finished.sort();
    assert!(finished.iter().eq(&device.finished), "a finished line is lost or doubled");
    let total = |Tally { wins, draws, losses }| wins + draws + losses;
    assert_eq!(total(store.tally(1)) + total(store.tally(2)), counted.len());
}

#[test]
fn no_game_is_ever_lost_doubled_or_counted_twice() {
    let (mut endings, mut games) = (0, 0);
    for seed in 0..8 {
        let device = || Device {
            tabs: [(); 2].map(|()| App::new(shipped::ladder(), 0, None)),
            asked: [None; 2],
            storage: [("settings".into(), r#"{"version":1,"value":{"pause":false}}"#.into())].into(),
            finished: BTreeSet::new(),
        };
        let (devices, random) = ([device(), device()], seeded(seed));
        let mut world = World { devices, backups: Vec::new(), endings: BTreeSet::new(), now: 0, random };
        for at in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            world.apply(at, Action::Start(entries(&world.devices[at.0].storage), String::new()));
        }
        for _ in 0..150 {
            world.step();
            world.devices.iter().for_each(check);
        }
        endings += world.endings.len();
        games += world.endings.iter().map(|(name, _)| name).collect::<BTreeSet<_>>().len();
    }
    assert!(games > 50 && endings > games + 10, "only {endings} endings of {games} games were tried");
}
