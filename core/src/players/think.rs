//! The four thinking times at which a level can be played.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// How long a level thinks. The [`Ladder`](super::Ladder) gives each its budget.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Think {
    /// A glance, with human-sized mistakes in the endgame.
    #[default]
    Casual,
    /// A short search, and the last dozen squares solved.
    Club,
    /// A long search that is still instant.
    Strong,
    /// The most that a visitor would wait for.
    Max,
}

impl Think {
    /// From the shortest.
    pub const ALL: [Self; 4] = [Self::Casual, Self::Club, Self::Strong, Self::Max];

    /// The name in lower case, as specs and links spell it.
    pub fn name(self) -> &'static str {
        ["casual", "club", "strong", "max"][self as usize]
    }
}

impl fmt::Display for Think {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Casual", "Club", "Strong", "Max"][*self as usize])
    }
}

impl FromStr for Think {
    /// The names that there are.
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|think| name.eq_ignore_ascii_case(think.name()));
        found.ok_or("casual, club, strong or max")
    }
}
