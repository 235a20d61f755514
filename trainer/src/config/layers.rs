//! Resolves a config: the base, the files that extend it, and each `--set`, in that order.

use std::{
    collections::HashMap,
    fs,
    io::{self, Read},
    path::Path,
};

use reversi_catalog::{GameSpec, with_game};
use reversi_core::game::Rules;
use toml::{Table, Value, de::DeTable};

use super::{Config, change::entries, limits::breach};

macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../configs/", $name, ".toml")))),*] };
}

const BUILT_IN: &[(&str, &str)] = &built_in![
    "base",
    "deep-go-of-life",
    "dev-chess",
    "dev-go-of-life",
    "dev-gomoku",
    "full-chess",
    "full-go-of-life",
    "full-gomoku",
    "plain-gomoku",
    "resnet2-chess",
    "resnet2-go-of-life",
    "resnet3-gomoku",
    "resnet4-chess",
    "resnet6-chess",
    "resnet6-gomoku",
    "resnet7-go-of-life",
    "resnet10-chess",
    "quick8x8",
    "smoke4x4",
    "dev6x6",
    "dev8x8",
    "full8x8",
    "resnet8x8"
];

const LONGEST_CHAIN: usize = 16;
const LONGEST_FILE: u64 = 1 << 20;

/// What is wrong with a profile, and where.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {fault}")]
pub struct ConfigError {
    place: String,
    fault: String,
}

impl ConfigError {
    pub(super) fn new(place: impl ToString, fault: impl ToString) -> Self {
        Self { place: place.to_string(), fault: fault.to_string().trim().replace('\n', "; ") }
    }
}

impl Config {
    /// This config after each `KEY=VALUE`. A value is TOML, or else a string without its quotes.
    pub fn with(self, settings: &[impl AsRef<str>]) -> Result<Self, ConfigError> {
        let mut layers = Layers::on(self);
        layers.add_settings(settings)?;
        layers.finish()
    }

    /// The config that a run recorded. Keys that it leaves out take their defaults.
    pub fn recorded(table: &Table) -> Result<Self, String> {
        let mut layers = Layers::on(Self::base());
        let set =
            entries(table).into_iter().try_for_each(|(key, value)| layers.set(&key, value, String::new()));
        set.and_then(|()| layers.finish()).map_err(|error| error.fault)
    }

    pub(super) fn base() -> Self {
        toml::from_str(BUILT_IN[0].1).expect("the base has every key")
    }
}

fn built_in(name: &str) -> Option<&'static str> {
    let name = name.strip_suffix(".toml").unwrap_or(name);
    BUILT_IN.iter().find(|(each, _)| *each == name).map(|(_, text)| *text)
}

/// A config under construction. Each value is checked as it is added, and how they agree at the end.
pub(super) struct Layers {
    pub config: Config,
    /// Where each key was last set, so that a fault has its place.
    places: HashMap<String, String>,
}

impl Layers {
    fn on(config: Config) -> Self {
        Self { config, places: HashMap::new() }
    }

    /// The base, and a file or a built-in profile on it.
    pub fn from_source(source: &str) -> Result<Self, ConfigError> {
        let mut layers = Self::on(Config::base());
        layers.add_file(Path::new(source), built_in(source), 0)?;
        Ok(layers)
    }

    /// Makes the options of `game`, if it has any, the only variant.
    pub fn add_variant(&mut self, game: &GameSpec) -> Result<(), ConfigError> {
        if game.options().is_empty() {
            return Ok(());
        }
        let place = format!("--game {game}");
        let sized =
            GameSpec::new(game.name(), &format!("size={},{}", self.config.model.size, game.options()));
        let size = with_game!(&sized.unwrap_or_else(|_| game.clone()), |start| start.size());
        self.set("model.size", (size as i64).into(), place.clone())?;
        self.set("model.variants", vec![game.options()].into(), place)
    }

    pub fn add_settings(&mut self, settings: &[impl AsRef<str>]) -> Result<(), ConfigError> {
        for setting in settings.iter().map(AsRef::as_ref) {
            let place = format!("--set {setting}");
            let (key, text) =
                setting.split_once('=').ok_or_else(|| ConfigError::new(&place, "expected KEY=VALUE"))?;
            self.set(key.trim(), text.trim().parse().unwrap_or_else(|_| Value::from(text.trim())), place)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Config, ConfigError> {
        let Err((key, fault)) = self.config.model.agree() else { return Ok(self.config) };
        // A key that was left at its default is wrong only because of one of these.
        let place = [key, "model.game", "model.architecture"].iter().find_map(|&key| self.places.get(key));
        Err(ConfigError::new(place.map_or("the profile", String::as_str), format!("{key} {fault}")))
    }

    /// Adds a file, or `fallback` if there is no such file.
    fn add_file(&mut self, path: &Path, fallback: Option<&str>, depth: usize) -> Result<(), ConfigError> {
        let (text, folder) = match fallback {
            Some(text) if !path.is_file() => (text.to_owned(), None),
            _ => (read(path).map_err(|fault| ConfigError::new(path.display(), fault))?, path.parent()),
        };
        self.add_text(path, &text, folder, depth)
    }

    /// Adds the text of a profile, which is a file in `folder` or else built in.
    fn add_text(
        &mut self,
        path: &Path,
        text: &str,
        folder: Option<&Path>,
        depth: usize,
    ) -> Result<(), ConfigError> {
        let place = |offset: Option<usize>| match offset {
            Some(offset) => {
                let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
                format!("{}, line {line}", path.display())
            }
            None => path.display().to_string(),
        };
        let fail = |offset, fault: &str| ConfigError::new(place(offset), fault);
        let table = text.parse::<Table>();
        let mut table = table.map_err(|error| fail(error.span().map(|span| span.start), error.message()))?;

        if let Some(parent) = table.remove("extends") {
            let fail = |fault| fail(offset_of(text, "extends"), fault);
            let parent = parent.as_str().ok_or_else(|| fail("extends must name a file or a profile"))?;
            if depth == LONGEST_CHAIN {
                return Err(fail("the profiles extend one another in a circle"));
            }
            // A built-in profile extends built-in ones, whatever files lie about.
            match (folder, built_in(parent)) {
                (Some(folder), fallback) => self.add_file(&folder.join(parent), fallback, depth + 1)?,
                // The base is there already.
                (None, text) if text == built_in("base") => {}
                (None, text) => {
                    self.add_text(Path::new(parent), text.unwrap_or_default(), None, depth + 1)?
                }
            }
        }
        entries(&table)
            .into_iter()
            .try_for_each(|(key, value)| self.set(&key, value, place(offset_of(text, &key))))
    }

    fn set(&mut self, key: &str, value: Value, place: String) -> Result<(), ConfigError> {
        self.config.set(key, value).map_err(|fault| ConfigError::new(&place, fault))?;
        self.places.insert(key.into(), place);
        Ok(())
    }
}

impl Config {
    fn set(&mut self, key: &str, value: Value) -> Result<(), String> {
        let mut table = self.table();
        if table.contains_key(key) && value.as_table().is_some_and(Table::is_empty) {
            return Ok(());
        }
        let slot = key.split_once('.').and_then(|(section, name)| table.get_mut(section)?.get_mut(name));
        *slot.ok_or_else(|| format!("unknown key {key:?}; did you mean {}?", self.nearest(key)))? = value;
        *self = table
            .try_into()
            .map_err(|error: toml::de::Error| format!("{key}: {}", in_plain_words(error.message())))?;
        breach(self).map_or(Ok(()), |(key, fault)| Err(format!("{key} {fault}")))
    }

    /// The known key that is most like `key`, which may be right but for its section.
    fn nearest(&self, key: &str) -> String {
        let key = key.to_lowercase();
        let name = |key: &str| key.rsplit('.').next().unwrap_or_default().to_owned();
        let distance = |known: &String| {
            let whole = strsim::osa_distance(&key, known);
            (whole.min(2 * strsim::osa_distance(&name(&key), &name(known)) + 1), whole)
        };
        entries(&self.table()).into_iter().map(|(known, _)| known).min_by_key(distance).unwrap_or_default()
    }
}

/// serde names what it expected by its Rust type.
fn in_plain_words(message: &str) -> String {
    let whole = "a whole number from 0";
    let words = [("u32", whole), ("u64", whole), ("usize", whole), ("f64", "a number")];
    let plain =
        words.iter().find_map(|(name, words)| Some(message.trim().strip_suffix(name)?.to_owned() + words));
    plain.unwrap_or_else(|| message.into())
}

/// Where a dotted key stands in a TOML document.
fn offset_of(text: &str, key: &str) -> Option<usize> {
    let document = DeTable::parse(text).ok()?;
    let (mut table, mut offset) = (Some(document.get_ref()), None);
    for part in key.split('.') {
        let (name, value) = table?.iter().find(|(name, _)| name.get_ref() == part)?;
        (table, offset) = (value.get_ref().as_table(), Some(name.span().start));
    }
    offset
}

/// A profile's text, as editors on any system save it.
fn read(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(LONGEST_FILE + 1).read_to_end(&mut bytes));
    match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let names = BUILT_IN[1..].iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
            return Err(format!("no such file, and the built-in profiles are {names}"));
        }
        Err(error) => return Err(error.to_string()),
        Ok(length) if length as u64 > LONGEST_FILE => return Err("it is far too long for a profile".into()),
        Ok(_) => {}
    }
    Ok(reversi_core::text::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}
