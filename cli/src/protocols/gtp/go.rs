//! Go and Go of Life behind GTP, where either colour may move at any time.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use reversi_core::{
    board::Colour,
    game::{History, Rules},
    search::State,
};
use reversi_go::{Move, Point, Position};

use super::{Clocks, Table};
use crate::{diagram::Diagram, protocols::mind::Mind};

pub(super) struct Go {
    mind: Mind<Position>,
    /// The empty board, with the size and the komi that were last set.
    start: Position,
    handicap: Vec<Point>,
    /// Every `play` and `genmove`, and the game that they make since one last came out of turn.
    entries: Vec<(Colour, Move)>,
    game: History<Position>,
    spent: Duration,
}

/// The game with `colour` to move. Two passes do not stand in the way.
fn handed_to(game: &History<Position>, colour: Colour) -> History<Position> {
    let position = game.position();
    if position.to_move() == Some(colour) { game.clone() } else { History::new(position.handed_to(colour)) }
}

/// A pass is taken even once the game has reached its limit of plies.
fn after(game: &History<Position>, (colour, action): (Colour, Move)) -> Result<History<Position>> {
    let mut game = handed_to(game, colour);
    match game.play(action) {
        Err(error) if action != Move::PASS => Err(anyhow!("illegal move: {error}")),
        _ => Ok(game),
    }
}

/// The points of GTP's fixed handicap, if the board has room for so many.
fn fixed_handicap(size: usize, count: usize) -> Option<Vec<Point>> {
    let most = if size < 7 {
        0
    } else if size == 7 || size.is_multiple_of(2) {
        4
    } else {
        9
    };
    let near = if size < 13 { 2 } else { 3 };
    let (middle, far) = (size / 2, size - 1 - near);
    let ring = [
        [near, near],
        [far, far],
        [near, far],
        [far, near],
        [near, middle],
        [far, middle],
        [middle, near],
        [middle, far],
    ];
    let has_centre = count > 4 && count % 2 == 1;
    let places =
        ring.into_iter().take(count - usize::from(has_centre)).chain(has_centre.then_some([middle; 2]));
    (2..=most).contains(&count).then(|| places.filter_map(|[column, row]| Point::at(column, row)).collect())
}

fn listed(points: impl Iterator<Item = Point>) -> String {
    points.map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}

impl Go {
    pub fn new(start: Position, spec: &str, seed: u64) -> Result<Self> {
        let (mind, game) = (Mind::new(spec, seed, &start)?, History::new(start.clone()));
        Ok(Self { mind, start, handicap: Vec::new(), entries: Vec::new(), game, spent: Duration::ZERO })
    }

    fn with(&self, key: &str, value: &str) -> Result<Position> {
        ensure!(!value.contains(','), "{value:?} is not a number");
        Ok(Position::start_with(&format!("{},{key}={value}", self.start.options()))?)
    }

    fn replay(&mut self) -> Result<()> {
        let stones = self.handicap.iter().map(|&point| (Colour::Black, point));
        let mover = if self.handicap.is_empty() { Colour::Black } else { Colour::White };
        let start = History::new(self.start.set_up(stones, mover).map_err(|fault| anyhow!(fault))?);
        self.game = self.entries.iter().try_fold(start, |game, &entry| after(&game, entry))?;
        Ok(())
    }

    fn set_handicap(&mut self, mut points: Vec<Point>) -> Result<()> {
        let position = self.game.position();
        ensure!(Point::all(position.size()).all(|point| position.stone(point).is_none()), "board not empty");
        let (count, stones) = (points.len(), points.iter().map(|&point| (Colour::Black, point)));
        let fits = self.start.set_up(stones, Colour::White).is_ok();
        points.sort();
        points.dedup();
        ensure!(fits && count >= 2 && count == points.len(), "bad vertex list");
        (self.handicap, self.entries) = (points, Vec::new());
        self.replay()
    }
}

impl Table for Go {
    const GAMES: &[&str] = &["Go"];
    const OWN_COMMANDS: &[&str] = &["fixed_handicap", "set_free_handicap", "final_status_list"];

    fn answer(&mut self, words: &[&str]) -> Result<Option<String>> {
        let position = self.game.position();
        Ok(Some(match *words {
            ["showboard"] => format!("\n{}", Diagram::new(position)),
            ["final_score"] => position.score().result(),
            ["final_status_list", "dead" | "seki"] => String::new(),
            ["final_status_list", "alive"] => {
                listed(Point::all(position.size()).filter(|&point| position.stone(point).is_some()))
            }
            ["komi", komi] => {
                self.start = self.with("komi", komi).map_err(|error| anyhow!("syntax error: {error}"))?;
                self.replay().map(|()| String::new())?
            }
            ["fixed_handicap", count] => {
                let count = count.parse().context("syntax error: the number of stones is not a number")?;
                let points = fixed_handicap(position.size(), count).context("invalid number of stones")?;
                self.set_handicap(points.clone()).map(|()| listed(points.into_iter()))?
            }
            ["set_free_handicap", ref names @ ..] => {
                let points = names.iter().map(|name| Point::named(name)).collect::<Option<_>>();
                self.set_handicap(points.context("bad vertex list")?).map(|()| String::new())?
            }
            _ => return Ok(None),
        }))
    }

    fn clear(&mut self, size: Option<&str>) -> Result<()> {
        if let Some(size) = size {
            let start =
                self.with("size", size).ok().filter(|start| self.mind.prepare(start, usize::MAX).is_ok());
            self.start = start.context("unacceptable size")?;
        }
        (self.handicap, self.entries) = Default::default();
        // A size that the player cannot play is refused where it is set, or where a move is asked for.
        let _ = self.mind.new_game(&self.start, usize::MAX);
        self.replay()
    }

    fn play(&mut self, colour: Colour, entry: &str) -> Result<()> {
        let action = Move::named(entry).with_context(|| format!("syntax error: {entry:?} is not a move"))?;
        self.game = after(&self.game, (colour, action))?;
        self.entries.push((colour, action));
        Ok(())
    }

    fn undo(&mut self) -> Option<()> {
        self.entries.pop().and_then(|_| self.replay().ok())
    }

    fn choose(&mut self, colour: Colour, clocks: &mut Clocks) -> Result<String> {
        let game = handed_to(&self.game, colour);
        if game.position().outcome().is_some() {
            return Ok(Move::PASS.to_string());
        }
        self.mind.prepare(&self.start, usize::MAX)?;
        let before = self.mind.cpu_time()?;
        let action = clocks.time(game.position(), |time| self.mind.choose(&game, time, &|| false))?;
        self.spent += self.mind.cpu_time()?.saturating_sub(before);
        Ok(action.to_string())
    }

    fn cpu_time(&mut self) -> Result<Duration> {
        Ok(self.spent)
    }
}
