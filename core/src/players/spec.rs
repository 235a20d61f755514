//! A player as the command line names it: `greedy`, `level6,think=max`, `model.onnx,sims=256`, `gtp:COMMAND`.

use std::{str::FromStr, time::Duration};

use super::{Baseline, NetworkSettings, Think, Thinking};
use crate::{
    game::LadderPlan,
    options::{Setting, SpecError, settings},
    search::{Budget, Params, Selection},
};

/// The budget of a model whose spec gives none.
const DEFAULT_SIMULATIONS: u32 = 1000;

const DEFAULT_DEPTH: u32 = 4;

const BUDGET_OPTIONS: [&str; 8] = ["sims", "ms", "game_ms", "solver", "nodes", "threads", "variety", "haze"];

/// A player, named but not yet loaded or started.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PlayerSpec {
    /// `random` or `greedy`.
    Baseline(Baseline),
    /// `minimax`.
    Minimax {
        /// How many plies it looks ahead.
        depth: u32,
        /// A file of weights to use instead of the defaults.
        weights: Option<String>,
    },
    /// `rollout`, with the simulations for a move.
    Rollout(u32),
    /// `level1` and up.
    Level {
        /// Its place on the ladder, from 1.
        number: usize,
        /// How it is to think.
        options: LevelOptions,
    },
    /// `FILE.onnx`, with options.
    Model {
        /// The file.
        path: String,
        /// How to search with it.
        settings: NetworkSettings,
    },
    /// `gtp:COMMAND`: the command line of another program.
    Gtp(String),
    /// `piskvork:COMMAND`: the same, for that protocol.
    Piskvork(String),
    /// `rollout,ms=`.
    TimedRollout(Budget),
    /// `nboard:COMMAND`: another program that speaks NBoard's protocol.
    Nboard(String),
    /// `uci:COMMAND`: another program that speaks UCI.
    Uci(String),
    /// `minimax,width=`.
    #[non_exhaustive]
    NarrowMinimax {
        /// How many plies it looks ahead.
        depth: u32,
        /// How many moves it tries in each position.
        width: usize,
        /// A file of weights to use instead of the defaults.
        weights: Option<String>,
    },
    /// `rated,elo=`: the rung whose rating is nearest.
    Rated(i32),
}

/// A level's thinking time, and the options of a model that override it.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelOptions {
    think: Think,
    /// Known to be sound.
    overrides: String,
}

impl LevelOptions {
    /// What they come to on a ladder that thinks so.
    pub fn settings(&self, thinking: &Thinking) -> NetworkSettings {
        self.settings_with(thinking, Params::default())
    }

    /// The same in a game whose search has these constants.
    pub fn settings_with(&self, thinking: &Thinking, params: Params) -> NetworkSettings {
        let rated = NetworkSettings { params, ..thinking.settings(self.think) };
        model_settings(&self.overrides, rated).expect("parsing checked them")
    }
}

impl FromStr for PlayerSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        Self::read(text, Params::default())
    }
}

impl PlayerSpec {
    /// Reads a spec for a game whose search has these constants.
    pub fn read(text: &str, params: Params) -> Result<Self, SpecError> {
        Self::read_with(text, params, &LadderPlan::USUAL)
    }

    /// The same, in which `think=` gives a file the budgets of `plan`.
    pub fn read_with(text: &str, params: Params, plan: &LadderPlan) -> Result<Self, SpecError> {
        for (key, player) in
            [("piskvork:", Self::Piskvork as fn(_) -> _), ("nboard:", Self::Nboard), ("uci:", Self::Uci)]
        {
            if let Some(command) = text.strip_prefix(key) {
                let missing = || Setting { key, value: command }.bad("followed by a command");
                return (!command.trim().is_empty()).then(|| player(command.into())).ok_or_else(missing);
            }
        }
        if let Some(command) = text.strip_prefix("gtp:") {
            return if command.trim().is_empty() {
                Err(SpecError::NoCommand)
            } else {
                Ok(Self::Gtp(command.into()))
            };
        }
        // A path may hold commas, so options start only after its extension.
        let lower = format!("{},", text.to_ascii_lowercase());
        if let Some(at) = lower.rfind(".onnx,") {
            let (path, options) = text.split_at(at + ".onnx".len());
            return Ok(Self::Model {
                path: path.into(),
                settings: NetworkSettings::read(options, params, plan)?,
            });
        }
        let (name, options) = text.split_once(',').unwrap_or((text, ""));
        let baseline = match name.trim().to_ascii_lowercase().as_str() {
            "random" => Baseline::Random,
            "greedy" => Baseline::Greedy,
            "minimax" => return minimax(options),
            "rollout" => return rollout(options),
            "rated" => return rated(options),
            other => {
                let number = other.strip_prefix("level").and_then(|number| number.parse().ok());
                return level(number.ok_or_else(|| SpecError::UnknownPlayer(name.into()))?, options);
            }
        };
        let option = settings(options).next();
        option.map_or(Ok(Self::Baseline(baseline)), |option| Err(option.unknown("none")))
    }
}

impl NetworkSettings {
    /// The options of a model's file, in a game whose search has these constants and whose thinking times are those of `plan`.
    pub fn read(options: &str, params: Params, plan: &LadderPlan) -> Result<Self, SpecError> {
        let ((think, rest), mut chosen) = (take_think(options)?, Self { params, ..by_default() });
        if let Some(index) = think.map(|think| think as usize) {
            (chosen.budget, chosen.solver_nodes) =
                (Budget::simulations(plan.simulations[index]), plan.solver_nodes[index]);
        }
        model_settings(&rest, chosen)
    }
}

/// The thinking time among some options, and the others.
fn take_think(options: &str) -> Result<(Option<Think>, String), SpecError> {
    let (mut think, mut overrides) = (None, String::new());
    for setting in settings(options) {
        match setting.key {
            "think" => think = Some(setting.value.parse().map_err(|names: &str| setting.bad(names))?),
            key if model_options().split(", ").any(|known| known == key) => {
                overrides += &format!("{key}={},", setting.value);
            }
            _ => return Err(setting.unknown(&format!("think, {}", model_options()))),
        }
    }
    Ok((think, overrides))
}

fn level(number: usize, options: &str) -> Result<PlayerSpec, SpecError> {
    let (think, overrides) = take_think(options)?;
    model_settings(&overrides, by_default())?;
    Ok(PlayerSpec::Level { number, options: LevelOptions { think: think.unwrap_or_default(), overrides } })
}

fn minimax(options: &str) -> Result<PlayerSpec, SpecError> {
    let (mut depth, mut width, mut weights) = (DEFAULT_DEPTH, None, None);
    for setting in settings(options) {
        match setting.key {
            "depth" => depth = setting.number(1..=12)?,
            "width" => width = Some(setting.number(1..=64)?),
            "weights" if setting.value.is_empty() => return Err(setting.bad("a file")),
            "weights" => weights = Some(setting.value.into()),
            _ => return Err(setting.unknown("depth, width, weights")),
        }
    }
    Ok(match width {
        Some(width) => PlayerSpec::NarrowMinimax { depth, width, weights },
        None => PlayerSpec::Minimax { depth, weights },
    })
}

fn rollout(options: &str) -> Result<PlayerSpec, SpecError> {
    let (mut simulations, mut time) = (None, None);
    for setting in settings(options) {
        match setting.key {
            "sims" => simulations = Some(setting.number(1..=1_000_000_000)?),
            "ms" => time = Some(milliseconds(&setting)?),
            _ => return Err(setting.unknown("sims, ms")),
        }
    }
    Ok(match time {
        Some(_) => PlayerSpec::TimedRollout(Budget { simulations: simulations.unwrap_or(u32::MAX), time }),
        None => PlayerSpec::Rollout(simulations.unwrap_or(DEFAULT_SIMULATIONS)),
    })
}

fn rated(options: &str) -> Result<PlayerSpec, SpecError> {
    let mut elo = Setting { key: "elo", value: "" };
    for setting in settings(options) {
        elo = if setting.key == elo.key { setting } else { return Err(setting.unknown("elo")) };
    }
    elo.number(0..=99_999).map(PlayerSpec::Rated)
}

fn milliseconds(setting: &Setting) -> Result<Duration, SpecError> {
    setting.number(1..=1_000_000_000).map(Duration::from_millis)
}

fn model_options() -> String {
    [&BUDGET_OPTIONS[..], &Params::names(), &["selection"]].concat().join(", ")
}

fn by_default() -> NetworkSettings {
    NetworkSettings::new(Budget::simulations(DEFAULT_SIMULATIONS))
}

/// `chosen` with `options` applied. Any limit among them replaces its whole budget, the solver's included.
fn model_settings(options: &str, mut chosen: NetworkSettings) -> Result<NetworkSettings, SpecError> {
    let (mut simulations, mut time, mut nodes, mut solves) = (None, None, None, true);
    for setting in settings(options) {
        // The other options are the tree's, and would mean nothing to alpha-beta.
        chosen.keeps_to_tree |= !BUDGET_OPTIONS.contains(&setting.key);
        match setting.key {
            "sims" => simulations = Some(setting.number(1..=1_000_000_000)?),
            "ms" => time = Some(milliseconds(&setting)?),
            "game_ms" => chosen.game_time = Some(milliseconds(&setting)?),
            "threads" => chosen.threads = setting.number(1..=255)?,
            "variety" => chosen.variety = setting.number(0.0..=64.0)?,
            "haze" => chosen.haze = setting.number(0.0..=NetworkSettings::THICKEST_HAZE)?,
            "nodes" => nodes = Some(setting.number(0..=1_000_000_000_000)?),
            "solver" if ["on", "off"].contains(&setting.value) => solves = setting.value == "on",
            "solver" => return Err(setting.bad("on or off")),
            "selection" if setting.value == "puct" => chosen.params.selection = Selection::Puct,
            #[cfg(not(target_family = "wasm"))]
            "selection" if setting.value == "thompson" => chosen.params.selection = Selection::Thompson,
            "selection" => return Err(setting.bad("puct or thompson")),
            key => {
                let (value, limits) =
                    chosen.params.by_name(key).ok_or_else(|| setting.unknown(&model_options()))?;
                *value = setting.number(*limits.start() as f32..=*limits.end() as f32)?;
            }
        }
    }
    if simulations.is_some() || time.is_some() || chosen.game_time.is_some() {
        chosen.budget = Budget { simulations: simulations.unwrap_or(u32::MAX), time };
        chosen.solver_nodes = NetworkSettings::new(chosen.budget).solver_nodes;
    }
    chosen.solver_nodes = if solves { nodes.unwrap_or(chosen.solver_nodes) } else { 0 };
    Ok(chosen)
}
