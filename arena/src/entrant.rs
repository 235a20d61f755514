//! A named player whose model is loaded, ready to sit at any number of boards.

use std::{sync::Arc, time::Duration};

use reversi_core::{
    game::{History, Playable},
    players::{NetworkPlayer, NetworkSettings},
    search::Evaluator,
};

use crate::{
    PlayerError,
    player::{Chooser, Player, Searcher, Simple},
    programs::{GtpPlayer, NboardPlayer, PiskvorkPlayer, Terms, UciPlayer},
};

#[derive(Clone)]
pub(crate) enum Kind<G: Playable> {
    Simple(Chooser<G>),
    Network(Arc<dyn Evaluator<G>>, NetworkSettings),
    Gtp(String),
    Nboard(String),
    Piskvork { command: String, rule: u32 },
    Uci(String),
}

/// One side of a match.
#[derive(Clone)]
pub struct Entrant<G: Playable> {
    pub(crate) name: String,
    /// The SHA-256 of the file that its spec names.
    pub(crate) checksum: Option<String>,
    /// The start of the variant that it plays.
    pub(crate) start: G,
    pub(crate) kind: Kind<G>,
    pub(crate) patience: Duration,
    pub(crate) terms: Terms,
}

impl<G: Playable> Entrant<G> {
    pub(crate) fn new(name: &str, start: &G, kind: Kind<G>) -> Self {
        let (patience, terms) = (Duration::from_secs(300), Terms::default());
        Self { name: name.into(), checksum: None, start: start.clone(), kind, patience, terms }
    }

    /// The same entrant, known to play with the file that has this checksum.
    pub(crate) fn of_file(self, sha256: &str) -> Self {
        Self { checksum: Some(sha256.into()), ..self }
    }

    /// An entrant for the variant of `start` that searches with an evaluator which is already in memory.
    pub fn network_for(
        name: &str,
        start: &G,
        evaluator: Arc<dyn Evaluator<G>>,
        settings: NetworkSettings,
    ) -> Self {
        Self::new(name, start, Kind::Network(evaluator, settings))
    }

    /// An entrant for the variant of `start` whose moves a function gives. If that gives none, the match fails.
    pub fn function_for(
        name: &str,
        start: &G,
        choose: impl Fn(&History<G>) -> Option<G::Move> + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, start, Kind::Simple(Arc::new(move |game, _, _| choose(game))))
    }

    /// Sets what a Piskvork, NBoard or UCI program is told before it plays.
    pub fn with_terms(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }

    /// Keeps a network's tree within so many bytes.
    pub fn with_tree_bytes(mut self, bytes: usize) -> Self {
        if let Kind::Network(_, settings) = &mut self.kind {
            settings.tree_bytes = bytes;
        }
        self
    }

    /// Sets how long another program may take over one command before it counts as hung.
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Its name: the spec, if it came from one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same entrant under another name.
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// What stored games know it by: its name, and the contents of its file or the terms that it plays on.
    pub(crate) fn identity(&self) -> String {
        match (&self.checksum, &self.kind) {
            (Some(sum), _) => format!("{} #{}", self.name, &sum[..16]),
            (None, Kind::Piskvork { .. } | Kind::Uci(_)) => {
                format!("{} #{}", self.name, self.terms.lines().join(", "))
            }
            (None, Kind::Nboard(_)) => format!("{} #depth {}", self.name, self.terms.depth),
            (None, _) => self.name.clone(),
        }
    }

    /// How many cores it keeps busy while it thinks, as far as we know.
    pub fn threads(&self) -> usize {
        self.settings().map_or(1, |settings| settings.threads)
    }

    /// The network that it searches with, if it has one.
    pub fn evaluator(&self) -> Option<Arc<dyn Evaluator<G>>> {
        match &self.kind {
            Kind::Network(evaluator, _) => Some(evaluator.clone()),
            _ => None,
        }
    }

    /// How it searches, if it has a network.
    pub fn settings(&self) -> Option<NetworkSettings> {
        match &self.kind {
            Kind::Network(_, settings) => Some(*settings),
            _ => None,
        }
    }

    /// Whether it is known to answer the same game with the same moves, whatever the seed.
    pub fn never_varies(&self) -> bool {
        matches!(&self.kind, Kind::Network(_, settings) if settings.is_reproducible())
    }

    /// Seats it at a board.
    pub fn seat(&self) -> Result<Box<dyn Player<G>>, PlayerError> {
        Ok(match self.kind.clone() {
            Kind::Simple(choose) => Box::new(Simple::new(choose)),
            Kind::Network(evaluator, settings) => {
                Box::new(Searcher::new(NetworkPlayer::new(evaluator, settings), settings.threads)?)
            }
            Kind::Gtp(command) => Box::new(GtpPlayer::start(&command, &self.start, self.patience)?),
            Kind::Uci(command) => Box::new(UciPlayer::start(&command, &self.terms, self.patience)?),
            Kind::Nboard(command) => {
                Box::new(NboardPlayer::start(&command, self.terms.depth, self.patience)?)
            }
            Kind::Piskvork { command, rule } => {
                Box::new(PiskvorkPlayer::start(&command, &self.start, rule, &self.terms, self.patience)?)
            }
        })
    }
}
