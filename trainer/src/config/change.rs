//! How two configs differ, key by key.

use std::fmt;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::Config;

/// These are recorded only where they differ from their defaults, so that runs from before them keep their hashes.
const LATER_KEYS: [&str; 29] = [
    "run.keep_shards",
    "model.game",
    "model.variants",
    "model.plain",
    "model.rounds",
    "model.board_width",
    "model.rays",
    "selfplay.noise_shaping",
    "selfplay.sharpness",
    "selfplay.bold_prior",
    "selfplay.opening_balance",
    "selfplay.komi_spread",
    "selfplay.resign_beyond",
    "selfplay.finish_beyond",
    "selfplay.finish_simulations",
    "selfplay.played_out_share",
    "selfplay.opponent",
    "selfplay.opponent_share",
    "search.doubt",
    "search.minimax_visits",
    "search.burst",
    "search.defer_below",
    "search.selection",
    "replay.error_priority",
    "replay.importance",
    "learn.board_rate",
    "learn.one_step",
    "learn.discount",
    "evaluate.opponents",
];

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
pub(crate) fn entries(table: &Table) -> Vec<(String, Value)> {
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

    /// The table that a run records, and is found again by.
    pub fn recorded_table(&self) -> Table {
        let (mut table, base) = (self.table(), Self::base().table());
        for (section, name) in LATER_KEYS.iter().filter_map(|key| key.split_once('.')) {
            if let Some(Value::Table(keys)) = table.get_mut(section) {
                keys.retain(|key, value| key != name || *value != base[section][name]);
            }
        }
        table
    }
}

pub(crate) fn changes(before: &Config, after: &Config) -> Vec<Change> {
    let pairs = entries(&before.table()).into_iter().zip(entries(&after.table()));
    pairs
        .map(|((key, from), (_, to))| Change { key, from, to })
        .filter(|change| change.from != change.to)
        .collect()
}
