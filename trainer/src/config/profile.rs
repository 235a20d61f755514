//! Resolves a profile: the base, the files that extend it, and each `--set`, in that order.

use std::{
    fmt, fs,
    io::{self, Read},
    path::Path,
};

use toml::{Table, Value, de::DeTable};

use super::{Config, change::entries, limits::breach};
use crate::folder::sha256;

const BASE: &str = include_str!("../../../configs/base.toml");

const BUILT_IN: [(&str, &str); 5] = [
    ("base", BASE),
    ("smoke4x4", include_str!("../../../configs/smoke4x4.toml")),
    ("dev8x8", include_str!("../../../configs/dev8x8.toml")),
    ("full8x8", include_str!("../../../configs/full8x8.toml")),
    ("resnet8x8", include_str!("../../../configs/resnet8x8.toml")),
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
    fn new(place: impl ToString, fault: impl ToString) -> Self {
        Self { place: place.to_string(), fault: fault.to_string().trim().replace('\n', "; ") }
    }
}

/// A resolved and checked set of settings. It displays as TOML that resolves to itself.
#[derive(Clone, Debug)]
pub struct Profile {
    pub(crate) name: String,
    pub(crate) config: Config,
}

impl Profile {
    /// Resolves a file, or a built-in profile by its name, and then applies each `KEY=VALUE`.
    pub fn load(source: &str, settings: &[impl AsRef<str>]) -> Result<Self, ConfigError> {
        let mut config = Config::base();
        config.add_file(Path::new(source), built_in(source), 0)?;
        let name = Path::new(source).file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Self { name, config: config.with(settings)? })
    }

    /// The SHA-256 of its TOML, in hexadecimal.
    pub fn sha256(&self) -> String {
        sha256(self.to_string().as_bytes())
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.config.table().fmt(f)
    }
}

impl Config {
    /// This config after each `KEY=VALUE`. A value is TOML, or else a string without its quotes.
    pub fn with(mut self, settings: &[impl AsRef<str>]) -> Result<Self, ConfigError> {
        for setting in settings.iter().map(AsRef::as_ref) {
            let fail = |fault| ConfigError::new(format!("--set {setting}"), fault);
            let (key, text) = setting.split_once('=').ok_or_else(|| fail("expected KEY=VALUE".into()))?;
            let value = text.trim().parse().unwrap_or_else(|_| Value::from(text.trim()));
            self.set(key.trim(), value).map_err(fail)?;
        }
        Ok(self)
    }

    /// The config that a run recorded. Keys that are newer than the run take their defaults.
    pub fn recorded(table: &Table) -> Result<Self, String> {
        let mut config = Config::base();
        entries(table).into_iter().try_for_each(|(key, value)| config.set(&key, value))?;
        Ok(config)
    }
}

fn built_in(name: &str) -> Option<&'static str> {
    let name = name.strip_suffix(".toml").unwrap_or(name);
    BUILT_IN.iter().find(|(each, _)| *each == name).map(|(_, text)| *text)
}

// Each layer is checked as it is added, so that a fault has its place.
impl Config {
    fn base() -> Self {
        toml::from_str(BASE).expect("the base has every key")
    }

    /// Adds a file, or `fallback` if there is no such file.
    fn add_file(&mut self, path: &Path, fallback: Option<&str>, depth: usize) -> Result<(), ConfigError> {
        let (text, folder) = match fallback {
            Some(text) if !path.is_file() => (text.to_owned(), None),
            _ => (read(path).map_err(|fault| ConfigError::new(path.display(), fault))?, path.parent()),
        };
        let fail = |offset: Option<usize>, fault: &str| match offset {
            Some(offset) => {
                let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
                ConfigError::new(format!("{}, line {line}", path.display()), fault)
            }
            None => ConfigError::new(path.display(), fault),
        };
        let table = text.parse::<Table>();
        let mut table = table.map_err(|error| fail(error.span().map(|span| span.start), error.message()))?;

        if let Some(parent) = table.remove("extends") {
            let fail = |fault| fail(offset_of(&text, "extends"), fault);
            let parent = parent.as_str().ok_or_else(|| fail("extends must name a file or a profile"))?;
            if depth == LONGEST_CHAIN {
                return Err(fail("the profiles extend one another in a circle"));
            }
            // A built-in profile extends the built-in base, whatever files lie about.
            if let Some(folder) = folder {
                self.add_file(&folder.join(parent), built_in(parent), depth + 1)?;
            }
        }
        for (key, value) in entries(&table) {
            self.set(&key, value).map_err(|fault| fail(offset_of(&text, &key), &fault))?;
        }
        Ok(())
    }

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
            let names = BUILT_IN.map(|(name, _)| name)[1..].join(", ");
            return Err(format!("no such file, and the built-in profiles are {names}"));
        }
        Err(error) => return Err(error.to_string()),
        Ok(length) if length as u64 > LONGEST_FILE => return Err("it is far too long for a profile".into()),
        Ok(_) => {}
    }
    Ok(reversi_engine::text::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}
