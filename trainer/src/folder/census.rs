//! What some games of self-play were like.

use std::collections::BTreeMap;

use reversi_core::{board::Colour, game::Playable, options::settings};
use serde::{Deserialize, Serialize};

use super::{Record, favourite};

/// The counts over one generation's games under one set of rules, whatever their komi.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Census {
    /// The games.
    pub games: usize,
    /// Their plies, those of their openings included.
    pub plies: usize,
    /// The moves of each kind that the game names, such as passes.
    pub moves: BTreeMap<String, usize>,
    /// The games that were resigned.
    pub resigned: usize,
    /// Those that would have been, but were played out.
    pub played_out: usize,
    /// Those of them that the side which would have resigned did not lose.
    pub wrongly: usize,
}

/// A position's options but for its komi.
pub(crate) fn rules_of<G: Playable>(position: &G) -> String {
    let options = position.options();
    let rest = settings(&options).filter(|setting| setting.key != "komi");
    rest.map(|setting| format!("{}={}", setting.key, setting.value)).collect::<Vec<_>>().join(",")
}

impl Census {
    /// One for each set of rules. The games must be sound.
    pub(crate) fn of<G: Playable>(games: &[Record<G>], resign_beyond: f64) -> BTreeMap<String, Self> {
        let mut all = BTreeMap::<_, Self>::new();
        for game in games {
            let Some((first, _)) = game.steps.first().and_then(|step| step.ply()) else { continue };
            let census = all.entry(rules_of(&first)).or_default();
            (census.games, census.plies) = (census.games + 1, census.plies + first.ply() + game.steps.len());
            for kind in game.steps.iter().filter_map(|step| G::kind_of(step.ply()?.1)) {
                *census.moves.entry(kind.into()).or_default() += 1;
            }
            let Some(outcome) = game.end().and_then(|end| end.outcome()) else {
                census.resigned += 1;
                continue;
            };
            let mut beginnings = (1..game.steps.len()).filter(|_| resign_beyond < 1.0);
            let expected: Option<Colour> =
                beginnings.find_map(|end| favourite(&game.steps[..end], resign_beyond));
            census.played_out += usize::from(expected.is_some());
            census.wrongly += usize::from(expected.is_some() && expected != outcome.winner());
        }
        all
    }
}
