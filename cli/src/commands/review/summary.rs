//! One player across the games of an input.

use std::fmt;

use reversi_core::{
    board::Colour,
    notation::{Record, Verdict, one_line},
    review::{Outing, Overview, Reviewed, Standing},
};
use serde::Serialize;

/// A game that is one of the player's, with what each of its plies lost.
pub(super) type Judged<G> = (<G as Reviewed>::Record, Record<G>, Vec<f32>);

/// The sides that a player has in a game. Without a name, that is both.
pub(super) fn sides<G: Reviewed>(record: &Record<G>, name: Option<&str>) -> Vec<Colour> {
    let named = [Colour::Black, Colour::White].into_iter().zip(record.names());
    let is_own = |own: &str| name.is_none_or(|name| own.to_lowercase() == name.trim().to_lowercase());
    named.filter(|(_, own)| is_own(own)).map(|(side, _)| side).collect()
}

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    name: Option<&'a str>,
    #[serde(flatten)]
    overview: Overview,
}

impl<'a> Summary<'a> {
    pub fn new<G: Reviewed>(games: &[Judged<G>], name: Option<&'a str>) -> Self {
        let mut outings = Vec::new();
        for (own, record, losses) in games {
            let (game, given, opening) = G::study(own);
            let lead = record.verdict().map(Verdict::lead);
            outings.extend(sides(record, name).into_iter().map(|side| Outing {
                game,
                given,
                side,
                lead,
                opening,
                losses,
            }));
        }
        Self { name, overview: Overview::new(&outings) }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Overview { phases, colours, openings, trend, .. } = &self.overview;
        let title = self.name.map_or("Both sides".into(), one_line);
        write!(f, "{title}\n{:24} games   won drawn  lost  score  loss a move", "")?;
        let mut table = |rows: &mut dyn Iterator<Item = (String, &Standing)>| {
            writeln!(f)?;
            for (name, standing @ Standing { games, wins, draws, losses, .. }) in rows {
                let score = standing.score().map_or("-".into(), |score| format!("{score}%"));
                let loss = standing.mean_loss().map_or("-".into(), |loss| format!("{loss:.2}"));
                write!(f, "\n{name:24} {games:5} {wins:5} {draws:5} {losses:5} {score:>6} {loss:>12}")?;
            }
            Ok(())
        };
        table(&mut ["First third", "Middle third", "Last third"].map(String::from).into_iter().zip(phases))?;
        table(&mut ["As Black", "As White"].map(String::from).into_iter().zip(colours))?;
        table(&mut (1..).zip(trend).map(|(number, run)| (format!("Trend, part {number}"), run)))?;
        if openings.is_empty() {
            Ok(())
        } else {
            table(&mut openings.iter().map(|(name, standing)| (name.clone(), standing)))
        }
    }
}
