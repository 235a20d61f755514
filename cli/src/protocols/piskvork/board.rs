//! The board as a manager describes it: our stones and theirs, without colours.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use reversi_core::{board::Colour, game::Rules};
use reversi_gomoku::{Point, Position, Rule};

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Ours,
    Theirs,
}

#[derive(Clone)]
pub struct Board {
    size: usize,
    stones: BTreeMap<Point, Owner>,
}

pub fn write_point(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}

/// The start of some text, for an error.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(20).collect::<String>())
}

impl Board {
    /// An empty board of the size that follows `START`.
    pub fn new(size: &str) -> Result<Self> {
        let (low, high) = Position::SIZES.into_inner();
        let known = size.parse().ok().filter(|size| Position::SIZES.contains(size));
        let size =
            known.with_context(|| format!("the size must be from {low} to {high}, not {}", quoted(size)))?;
        Ok(Self { size, stones: BTreeMap::new() })
    }

    pub fn cleared(self) -> Self {
        Self { stones: BTreeMap::new(), ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn start(&self, rule: Rule) -> Position {
        Position::start(self.size, rule).expect("the size was checked")
    }

    fn read_point(&self, text: &str) -> Result<Point> {
        let numbers = text.split(',').map(|number| number.trim().parse::<i64>().ok());
        let [Some(x), Some(y)] = numbers.collect::<Vec<_>>()[..] else {
            bail!("{} is not a point such as 7,7", quoted(text))
        };
        let on_board = |number| usize::try_from(number).ok().filter(|&number| number < self.size);
        let point = on_board(x).zip(on_board(y)).and_then(|(column, row)| Point::at(column, row));
        point.with_context(|| format!("{x},{y} is off the board"))
    }

    pub fn put(&mut self, point: Point, owner: Owner) -> Result<()> {
        ensure!(self.stones.insert(point, owner).is_none(), "{} is taken", write_point(point));
        Ok(())
    }

    /// Takes in a line of `BOARD`.
    pub fn enter(&mut self, line: &str) -> Result<()> {
        match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
            Some((point, "1")) if point.contains(',') => self.put(self.read_point(point)?, Owner::Ours),
            Some((point, "2")) if point.contains(',') => self.put(self.read_point(point)?, Owner::Theirs),
            _ => bail!("{} is not x,y and then 1 or 2", quoted(line)),
        }
    }

    pub fn play_theirs(&mut self, text: &str, rule: Rule) -> Result<()> {
        let (point, before) = (self.read_point(text)?, self.clone());
        self.put(point, Owner::Theirs)?;
        let ours = self.our_colour(rule)?;
        before.position(rule, ours, !ours)?.try_move(point).with_context(|| write_point(point))?;
        Ok(())
    }

    pub fn lift(&mut self, text: &str) -> Result<()> {
        let point = self.read_point(text)?;
        ensure!(self.stones.remove(&point).is_some(), "{} has no stone", write_point(point));
        Ok(())
    }

    /// Our colour if it is our turn. Only renju treats the colours differently, so only it needs counts that can arise.
    fn our_colour(&self, rule: Rule) -> Result<Colour> {
        let ours = self.stones.values().filter(|&&owner| owner == Owner::Ours).count();
        let theirs = self.stones.len() - ours;
        let is_possible = rule != Rule::Renju || (ours..=ours + 1).contains(&theirs);
        ensure!(is_possible, "in renju it is not our turn with {ours} stones against {theirs}");
        Ok(if theirs > ours { Colour::White } else { Colour::Black })
    }

    fn position(&self, rule: Rule, ours: Colour, mover: Colour) -> Result<Position> {
        let colour = |owner| if owner == Owner::Ours { ours } else { !ours };
        let stones = self.stones.iter().map(|(&point, &owner)| (colour(owner), point));
        let position = self.start(rule).set_up(stones, mover)?;
        ensure!(position.to_move().is_some(), "the game is over");
        Ok(position)
    }

    /// The position in which we are asked to move.
    pub fn ours_to_move(&self, rule: Rule) -> Result<Position> {
        let ours = self.our_colour(rule)?;
        self.position(rule, ours, ours)
    }
}
