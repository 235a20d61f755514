//! A player that the person has set up, and its text in links and in storage: `level6,sims=400,threads=2`.

use std::fmt;

use say::Text;
use serde::{Deserialize, Serialize};

/// What judges its positions.
#[derive(Clone, Debug, PartialEq)]
pub enum Brain {
    /// That of a level, from 1.
    Level(usize),
    /// The person's own model.
    Own,
    Rollout,
    /// The game's [own player](super::hosted::Hosted::OWN_PLAYER), by its name.
    Named(String),
    /// The rung that is nearest to a rating.
    Rated,
    /// The same, whose rating is the person's own at the start of each game.
    Matched,
}

/// One number that can be set.
pub struct Dial {
    pub key: &'static str,
    pub label: Text,
    pub least: f32,
    pub most: f32,
    pub is_whole: bool,
}

const fn dial(key: &'static str, label: Text, least: f32, most: f32) -> Dial {
    Dial { key, label, least, most, is_whole: least >= 1.0 }
}

/// Those of a search, those of a game's own player, whose depth is limited since it cannot be interrupted, and that of a rung.
pub const DIALS: [Dial; 6] = [
    dial("sims", say::dial_simulations, 1.0, 1e6),
    dial("exploration", say::dial_exploration, 0.0, 10.0),
    dial("threads", say::dial_threads, 1.0, 4.0),
    dial("depth", say::dial_depth, 1.0, 8.0),
    dial("width", say::dial_width, 1.0, 32.0),
    Dial { key: "elo", label: say::dial_elo, least: 0.0, most: 99_999.0, is_whole: true },
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Custom {
    pub brain: Brain,
    /// One for each of the [`DIALS`], within its limits.
    values: [f32; DIALS.len()],
}

impl Custom {
    /// `exploration` is that of the game's networks. One rollout says little, so a search by them spreads wider.
    pub fn new(brain: Brain, exploration: f32) -> Self {
        let exploration = if brain == Brain::Rollout { 3.0 } else { exploration };
        Self { brain, values: [400.0, exploration, 2.0, 4.0, 32.0, 1000.0] }
    }

    /// The dials that bear on it, each with its index and its value.
    pub fn dials(&self) -> impl Iterator<Item = (usize, &'static Dial, f32)> {
        let own = match self.brain {
            Brain::Named(_) => 3..5,
            Brain::Rated | Brain::Matched => 5..6,
            _ => 0..3,
        };
        own.map(|index| (index, &DIALS[index], self.values[index]))
    }

    pub fn set(&mut self, index: usize, value: f32) {
        let Dial { least, most, is_whole, .. } = DIALS[index];
        self.values[index] = if is_whole { value.round() } else { value }.max(least).min(most);
    }

    /// Its simulations, exploration and threads.
    pub fn search(&self) -> (u32, f32, usize) {
        (self.values[0] as u32, self.values[1], self.values[2] as usize)
    }

    /// Its depth and width.
    pub fn reach(&self) -> (u32, usize) {
        (self.values[3] as u32, self.values[4] as usize)
    }

    /// The player that is matched with a person of this rating.
    pub fn matched(elo: i32) -> Self {
        let mut custom = Self::new(Brain::Matched, 0.0);
        custom.set(5, elo as f32);
        custom
    }

    /// The rating of its rung, if it is one.
    pub fn elo(&self) -> Option<i32> {
        matches!(self.brain, Brain::Rated | Brain::Matched).then_some(self.values[5] as i32)
    }

    /// Reads its text. What that leaves out is as in [`Custom::new`].
    pub fn read(text: &str, exploration: f32) -> Option<Self> {
        let mut parts = text.split(',');
        let brain = match parts.next()? {
            "own" => Brain::Own,
            "rollout" => Brain::Rollout,
            "rated" => Brain::Rated,
            "matched" => Brain::Matched,
            name => match name.strip_prefix("level") {
                Some(number) => Brain::Level(number.parse().ok().filter(|&number| number > 0)?),
                None => Brain::Named(name.into()),
            },
        };
        let mut custom = Self::new(brain, exploration);
        for part in parts {
            let (key, value) = part.split_once('=')?;
            let (index, dial, _) = custom.dials().find(|(_, dial, _)| dial.key == key)?;
            let value: f32 = serde_json::from_str(value).ok()?;
            (dial.least..=dial.most).contains(&value).then(|| custom.set(index, value))?;
        }
        Some(custom)
    }
}

impl fmt::Display for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.brain {
            Brain::Level(number) => write!(f, "level{number}")?,
            Brain::Own => f.write_str("own")?,
            Brain::Rollout => f.write_str("rollout")?,
            Brain::Rated => f.write_str("rated")?,
            Brain::Matched => f.write_str("matched")?,
            Brain::Named(name) => f.write_str(name)?,
        }
        self.dials().try_for_each(|(_, dial, value)| write!(f, ",{}={}", dial.key, number(value)))
    }
}

/// A number in its shortest form. JSON's writer is in the page anyway, and the standard one would add its tables.
pub fn number(value: f32) -> String {
    serde_json::to_string(&value).unwrap_or_default().trim_end_matches(".0").into()
}

impl From<Custom> for String {
    fn from(custom: Custom) -> Self {
        custom.to_string()
    }
}

impl TryFrom<String> for Custom {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text, 1.0).ok_or("it names no player")
    }
}
