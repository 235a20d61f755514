//! A game of any kind, and the games of a file.

use std::any::Any;

use pyo3::{prelude::*, types::PyByteArray};
use reversi_catalog::{GameSpec, with_game};
use reversi_core::{
    board::Colour,
    game::{History, Notation, Playable, variant},
    notation::Record,
};
use reversi_host::{names_of, source::Source};

use crate::calling::{floats, refusal};

/// What is asked of a game's position, whatever its type.
trait Played: Any + Send + Sync {
    fn copy(&self) -> Box<dyn Played>;
    fn variant(&self) -> String;
    fn moves(&self) -> Vec<String>;
    fn legal(&self) -> Vec<(String, usize)>;
    fn play(&mut self, name: &str) -> PyResult<()>;
    fn undo(&mut self) -> Option<String>;
    fn to_move(&self) -> Option<Colour>;
    /// Black's, once the game is over.
    fn margin(&self) -> Option<f32>;
    fn board(&self) -> String;
    fn planes(&self) -> Vec<f32>;
    /// The planes, the side of the board, and the length of a policy.
    fn lengths(&self) -> [usize; 3];
    fn write(&self, format: &str) -> PyResult<String>;
}

/// The legal move that a text names.
pub fn move_named<G: Playable>(position: &G, name: &str) -> PyResult<G::Move> {
    let unread =
        || position.misreading(name).unwrap_or_else(|| format!("{name:?} is not a move of {}", G::NAME));
    let action = position.read_move(name.trim()).ok_or_else(|| refusal(unread()))?;
    position.try_move(action).map(|_| action).map_err(refusal)
}

impl<G: Playable + Notation> Played for Record<G> {
    fn copy(&self) -> Box<dyn Played> {
        Box::new(self.clone())
    }

    fn variant(&self) -> String {
        variant(self.history.start())
    }

    fn moves(&self) -> Vec<String> {
        names_of(&self.history.plies().iter().map(|ply| ply.square).collect::<Vec<_>>())
    }

    fn legal(&self) -> Vec<(String, usize)> {
        let position = self.history.position();
        position.legal_moves().into_iter().map(|action| (action.to_string(), position.cell(action))).collect()
    }

    fn play(&mut self, name: &str) -> PyResult<()> {
        let action = move_named(self.history.position(), name)?;
        self.stated = None;
        self.history.play(action).map_err(refusal)
    }

    fn undo(&mut self) -> Option<String> {
        let action = self.history.undo()?;
        self.stated = None;
        Some(action.to_string())
    }

    fn to_move(&self) -> Option<Colour> {
        self.history.position().to_move()
    }

    fn margin(&self) -> Option<f32> {
        let position = self.history.position();
        position.outcome().map(|margin| position.lead_now().unwrap_or(margin.of(Colour::Black).into()))
    }

    fn board(&self) -> String {
        self.history.position().board()
    }

    fn planes(&self) -> Vec<f32> {
        self.history.position().planes()
    }

    fn lengths(&self) -> [usize; 3] {
        let size = self.history.start().size();
        [G::PLANES, size, G::policy_length(size)]
    }

    fn write(&self, format: &str) -> PyResult<String> {
        if !G::FORMATS.contains(&format) {
            return Err(refusal(format!(
                "{} is written as {}, not {format:?}",
                G::NAME,
                G::FORMATS.join(", ")
            )));
        }
        G::write(self, format).map_err(refusal)
    }
}

pub fn spec_of(game: Option<&str>) -> PyResult<Option<GameSpec>> {
    game.map(str::parse).transpose().map_err(refusal)
}

#[pyclass(module = "reversi_zero._native")]
pub struct Game(Box<dyn Played>);

impl Game {
    pub fn of<G: Playable + Notation>(record: impl Into<Record<G>>) -> Self {
        Self(Box::new(record.into()))
    }

    /// Its moves, if it is of the variant of `start`.
    pub fn history<G: Playable>(&self, start: &G) -> PyResult<History<G>> {
        let own = (&*self.0 as &dyn Any).downcast_ref::<Record<G>>().map(|record| &record.history);
        let own = own.filter(|history| history.start().options() == start.options()).cloned();
        own.ok_or_else(|| {
            refusal(format!("the player is for {}, and the game is {}", variant(start), self.variant()))
        })
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(game: Option<&str>) -> PyResult<Self> {
        Ok(with_game!(&spec_of(game)?.unwrap_or_default(), |start| Self::of(History::new(start))))
    }

    fn copy(&self) -> Self {
        Self(self.0.copy())
    }

    fn variant(&self) -> String {
        self.0.variant()
    }

    fn moves(&self) -> Vec<String> {
        self.0.moves()
    }

    fn legal(&self) -> Vec<(String, usize)> {
        self.0.legal()
    }

    fn play(&mut self, name: &str) -> PyResult<()> {
        self.0.play(name)
    }

    fn undo(&mut self) -> PyResult<String> {
        self.0.undo().ok_or_else(|| refusal("there is no move to take back"))
    }

    fn to_move(&self) -> Option<String> {
        self.0.to_move().map(|colour| colour.to_string().to_lowercase())
    }

    fn margin(&self) -> Option<f32> {
        self.0.margin()
    }

    fn board(&self) -> String {
        self.0.board()
    }

    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        floats(py, &self.0.planes())
    }

    fn lengths(&self) -> [usize; 3] {
        self.0.lengths()
    }

    fn write(&self, format: &str) -> PyResult<String> {
        self.0.write(format)
    }
}

/// A game, the names of Black, White, the event and the date, and Black's lead by its moves or as stated.
type Entry = (Game, [String; 4], Option<i8>);

/// The games of an input, as they are read. An error does not end them.
#[pyclass(unsendable, module = "reversi_zero._native")]
pub struct Records(Box<dyn Iterator<Item = anyhow::Result<Entry>>>);

#[pymethods]
impl Records {
    #[new]
    fn new(input: &str, game: Option<&str>) -> PyResult<Self> {
        fn entry<G: Playable + Notation>(record: Record<G>) -> Entry {
            let (names, lead) =
                (record.names().map(String::from), record.verdict().map(|verdict| verdict.lead()));
            (Game::of(record), names, lead)
        }
        let source = Source::open(input, spec_of(game)?).map_err(refusal)?;
        Ok(Self(with_game!(&source.spec, othello: |start| {
            Box::new(source.othello(&start, drop).map_err(refusal)?.map(|record| Ok(entry(record?.into()))))
        }, |start| Box::new(source.records(&start).map_err(refusal)?.map(|record| record.map(entry))))))
    }

    fn __iter__(own: PyRef<Self>) -> PyRef<Self> {
        own
    }

    fn __next__(&mut self) -> PyResult<Option<Entry>> {
        self.0.next().transpose().map_err(refusal)
    }
}
