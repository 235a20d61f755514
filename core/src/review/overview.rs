//! One player across many games: loss by phase, results by colour and by opening, and the trend.

use serde::Serialize;

use crate::{
    board::Colour,
    game::{History, Rules},
};

/// How many runs of games the trend has, at most.
const RUNS: usize = 5;

/// Some of a player's games, or a part of each.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// How many games.
    pub games: usize,
    /// Those that the player won.
    pub wins: usize,
    /// Those that were drawn.
    pub draws: usize,
    /// Those that the player lost. The rest have no result.
    pub losses: usize,
    /// The player's moves that were judged.
    pub moves: usize,
    /// What those lost in all.
    pub loss: f32,
}

impl Standing {
    /// Counts a game with this margin for the player, if it has one.
    pub fn count(&mut self, lead: Option<i8>) {
        self.games += 1;
        match lead {
            Some(1..) => self.wins += 1,
            Some(0) => self.draws += 1,
            Some(_) => self.losses += 1,
            None => {}
        }
    }

    /// The player's score in percent, if any game has a result.
    pub fn score(&self) -> Option<usize> {
        let ended = self.wins + self.draws + self.losses;
        (100 * self.wins + 50 * self.draws + ended / 2).checked_div(ended)
    }

    /// The mean loss of a move, if any was judged.
    pub fn mean_loss(&self) -> Option<f32> {
        (self.moves > 0).then(|| self.loss / self.moves as f32)
    }
}

/// One of a player's games.
pub struct Outing<'a, G: Rules> {
    /// Its moves.
    pub game: &'a History<G>,
    /// How many of the first were dealt.
    pub given: usize,
    /// The player's colour.
    pub side: Colour,
    /// Black's margin, if it has a result.
    pub lead: Option<i8>,
    /// The name of its opening, if that has one.
    pub opening: Option<&'static str>,
    /// What each ply lost, or nothing if it was not judged.
    pub losses: &'a [f32],
}

impl<G: Rules> Outing<'_, G> {
    /// Where pieces move, an opening is known by each side's first move.
    fn opening(&self) -> Option<String> {
        let first =
            self.game.plies().get(..2).filter(|_| self.game.start().pieces().is_some() && self.given == 0);
        let names = |plies: &[crate::game::Ply<G>]| {
            self.game.start().line_names(&[plies[0].square, plies[1].square]).join(" ")
        };
        self.opening.map(String::from).or(first.map(names))
    }

    /// Adds it to a standing: all of it, or one third of its plies.
    fn add_to(&self, standing: &mut Standing, phase: Option<usize>) {
        standing.count(self.lead.map(|lead| if self.side == Colour::Black { lead } else { -lead }));
        for (index, (ply, loss)) in self.game.plies().iter().zip(self.losses).enumerate().skip(self.given) {
            if ply.before.mover() == self.side
                && phase.is_none_or(|phase| phase == 3 * index / self.losses.len())
            {
                (standing.moves, standing.loss) = (standing.moves + 1, standing.loss + loss);
            }
        }
    }
}

/// A player's games, summed up.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Overview {
    /// The first, middle and last third of each game.
    pub phases: [Standing; 3],
    /// The games as Black, and as White.
    pub colours: [Standing; 2],
    /// Each opening with its name, the commonest first.
    pub openings: Vec<(String, Standing)>,
    /// The judged games in up to five runs of like length, the earliest first.
    pub trend: Vec<Standing>,
}

impl Overview {
    /// Sums up games that are given from the earliest.
    pub fn new<G: Rules>(outings: &[Outing<G>]) -> Self {
        let (mut overview, mut seen) = (Self::default(), 0);
        let judged = outings.iter().filter(|outing| !outing.losses.is_empty()).count();
        overview.trend.resize(judged.min(RUNS), Standing::default());
        for outing in outings {
            outing.add_to(&mut overview.colours[outing.side as usize], None);
            if !outing.losses.is_empty() {
                (0..3).for_each(|phase| outing.add_to(&mut overview.phases[phase], Some(phase)));
                outing.add_to(&mut overview.trend[seen * judged.min(RUNS) / judged], None);
                seen += 1;
            }
            let Some(name) = outing.opening() else { continue };
            let openings = &mut overview.openings;
            let known = openings.iter().position(|(own, _)| *own == name);
            let mut entry = known.map_or((name, Standing::default()), |index| openings.remove(index));
            outing.add_to(&mut entry.1, None);
            openings.insert(openings.partition_point(|(_, other)| other.games >= entry.1.games), entry);
        }
        overview
    }
}

/// The name that comes most often among some, the earliest to get there if several do. An empty one is none.
pub fn commonest<'a>(names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let (mut counts, mut most) = (Vec::<(&str, usize)>::new(), (None, 0));
    for name in names.filter(|name| !name.is_empty()) {
        let index = counts.partition_point(|(own, _)| *own < name);
        if counts.get(index).is_none_or(|(own, _)| *own != name) {
            counts.insert(index, (name, 0));
        }
        counts[index].1 += 1;
        most = if counts[index].1 > most.1 { (Some(name), counts[index].1) } else { most };
    }
    most.0
}
