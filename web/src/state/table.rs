//! The state of the playing view: a game, and what is shown around it.

use std::time::Duration;

use reversi_engine::{
    players::{Mind, Think},
    rules::{Colour, History, Position, Square},
};

use super::{
    client::Job,
    game::{Against, Game, Status},
    message::{self, Message, Tone},
    picture::{Label, Picture},
    store::{Kept, Marks, SavedGame, Settings},
};
use crate::{
    messages::{Advice, Choice, Heat, Model, Opponent, Task},
    spelling::Board,
};

/// Long enough to see one's own discs turn, and after a pass to read of it.
const PAUSE: Duration = Duration::from_millis(450);
const PASS_PAUSE: Duration = Duration::from_millis(1500);

/// What the person can do at a [`Table`], besides choosing a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    /// Start a new game.
    NewGame,
    /// Start a new game with this colour, or with both for two people.
    Side(Option<Colour>),
    /// Let this level take over, or after a finished or two-person game start a new one.
    Level(usize),
    /// Let the person's own model take over.
    Own,
    /// Let the level think for this long.
    Think(Think),
    /// Take back the person's latest move, and all since.
    Undo,
    /// Make it again.
    Redo,
    /// Point out a good move.
    Hint,
    /// Make the opponent move at once.
    MoveNow,
}

/// Where the person plays.
#[derive(Debug)]
pub struct Table {
    /// The game on the board.
    pub game: Game,
    /// Where it is stored, once the person has moved in it.
    pub(super) id: Option<String>,
    pub(super) marks: Marks,
    /// Whether its given moves may be a balanced opening, which the list has yet to confirm.
    pub(super) is_doubted: bool,
    /// Whether the latest move came from another tab, whose opponent is the one to answer.
    pub(super) is_watching: bool,
    /// Whether it waits for a balanced opening.
    pub(super) is_dealing: bool,
    /// How many threads the latest search used, or 0 before the first.
    pub threads: usize,
    /// How far the opponent had got with its latest move, if its time ran out.
    cut_short_at: Option<f32>,
    pub(super) heat: Heat,
    wants_hint: bool,
    /// The latest, which may be for an earlier position.
    pub(super) advice: Option<(Position, Advice)>,
}

/// The pause before the reply to the end of `history`.
pub(super) fn pause(history: &History, settings: &Settings) -> Duration {
    match history.passed() {
        _ if !settings.pause => Duration::ZERO,
        Some(_) => PASS_PAUSE,
        None => PAUSE,
    }
}

impl Table {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game,
            id: None,
            marks: Marks::default(),
            is_doubted: false,
            is_watching: false,
            is_dealing: false,
            threads: 0,
            cut_short_at: None,
            heat: Heat::new(),
            wants_hint: false,
            advice: None,
        }
    }

    /// Puts another game on the board.
    pub(super) fn seat(&mut self, game: Game, id: Option<String>, marks: Marks) {
        *self = Self { id, marks, threads: self.threads, ..Self::new(game) };
    }

    /// Whether the game has nothing of the person's in it: no move, and no position that they brought.
    pub(super) fn is_untouched(&self) -> bool {
        self.id.is_none() && self.kept(0).flaw().is_none()
    }

    /// The game as it is stored at `time`.
    pub(super) fn kept(&self, time: u64) -> Kept {
        let mut marks = self.marks.clone();
        if self.game.status() == Status::Over {
            marks.meet(&self.game);
        }
        Kept { game: SavedGame::new(&self.game, time), marks: Some(marks) }
    }

    /// The game, for a change that outdates what is shown around it.
    pub(super) fn change(&mut self) -> &mut Game {
        (self.cut_short_at, self.wants_hint) = (None, false);
        self.heat.clear();
        &mut self.game
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.wants_hint = self.game.status() == Status::Yours;
    }

    /// Makes the opponent's move, or says why it cannot be made.
    pub(super) fn answer(&mut self, choice: Choice) -> Result<(), String> {
        self.change().line.play(choice.square).map_err(|illegal| illegal.to_string())?;
        self.marks.meet(&self.game);
        (self.cut_short_at, self.heat) = (choice.cut_short_at, choice.heat);
        self.threads = choice.threads.unwrap_or(self.threads);
        Ok(())
    }

    /// What the opponent's worker must do for the game to go on.
    pub(super) fn job(&self, settings: &Settings, own: Option<Model>) -> Job {
        let game = &self.game;
        let (opponent, model) = match (game.against, &game.opponent().mind) {
            _ if game.status() == Status::Over || self.is_dealing => return Job::default(),
            (Against::Friend, _) => return Job::default(),
            (Against::Own, _) => (Opponent::Tuned(settings.tuning), own),
            (Against::Level, Mind::Baseline(baseline)) => (Opponent::Baseline(*baseline), None),
            (Against::Level, Mind::Network(checkpoint)) => (
                Opponent::Rated(game.ladder.thinking().clone(), game.think),
                Some(Model::Rated(checkpoint.clone())),
            ),
        };
        let task = Task::Move { opponent, board: Board(*game.line.position()), seed: game.seed };
        let task = (game.status() == Status::Thinking && !self.is_watching).then_some(task);
        Job { task, model, pause: pause(game.line.shown(), settings) }
    }

    fn fresh_advice(&self) -> Option<Advice> {
        self.advice.filter(|(position, _)| position == self.game.line.position()).map(|(_, advice)| advice)
    }

    /// What the coach must do for the hint or the win bar.
    pub(super) fn coaching(&self, settings: &Settings) -> Option<Task> {
        let is_wanted = self.wants_hint || settings.win_bar;
        (is_wanted && self.game.status() == Status::Yours && self.fresh_advice().is_none())
            .then_some(Task::Advise(Board(*self.game.line.position())))
    }

    /// Black's expected score in percent, as of the person's latest turn.
    pub fn chances(&self) -> Option<u8> {
        let ended =
            self.game.line.position().outcome().map(|margin| margin.of(Colour::Black).signum().into());
        let advised = |(position, advice): (Position, Advice)| {
            if position.mover() == Colour::Black { advice.result } else { -advice.result }
        };
        ended.or(self.advice.map(advised)).map(|result: f32| (50.0 + 50.0 * result).round() as u8)
    }

    pub(super) fn hint(&self) -> Option<Square> {
        self.fresh_advice().filter(|_| self.wants_hint).map(|advice| advice.square)
    }

    pub(super) fn picture(&self, settings: &Settings) -> Picture {
        let label = |&(square, weight): &(Square, u8)| {
            let (text, words) = (format!("{weight}%"), format!("{weight}% of the opponent’s search"));
            Label { square, text, words, kind: "heat", weight }
        };
        Picture {
            labels: self
                .heat
                .iter()
                .filter(|(_, share)| settings.heat_map && *share > 0)
                .map(label)
                .collect(),
            ringed: self.hint().map(|square| (square, "the hint")),
            ..Picture::of(self.game.line.shown(), self.game.status() == Status::Yours && !self.is_dealing)
        }
    }

    /// `can_advise` is whether nothing stands in the way of a hint.
    pub(super) fn message(&self, can_advise: bool) -> Message {
        match self.hint() {
            _ if self.is_dealing => Tone::Plain.say("Choosing an opening…"),
            Some(square) => Tone::Notice.say(format!("Try {square}.")),
            None if self.wants_hint && can_advise => Tone::Plain.say("Looking for a good move…"),
            None => (self.cut_short_at.and_then(|share| message::cut_short(&self.game, share)))
                .unwrap_or_else(|| message::describe(&self.game)),
        }
    }
}
