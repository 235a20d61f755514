//! The options that a GUI can set.

use std::{ops::RangeInclusive, time::Duration};

use anyhow::{Context, Result, bail};
use reversi_core::{notation::quoted, options::Setting};

use crate::protocols::split_word;

const LEVELS: RangeInclusive<usize> = 1..=6;
const ALIASES: [(&str, usize); 4] = [("super_simple", 1), ("simple", 3), ("alt", 5), ("big", 6)];
const SEARCH_SECONDS: RangeInclusive<usize> = 0..=30;
const LINES: RangeInclusive<usize> = 1..=256;
const OVERHEAD_MS: RangeInclusive<usize> = 0..=5000;
const THREADS: RangeInclusive<usize> = 1..=255;
const MEGABYTES: RangeInclusive<usize> = 1..=16_384;

/// How UCI spells a string without letters.
const EMPTY: &str = "<empty>";

#[derive(Clone)]
pub(super) struct Options {
    /// The spec that `--player` or a level gave.
    player: String,
    checkpoint: Option<String>,
    pub search_time: Option<Duration>,
    pub searches: bool,
    pub lines: usize,
    pub overhead: Duration,
    /// Until it is set, the player's own number holds.
    pub threads: Option<usize>,
    pub megabytes: usize,
    pub shows_wdl: bool,
}

/// The name and the value in what follows `setoption`. Either may have spaces.
fn split(text: &str) -> Result<(String, &str)> {
    let (mut name, mut rest) = (Vec::new(), text.trim().strip_prefix("name").context("it needs a name")?);
    loop {
        let (word, after) = split_word(rest);
        if word.is_empty() || word == "value" {
            return Ok((name.join(" "), after));
        }
        name.push(word);
        rest = after;
    }
}

impl Options {
    pub fn new(player: &str) -> Self {
        Self {
            player: player.into(),
            checkpoint: None,
            search_time: None,
            searches: true,
            lines: 1,
            overhead: Duration::from_millis(10),
            threads: None,
            megabytes: 64,
            shows_wdl: false,
        }
    }

    /// The spec of whoever plays.
    pub fn player(&self) -> &str {
        self.checkpoint.as_ref().unwrap_or(&self.player)
    }

    /// Whether they ask for what alpha-beta does not give: the values of several moves, or a move by its exact prior.
    pub fn needs_tree(&self) -> bool {
        self.lines > 1 || !self.searches
    }

    /// The `option` lines.
    pub fn declarations(&self) -> String {
        let usual = Self::new("");
        let spin = |default, range: RangeInclusive<_>| {
            format!("spin default {default} min {} max {}", range.start(), range.end())
        };
        let names = LEVELS.map(|level| format!("level{level}")).chain(ALIASES.map(|(name, _)| name.into()));
        let level = LEVELS
            .into_iter()
            .find(|level| self.player.starts_with(&format!("level{level}")))
            .unwrap_or(*LEVELS.end());
        let options = [
            ("Threads", spin(1, THREADS)),
            ("Hash", spin(usual.megabytes, MEGABYTES)),
            ("Ponder", "check default false".into()),
            ("MultiPV", spin(usual.lines, LINES)),
            ("Move Overhead", spin(usual.overhead.as_millis() as usize, OVERHEAD_MS)),
            ("UCI_ShowWDL", "check default false".into()),
            ("Level", spin(level, LEVELS)),
            (
                "Network",
                format!("combo default level{level} var {}", names.collect::<Vec<_>>().join(" var ")),
            ),
            ("Checkpoint", format!("string default {EMPTY}")),
            ("SearchTime", spin(0, SEARCH_SECONDS)),
            ("UseMCTS", "check default true".into()),
        ];
        options.map(|(name, kind)| format!("option name {name} type {kind}")).join("\n")
    }

    /// These options after a `setoption`.
    pub fn with(mut self, text: &str) -> Result<Self> {
        let (name, value) = split(text)?;
        let (setting, lower) = (Setting { key: &name, value }, value.to_lowercase());
        let check = || lower.parse::<bool>().map_err(|_| setting.bad("true or false"));
        match &*name {
            "threads" => self.threads = Some(setting.number(THREADS)?),
            "hash" => self.megabytes = setting.number(MEGABYTES)?,
            // Only `go ponder` starts it.
            "ponder" => drop(check()?),
            "multipv" => self.lines = setting.number(LINES)?,
            "move overhead" => self.overhead = Duration::from_millis(setting.number(OVERHEAD_MS)? as u64),
            "uci_showwdl" => self.shows_wdl = check()?,
            "level" => self.player = format!("level{}", setting.number(LEVELS)?),
            "network" => {
                let alias = ALIASES.iter().find(|(name, _)| *name == lower).map(|&(_, level)| level);
                let level =
                    alias.or_else(|| LEVELS.into_iter().find(|level| lower == format!("level{level}")));
                self.player = format!(
                    "level{}",
                    level.ok_or_else(|| setting.bad("level1 to level6, or an alias of one"))?
                );
            }
            "checkpoint" if ["", EMPTY].contains(&value) => self.checkpoint = None,
            "checkpoint" if lower.ends_with(".onnx") && !lower.starts_with("uci:") => {
                self.checkpoint = Some(value.into())
            }
            "checkpoint" => bail!(setting.bad("a file that ends in .onnx")),
            "searchtime" => {
                let seconds = setting.number(SEARCH_SECONDS)? as u64;
                self.search_time = (seconds > 0).then(|| Duration::from_secs(seconds));
            }
            "usemcts" => self.searches = check()?,
            _ => bail!("there is no option {}", quoted(&name)),
        }
        Ok(self)
    }
}
