//! The items of `state`.

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
    rc::Rc,
    time::Duration,
};

use reversi_engine::{
    notation::Format,
    players::{Ladder, Level, Think},
    review::Grade,
    rules::{Colour, History, Margin, Position, Square, Squares},
};
use reversi_web::{
    messages::{Depth, Model, Reply, Request, Speed, TaskId, Tuning, Upload, Worth},
    spelling::{Moves, Sheet},
    state::{
        Action, Against, App, Asset, Build, Command, Edit, Editor, Effect, Figures, Findings, Game,
        Judgement, Label, Lesson, LessonAction, Line, Message, Note, Offer, Opened, Panel, Picture, Report,
        Role, SavedGame, Settings, Shelf, Sound, SpeedTest, Status, Store, Study, StudyAction, Table,
        TableAction, Tally, Theme, Tone, View,
    },
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn action() {
    let _: fn(Vec<(String, Option<String>)>, String) -> Action = Action::Start;
    let _: fn(String) -> Action = Action::Open;
    let _: fn(View) -> Action = Action::Show;
    let _: fn(Option<Panel>) -> Action = Action::Panel;
    let _: fn(Square) -> Action = Action::Square;
    let _: fn(TableAction) -> Action = Action::Table;
    let _: fn(StudyAction) -> Action = Action::Study;
    let _: fn(LessonAction) -> Action = Action::Lesson;
    let _: fn(Settings) -> Action = Action::Set;
    let _: fn(String) -> Action = Action::Resume;
    let _: fn(String) -> Action = Action::Delete;
    let _: fn(Vec<Upload>) -> Action = Action::Read;
    let _: fn(String) -> Action = Action::Search;
    let _: fn(usize) -> Action = Action::Pick;
    let _: fn(Upload) -> Action = Action::OwnModel;
    let _: fn(Upload) -> Action = Action::Import;
    let _: fn(Message) -> Action = Action::Tell;
    let _: fn(Vec<(String, Option<String>)>) -> Action = Action::Stored;
    let _: fn(String) -> Action = Action::StorageFailed;
    let _: fn(Asset, Result<Vec<u8>, String>) -> Action = Action::Fetched;
    let _: fn(Role, Report) -> Action = Action::Hear;
    let _ = |it: Action| match it {
        Action::Start(..)
        | Action::Open(..)
        | Action::Show(..)
        | Action::Panel(..)
        | Action::Square(..)
        | Action::Table(..)
        | Action::Study(..)
        | Action::Lesson(..)
        | Action::Set(..)
        | Action::ReviewGame
        | Action::PlayOn
        | Action::Resume(..)
        | Action::Delete(..)
        | Action::Read(..)
        | Action::Search(..)
        | Action::Pick(..)
        | Action::OwnModel(..)
        | Action::Export
        | Action::Import(..)
        | Action::Tell(..)
        | Action::Retry
        | Action::Stored(..)
        | Action::StorageFailed(..)
        | Action::Fetched(..)
        | Action::Hear(..) => {}
    };
}

fn action_traits(it: Action) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn app() {
    let _: fn(App) -> View = |it| it.view;
    let _: fn(App) -> Option<Panel> = |it| it.panel;
    let _: fn(App) -> Table = |it| it.table;
    let _: fn(App) -> Study = |it| it.study;
    let _: fn(App) -> Option<Lesson> = |it| it.lesson;
    let _: fn(App) -> Findings = |it| it.findings;
    let _: fn(App) -> Store = |it| it.store;
    let _: fn(App) -> Opened = |it| it.opened;
    let _: fn(App) -> Option<String> = |it| it.storage_fault;
    let _: fn(&App) -> bool = App::is_reading;
    let _: fn(&App) -> Option<&str> = App::own_name;
    let _: fn(&App) -> Option<SavedGame> = App::latest_game;
    let _: fn(&App, Shelf) -> Vec<Position> = App::shelf;
    let _: fn(&App) -> Option<String> = App::link;
    let _: fn(&App) -> Option<Picture> = App::picture;
    let _: fn(&App) -> Option<Message> = App::news;
    let _: fn(&App) -> Message = App::message;
    let _: fn(&App) -> String = App::narration;
    let _: fn(Rc<Ladder>, u32, Option<String>) -> App = App::new;
    let _: fn(&mut App, Action, u64) -> Vec<Effect> = App::apply;
}

fn app_traits(it: App) -> impl Debug + RefUnwindSafe + Unpin + UnwindSafe {
    it
}

fn asset() {
    let _ = |it: Asset| match it {
        Asset::Openings | Asset::Puzzles => {}
    };
    let _: fn(Asset) -> &'static str = Asset::file;
}

fn asset_traits(it: Asset) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn effect() {
    let _: fn(Role, Command) -> Effect = Effect::Worker;
    let _: fn(Vec<(String, Option<String>)>) -> Effect = Effect::Store;
    let _: fn(Asset) -> Effect = Effect::Fetch;
    let _: fn(Model, Vec<u8>) -> Effect = Effect::KeepModel;
    let _: fn(&'static str, String) -> Effect = Effect::Save;
    let _: fn(Sound) -> Effect = Effect::Sound;
    let _ = |it: Effect| match it {
        Effect::Worker(..)
        | Effect::Store(..)
        | Effect::Fetch(..)
        | Effect::KeepModel(..)
        | Effect::Save(..)
        | Effect::Sound(..) => {}
    };
}

fn effect_traits(it: Effect) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn opened() {
    let _: fn(Opened) -> Vec<Sheet> = |it| it.games;
    let _: fn(Opened) -> Vec<String> = |it| it.faults;
    let _: fn(Opened) -> String = |it| it.search;
    let _ = |it: Opened| Opened { games: it.games, faults: it.faults, search: it.search };
}

fn opened_traits(it: Opened) -> impl Debug + Default + AutoTraits {
    it
}

fn panel() {
    let _ = |it: Panel| match it {
        Panel::Menu
        | Panel::SetUp
        | Panel::Opponent
        | Panel::Rules
        | Panel::Games
        | Panel::Model
        | Panel::Open
        | Panel::Share => {}
    };
}

fn panel_traits(it: Panel) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn role() {
    let _ = |it: Role| match it {
        Role::Opponent | Role::Coach => {}
    };
}

fn role_traits(it: Role) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn sound() {
    let _ = |it: Sound| match it {
        Sound::Move | Sound::Notice | Sound::Success | Sound::End => {}
    };
}

fn sound_traits(it: Sound) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn view() {
    let _ = |it: View| match it {
        View::Play | View::Review | View::Learn => {}
    };
}

fn view_traits(it: View) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn build() {
    let _ = |it: Build| match it {
        Build::Threads | Build::Single | Build::Tract => {}
    };
}

fn build_traits(it: Build) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn command() {
    let _: fn(Build) -> Command = Command::StartWorker;
    let _: fn(Model) -> Command = Command::FetchModel;
    let _: fn(Model) -> Command = Command::ForgetModel;
    let _: fn(Request) -> Command = Command::Post;
    let _: fn(TaskId, Duration) -> Command = Command::Pause;
    let _ = |it: Command| match it {
        Command::StartWorker(..)
        | Command::FetchModel(..)
        | Command::ForgetModel(..)
        | Command::Post(..)
        | Command::Pause(..) => {}
    };
}

fn command_traits(it: Command) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn report() {
    let _: fn(String) -> Report = Report::WorkerFailed;
    let _: fn(Model, Result<Vec<u8>, String>) -> Report = Report::ModelFetched;
    let _: fn(Reply) -> Report = Report::Reply;
    let _: fn(TaskId) -> Report = Report::Paused;
    let _ = |it: Report| match it {
        Report::WorkerFailed(..) | Report::ModelFetched(..) | Report::Reply(..) | Report::Paused(..) => {}
    };
}

fn report_traits(it: Report) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn edit() {
    let _: fn(Option<Colour>) -> Edit = Edit::Brush;
    let _: fn(Colour) -> Edit = Edit::Mover;
    let _ = |it: Edit| match it {
        Edit::Brush(..) | Edit::Mover(..) | Edit::Reset => {}
    };
}

fn edit_traits(it: Edit) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn editor() {
    let _: fn(Editor) -> Colour = |it| it.mover;
    let _: fn(Editor) -> Option<Colour> = |it| it.brush;
}

fn editor_traits(it: Editor) -> impl Clone + Debug + Eq + AutoTraits {
    it
}

fn findings() {
    let _: fn(&Findings, &Position, Depth) -> bool = Findings::has;
    let _: for<'s> fn(&'s Findings, &Position) -> &'s [Worth] = Findings::values;
    let _: fn(&Findings, &Position, Colour) -> Option<(f32, bool)> = Findings::outlook;
    let _: fn(&Findings, &Position, Square) -> Option<Judgement> = Findings::judge;
    let _: fn(&Findings, &History, usize, Colour) -> Vec<(usize, Judgement)> = Findings::mistakes;
}

fn findings_traits(it: Findings) -> impl Debug + Default + AutoTraits {
    it
}

fn judgement() {
    let _: fn(Judgement) -> Worth = |it| it.played;
    let _: fn(Judgement) -> Worth = |it| it.best;
    let _ = |it: Judgement| Judgement { played: it.played, best: it.best };
    let _: fn(&Judgement) -> f32 = Judgement::loss;
    let _: fn(&Judgement) -> bool = Judgement::is_exact;
    let _: fn(&Judgement) -> &'static str = Judgement::sign;
    let _: fn(&Judgement) -> String = Judgement::cost;
}

fn judgement_traits(it: Judgement) -> impl Copy + Debug + PartialEq + AutoTraits {
    it
}

fn against() {
    let _ = |it: Against| match it {
        Against::Level | Against::Friend | Against::Own => {}
    };
}

fn against_traits(
    it: Against,
) -> impl Copy + Debug + Default + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn game() {
    let _: fn(Game) -> Line = |it| it.line;
    let _: fn(Game) -> usize = |it| it.given;
    let _: fn(Game) -> Colour = |it| it.side;
    let _: fn(Game) -> Against = |it| it.against;
    let _: fn(Game) -> Rc<Ladder> = |it| it.ladder;
    let _: fn(Game) -> Think = |it| it.think;
    let _: fn(Game) -> u32 = |it| it.seed;
    let _: fn(&Game) -> usize = Game::level;
    let _: fn(&Game) -> &Level = Game::opponent;
    let _: fn(&Game, Colour) -> bool = Game::is_person;
    let _: fn(&Game, Colour) -> String = Game::name;
    let _: fn(&Game) -> Status = Game::status;
    let _: fn(&Game) -> Squares = Game::legal;
    let _: fn(&Game) -> Option<usize> = Game::undo_ply;
    let _: fn(&Game) -> Option<usize> = Game::redo_ply;
}

fn game_traits(it: Game) -> impl Clone + Debug + PartialEq + RefUnwindSafe + Unpin + UnwindSafe {
    it
}

fn status() {
    let _ = |it: Status| match it {
        Status::Yours | Status::Thinking | Status::Over => {}
    };
    let _: fn(Status) -> &'static str = Status::name;
}

fn status_traits(it: Status) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn lesson() {
    let _: fn(_) -> Lesson = Lesson::Mistakes;
    let _: fn(_) -> Lesson = Lesson::Puzzle;
    let _ = |it: Lesson| match it {
        Lesson::Mistakes(..) | Lesson::Puzzle(..) => {}
    };
    let _: fn(&Lesson) -> String = Lesson::title;
    let _: fn(&Lesson) -> Colour = Lesson::side;
    let _: fn(&Lesson) -> bool = Lesson::is_done;
}

fn lesson_traits(it: Lesson) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn lesson_action() {
    let _: fn(Shelf) -> LessonAction = LessonAction::Puzzles;
    let _: fn(Colour) -> LessonAction = LessonAction::ReviewedMistakes;
    let _ = |it: LessonAction| match it {
        LessonAction::Puzzles(..)
        | LessonAction::LatestMistakes
        | LessonAction::ReviewedMistakes(..)
        | LessonAction::Again
        | LessonAction::Reveal
        | LessonAction::Next
        | LessonAction::Leave => {}
    };
}

fn lesson_action_traits(it: LessonAction) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn shelf() {
    let _: fn(Grade) -> Shelf = Shelf::Shipped;
    let _ = |it: Shelf| match it {
        Shelf::Shipped(..) | Shelf::Own => {}
    };
    let _: fn(Shelf) -> &'static str = Shelf::name;
}

fn shelf_all() -> impl Iterator<Item = Shelf> {
    Shelf::all()
}

fn shelf_traits(it: Shelf) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn line() {
    let _: fn(History, usize) -> Line = Line::at;
    let _: fn(&Line) -> &History = Line::shown;
    let _: fn(&Line) -> &History = Line::whole;
    let _: fn(&Line) -> &Position = Line::position;
    let _: fn(&Line) -> usize = Line::ply;
    let _: fn(&Line) -> usize = Line::length;
    let _: fn(&Line) -> Option<Square> = Line::next;
}

fn line_positions(this: &Line) -> impl Iterator<Item = &Position> {
    Line::positions(this)
}

fn line_traits(it: Line) -> impl Clone + Debug + Default + Eq + From<History> + AutoTraits {
    it
}

fn message() {
    let _: fn(Message) -> String = |it| it.text;
    let _: fn(Message) -> Tone = |it| it.tone;
    let _: fn(Message) -> Option<Offer> = |it| it.offer;
    let _ = |it: Message| Message { text: it.text, tone: it.tone, offer: it.offer };
    let _: fn(Message, Offer) -> Message = Message::offering;
}

fn message_traits(it: Message) -> impl Clone + Debug + Eq + AutoTraits {
    it
}

fn offer() {
    let _: fn(String) -> Offer = Offer::Resume;
    let _ = |it: Offer| match it {
        Offer::Retry | Offer::Resume(..) => {}
    };
}

fn offer_traits(it: Offer) -> impl Clone + Debug + Eq + AutoTraits {
    it
}

fn tone() {
    let _ = |it: Tone| match it {
        Tone::Plain | Tone::Notice | Tone::Aside | Tone::Result | Tone::Problem => {}
    };
    let _: fn(Tone) -> &'static str = Tone::name;
}

fn tone_say(this: Tone, text: impl Into<String>) -> Message {
    Tone::say(this, text)
}

fn tone_traits(it: Tone) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn note() {
    let _: fn(Note) -> String = |it| it.title;
    let _: fn(Note) -> &'static str = |it| it.summary;
    let _: fn(Note) -> Vec<(&'static str, String)> = |it| it.facts;
    let _ = |it: Note| Note { title: it.title, summary: it.summary, facts: it.facts };
}

fn note_traits(it: Note) -> impl Clone + Debug + Eq + AutoTraits {
    it
}

fn label() {
    let _: fn(Label) -> Square = |it| it.square;
    let _: fn(Label) -> String = |it| it.text;
    let _: fn(Label) -> String = |it| it.words;
    let _: fn(Label) -> &'static str = |it| it.kind;
    let _: fn(Label) -> u8 = |it| it.weight;
    let _ = |it: Label| Label {
        square: it.square,
        text: it.text,
        words: it.words,
        kind: it.kind,
        weight: it.weight,
    };
}

fn label_traits(it: Label) -> impl Clone + Debug + Eq + AutoTraits {
    it
}

fn picture() {
    let _: fn(Picture) -> Squares = |it| it.black;
    let _: fn(Picture) -> Squares = |it| it.white;
    let _: fn(Picture) -> Option<Colour> = |it| it.to_move;
    let _: fn(Picture) -> Status = |it| it.status;
    let _: fn(Picture) -> Squares = |it| it.legal;
    let _: fn(Picture) -> Option<Square> = |it| it.latest;
    let _: fn(Picture) -> Option<(Square, &'static str)> = |it| it.ringed;
    let _: fn(Picture) -> Option<Square> = |it| it.pending;
    let _: fn(Picture) -> Vec<Label> = |it| it.labels;
    let _: fn(Picture) -> u8 = |it| it.turns;
    let _ = |it: Picture| Picture {
        black: it.black,
        white: it.white,
        to_move: it.to_move,
        status: it.status,
        legal: it.legal,
        latest: it.latest,
        ringed: it.ringed,
        pending: it.pending,
        labels: it.labels,
        turns: it.turns,
    };
    let _: fn(&Picture, Colour) -> Squares = Picture::discs;
    let _: fn(&Picture, Square) -> Option<Colour> = Picture::disc;
    let _: fn(&Picture, usize, usize) -> Square = Picture::square_at;
}

fn picture_traits(it: Picture) -> impl Clone + Debug + Eq + AutoTraits {
    it
}

fn figures() {
    let _: fn(Figures) -> Vec<Speed> = |it| it.threads;
    let _: fn(Figures) -> Vec<(Think, f64)> = |it| it.move_ms;
    let _: fn(Figures) -> Option<f64> = |it| it.solver_nodes_per_second;
    let _: fn(Figures) -> Option<f64> = |it| it.tract_sims_per_second;
    let _ = |it: Figures| Figures {
        threads: it.threads,
        move_ms: it.move_ms,
        solver_nodes_per_second: it.solver_nodes_per_second,
        tract_sims_per_second: it.tract_sims_per_second,
    };
}

fn figures_traits(it: Figures) -> impl Debug + Default + Serialize + AutoTraits {
    it
}

fn speed_test() {
    let _: fn(SpeedTest) -> Figures = |it| it.figures;
    let _: fn(Rc<Ladder>) -> SpeedTest = SpeedTest::new;
    let _: fn(&mut SpeedTest, Report) = SpeedTest::hear;
    let _: fn(&mut SpeedTest) = SpeedTest::retry;
    let _: fn(&SpeedTest) -> bool = SpeedTest::is_done;
    let _: fn(&SpeedTest) -> bool = SpeedTest::offers_tract;
    let _: fn(&mut SpeedTest) = SpeedTest::add_tract;
    let _: fn(&mut SpeedTest) -> Vec<Command> = SpeedTest::commands;
    let _: fn(&SpeedTest) -> Message = SpeedTest::message;
}

fn speed_test_traits(it: SpeedTest) -> impl Debug + RefUnwindSafe + Unpin + UnwindSafe {
    it
}

fn saved_game() {
    let _: fn(SavedGame) -> Moves = |it| it.moves;
    let _: fn(SavedGame) -> usize = |it| it.ply;
    let _: fn(SavedGame) -> usize = |it| it.given;
    let _: fn(SavedGame) -> Colour = |it| it.side;
    let _: fn(SavedGame) -> Against = |it| it.against;
    let _: fn(SavedGame) -> usize = |it| it.level;
    let _: fn(SavedGame) -> String = |it| it.opponent;
    let _: fn(SavedGame) -> Think = |it| it.think;
    let _: fn(SavedGame) -> u32 = |it| it.seed;
    let _: fn(SavedGame) -> u64 = |it| it.time;
    let _ = |it: SavedGame| SavedGame {
        moves: it.moves,
        ply: it.ply,
        given: it.given,
        side: it.side,
        against: it.against,
        level: it.level,
        opponent: it.opponent,
        think: it.think,
        seed: it.seed,
        time: it.time,
    };
    let _: fn(&SavedGame) -> Option<Margin> = SavedGame::outcome;
}

fn saved_game_traits(
    it: SavedGame,
) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn settings() {
    let _: fn(Settings) -> Theme = |it| it.theme;
    let _: fn(Settings) -> bool = |it| it.sound;
    let _: fn(Settings) -> bool = |it| it.pause;
    let _: fn(Settings) -> bool = |it| it.confirm;
    let _: fn(Settings) -> bool = |it| it.win_bar;
    let _: fn(Settings) -> bool = |it| it.heat_map;
    let _: fn(Settings) -> bool = |it| it.balanced;
    let _: fn(Settings) -> Against = |it| it.against;
    let _: fn(Settings) -> usize = |it| it.level;
    let _: fn(Settings) -> Think = |it| it.think;
    let _: fn(Settings) -> Colour = |it| it.side;
    let _: fn(Settings) -> Option<(String, u32)> = |it| it.own_model;
    let _: fn(Settings) -> Tuning = |it| it.tuning;
    let _ = |it: Settings| Settings {
        theme: it.theme,
        sound: it.sound,
        pause: it.pause,
        confirm: it.confirm,
        win_bar: it.win_bar,
        heat_map: it.heat_map,
        balanced: it.balanced,
        against: it.against,
        level: it.level,
        think: it.think,
        side: it.side,
        own_model: it.own_model,
        tuning: it.tuning,
    };
    let _: Tuning = Settings::MOST;
}

fn settings_traits(
    it: Settings,
) -> impl Clone + Debug + Default + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn store() {
    let _: fn(&Store) -> String = Store::export;
    let _: fn(&Store) -> &Settings = Store::settings;
    let _: fn(&Store) -> Vec<(&str, &SavedGame)> = Store::games;
    let _: fn(&Store, &Position) -> bool = Store::is_solved;
    let _: fn(&Store, usize) -> Tally = Store::tally;
}

fn store_traits(it: Store) -> impl Debug + Default + AutoTraits {
    it
}

fn tally() {
    let _: fn(Tally) -> usize = |it| it.wins;
    let _: fn(Tally) -> usize = |it| it.draws;
    let _: fn(Tally) -> usize = |it| it.losses;
    let _ = |it: Tally| Tally { wins: it.wins, draws: it.draws, losses: it.losses };
}

fn tally_traits(it: Tally) -> impl Copy + Debug + Default + Eq + AutoTraits {
    it
}

fn theme() {
    let _ = |it: Theme| match it {
        Theme::Auto | Theme::Light | Theme::Dark => {}
    };
}

fn theme_traits(it: Theme) -> impl Copy + Debug + Default + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn study() {
    let _: fn(Study) -> Sheet = |it| it.game;
    let _: fn(Study) -> Line = |it| it.line;
    let _: fn(Study) -> Option<Editor> = |it| it.editor;
    let _: fn(&Study) -> usize = Study::shared;
    let _: fn(&Study) -> bool = Study::is_side_line;
    let _: fn(&Study) -> Sheet = Study::sheet;
    let _: fn(&Study) -> Option<&'static str> = Study::opening;
    let _: fn(&Study, Format) -> String = Study::write;
    let _: fn(&Study) -> String = Study::link;
    let _: fn(&Study, &Findings) -> usize = Study::progress;
}

fn study_traits(it: Study) -> impl Clone + Debug + Default + PartialEq + AutoTraits {
    it
}

fn study_action() {
    let _: fn(usize) -> StudyAction = StudyAction::Seek;
    let _: fn(isize) -> StudyAction = StudyAction::Step;
    let _: fn(Edit) -> StudyAction = StudyAction::Edit;
    let _: fn(bool) -> StudyAction = StudyAction::EndEdit;
    let _ = |it: StudyAction| match it {
        StudyAction::Seek(..)
        | StudyAction::Step(..)
        | StudyAction::BackToGame
        | StudyAction::Turn
        | StudyAction::BeginEdit
        | StudyAction::Edit(..)
        | StudyAction::EndEdit(..) => {}
    };
}

fn study_action_traits(it: StudyAction) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn table() {
    let _: fn(Table) -> Game = |it| it.game;
    let _: fn(Table) -> usize = |it| it.threads;
    let _: fn(&Table) -> Option<u8> = Table::chances;
}

fn table_traits(it: Table) -> impl Debug + RefUnwindSafe + Unpin + UnwindSafe {
    it
}

fn table_action() {
    let _: fn(Option<Colour>) -> TableAction = TableAction::Side;
    let _: fn(usize) -> TableAction = TableAction::Level;
    let _: fn(Think) -> TableAction = TableAction::Think;
    let _ = |it: TableAction| match it {
        TableAction::NewGame
        | TableAction::Side(..)
        | TableAction::Level(..)
        | TableAction::Own
        | TableAction::Think(..)
        | TableAction::Undo
        | TableAction::Redo
        | TableAction::Hint
        | TableAction::MoveNow => {}
    };
}

fn table_action_traits(it: TableAction) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn functions_and_constants() {
    let _: fn(f32) -> String = reversi_web::state::signed;
    let _: fn(u64) -> String = reversi_web::state::grouped;
    let _: fn(&Game) -> Note = reversi_web::state::note;
}
