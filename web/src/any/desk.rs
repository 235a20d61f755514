//! For tests: a game's page with real workers and the site's files, and no browser.

use std::{
    collections::{BTreeMap, VecDeque},
    fs,
    rc::Rc,
    time::Duration,
};

use reversi_core::{players::Ladder, search::Clock};
use serde_json::{from_value, to_value};

use super::{
    messages::{Letter, Model, Order, Upload},
    state::{Action, App, Command, Effect, Input, Report, Role},
    worker::{Searched, Worker},
};

/// The keys are as this game's page knows them.
pub type Storage = BTreeMap<String, String>;

pub struct Desk<G: Searched> {
    pub app: App<G>,
    pub storage: Storage,
    /// The text of the latest file that was offered.
    pub saved: String,
    workers: [Worker<G>; 2],
    now: u64,
}

struct Stopped;

impl Clock for Stopped {
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

fn site_file<G: Searched>(path: &str) -> Vec<u8> {
    let folder = G::listing().address(reversi_core::stored::UNNAMED_GAME);
    fs::read(format!("{}/../public/{folder}{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

impl<G: Searched> Desk<G> {
    pub fn open(fragment: &str) -> Self {
        Self::with(Storage::new(), fragment)
    }

    pub fn with(storage: Storage, fragment: &str) -> Self {
        let ladder = Rc::new(Ladder::read_for(&site_file::<G>("ladder.json"), G::NAME).unwrap());
        let entries = storage.iter().map(|(key, text)| (key.clone(), Some(text.clone()))).collect();
        let mut desk = Self {
            app: App::new(ladder, 1, None),
            storage,
            saved: String::new(),
            workers: [1, 1].map(Worker::new),
            now: 1,
        };
        desk.take(Action::Start(entries, fragment.into()));
        desk
    }

    /// Gives the page an input, and all that follows from it.
    pub fn take(&mut self, input: impl Into<Input<G>>) {
        self.take_all([input.into()]);
    }

    /// The same for several, between which no worker gets its turn.
    pub fn take_all(&mut self, inputs: impl IntoIterator<Item = Input<G>>) {
        let mut inputs = VecDeque::from_iter(inputs);
        while let Some(input) = inputs.pop_front().or_else(|| {
            self.work().map(|mut more| {
                inputs.append(&mut more);
                Input::Tick
            })
        }) {
            for effect in self.app.take(input, self.now) {
                inputs.extend(self.carry_out(effect));
            }
        }
    }

    /// What a busy worker has to say after one slice.
    fn work(&mut self) -> Option<VecDeque<Input<G>>> {
        let role =
            [Role::Opponent, Role::Coach].into_iter().find(|&role| self.workers[role as usize].is_busy())?;
        let reply = self.workers[role as usize].work(&Stopped);
        Some(self.post(role, reply).into())
    }

    fn post(&mut self, role: Role, reply: Option<super::messages::Reply<G>>) -> Vec<Input<G>> {
        let Some(reply) = reply else { return Vec::new() };
        let Letter { reply, aside } =
            from_value(to_value(self.workers[role as usize].post(reply)).unwrap()).unwrap();
        aside.map(Input::Aside).into_iter().chain([Action::Hear(role, Report::Reply(reply)).into()]).collect()
    }

    fn carry_out(&mut self, effect: Effect<G>) -> Vec<Input<G>> {
        let hear = |role, report| vec![Action::Hear(role, report).into()];
        match effect {
            Effect::Worker(role, Command::Post(request)) => {
                let reply =
                    self.workers[role as usize].obey(Order { request, brief: self.app.brief(role).clone() });
                self.post(role, reply)
            }
            Effect::Worker(role, Command::FetchModel(Model::Rated(model))) => {
                let bytes = site_file::<G>(&model.file);
                hear(role, Report::ModelFetched(Model::Rated(model), Ok(bytes)))
            }
            Effect::Worker(role, Command::Pause(id, _)) => hear(role, Report::Paused(id)),
            Effect::Fetch(asset) => {
                vec![Action::Fetched(asset, Ok(site_file::<G>(asset.file_of::<G>()))).into()]
            }
            Effect::Store(writes) => {
                for (key, text) in writes {
                    self.storage.remove(&key);
                    self.storage.extend(text.map(|text| (key, text)));
                }
                vec![Input::Wrote(Ok(()))]
            }
            Effect::Save(_, text) => {
                self.saved = text;
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// Makes the move of this name, which must be legal.
    pub fn play(&mut self, name: &str) {
        let legal = self.app.scene().unwrap().legal;
        self.take(Action::Square(legal.into_iter().find(|each| each.to_string() == name).expect(name)));
    }

    pub fn play_any(&mut self) {
        self.take(Action::Square(self.app.scene().unwrap().legal[0]));
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += 1000;
            self.take(Input::Tick);
        }
    }

    pub fn sleep(&mut self, days: u64) {
        self.now += days * 86_400_000;
        self.take(Input::Tick);
    }

    pub fn read(&mut self, name: &str, text: &str) {
        self.take(Action::Read(vec![Upload { name: name.into(), bytes: text.into() }]));
    }

    pub fn import(&mut self, text: &str) {
        self.take(Action::Import(Upload { name: "backup.json".into(), bytes: text.into() }));
    }

    pub fn plies(&self) -> usize {
        self.app.table.game.line.ply()
    }

    pub fn says(&self) -> String {
        self.app.messages().into_iter().map(|message| message.text).collect::<Vec<_>>().join(" ")
    }
}
