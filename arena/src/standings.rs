//! An arena's result: as data, as a table with a head-to-head matrix, and as a plot.

use std::fmt;

use plotters::{
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use reversi_core::{notation::is_unruly, players::Estimate};
use serde::Serialize;

use crate::{Score, Tally, rating::Fit};

/// One entrant's line.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The entrant.
    pub name: String,
    /// Its rating. Ratings compare only within one fit.
    #[serde(flatten)]
    pub rating: Estimate,
    /// Its lead over the next below. For neighbours this interval counts, not whether their own overlap.
    pub lead: Option<Estimate>,
    /// The games that it played.
    pub games: u32,
    /// The processor time that it thought for in a game.
    pub cpu_seconds_per_game: f64,
}

/// One match.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Meeting {
    /// The two entrants.
    pub players: [String; 2],
    /// How the first did.
    #[serde(flatten)]
    pub score: Score,
}

/// Ratings, and the matches behind them. It displays as a table and a matrix.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// The format, as JSON.
    pub version: u32,
    /// The entrants, the strongest first.
    pub ratings: Vec<Standing>,
    /// The matches.
    pub matches: Vec<Meeting>,
}

/// A name that cannot break a line, or a file of XML.
fn printable(name: &str) -> String {
    name.replace(is_unruly, "\u{fffd}")
}

fn aligned(Estimate { elo, interval: [low, high] }: Estimate) -> String {
    let [elo, low, high] = [elo, low, high].map(|elo| elo.round() as i32);
    format!("{elo:>5} ({low} to {high})")
}

impl Standings {
    pub(crate) fn new(names: &[String], tallies: &[([usize; 2], Tally)], fit: &Fit) -> Self {
        let meeting = |(players, tally): &([usize; 2], Tally)| Meeting {
            players: players.map(|index| names[index].clone()),
            score: tally.score(),
        };
        let matches: Vec<_> = tallies.iter().map(meeting).collect();

        let ratings: Vec<_> = (0..names.len()).map(|index| fit.lead(index, 0)).collect();
        let mut order: Vec<_> = (0..names.len()).collect();
        order.sort_by(|&a, &b| ratings[b].elo.total_cmp(&ratings[a].elo));
        let standing = |(place, &index): (usize, &usize)| {
            let (mut games, mut cpu_seconds) = (0, 0.0);
            for Meeting { players, score } in &matches {
                if let Some(side) = players.iter().position(|name| *name == names[index]) {
                    games += score.games;
                    cpu_seconds += score.cpu_seconds[side];
                }
            }
            Standing {
                name: names[index].clone(),
                rating: ratings[index],
                lead: order.get(place + 1).map(|&below| fit.lead(index, below)),
                games,
                cpu_seconds_per_game: cpu_seconds / f64::from(games.max(1)),
            }
        };
        Self { version: 1, ratings: order.iter().enumerate().map(standing).collect(), matches }
    }

    /// What one entrant scored against another, with its interval, if they met.
    pub fn score(&self, own: &str, other: &str) -> Option<(f64, [f64; 2])> {
        self.matches.iter().find_map(
            |Meeting { players, score: Score { score, interval: [low, high], .. } }| {
                (*players == [own, other])
                    .then_some((*score, [*low, *high]))
                    .or((*players == [other, own]).then_some((1.0 - score, [1.0 - high, 1.0 - low])))
            },
        )
    }

    /// The ratings with their intervals, as SVG.
    pub fn plot(&self) -> String {
        let mut svg = String::new();
        self.draw(&mut svg).expect("drawing into a string cannot fail");
        svg
    }

    fn draw(&self, svg: &mut String) -> Result<(), Box<dyn std::error::Error>> {
        const FONT: (&str, u32) = ("sans-serif", 15);
        const BLUE: RGBColor = RGBColor(0, 114, 178);
        let ends = || self.ratings.iter().flat_map(|each| each.rating.interval);
        let (low, high, rows) = (ends().fold(0.0, f64::min), ends().fold(1.0, f64::max), self.ratings.len());
        let names =
            20 + 8 * self.ratings.iter().map(|each| each.name.chars().count()).max().unwrap_or(0) as u32;
        let area = SVGBackend::with_string(svg, (640 + names, 110 + 28 * rows as u32)).into_drawing_area();
        area.fill(&WHITE)?;
        let spare = (high - low) / 25.0;
        let mut chart = ChartBuilder::on(&area)
            .margin(20)
            .margin_left(names)
            .x_label_area_size(45)
            .build_cartesian_2d(low - spare..high + spare, 0.0..rows as f64)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .x_desc("Elo, with 95% intervals")
            .x_label_formatter(&|elo| format!("{elo:.0}"))
            .label_style(FONT)
            .light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.1))
            .draw()?;
        let label = TextStyle::from(FONT).pos(Pos::new(HPos::Right, VPos::Center));
        for (row, Standing { name, rating, .. }) in self.ratings.iter().rev().enumerate() {
            let (height, [from, to]) = (row as f64 + 0.5, rating.interval);
            chart.draw_series([ErrorBar::new_horizontal(height, from, rating.elo, to, BLUE.filled(), 8)])?;
            area.draw_text(
                &printable(name),
                &label,
                (names as i32 - 8, chart.backend_coord(&(low, height)).1),
            )?;
        }
        Ok(area.present()?)
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            " #  {:<22} {:<22} {:>6} {:>11}  player",
            "  Elo (95%)", " lead over the next", "games", "CPU s/game"
        )?;
        for (place, each) in (1..).zip(&self.ratings) {
            let Standing { name, rating, games, cpu_seconds_per_game, .. } = each;
            let (rating, lead) = (aligned(*rating), each.lead.map(aligned).unwrap_or_default());
            writeln!(
                f,
                "{place:>2}  {rating:<22} {lead:<22} {games:>6} {cpu_seconds_per_game:>11.4}  {}",
                printable(name)
            )?;
        }
        write!(f, "\nEach row's score against each column, in per cent:\n  ")?;
        (1..=self.ratings.len()).try_for_each(|place| write!(f, "{place:>5}"))?;
        for (place, own) in (1..).zip(&self.ratings) {
            write!(f, "\n{place:>2}")?;
            for other in &self.ratings {
                let score = self.score(&own.name, &other.name);
                write!(f, "{:>5}", score.map_or("-".into(), |(score, _)| format!("{:.0}", 100.0 * score)))?;
            }
        }
        Ok(())
    }
}
