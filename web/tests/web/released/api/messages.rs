//! The items of `messages` and `spelling`.

use std::fmt::Debug;

use reversi_engine::{
    notation::{NotationError, Record},
    players::{Baseline, Checkpoint, Think, Thinking},
    review::MoveValue,
    rules::{Colour, History, Position, Square},
};
use reversi_web::{
    messages::{
        Advice, Answer, Choice, Depth, Heat, Model, Opponent, Refusal, Reply, Request, Speed, Task, TaskId,
        Tuning, Upload, Worth,
    },
    spelling::{Board, Moves, Sheet},
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn request() {
    let _: fn(Model, Vec<u8>) -> Request = Request::LoadModel;
    let _: fn(TaskId, Task) -> Request = Request::Start;
    let _ = |it: Request| match it {
        Request::LoadModel(..) | Request::Start(..) | Request::MoveNow | Request::Cancel => {}
    };
}

fn request_traits(it: Request) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn reply() {
    let _: fn(Model, Result<(), Refusal>) -> Reply = Reply::Model;
    let _: fn(TaskId, Heat) -> Reply = Reply::Heat;
    let _: fn(TaskId, Result<Answer, String>) -> Reply = Reply::Task;
    let _ = |it: Reply| match it {
        Reply::Model(..) | Reply::Heat(..) | Reply::Task(..) => {}
    };
}

fn reply_traits(it: Reply) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn model() {
    let _: fn(Checkpoint) -> Model = Model::Rated;
    let _: fn(String, u32) -> Model = Model::Own;
    let _: fn(String) -> Model = Model::Served;
    let _ = |it: Model| match it {
        Model::Rated(..) | Model::Own(..) | Model::Served(..) => {}
    };
}

fn model_traits(it: Model) -> impl Clone + Debug + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn refusal() {
    let _: fn(String) -> Refusal = Refusal::Unfit;
    let _ = |it: Refusal| match it {
        Refusal::NeedsTract | Refusal::Unfit(..) => {}
    };
}

fn refusal_traits(it: Refusal) -> impl Clone + Debug + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn task_id_traits(
    it: TaskId,
) -> impl Copy + Debug + Default + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn task() {
    let _: fn(Opponent, Board, u32) -> Task = |opponent, board, seed| Task::Move { opponent, board, seed };
    let _: fn(Board) -> Task = Task::Advise;
    let _: fn(Board, Depth) -> Task = Task::Appraise;
    let _: fn(Moves) -> Task = Task::FindPuzzles;
    let _: fn(Vec<Upload>) -> Task = Task::Read;
    let _: fn(u32) -> Task = Task::TimeSearch;
    let _ = |it: Task| match it {
        Task::Move { .. }
        | Task::Advise(..)
        | Task::Appraise(..)
        | Task::FindPuzzles(..)
        | Task::Read(..)
        | Task::TimeSearch(..)
        | Task::TimeSolver => {}
    };
}

fn task_traits(it: Task) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn depth() {
    let _ = |it: Depth| match it {
        Depth::Quick | Depth::Deep | Depth::Solved => {}
    };
}

fn depth_traits(it: Depth) -> impl Copy + Debug + DeserializeOwned + Ord + Serialize + AutoTraits {
    it
}

fn upload() {
    let _: fn(Upload) -> String = |it| it.name;
    let _: fn(Upload) -> Vec<u8> = |it| it.bytes;
    let _ = |it: Upload| Upload { name: it.name, bytes: it.bytes };
}

fn upload_traits(it: Upload) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn answer() {
    let _: fn(Choice) -> Answer = Answer::Move;
    let _: fn(Advice) -> Answer = Answer::Advice;
    let _: fn(Vec<Worth>) -> Answer = Answer::Values;
    let _: fn(Vec<(Board, Square)>) -> Answer = Answer::Puzzles;
    let _: fn(Vec<Sheet>, Vec<String>) -> Answer = Answer::Games;
    let _: fn(Vec<Speed>) -> Answer = Answer::Speeds;
    let _: fn(f64) -> Answer = Answer::SolverSpeed;
    let _ = |it: Answer| match it {
        Answer::Move(..)
        | Answer::Advice(..)
        | Answer::Values(..)
        | Answer::Puzzles(..)
        | Answer::Games(..)
        | Answer::Speeds(..)
        | Answer::SolverSpeed(..) => {}
    };
}

fn answer_traits(it: Answer) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn choice() {
    let _: fn(Choice) -> Square = |it| it.square;
    let _: fn(Choice) -> Option<usize> = |it| it.threads;
    let _: fn(Choice) -> Option<f32> = |it| it.cut_short_at;
    let _: fn(Choice) -> Heat = |it| it.heat;
    let _: fn(Choice) -> f64 = |it| it.millis;
    let _ = |it: Choice| Choice {
        square: it.square,
        threads: it.threads,
        cut_short_at: it.cut_short_at,
        heat: it.heat,
        millis: it.millis,
    };
}

fn choice_traits(
    it: Choice,
) -> impl Clone + Debug + DeserializeOwned + From<Square> + PartialEq + Serialize + AutoTraits {
    it
}

fn advice() {
    let _: fn(Advice) -> Square = |it| it.square;
    let _: fn(Advice) -> f32 = |it| it.result;
    let _ = |it: Advice| Advice { square: it.square, result: it.result };
}

fn advice_traits(it: Advice) -> impl Copy + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn worth() {
    let _: fn(Worth) -> Square = |it| it.square;
    let _: fn(Worth) -> f32 = |it| it.discs;
    let _: fn(Worth) -> bool = |it| it.exact;
    let _ = |it: Worth| Worth { square: it.square, discs: it.discs, exact: it.exact };
}

fn worth_traits(
    it: Worth,
) -> impl Copy + Debug + DeserializeOwned + for<'a> From<&'a MoveValue> + PartialEq + Serialize + AutoTraits {
    it
}

fn speed() {
    let _: fn(Speed) -> usize = |it| it.threads;
    let _: fn(Speed) -> f64 = |it| it.sims_per_second;
    let _ = |it: Speed| Speed { threads: it.threads, sims_per_second: it.sims_per_second };
}

fn speed_traits(it: Speed) -> impl Copy + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn opponent() {
    let _: fn(Baseline) -> Opponent = Opponent::Baseline;
    let _: fn(Thinking, Think) -> Opponent = Opponent::Rated;
    let _: fn(Tuning) -> Opponent = Opponent::Tuned;
    let _ = |it: Opponent| match it {
        Opponent::Baseline(..) | Opponent::Rated(..) | Opponent::Tuned(..) => {}
    };
}

fn opponent_traits(
    it: Opponent,
) -> impl Clone + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn tuning() {
    let _: fn(Tuning) -> u32 = |it| it.simulations;
    let _: fn(Tuning) -> f32 = |it| it.exploration;
    let _: fn(Tuning) -> usize = |it| it.threads;
    let _ =
        |it: Tuning| Tuning { simulations: it.simulations, exploration: it.exploration, threads: it.threads };
}

fn tuning_traits(it: Tuning) -> impl Copy + Debug + DeserializeOwned + PartialEq + Serialize + AutoTraits {
    it
}

fn board() {
    let _: fn(Position) -> Board = Board;
}

fn board_traits(
    it: Board,
) -> impl Copy + Debug + DeserializeOwned + Eq + Serialize + TryFrom<String, Error = NotationError> + AutoTraits
{
    it
}

fn board_for_string(it: String) -> impl From<Board> {
    it
}

fn moves() {
    let _: fn(History) -> Moves = Moves;
}

fn moves_traits(
    it: Moves,
) -> impl Clone
+ Debug
+ Default
+ DeserializeOwned
+ Eq
+ Serialize
+ TryFrom<String, Error = NotationError>
+ AutoTraits {
    it
}

fn moves_for_string(it: String) -> impl From<Moves> {
    it
}

fn sheet() {
    let _: fn(Sheet) -> Moves = |it| it.moves;
    let _: fn(Sheet) -> String = |it| it.black;
    let _: fn(Sheet) -> String = |it| it.white;
    let _: fn(Sheet) -> String = |it| it.event;
    let _: fn(Sheet) -> String = |it| it.date;
    let _: fn(Sheet) -> usize = |it| it.given;
    let _ = |it: Sheet| Sheet {
        moves: it.moves,
        black: it.black,
        white: it.white,
        event: it.event,
        date: it.date,
        given: it.given,
    };
    let _: fn(&Sheet, Colour) -> String = Sheet::name;
}

fn sheet_traits(
    it: Sheet,
) -> impl Clone + Debug + Default + DeserializeOwned + Eq + From<History> + From<Record> + Serialize + AutoTraits
{
    it
}

fn sheet_for_record(it: Record) -> impl From<Sheet> {
    it
}

fn heat(it: Heat) -> Vec<(Square, u8)> {
    it
}
