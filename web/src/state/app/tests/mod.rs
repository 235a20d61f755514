//! The page's state, with the test in the browser's place.

mod opponent;
mod storage;
mod studying;

use std::collections::BTreeMap;

use super::*;
use crate::{
    messages::{Reply, Request, TaskId},
    shipped,
    state::{Command, Report, Settings, TableAction},
};

type Storage = BTreeMap<String, String>;

/// A page, and the storage as it has left it.
struct Tab {
    app: App,
    storage: Storage,
}

fn entries(storage: &Storage) -> Vec<(String, Option<String>)> {
    storage.iter().map(|(key, text)| (key.clone(), Some(text.clone()))).collect()
}

impl Tab {
    fn with(storage: &Storage, fragment: &str) -> (Self, Vec<Command>) {
        let mut tab = Self { app: App::new(shipped::ladder(), 0, None), storage: storage.clone() };
        let commands = tab.apply(Action::Start(entries(storage), fragment.into()));
        (tab, commands)
    }

    /// A page without the pause before a reply.
    fn open(fragment: &str) -> (Self, Vec<Command>) {
        let settings = r#"{"version":1,"value":{"pause":false}}"#;
        Self::with(&[("settings".into(), settings.into())].into(), fragment)
    }

    /// Returns the commands for the workers.
    fn apply(&mut self, action: Action) -> Vec<Command> {
        let mut commands = Vec::new();
        for effect in self.app.apply(action, self.app.now + 1) {
            match effect {
                Effect::Worker(_, command) => commands.push(command),
                Effect::Store(writes) => {
                    for (key, text) in writes {
                        self.storage.remove(&key);
                        self.storage.extend(text.map(|text| (key, text)));
                    }
                }
                _ => {}
            }
        }
        commands
    }

    fn table(&mut self, action: TableAction) -> Vec<Command> {
        self.apply(Action::Table(action))
    }

    fn play(&mut self, name: &str) -> Vec<Command> {
        self.apply(Action::Square(name.parse().unwrap()))
    }

    fn hear(&mut self, report: Report) -> Vec<Command> {
        self.apply(Action::Hear(Role::Opponent, report))
    }

    fn answer(&mut self, id: TaskId, name: &str) -> Vec<Command> {
        let answer = Answer::Move(name.parse::<Square>().unwrap().into());
        self.hear(Report::Reply(Reply::Task(id, Ok(answer))))
    }

    fn moves(&self) -> String {
        self.app.table.game.line.shown().transcript()
    }

    fn says(&self) -> String {
        self.app.message().text
    }
}

fn started(commands: &[Command]) -> TaskId {
    match commands {
        [.., Command::Post(Request::Start(id, _))] => *id,
        _ => panic!("no task was started by {commands:?}"),
    }
}
