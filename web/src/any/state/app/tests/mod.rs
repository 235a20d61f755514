//! The page's state, with the test in the browser's place.

mod opponent;
mod record;
mod storage;
mod studying;
mod wandering;

use std::collections::BTreeMap;

use reversi_engine::rules::{Position, Square};

use super::*;
use crate::{
    messages::{Answer, Reply, Request, TaskId},
    shipped,
    state::{Action, App, Command, Report, Settings, Status, TableAction, Tone},
};

/// Black wins it in nine moves.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

type Input = super::Input<Position>;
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
    fn apply(&mut self, input: impl Into<Input>) -> Vec<Command> {
        let mut commands = Vec::new();
        for effect in self.app.take(input.into(), self.app.now + 1) {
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

    /// Plays both sides of `moves`, at a level that needs no model.
    fn play_all(&mut self, moves: &str) {
        let mut commands = Vec::new();
        for index in (0..moves.len()).step_by(2) {
            let name = &moves[index..index + 2];
            commands = match self.app.table.game.status() {
                Status::Thinking => self.answer(started(&commands), name),
                _ => self.play(name),
            };
        }
    }

    fn import(&mut self, text: &str) {
        self.apply(Action::Import(Upload { name: "backup.json".into(), bytes: text.into() }));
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
