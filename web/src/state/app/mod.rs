//! The whole page as one value: three views, what is stored, and two workers.

mod actions;
mod bookmarks;
mod device;
mod files;
mod learning;
mod links;
mod own_model;
mod playing;
mod reviewing;
mod seating;
mod showing;

use std::{collections::HashMap, rc::Rc};

use reversi_engine::{
    network::Architecture,
    players::{Ladder, Level},
    review::Puzzles,
    rules::{Position, Square},
};

pub use self::actions::{Action, Asset, Effect, Opened, Panel, Role, Sound, View};
pub(crate) use self::{
    actions::{Input, SetUp},
    device::Offline,
};
use self::{device::Device, files::Download};
use super::{
    client::{Build, Client, Job, News},
    findings::Findings,
    game::Game,
    lesson::Lesson,
    message::Message,
    store::Store,
    study::Study,
    table::Table,
};
use crate::messages::{Answer, Model, Place, Task, Upload};

/// A square that was chosen, and not played.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tap {
    /// It must be chosen again.
    Pending(Square),
    Refused(Square),
}

/// All that the page knows.
#[derive(Debug)]
pub struct App {
    /// The view that is shown.
    pub view: View,
    /// The panel that is open over it.
    pub panel: Option<Panel>,
    /// The playing view.
    pub table: Table,
    /// The review.
    pub study: Study,
    /// The learning view's lesson, or `None` for its list.
    pub lesson: Option<Lesson>,
    /// What the coach has found.
    pub findings: Findings,
    /// What stays on the device.
    pub store: Store,
    /// What was last read from pasted text or files.
    pub opened: Opened,
    /// Why nothing is being stored, if that is so.
    pub storage_fault: Option<String>,
    device: Device,
    /// It is shown with the view's own message, until the person goes on.
    notice: Option<Message>,
    has_bad_link: bool,
    tap: Option<Tap>,
    /// Whether the person has played since the review last changed.
    is_review_outdated: bool,
    opponent: Client,
    coach: Client,
    uploads: Option<Vec<Upload>>,
    /// Where each of the games that were read stood.
    places: Vec<Place>,
    /// A model from the person that the opponent has yet to take, and its bytes.
    candidate: Option<(Model, Vec<u8>)>,
    /// The name of the model that came with the site's server, until the person opens another.
    served: Option<String>,
    openings: Download<String>,
    puzzles: Download<Puzzles>,
    /// For each finished game's id, the puzzle in it, if it has one.
    own_puzzles: HashMap<String, Option<Position>>,
    /// Milliseconds since 1970.
    now: u64,
    effects: Vec<Effect>,
}

impl App {
    /// A page that has yet to load its storage and open its address. Its random choices follow from `seed`.
    pub fn new(ladder: Rc<Ladder>, seed: u32, served: Option<String>) -> Self {
        Self {
            view: View::Play,
            panel: None,
            table: Table::new(Game::new(ladder, seed)),
            study: Study::default(),
            lesson: None,
            findings: Findings::default(),
            store: Store::default(),
            opened: Opened::default(),
            storage_fault: None,
            notice: None,
            has_bad_link: false,
            device: Device::default(),
            tap: None,
            is_review_outdated: false,
            opponent: Client::new(Build::Threads),
            coach: Client::new(Build::Single),
            uploads: None,
            places: Vec::new(),
            candidate: None,
            served,
            openings: Download::Absent,
            puzzles: Download::Absent,
            own_puzzles: HashMap::new(),
            now: 0,
            effects: Vec::new(),
        }
    }

    /// Applies an action at the time `now`, and returns what the browser must do about it.
    pub fn apply(&mut self, action: Action, now: u64) -> Vec<Effect> {
        self.take(action.into(), now)
    }

    pub(crate) fn take(&mut self, input: Input, now: u64) -> Vec<Effect> {
        self.now = now;
        let mut tap = None;
        if input.is_persons() {
            (self.notice, self.has_bad_link, self.device.is_importing) = (None, false, false);
            (tap, self.table.is_watching) = (self.tap.take(), false);
        }
        match input {
            Input::Act(action) => self.act(action, tap),
            Input::Reload(entries, fragment, id) => self.start(entries, &fragment, Some(&id)),
            Input::Return(fragment) => self.return_to(&fragment),
            Input::Begin(set_up) => self.begin(set_up),
            Input::Mistakes(side) => self.latest_mistakes(Some(side)),
            Input::BringBack(id) => self.bring_back(&id),
            Input::Woke(entries) => self.wake(entries),
            Input::Wrote(result) => self.wrote(result),
            Input::Progress(model, progress) => [&mut self.opponent, &mut self.coach]
                .into_iter()
                .for_each(|each| each.advance(&model, progress)),
            Input::Places(places) => self.places = places,
            Input::Offline(offline) => self.device.offline = Some(offline),
            Input::Persisted(is_promised) => self.device.may_erase = !is_promised,
        }
        self.catch_up()
    }

    fn act(&mut self, action: Action, tap: Option<Tap>) {
        match action {
            Action::Start(entries, fragment) => self.start(entries, &fragment, None),
            Action::Open(fragment) => self.open(&fragment),
            Action::Show(view) => self.show(view),
            Action::Panel(panel) => self.panel = panel,
            Action::Square(square) => self.choose(square, tap),
            Action::Table(action) => self.at_table(action),
            Action::Study(action) => {
                self.study.apply(action);
                self.keep_study();
            }
            Action::Lesson(action) => self.in_lesson(action),
            Action::Set(settings) => self.set(settings),
            Action::ReviewGame => self.review_table(),
            Action::PlayOn => self.play_on(),
            Action::Resume(id) => self.resume(&id),
            Action::Delete(id) => self.delete(&id),
            Action::Read(uploads) => (self.uploads, self.panel) = (Some(uploads), Some(Panel::Open)),
            Action::Search(search) => self.opened.search = search,
            Action::Export => self.effects.push(Effect::Save("reversi-zero.json", self.store.export())),
            Action::Pick(index) => self.pick(index),
            Action::OwnModel(upload) => self.try_model(upload),
            Action::Import(upload) => self.import(&upload),
            Action::Tell(message) => self.notice = Some(message),
            Action::Retry => self.retry(),
            Action::Stored(entries) => self.follow(entries),
            Action::StorageFailed(cause) => self.wrote(Err((cause, Vec::new()))),
            Action::Fetched(asset, bytes) => self.fetched(asset, bytes),
            Action::Hear(role, report) => {
                let news =
                    if role == Role::Opponent { self.opponent.hear(report) } else { self.coach.hear(report) };
                self.hear(news);
            }
        }
    }

    fn choose(&mut self, square: Square, before: Option<Tap>) {
        let Some(picture) = self.picture() else { return };
        let is_editing = self.view == View::Review && self.study.editor.is_some();
        let needs_confirming = self.store.settings().confirm && before != Some(Tap::Pending(square));
        match self.view {
            _ if !is_editing && !picture.legal.contains(square) => self.tap = Some(Tap::Refused(square)),
            View::Review => {
                self.study.choose(square);
                self.keep_study();
            }
            _ if needs_confirming => self.tap = Some(Tap::Pending(square)),
            View::Play => self.play(square),
            View::Learn => self.try_move(square),
        }
    }

    fn hear(&mut self, news: Option<News>) {
        match news {
            Some(News::Heat(heat)) => self.table.heat = heat,
            Some(News::Answer(_, Answer::Move(choice))) => self.reply(choice),
            Some(News::Answer(Task::Advise(board), Answer::Advice(advice))) => {
                self.table.advice = Some((board.0, advice))
            }
            Some(News::Answer(Task::Appraise(board, depth), Answer::Values(values))) => {
                self.findings.add(board.0, depth, values);
                self.reply_in_puzzle(&board.0);
            }
            Some(News::Answer(Task::FindPuzzles(moves), Answer::Puzzles(found))) => {
                self.shelve(&moves, &found)
            }
            Some(News::Answer(_, Answer::Games(games, faults))) => self.list(games, faults),
            Some(News::Answer(..)) | None => {}
        }
    }

    fn retry(&mut self) {
        self.opponent.retry();
        self.coach.retry();
        self.openings.retry();
        self.puzzles.retry();
    }

    fn sound(&mut self, sound: Sound) {
        self.effects.extend(self.store.settings().sound.then_some(Effect::Sound(sound)));
    }

    /// The strongest network that the kernel runs, or else the strongest.
    fn coach_model(&self) -> Option<Model> {
        let networks = self.table.game.ladder.levels().iter().filter_map(Level::checkpoint);
        let best = networks.max_by_key(|network| network.architecture == Some(Architecture::Lines));
        best.cloned().map(Model::Rated)
    }

    fn opponent_job(&self) -> Job {
        match (&self.candidate, self.view) {
            (Some((model, _)), _) => Job { model: Some(model.clone()), ..Job::default() },
            (None, View::Play) => self.table.job(self.store.settings(), self.own_model()),
            _ => Job::default(),
        }
    }

    fn coach_job(&self) -> Job {
        if let Some(uploads) = &self.uploads {
            return Job { task: Some(Task::Read(uploads.clone())), ..Job::default() };
        }
        let task = match self.view {
            View::Play => self.table.coaching(self.store.settings()),
            View::Review => self.study.task(&self.findings),
            View::Learn => return self.lesson_job(),
        };
        self.with_coach_model(task)
    }

    fn with_coach_model(&self, task: Option<Task>) -> Job {
        Job { model: task.as_ref().and_then(|_| self.coach_model()), task, ..Job::default() }
    }

    /// Does what has become possible, and returns all that the browser has yet to do.
    fn catch_up(&mut self) -> Vec<Effect> {
        self.judge_candidate();
        self.deal();
        self.confirm_opening();
        self.note_hint();
        if let Some(Lesson::Mistakes(mistakes)) = &mut self.lesson {
            mistakes.catch_up(&self.findings);
        }
        self.effects.extend(
            (self.view == View::Learn && self.puzzles.begin()).then_some(Effect::Fetch(Asset::Puzzles)),
        );

        let commands = self.opponent_commands();
        self.effects.extend(commands.into_iter().map(|command| Effect::Worker(Role::Opponent, command)));
        let commands = self.coach.want(self.coach_job());
        self.effects.extend(commands.into_iter().map(|command| Effect::Worker(Role::Coach, command)));

        let writes = self.store.take_writes();
        self.effects.extend((!writes.is_empty()).then_some(Effect::Store(writes)));
        std::mem::take(&mut self.effects)
    }
}

#[cfg(test)]
mod tests;
