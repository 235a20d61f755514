//! An input of games: a file, `-` for standard input, or the text itself.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_catalog::{GameSpec, NAMES, with_game};
use reversi_core::{
    game::Notation,
    notation::{Record, RecordError},
    stored::OtherGame,
    text::decode,
};
use reversi_engine::{
    notation::{self as othello, Reader, WthorNames},
    rules::Position,
};

/// Text that ends in one of these names a file, even if the name holds moves.
const EXTENSIONS: [&str; 12] =
    ["csv", "epd", "fen", "ggf", "json", "obf", "pgn", "pos", "psq", "sgf", "txt", "wtb"];

/// An input that is ready to be read, and the game that it is read as.
pub struct Source {
    pub spec: GameSpec,
    place: Place,
    bytes: Box<dyn BufRead>,
}

/// What errors call an input.
#[derive(Clone)]
enum Place {
    Named(String),
    Text(String),
}

fn could_be_path(text: &str) -> bool {
    !text.contains("://") && !text.contains('\n')
}

/// The game that the first bytes of an input name.
fn named_in(head: &[u8]) -> Option<GameSpec> {
    fn is_named<G: Notation>(_: &G, head: &[u8]) -> bool {
        G::is_named_in(head)
    }
    let mut games = NAMES.iter().filter_map(|name| GameSpec::new(name, "").ok());
    games.find(|spec| with_game!(spec, |start| is_named(&start, head)))
}

/// Gomoku's programs also write Go's number in SGF, so that counts only where no game is given.
fn hinted_in(head: &[u8]) -> Option<GameSpec> {
    GameSpec::new("go", "").ok().filter(|_| decode(head).contains("GM[1]"))
}

/// The names in the WTHOR files that lie beside a file, whatever their case.
fn names_beside(path: &Path) -> WthorNames {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    let [players, tournaments] = ["WTHOR.JOU", "WTHOR.TRN"].map(|name| {
        let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let entry = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name));
        entry.and_then(|entry| fs::read(entry.path()).ok()).unwrap_or_default()
    });
    WthorNames::new(&players, &tournaments)
}

impl Source {
    /// Opens an input as the `given` game, or else as the one that it names, or else as the default one.
    pub fn open(input: &str, given: Option<GameSpec>) -> Result<Self> {
        let path = Path::new(input);
        let extension = path.extension().unwrap_or_default();
        let (place, mut bytes): (_, Box<dyn BufRead>) = if input == "-" {
            (Place::Named("standard input".into()), Box::new(io::stdin().lock()))
        } else if path.exists() {
            let file = File::open(path).with_context(|| format!("cannot read {input}"))?;
            // Empty text may be a game without moves, but an empty file is what a failed export leaves.
            let mut bytes = BufReader::new(file);
            ensure!(!matches!(bytes.fill_buf(), Ok([])), "{input} holds no game");
            (Place::Named(input.into()), Box::new(bytes))
        } else if could_be_path(input) && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        {
            bail!("cannot read {input}: no such file")
        } else {
            (Place::Text(input.into()), Box::new(io::Cursor::new(input.to_owned())))
        };
        // Only what has arrived is looked at, so that a pipe is not kept waiting. The reader meets any error again.
        let head = bytes.fill_buf().unwrap_or_default();
        let (named, hinted) = (named_in(head), hinted_in(head));
        if let (Some(named), Some(given)) = (&named, &given) {
            OtherGame::check(Some(named.name()), given.name())
                .map_err(|error| place.locate(RecordError::new(None, error)))?;
        }
        Ok(Self { spec: given.or(named).or(hinted).unwrap_or_default(), place, bytes })
    }

    /// Its games, as they are read. A bad one does not end them.
    pub fn records<G: Notation>(self, _: &G) -> Result<impl Iterator<Item = Result<Record<G>>> + use<G>> {
        self.place.located(G::read(self.bytes, self.spec.options()))
    }

    /// Like [`Source::records`], with all that Othello's own formats say.
    pub fn othello<const N: usize>(
        self,
        _: &Position<N>,
        warn: fn(String),
    ) -> Result<impl Iterator<Item = Result<othello::Record<N>>> + use<N>> {
        let names = match &self.place {
            Place::Named(name) if Path::new(name).exists() => names_beside(name.as_ref()),
            _ => WthorNames::default(),
        };
        let games = (1..).zip(Reader::new(self.bytes).with_names(names)).map(move |(number, game)| {
            if game.as_ref().is_ok_and(|game| game.assumes_mover) {
                warn(format!("warning: game {number}: its board names no mover, so Black is assumed"));
            }
            Ok(game?)
        });
        self.place.located(games)
    }
}

impl Place {
    fn locate(&self, error: RecordError) -> anyhow::Error {
        match (self, error.line) {
            (Self::Named(name), Some(line)) => anyhow!("{name}, line {line}: {error}"),
            (Self::Named(name), None) => anyhow!("{name}: {error}"),
            (Self::Text(_), _) => anyhow!(error),
        }
    }

    /// Some games with this place in their errors. There must be at least one.
    fn located<T, I>(self, games: I) -> Result<impl Iterator<Item = Result<T>> + use<T, I>>
    where
        I: Iterator<Item = Result<T, RecordError>>,
    {
        let place = self.clone();
        let mut games = games.map(move |game| game.map_err(|error| place.locate(error))).peekable();
        match self {
            _ if games.peek().is_some() => Ok(games),
            Self::Text(text) if could_be_path(&text) && text.len() < 200 => {
                bail!("{text:?} is neither a file nor a game")
            }
            Self::Text(_) => bail!("the text holds no game"),
            Self::Named(name) => bail!("{name} holds no game"),
        }
    }
}

/// The games of an input, which must all be of the variant of `start`.
pub fn games_for<G: Notation>(
    input: &str,
    start: &G,
) -> Result<impl Iterator<Item = Result<Record<G>>> + use<G>> {
    Source::open(input, Some(GameSpec::new(G::NAME, &start.options())?))?.records(start)
}
