//! The whole page as one value: three views, what is stored, and two workers.

mod actions;
mod bookmarks;
mod coaching;
mod deepening;
mod device;
mod ending;
mod explaining;
mod files;
mod learning;
mod links;
mod own_model;
mod playing;
mod practising;
mod reviewing;
mod seating;
mod showing;
mod summing;

use std::{collections::HashMap, rc::Rc};

use reversi_core::{
    game::History,
    model::Architecture,
    players::{Ladder, Level},
    review::Grade,
};

pub use self::actions::{Action, Asset, Effect, Opened, Role, Sound};
pub(crate) use self::{
    actions::{Input, SetUp},
    coaching::{Coaching, REVIEW_FILES, Tab},
    device::Offline,
};
use self::{deepening::Sounding, device::Device, files::Download, summing::Across};
use super::{
    client::{Build, Client, Job, News},
    drill::Drill,
    findings::Findings,
    game::Game,
    lesson::Lesson,
    message::Message,
    store::Store,
    study::Study,
    table::Table,
    view::{Panel, View},
};
use crate::any::{
    hosted::Hosted,
    messages::{Answer, Aside, Brief, Model, Place, Task, Upload},
};

/// A square that was chosen, and not played.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tap<M> {
    /// It must be chosen again.
    Pending(M),
    Refused(M),
}

/// All that the page knows.
#[derive(Debug)]
pub struct App<G: Hosted> {
    /// The view that is shown.
    pub view: View,
    /// The panel that is open over it.
    pub panel: Option<Panel>,
    /// The playing view.
    pub table: Table<G>,
    /// The review.
    pub study: Study<G>,
    /// The learning view's lesson, or `None` for its list.
    pub lesson: Option<Lesson<G>>,
    /// What the coach has found.
    pub findings: Findings<G>,
    /// What stays on the device.
    pub store: Store<G>,
    /// What was last read from pasted text or files.
    pub opened: Opened<G>,
    /// Why nothing is being stored, if that is so.
    pub storage_fault: Option<String>,
    device: Device,
    /// It is shown with the view's own message, until the person goes on.
    notice: Option<Message>,
    has_bad_link: bool,
    /// The name of the other game that a link or a file is for, and the address at which it opens.
    pub(crate) elsewhere: Option<(&'static str, String)>,
    /// Whether the person has asked to resign, and has yet to confirm that.
    pub(crate) is_resigning: bool,
    tap: Option<Tap<G::Move>>,
    /// Whether the person has played since the review last changed.
    is_review_outdated: bool,
    opponent: Client<G>,
    coach: Client<G>,
    uploads: Option<Vec<Upload>>,
    /// Where each of the games that were read stood.
    places: Vec<Place>,
    /// The forced win that goes with the values which the coach is about to report.
    win: Option<(G, Vec<G::Move>)>,
    /// A model from the person that the opponent has yet to take, and its bytes.
    candidate: Option<(Model, Vec<u8>)>,
    /// The name of the model that came with the site's server, until the person opens another.
    served: Option<String>,
    openings: Download<String>,
    puzzles: Download<Vec<(Grade, G)>>,
    /// What [`Hosted::read_answers`] gave.
    answers: Vec<(G, G::Move, f32)>,
    /// For each finished game's id, the puzzle in it, if it has one.
    own_puzzles: HashMap<String, Option<G>>,
    /// The part of the review that is open.
    pub(crate) tab: Option<Tab>,
    /// The game up to the move whose reason is shown.
    asked: Option<History<G>>,
    sounding: Option<Sounding<G>>,
    /// The index of the model that searches deeply.
    pub(crate) deep_model: usize,
    /// The format in which the review is saved as soon as it is whole.
    pub(crate) exporting: Option<&'static str>,
    /// The card that is being practised, in place of any lesson.
    pub(crate) drill: Option<Drill<G>>,
    across: Option<Across<G>>,
    /// What each move lost, in the games that were judged for a summary.
    losses: Vec<(History<G>, Vec<f32>)>,
    /// What goes with the answer to an errand that the coach is about to report.
    aside: Option<Aside<G>>,
    /// Milliseconds since 1970.
    now: u64,
    effects: Vec<Effect<G>>,
}

impl<G: Hosted> App<G> {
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
            elsewhere: None,
            is_resigning: false,
            device: Device::default(),
            tap: None,
            is_review_outdated: false,
            opponent: Client::new(Build::Threads),
            coach: Client::new(Build::Single),
            uploads: None,
            places: Vec::new(),
            win: None,
            candidate: None,
            served,
            openings: Download::Absent,
            puzzles: Download::Absent,
            answers: Vec::new(),
            own_puzzles: HashMap::new(),
            tab: None,
            asked: None,
            sounding: None,
            deep_model: 0,
            exporting: None,
            drill: None,
            across: None,
            losses: Vec::new(),
            aside: None,
            now: 0,
            effects: Vec::new(),
        }
    }

    /// Applies an action at the time `now`, and returns what the browser must do about it.
    pub fn apply(&mut self, action: Action<G>, now: u64) -> Vec<Effect<G>> {
        self.take(action.into(), now)
    }

    pub(crate) fn take(&mut self, input: Input<G>, now: u64) -> Vec<Effect<G>> {
        self.run_clock(now.saturating_sub(self.now));
        self.now = now;
        let mut tap = None;
        if input.is_persons() {
            (self.notice, self.has_bad_link, self.device.is_importing) = (None, false, false);
            (tap, self.table.is_watching) = (self.tap.take(), false);
            (self.elsewhere, self.is_resigning) = (None, false);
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
            Input::Aside(aside) => self.hear_aside(aside),
            Input::Coach(request) => self.coach(request),
            Input::Aim(square) => self.choose(square, tap, true),
            Input::Resign(false) => self.is_resigning = true,
            Input::Resign(true) => self.resign(),
            Input::Rematch => self.rematch(),
            Input::Pause(is_paused) => self.table.moves_allowed = is_paused.then_some(0),
            Input::Advance => self.table.moves_allowed = Some(1),
            Input::ShowWin => {
                self.study.show_win(&self.findings);
                self.keep_study();
            }
            Input::Flip(key) => self.flip(key),
            Input::Tick => {}
            Input::Offline(offline) => self.device.offline = Some(offline),
            Input::Persisted(is_promised) => self.device.may_erase = !is_promised,
        }
        self.catch_up()
    }

    fn act(&mut self, action: Action<G>, tap: Option<Tap<G::Move>>) {
        match action {
            Action::Start(entries, fragment) => self.start(entries, &fragment, None),
            Action::Open(fragment) => self.open(&fragment),
            Action::Show(view) => self.show(view),
            Action::Panel(panel) => (self.panel, self.across, self.exporting) = (panel, None, None),
            Action::Square(square) => self.choose(square, tap, false),
            Action::Table(action) => self.at_table(action),
            Action::Study(action) => {
                self.study.apply(action);
                self.keep_study();
            }
            Action::Lesson(action) if self.in_drill(action) => {}
            Action::Lesson(action) => self.in_lesson(action),
            Action::Set(settings) => self.set(settings),
            Action::ReviewGame => self.review_table(),
            Action::PlayOn => self.play_on(),
            Action::Resume(id) => self.resume(&id),
            Action::Delete(id) => self.delete(&id),
            Action::Read(uploads) => self.read(uploads),
            Action::Search(search) => (self.opened.search, self.across) = (search, None),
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
                match news {
                    Some(News::Answer(task, answer)) if self.brief(role).errand.is_some() => {
                        self.finish_errand(task, answer)
                    }
                    news => self.hear(news),
                }
            }
        }
    }

    fn choose(&mut self, square: G::Move, before: Option<Tap<G::Move>>, is_aimed: bool) {
        let Some(scene) = self.scene() else { return };
        let is_editing = self.view == View::Review && self.study.editor.is_some();
        let is_careful =
            self.store.settings().confirm && self.view != View::Review || is_aimed && !is_editing;
        let is_doubtful = || self.view == View::Play && scene.position.doubt(square).is_some();
        let needs_confirming = before != Some(Tap::Pending(square)) && (is_careful || is_doubtful());
        match self.view {
            _ if !is_editing && !scene.is_legal(square) => self.tap = Some(Tap::Refused(square)),
            _ if needs_confirming => self.tap = Some(Tap::Pending(square)),
            View::Review => {
                self.study.choose(square);
                self.keep_study();
            }
            View::Play => self.play(square),
            View::Learn if self.drill.is_some() => self.try_in_drill(square),
            View::Learn => self.try_move(square),
        }
    }

    fn hear(&mut self, news: Option<News<G>>) {
        match news {
            Some(News::Heat(heat)) => self.table.heat = heat,
            Some(News::Answer(_, Answer::Move(choice))) => self.reply(choice),
            Some(News::Answer(Task::Advise(board), Answer::Advice(advice))) => {
                self.table.advice = Some((board.0, advice))
            }
            Some(News::Answer(Task::Appraise(board, depth), Answer::Values(values))) => {
                let win = self.win.take().filter(|(position, _)| *position == board.0).map(|(_, line)| line);
                self.findings.add(board.0.clone(), depth, values, win.unwrap_or_default());
                self.reply_in_puzzle(&board.0);
            }
            Some(News::Answer(Task::FindPuzzles(moves), Answer::Puzzles(found))) => {
                self.shelve(&moves, &found)
            }
            Some(News::Answer(_, Answer::Games(games, faults))) => self.list(games, faults),
            Some(News::Answer(..)) | None => {}
        }
    }

    /// What goes to a worker with its task.
    pub(crate) fn brief(&self, role: Role) -> &Brief {
        if role == Role::Opponent { &self.opponent.brief } else { &self.coach.brief }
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
        let best = networks.max_by_key(|network| match network.architecture {
            Some(Architecture::Lines) => 2,
            // A ladder has no name for any other kernel.
            None => 1,
            Some(_) => 0,
        });
        best.cloned().map(Model::Rated)
    }

    fn opponent_job(&self) -> Job<G> {
        match (&self.candidate, self.view) {
            (Some((model, _)), _) => Job { model: Some(model.clone()), ..Job::default() },
            (None, View::Play) => {
                self.table.job(!self.table.game.side, self.store.settings(), self.own_model())
            }
            _ => self.sounding_job().unwrap_or_default(),
        }
    }

    fn coach_job(&self) -> Job<G> {
        if let Some(uploads) = &self.uploads {
            let brief = Brief { variant: self.table.game.line.position().options(), ..Brief::default() };
            return Job { task: Some(Task::Read(uploads.clone())), brief, ..Job::default() };
        }
        // A search or a solver that the person is waiting for gets all the cores.
        let idle = || self.sounding_job().map(|_| Job::default());
        if let Some(job) = self.summing_job().or_else(idle).or_else(|| self.explaining_job()) {
            return job;
        }
        let task = match self.view {
            // With a worker each, neither of two players has to load its network again for every move.
            View::Play if self.table.game.is_watched() => {
                return self.table.job(self.table.game.side, self.store.settings(), self.own_model());
            }
            View::Play => {
                self.table.coaching(self.store.settings(), G::MAP.is_some_and(|map| self.store.is_on(&map)))
            }
            View::Review => self.study.task(&self.findings),
            View::Learn => return self.lesson_job(),
        };
        self.with_coach_model(task)
    }

    fn with_coach_model(&self, task: Option<Task<G>>) -> Job<G> {
        Job { model: task.as_ref().and_then(|_| self.coach_model()), task, ..Job::default() }
    }

    /// Does what has become possible, and returns all that the browser has yet to do.
    fn catch_up(&mut self) -> Vec<Effect<G>> {
        self.judge_candidate();
        self.fit_level();
        self.deal();
        self.confirm_opening();
        self.note_hint();
        self.catch_up_lesson();
        self.collect_card();
        self.catch_up_sounding();
        self.catch_up_question();
        self.across.take_if(|_| self.panel.is_none());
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
