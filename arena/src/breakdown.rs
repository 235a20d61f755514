//! A match's games by colour, and by how they ended.

use std::{collections::BTreeMap, fmt};

use reversi_core::{board::Colour, game::Playable};
use serde::Serialize;

use crate::any::Played;

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Results {
    wins: u32,
    draws: u32,
    losses: u32,
}

/// The first entrant's wins, draws and losses, split two ways. It displays as a table.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Breakdown {
    colours: BTreeMap<&'static str, Results>,
    endings: BTreeMap<&'static str, Results>,
}

impl Breakdown {
    /// Counts a game.
    pub fn add<G: Playable>(&mut self, game: &Played<G>) {
        let colour = if game.colour() == Colour::Black { "black" } else { "white" };
        let ending = game.resigned.map_or_else(|| game.history.position().manner(), |_| "resignation");
        for results in [self.colours.entry(colour).or_default(), self.endings.entry(ending).or_default()] {
            *match game.margin() {
                1.. => &mut results.wins,
                0 => &mut results.draws,
                _ => &mut results.losses,
            } += 1;
        }
    }
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:24} {:>6} {:>6} {:>6}  score", "", "won", "drawn", "lost")?;
        for (word, rows) in [("as", &self.colours), ("by", &self.endings)] {
            for (name, &Results { wins, draws, losses }) in rows {
                let score = 50.0 * f64::from(2 * wins + draws) / f64::from(wins + draws + losses);
                write!(f, "\n{word} {name:21} {wins:6} {draws:6} {losses:6} {score:5.1}%")?;
            }
        }
        Ok(())
    }
}
