//! From a player spec to an entrant.

use std::{fs, io, sync::Arc};

use rand::Rng as _;
use reversi_core::{
    game::{Playable, Protocol},
    options::SpecError,
    players::{
        Baseline, Ladder, LadderError, LevelOptions, Mind, NetworkPlayer, NetworkSettings, PlayerSpec,
        Rollouts, Rung, Think,
    },
    search::Budget,
    stored::{UNNAMED_GAME, sha256},
};

use crate::{
    any::{Entrant, Shelf},
    entrant::Kind,
    othello,
    shelf::{shelved, shelved_ladder, verified},
};

/// Why a spec gives no entrant.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EntrantError {
    /// The spec itself is wrong.
    #[error(transparent)]
    Spec(#[from] SpecError),
    /// Its file cannot be read.
    #[error("cannot read {0}: {1}")]
    Read(String, io::Error),
    /// Its file is no model for this board.
    #[error("{0}: {1}")]
    Model(String, reversi_onnx::LoadError),
    /// Its file holds no weights for minimax.
    #[error("{0}: not a file of minimax weights: {1}")]
    Weights(String, String),
    /// The ladder is not that high.
    #[error("there is no level{0}; the levels are level1 to level{1}")]
    NoLevel(usize, usize),
    /// A level's model is not the one that was rated.
    #[error(transparent)]
    Ladder(#[from] LadderError),
    /// The game, which is named, has no built-in levels.
    #[error(
        "this build has no levels for {0}; make them with `reversi calibrate --game {0}`, and build again"
    )]
    NoLadder(&'static str),
    /// The first, a kind of player, does not play the second, a game.
    #[error("{0} does not play {1}")]
    OtherGame(&'static str, &'static str),
}

fn baseline<G: Playable>(baseline: Baseline) -> Kind<G> {
    Kind::Simple(Arc::new(move |game, rng, _| baseline.pick(game.position(), rng)))
}

fn rollout<G: Playable>(budget: Budget) -> Kind<G> {
    let mut settings = Rollouts::settings(budget.most_simulations());
    settings.budget = budget;
    Kind::Simple(Arc::new(move |game, rng, limits| {
        let mut player = NetworkPlayer::new(Arc::new(Rollouts::new(rng.random())), settings);
        limits.search(&mut player, game.position()).ok()?
    }))
}

pub(crate) fn rung_settings<G: Playable>(ladder: &Ladder, rung: &Rung) -> NetworkSettings {
    let mut settings = ladder.thinking().at(rung).settings(Think::Casual);
    settings.params = G::PARAMS;
    settings
}

fn network<G: Playable>(
    name: &str,
    bytes: &[u8],
    start: &G,
    settings: NetworkSettings,
) -> Result<Kind<G>, EntrantError> {
    let evaluator =
        reversi_onnx::load_for(bytes, start).map_err(|error| EntrantError::Model(name.into(), error))?;
    Ok(Kind::Network(evaluator, settings))
}

impl<G: Playable> Entrant<G> {
    /// The entrant that a player spec names, for the variant of `start`. The levels are those on `shelf`.
    pub fn load_for(spec: &str, start: &G, shelf: Shelf) -> Result<Self, EntrantError> {
        let mut checksum = None;
        let mut read = |path: &str| {
            let bytes = fs::read(path).map_err(|error| EntrantError::Read(path.into(), error))?;
            checksum = Some(sha256(&bytes));
            Ok::<_, EntrantError>(bytes)
        };
        let kind = match (PlayerSpec::read_with(spec, G::PARAMS, &G::LADDER)?, start.protocol()) {
            (PlayerSpec::Level { number, options }, _) => {
                let ladder = shelved_ladder::<G>(shelf)?;
                let level =
                    Self::level_for(&ladder, number, &options, start, |file| shelved::<G>(shelf, file))?;
                return Ok(level.named(spec));
            }
            (PlayerSpec::Rated(elo), _) => {
                let ladder = shelved_ladder::<G>(shelf)?;
                let rung = ladder.rung_near(elo);
                let settings = rung_settings::<G>(&ladder, &rung);
                let level =
                    Self::of_level(&ladder, rung.level, settings, start, |file| shelved::<G>(shelf, file))?;
                return Ok(level.named(spec));
            }
            (PlayerSpec::Baseline(rule), _) => baseline(rule),
            (PlayerSpec::Minimax { depth, weights }, _) => {
                othello::load_minimax(depth, usize::MAX, weights, read)?
            }
            (PlayerSpec::NarrowMinimax { depth, width, weights, .. }, _) => {
                othello::load_minimax(depth, width, weights, read)?
            }
            (PlayerSpec::Rollout(simulations), _) => rollout(Budget::simulations(simulations)),
            (PlayerSpec::TimedRollout(budget), _) => rollout(budget),
            (PlayerSpec::Model { path, settings }, _) => network(&path, &read(&path)?, start, settings)?,
            (PlayerSpec::Gtp(command), Protocol::Gtp) => Kind::Gtp(command),
            (PlayerSpec::Gtp(_), _) => return Err(EntrantError::OtherGame("a gtp: program", G::NAME)),
            (PlayerSpec::Nboard(command), _) if G::NAME == UNNAMED_GAME => Kind::Nboard(command),
            (PlayerSpec::Nboard(_), _) => return Err(EntrantError::OtherGame("an nboard: program", G::NAME)),
            (PlayerSpec::Piskvork(command), Protocol::Piskvork(rule)) => Kind::Piskvork { command, rule },
            (PlayerSpec::Piskvork(_), _) => {
                return Err(EntrantError::OtherGame("a piskvork: program", G::NAME));
            }
            (PlayerSpec::Uci(command), Protocol::Uci) => Kind::Uci(command),
            (PlayerSpec::Uci(_), _) => return Err(EntrantError::OtherGame("a uci: program", G::NAME)),
            _ => return Err(SpecError::UnknownPlayer(spec.into()).into()),
        };
        Ok(Self { checksum, ..Self::new(spec, start, kind) })
    }

    /// The entrant for a level of `ladder`. `read` gives the bytes of a model that the ladder names.
    pub(crate) fn level_for<'a>(
        ladder: &Ladder,
        number: usize,
        options: &LevelOptions,
        start: &G,
        read: impl FnOnce(&str) -> io::Result<&'a [u8]>,
    ) -> Result<Self, EntrantError> {
        Self::of_level(ladder, number, options.settings_with(ladder.thinking(), G::PARAMS), start, read)
    }

    fn of_level<'a>(
        ladder: &Ladder,
        number: usize,
        settings: NetworkSettings,
        start: &G,
        read: impl FnOnce(&str) -> io::Result<&'a [u8]>,
    ) -> Result<Self, EntrantError> {
        let level = ladder.level(number).ok_or(EntrantError::NoLevel(number, ladder.levels().len()))?;
        let name = format!("level{number}");
        let checkpoint = match &level.mind {
            Mind::Baseline(rule) => return Ok(Self::new(&name, start, baseline(*rule))),
            Mind::Network(checkpoint) => checkpoint,
        };
        let kind = network(&name, verified(checkpoint, read)?, start, settings)?;
        Ok(Self::new(&name, start, kind).of_file(&checkpoint.sha256))
    }
}
