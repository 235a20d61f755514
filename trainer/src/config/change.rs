//! How two configs differ, key by key.

use std::fmt;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::Config;

/// A key whose value is not what it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Change {
    pub key: String,
    pub from: Value,
    pub to: Value,
}

impl Change {
    /// Whether a run that has begun can take it: the weights have their shape, and the seed is spent.
    pub fn can_apply(&self) -> bool {
        !self.key.starts_with("model.") && self.key != "run.seed"
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {} to {}", self.key, self.from, self.to)
    }
}

/// Each value of a table under its dotted key.
pub(super) fn entries(table: &Table) -> Vec<(String, Value)> {
    let under = |(name, value): (&String, &Value)| match value {
        Value::Table(inner) if !inner.is_empty() => {
            entries(inner).into_iter().map(|(key, value)| (format!("{name}.{key}"), value)).collect()
        }
        _ => vec![(name.clone(), value.clone())],
    };
    table.iter().flat_map(under).collect()
}

impl Config {
    pub fn table(&self) -> Table {
        Table::try_from(self).expect("every value came from TOML")
    }
}

pub(crate) fn changes(before: &Config, after: &Config) -> Vec<Change> {
    let pairs = entries(&before.table()).into_iter().zip(entries(&after.table()));
    pairs
        .map(|((key, from), (_, to))| Change { key, from, to })
        .filter(|change| change.from != change.to)
        .collect()
}
