//! The state of the playing view: a game, and what is shown around it.

use std::time::Duration;

use reversi_core::{
    board::Colour,
    game::History,
    players::{Level, Mind, Think},
};

use super::{
    client::Job,
    game::{Against, Game, Status},
    message::{self, Message, Tone},
    scene::{Label, Scene},
    store::{Kept, Marks, SavedGame, Settings},
};
use crate::any::{
    custom::{Brain, Custom},
    hosted::Hosted,
    messages::{Advice, Brief, Choice, Heat, Model, Opponent, Task, Tuning},
    spelling::Board,
};

/// Long enough to see one's own discs turn, and after a pass to read of it.
const PAUSE: Duration = Duration::from_millis(450);
const PASS_PAUSE: Duration = Duration::from_millis(1500);

/// On a clock, a move may take one part in so many of the time that is left.
const MOVES_AHEAD: u32 = 20;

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
pub struct Table<G: Hosted> {
    /// The game on the board.
    pub game: Game<G>,
    /// Where it is stored, once the person has moved in it.
    pub(super) id: Option<String>,
    pub(super) marks: Marks,
    /// Whether its given moves may be a balanced opening, which the list has yet to confirm.
    pub(super) is_doubted: bool,
    /// Whether the latest move came from another tab, whose opponent is the one to answer.
    pub(super) is_watching: bool,
    /// Whether it waits for a balanced opening.
    pub(super) is_dealing: bool,
    /// How many more moves two players that are being watched may make, unless they play on.
    pub(super) moves_allowed: Option<u8>,
    /// How many threads the latest search used, or 0 before the first.
    pub threads: usize,
    /// How far the opponent had got with its latest move, if its time ran out.
    cut_short_at: Option<f32>,
    pub(super) heat: Heat<G::Move>,
    wants_hint: bool,
    /// The latest, which may be for an earlier position.
    pub(super) advice: Option<(G, Advice<G::Move>)>,
}

/// The pause before the reply to the end of `history`.
pub(super) fn pause<G: Hosted>(history: &History<G>, settings: &Settings) -> Duration {
    match history.passed() {
        _ if !settings.pause => Duration::ZERO,
        Some(_) => PASS_PAUSE,
        None => PAUSE,
    }
}

fn tuned(custom: &Custom) -> Opponent {
    let (simulations, exploration, threads) = custom.search();
    Opponent::Tuned(Tuning { simulations, exploration, threads })
}

impl<G: Hosted> Table<G> {
    pub(super) fn new(game: Game<G>) -> Self {
        Self {
            game,
            id: None,
            marks: Marks::default(),
            is_doubted: false,
            is_watching: false,
            is_dealing: false,
            moves_allowed: None,
            threads: 0,
            cut_short_at: None,
            heat: Heat::new(),
            wants_hint: false,
            advice: None,
        }
    }

    /// Puts another game on the board.
    pub(super) fn seat(&mut self, game: Game<G>, id: Option<String>, marks: Marks) {
        *self = Self { id, marks, threads: self.threads, ..Self::new(game) };
    }

    /// Whether the game has nothing of the person's in it: no move, and no position that they brought.
    pub(super) fn is_untouched(&self) -> bool {
        self.id.is_none() && !self.game.is_watched() && self.kept(0).flaw().is_none()
    }

    /// The game as it is stored at `time`.
    pub(super) fn kept(&self, time: u64) -> Kept<G> {
        let lead =
            self.game.terms.loser.and(self.game.verdict()).or(self.game.line.whole().position().outcome());
        let lead = lead.map(|margin| margin.of(Colour::Black));
        let mut marks = Marks { terms: self.game.terms.clone(), lead, ..self.marks.clone() };
        if self.game.status() == Status::Over {
            marks.meet(&self.game);
        }
        Kept { game: SavedGame::new(&self.game, time), marks: Some(marks) }
    }

    /// The game, for a change that outdates what is shown around it.
    pub(super) fn change(&mut self) -> &mut Game<G> {
        (self.cut_short_at, self.wants_hint) = (None, false);
        self.heat.clear();
        &mut self.game
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.wants_hint = self.game.status() == Status::Yours;
    }

    /// Makes the opponent's move, or says why it cannot be made.
    pub(super) fn answer(&mut self, choice: Choice<G::Move>) -> Result<(), String> {
        let (mover, game) = (self.game.line.position().mover(), self.change());
        game.terms.spend(mover, choice.millis as u32);
        if game.terms.loser.is_none() {
            game.line.play(choice.square).map_err(|illegal| illegal.to_string())?;
        }
        self.moves_allowed = self.moves_allowed.map(|moves| moves.saturating_sub(1));
        self.marks.meet(&self.game);
        (self.cut_short_at, self.heat) = (choice.cut_short_at, choice.heat);
        self.threads = choice.threads.unwrap_or(self.threads);
        Ok(())
    }

    /// Whether two players that are being watched stand still.
    pub(crate) fn is_paused(&self) -> bool {
        self.moves_allowed.is_some()
    }

    /// What the worker that plays `colour` must do for the game to go on.
    pub(super) fn job(&self, colour: Colour, settings: &Settings, own: Option<Model>) -> Job<G> {
        let game = &self.game;
        if game.status() == Status::Over || self.is_dealing || game.is_person(colour) {
            return Job::default();
        }
        let of_level = |level: &Level, search| match &level.mind {
            Mind::Baseline(baseline) => (Opponent::Baseline(*baseline), None),
            Mind::Network(checkpoint) => (search, Some(Model::Rated(checkpoint.clone()))),
        };
        let mut brief = Brief {
            millis: game.terms.clock.map(|clock| clock.left(colour) / MOVES_AHEAD),
            ..Brief::default()
        };
        let (opponent, model) = match game.custom(colour) {
            None if game.against == Against::Own => (Opponent::Tuned(settings.tuning), own),
            None => of_level(game.opponent(), Opponent::Rated(game.ladder.thinking().clone(), game.think)),
            Some(custom) => match custom.brain {
                Brain::Level(number) => of_level(game.level_at(number), tuned(custom)),
                Brain::Own => (tuned(custom), own),
                Brain::Rated | Brain::Matched => {
                    let rung = game.ladder.rung_near(custom.elo().unwrap_or(0));
                    of_level(
                        game.level_at(rung.level),
                        Opponent::Rated(game.ladder.thinking().at(&rung), Think::Casual),
                    )
                }
                Brain::Rollout | Brain::Named(_) => {
                    brief.player = Some(custom.clone());
                    (tuned(custom), None)
                }
            },
        };
        let is_due =
            game.line.position().mover() == colour && !self.is_watching && self.moves_allowed != Some(0);
        let task = is_due.then(|| Task::Move {
            opponent,
            board: Board(game.line.position().clone()),
            seed: game.seed,
        });
        let pause = if self.is_paused() { Duration::ZERO } else { pause(game.line.shown(), settings) };
        Job { task, brief, model, pause }
    }

    fn fresh_advice(&self) -> Option<Advice<G::Move>> {
        let fresh = self.advice.as_ref().filter(|(position, _)| position == self.game.line.position());
        fresh.map(|(_, advice)| *advice)
    }

    /// What the coach must do for the hint, the win bar or a map.
    pub(super) fn coaching(&self, settings: &Settings, wants_map: bool) -> Option<Task<G>> {
        let is_wanted = (self.wants_hint || settings.win_bar || wants_map)
            && self.game.line.position().beyond_networks().is_none();
        (is_wanted && self.game.status() == Status::Yours && self.fresh_advice().is_none())
            .then(|| Task::Advise(Board(self.game.line.position().clone())))
    }

    /// Black's expected score in percent, as of the person's latest turn.
    pub fn chances(&self) -> Option<u8> {
        let ended = self.game.verdict().map(|margin| margin.of(Colour::Black).signum().into());
        let advised = |(position, advice): &(G, Advice<G::Move>)| {
            if position.mover() == Colour::Black { advice.result } else { -advice.result }
        };
        ended.or(self.advice.as_ref().map(advised)).map(|result: f32| (50.0 + 50.0 * result).round() as u8)
    }

    pub(super) fn hint(&self) -> Option<G::Move> {
        self.fresh_advice().filter(|_| self.wants_hint).map(|advice| advice.square)
    }

    pub(super) fn scene(&self, settings: &Settings) -> Scene<G> {
        let label = |&(square, weight): &(G::Move, u8)| {
            let (text, words) = (format!("{weight}%"), say::heat(&weight));
            Label { square, text, words, kind: "heat", weight }
        };
        let scene =
            Scene::of(self.game.line.shown(), self.game.status() == Status::Yours && !self.is_dealing);
        let is_over = self.game.status() == Status::Over;
        Scene {
            status: if is_over { Status::Over } else { scene.status },
            to_move: scene.to_move.filter(|_| !is_over),
            labels: self
                .heat
                .iter()
                .filter(|(_, share)| settings.heat_map && *share > 0)
                .map(label)
                .collect(),
            ringed: self.hint().map(|square| (square, say::the_hint())),
            ..scene
        }
    }

    /// `can_advise` is whether nothing stands in the way of a hint.
    pub(super) fn message(&self, can_advise: bool) -> Message {
        match self.hint() {
            _ if self.is_dealing => Tone::Plain.say(say::dealing()),
            Some(square) => Tone::Notice.say(say::try_move(&self.game.line.position().written(square))),
            None if self.wants_hint
                && let Some(reason) = self.game.line.position().beyond_networks() =>
            {
                Tone::Aside.say(say::no_hints(&reason))
            }
            None if self.wants_hint && can_advise => Tone::Plain.say(say::seeking_hint()),
            None => (self.cut_short_at.and_then(|share| message::cut_short(&self.game, share)))
                .unwrap_or_else(|| message::describe(&self.game)),
        }
    }
}
