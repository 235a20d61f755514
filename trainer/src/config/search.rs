//! The keys of `[search]`, which are the search's own constants.

use reversi_core::search::{Params, Selection};
use serde::{Deserialize, Serialize};
use toml::Table;

/// Each constant's name and value, in the base profile's order, and the rule of selection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Table", into = "Table")]
pub(crate) struct SearchKeys(Vec<(String, f64)>, Selection);

const SELECTION: &str = "selection";

impl SearchKeys {
    pub fn params(&self) -> Params {
        let mut params = Params::default();
        params.selection = self.1;
        for (name, value) in &self.0 {
            *params.by_name(name).expect("the base names only constants").0 = *value as f32;
        }
        params
    }

    /// The first constant that is out of its range, and what it must be.
    pub(super) fn breach(&self) -> Option<(String, String)> {
        self.0.iter().find_map(|(name, value)| {
            let fault = super::limits::beyond(*value, Params::default().by_name(name)?.1)?;
            Some((format!("search.{name}"), fault))
        })
    }
}

impl TryFrom<Table> for SearchKeys {
    type Error = String;

    fn try_from(mut table: Table) -> Result<Self, String> {
        let selection = table.remove(SELECTION).map_or(Ok(Selection::default()), toml::Value::try_into);
        let number = |(name, value): (String, toml::Value)| Ok((name, value.try_into()?));
        let numbers: Result<_, toml::de::Error> = table.into_iter().map(number).collect();
        numbers.and_then(|numbers| Ok(Self(numbers, selection?))).map_err(|error| error.message().into())
    }
}

impl From<SearchKeys> for Table {
    fn from(keys: SearchKeys) -> Self {
        let selection = (SELECTION.into(), toml::Value::try_from(keys.1).expect("it is a name"));
        keys.0.into_iter().map(|(name, value)| (name, value.into())).chain([selection]).collect()
    }
}
