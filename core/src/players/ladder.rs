//! `ladder.json`: the levels on offer, how each thinks, and how strong each was measured to be.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Baseline, NetworkSettings, Rung, Think};
use crate::{
    game::LadderPlan,
    model::{Architecture, ModelError, ModelFile},
    search::Budget,
    stored::{OtherGame, UNNAMED_GAME, VersionedError, read_versioned, sha256},
};

/// The version of a ladder that names no game, and of one that does.
const VERSION: u32 = 1;
const NAMED_VERSION: u32 = 2;

/// Why a ladder cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LadderError {
    /// The file is not JSON of the right shape and version.
    #[error(transparent)]
    Format(#[from] VersionedError),
    /// It is, but what it says cannot be played.
    #[error("{0}")]
    Unsound(String),
    /// A model's bytes are not those that were rated.
    #[error("{0} does not match its checksum")]
    Checksum(String),
    /// It rates the players of another game.
    #[error(transparent)]
    OtherGame(#[from] OtherGame),
}

/// A rating, or a difference of two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// In Elo, to two decimals.
    pub elo: f64,
    /// Its 95% interval.
    pub interval: [f64; 2],
}

/// How one level did at one thinking time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rating {
    /// With Random at 0.
    pub rating: Estimate,
    /// Its lead over the thinking time before, or at Casual over the level below.
    pub step: Option<Estimate>,
    /// The games that it rests on.
    pub games: u32,
}

impl Rating {
    /// A rating from these games.
    pub fn new(rating: Estimate, step: Option<Estimate>, games: u32) -> Self {
        Self { rating, step, games }
    }
}

/// A model file, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Checkpoint {
    /// Its path from the ladder's folder, with `/` between the parts.
    pub file: String,
    /// The SHA-256 of its bytes, in hexadecimal.
    pub sha256: String,
    /// `None` for any other network.
    pub architecture: Option<Architecture>,
    /// The run that trained it.
    pub run: String,
    /// That run's generations until then.
    pub generation: u32,
    /// The self-play games behind it, those of earlier runs included.
    pub games: u64,
}

impl Checkpoint {
    /// Describes the model in `bytes`, which is to be kept at `file`.
    pub fn new(file: &str, bytes: &[u8]) -> Result<Self, ModelError> {
        let model = ModelFile::read(bytes)?;
        let origin = model.origin().unwrap_or_default();
        Ok(Self {
            file: file.into(),
            sha256: sha256(bytes),
            architecture: model.architecture(),
            run: origin.run,
            generation: origin.generation,
            games: origin.games,
        })
    }

    /// Fails unless `bytes` are this model's.
    pub fn verify(&self, bytes: &[u8]) -> Result<(), LadderError> {
        let is_same = sha256(bytes).eq_ignore_ascii_case(&self.sha256);
        if is_same { Ok(()) } else { Err(LadderError::Checksum(self.file.clone())) }
    }

    fn fault(&self) -> Option<String> {
        let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || "._-".contains(symbol);
        let is_name = |part: &str| !part.is_empty() && part != ".." && part.chars().all(is_plain);
        if !self.file.split('/').all(is_name) {
            return Some(format!("{:?} is not a plain path below the ladder's folder", self.file));
        }
        let is_sum = self.sha256.len() == 64 && self.sha256.bytes().all(|byte| byte.is_ascii_hexdigit());
        (!is_sum).then(|| format!("the sha256 of {} is not 64 hexadecimal digits", self.file))
    }
}

/// What chooses a level's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mind {
    /// A rule, for which the thinking time means nothing.
    Baseline(Baseline),
    /// The search, with this network.
    Network(Checkpoint),
}

/// One opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredLevel")]
#[non_exhaustive]
pub struct Level {
    /// The word that is shown beside its number.
    pub name: String,
    /// What chooses its moves.
    #[serde(flatten)]
    pub mind: Mind,
    /// Its rating at each thinking time. A baseline has only the first.
    pub ratings: BTreeMap<Think, Rating>,
}

/// Reading a flattened field takes far more code than this, which the page would have to fetch.
#[derive(Deserialize)]
struct StoredLevel {
    name: String,
    baseline: Option<Baseline>,
    network: Option<Checkpoint>,
    ratings: BTreeMap<Think, Rating>,
}

impl TryFrom<StoredLevel> for Level {
    type Error = &'static str;

    fn try_from(StoredLevel { name, baseline, network, ratings }: StoredLevel) -> Result<Self, Self::Error> {
        let mind = baseline.map(Mind::Baseline).or(network.map(Mind::Network));
        Ok(Self { name, mind: mind.ok_or("a level has neither a baseline nor a network")?, ratings })
    }
}

impl Level {
    /// A level that has these ratings, among which must be one at Casual.
    pub fn new(name: &str, mind: Mind, ratings: BTreeMap<Think, Rating>) -> Self {
        Self { name: name.into(), mind, ratings }
    }

    /// Its model, unless it is a baseline.
    pub fn checkpoint(&self) -> Option<&Checkpoint> {
        match &self.mind {
            Mind::Network(checkpoint) => Some(checkpoint),
            Mind::Baseline(_) => None,
        }
    }

    /// Its rating at `think`, if that was measured.
    pub fn rating(&self, think: Think) -> Option<&Rating> {
        self.ratings.get(if self.checkpoint().is_some() { &think } else { &Think::Casual })
    }

    fn fault(&self) -> Option<String> {
        let unrated = self.rating(Think::Casual).is_none().then(|| "it has no casual rating".into());
        let fault: String = unrated.or_else(|| self.checkpoint()?.fault())?;
        Some(format!("level {:?}: {fault}", self.name))
    }
}

/// What a network may spend on a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Allowance {
    simulations: u32,
    solver_nodes: u64,
    /// Only a [`Rung`] has any.
    #[serde(default, skip_serializing_if = "is_clear")]
    haze: f32,
}

fn is_clear(haze: &f32) -> bool {
    *haze == 0.0
}

/// How the networks of a ladder think.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thinking {
    variety: f32,
    budgets: BTreeMap<Think, Allowance>,
}

impl Thinking {
    /// How a game's networks think until it has a ladder.
    pub fn planned(plan: &LadderPlan) -> Self {
        let allowance = |think: Think| Allowance {
            simulations: plan.simulations[think as usize],
            solver_nodes: plan.solver_nodes[think as usize],
            haze: 0.0,
        };
        Self { variety: plan.variety, budgets: Think::ALL.map(|think| (think, allowance(think))).into() }
    }

    /// The settings that were rated: one thread, and no clock.
    pub fn settings(&self, think: Think) -> NetworkSettings {
        let Allowance { simulations, solver_nodes, haze } = self.budgets[&think];
        let settings = NetworkSettings::new(Budget::simulations(simulations));
        NetworkSettings { solver_nodes, haze, variety: self.variety, ..settings }
    }

    /// The same, but that Casual thinks as a rung does.
    pub fn at(&self, &Rung { simulations, solver_nodes, haze, .. }: &Rung) -> Self {
        let mut thinking = self.clone();
        thinking.budgets.insert(Think::Casual, Allowance { simulations, solver_nodes, haze });
        thinking
    }

    fn fault(&self) -> Option<String> {
        let lacks = |think: &Think| self.budgets.get(think).is_none_or(|budget| budget.simulations == 0);
        let idle = Think::ALL.into_iter().find(lacks);
        let idle = idle.map(|think| format!("the budgets give {} no simulations", think.name()));
        idle.or_else(|| (!(0.0..=64.0).contains(&self.variety)).then(|| "variety is not from 0 to 64".into()))
    }
}

fn name_in(variant: &str) -> &str {
    variant.split(',').next().unwrap_or_default()
}

/// The levels, the weakest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ladder {
    version: u32,
    /// The game and the variant in which it was rated, as `--game` takes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    thinking: Thinking,
    levels: Vec<Level>,
    yardsticks: BTreeMap<String, Rating>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rungs: Vec<Rung>,
}

impl Ladder {
    /// A ladder of `levels`, in any order. `yardsticks` are other players from the same fit, by their specs.
    pub fn new(
        thinking: Thinking,
        mut levels: Vec<Level>,
        yardsticks: BTreeMap<String, Rating>,
    ) -> Result<Self, LadderError> {
        let empty = levels.is_empty().then(|| "it has no levels".into());
        if let Some(fault) = empty.or(thinking.fault()).or(levels.iter().find_map(Level::fault)) {
            return Err(LadderError::Unsound(fault));
        }
        let elo = |level: &Level| level.ratings[&Think::Casual].rating.elo;
        levels.sort_by(|a, b| elo(a).total_cmp(&elo(b)));
        Ok(Self { version: VERSION, game: None, thinking, levels, yardsticks, rungs: Vec::new() })
    }

    /// The same ladder with these rungs, the weakest first.
    pub fn with_rungs(self, rungs: Vec<Rung>) -> Result<Self, LadderError> {
        match rungs.iter().position(|rung| self.level(rung.level).is_none() || rung.simulations == 0) {
            Some(index) => {
                Err(LadderError::Unsound(format!("rung {} has no level, or no simulations", index + 1)))
            }
            None => Ok(Self { rungs, ..self }),
        }
    }

    /// The same ladder, known to have been rated in `variant`, which is written as for `--game`.
    pub fn rated_in(self, variant: &str) -> Self {
        if name_in(variant) == UNNAMED_GAME {
            return self;
        }
        Self { version: NAMED_VERSION, game: Some(variant.into()), ..self }
    }

    /// Reads a `ladder.json` that names no game.
    pub fn read(bytes: &[u8]) -> Result<Self, LadderError> {
        Self::read_for(bytes, UNNAMED_GAME)
    }

    /// Reads the `ladder.json` of the game that has this name.
    pub fn read_for(bytes: &[u8], name: &str) -> Result<Self, LadderError> {
        #[derive(Deserialize)]
        struct Unchecked {
            version: u32,
            game: Option<String>,
            thinking: Thinking,
            levels: Vec<Level>,
            #[serde(default)]
            yardsticks: BTreeMap<String, Rating>,
            #[serde(default)]
            rungs: Vec<Rung>,
        }
        let Unchecked { version, game, thinking, levels, yardsticks, mut rungs } =
            read_versioned(bytes, NAMED_VERSION)?;
        if game.is_none() && version > VERSION {
            return Err(VersionedError::Newer(version).into());
        }
        OtherGame::check(game.as_deref().map(name_in), name)?;
        // Rungs play with the top level, so they mean nothing once levels have been added or taken out.
        if rungs.last().is_some_and(|rung| rung.level != levels.len()) {
            rungs.clear();
        }
        Self::new(thinking, levels, yardsticks)?
            .rated_in(game.as_deref().unwrap_or(UNNAMED_GAME))
            .with_rungs(rungs)
    }

    /// The variant in which it was rated, if it names one.
    pub fn variant(&self) -> Option<&str> {
        self.game.as_deref()
    }

    /// How its networks think.
    pub fn thinking(&self) -> &Thinking {
        &self.thinking
    }

    /// The levels in order of their Casual ratings. There is at least one.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The level with this number, from 1.
    pub fn level(&self, number: usize) -> Option<&Level> {
        self.levels.get(number.checked_sub(1)?)
    }

    /// The rungs that were measured, or if none were, each level at each thinking time. There is at least one.
    pub fn rungs(&self) -> Vec<Rung> {
        let mut rungs = self.rungs.clone();
        for (number, level) in (1..).zip(&self.levels).filter(|_| self.rungs.is_empty()) {
            for (&think, rating) in &level.ratings {
                rungs.push(Rung::of_level(number, &self.thinking.settings(think), rating));
            }
        }
        rungs
    }

    /// The rung whose rating is nearest to `elo`.
    pub fn rung_near(&self, elo: i32) -> Rung {
        self.rungs().into_iter().min_by_key(|rung| rung.elo.abs_diff(elo)).expect("a ladder has a level")
    }

    /// The rating of a player that is no level, such as `minimax,depth=4`.
    pub fn yardstick(&self, spec: &str) -> Option<&Rating> {
        self.yardsticks.get(spec)
    }
}
