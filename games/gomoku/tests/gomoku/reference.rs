//! The rules as they are written, on a plain grid: slow, and obviously right.

use std::collections::BTreeSet;

use reversi_core::{
    board::Colour::{self, Black},
    game::Rules,
    search::State,
};
use reversi_gomoku::{Point, Position, Rule};

type Step = [isize; 2];

const DIRECTIONS: [Step; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    rule: Rule,
    cells: Vec<Option<Colour>>,
    pub mover: Colour,
    pub winner: Option<Colour>,
}

impl Board {
    /// The stones of a position in which nobody has won.
    pub fn of(position: &Position) -> Self {
        let cells = Point::all(position.size()).map(|point| position.stone(point)).collect();
        Self { size: position.size(), rule: position.rule(), cells, mover: position.mover(), winner: None }
    }

    fn stone(&self, point: Point) -> Option<Colour> {
        self.cells[point.row() * self.size + point.column()]
    }

    pub fn with(&self, colour: Colour, point: Point) -> Self {
        let mut board = self.clone();
        board.cells[point.row() * self.size + point.column()] = Some(colour);
        board
    }

    fn step(&self, point: Point, [across, down]: Step, distance: isize) -> Option<Point> {
        let column = point.column().checked_add_signed(across * distance)?;
        let row = point.row().checked_add_signed(down * distance)?;
        Point::at(column, row).filter(|_| column < self.size && row < self.size)
    }

    pub fn empties(&self) -> impl Iterator<Item = Point> {
        Point::all(self.size).filter(|&point| self.stone(point).is_none())
    }

    /// How many stones of `colour` follow a point without a gap, backwards and forwards.
    fn arms(&self, colour: Colour, point: Point, step: Step) -> [isize; 2] {
        let is_own =
            |distance| self.step(point, step, distance).and_then(|next| self.stone(next)) == Some(colour);
        [-1, 1].map(|sign| (1..).take_while(|distance| is_own(sign * distance)).count() as isize)
    }

    /// The length of the row that a stone of `colour` on this point is part of.
    fn row(&self, colour: Colour, point: Point, step: Step) -> usize {
        1 + self.arms(colour, point, step).iter().sum::<isize>() as usize
    }

    pub fn rows(&self, colour: Colour, point: Point) -> [usize; 4] {
        DIRECTIONS.map(|step| self.row(colour, point, step))
    }

    pub fn may_be_overline(&self, colour: Colour) -> bool {
        self.rule == Rule::Freestyle || self.rule == Rule::Renju && colour != Black
    }

    pub fn makes_five(&self, colour: Colour, point: Point) -> bool {
        self.rows(colour, point).iter().any(|&row| row == 5 || row > 5 && self.may_be_overline(colour))
    }

    /// The empty points on a line that make a black row of `length` which holds the stone at `point`,
    /// each with the first and the last distance of that row from the stone.
    fn extensions(&self, point: Point, step: Step, length: isize) -> Vec<(Point, isize, isize)> {
        let extension = |distance: isize| {
            let next = self.step(point, step, distance).filter(|&next| self.stone(next).is_none())?;
            let [back, forth] = self.arms(Black, next, step);
            let (first, last) = (distance - back, distance + forth);
            (last - first + 1 == length && first <= 0 && 0 <= last).then_some((next, first, last))
        };
        (-4..=4).filter_map(extension).collect()
    }

    /// How many sets of four stones, with the one at `point`, one more would turn into exactly five.
    fn fours(&self, point: Point, step: Step) -> usize {
        let stones = |(next, first, last): (Point, isize, isize)| {
            (first..=last)
                .filter(|&distance| self.step(point, step, distance) != Some(next))
                .collect::<Vec<_>>()
        };
        self.extensions(point, step, 5).into_iter().map(stones).collect::<BTreeSet<_>>().len()
    }

    /// The points that turn a three with the stone at `point` into an open four.
    fn openers(&self, point: Point, step: Step) -> Vec<Point> {
        let is_open = |&(next, first, last): &(Point, isize, isize)| {
            let after = self.with(Black, next);
            let is_five = |end: Point| after.stone(end).is_none() && after.row(Black, end, step) == 5;
            [first - 1, last + 1].iter().all(|&end| self.step(point, step, end).is_some_and(is_five))
        };
        self.extensions(point, step, 4).into_iter().filter(is_open).map(|(next, ..)| next).collect()
    }

    /// Whether renju forbids an empty point to Black, if threes are judged to `depth` and beyond it all count.
    pub fn is_foul(&self, point: Point, depth: usize) -> bool {
        if self.makes_five(Black, point) {
            return false;
        }
        let after = self.with(Black, point);
        let is_playable =
            |&next: &Point| depth == 0 || !after.makes_five(Black, next) && !after.is_foul(next, depth - 1);
        let threes = DIRECTIONS.map(|step| after.openers(point, step));
        self.rows(Black, point).iter().any(|&row| row > 5)
            || DIRECTIONS.iter().map(|&step| after.fours(point, step)).sum::<usize>() >= 2
            || threes.iter().filter(|openers| !openers.is_empty()).count() >= 2
                && threes.iter().filter(|openers| openers.iter().any(is_playable)).count() >= 2
    }

    pub fn is_legal(&self, point: Point) -> bool {
        self.winner.is_none()
            && self.stone(point).is_none()
            && !(self.rule == Rule::Renju && self.mover == Black && self.is_foul(point, usize::MAX))
    }

    pub fn legal(&self) -> Vec<Point> {
        self.empties().filter(|&point| self.is_legal(point)).collect()
    }

    pub fn is_over(&self) -> bool {
        !self.empties().any(|point| self.is_legal(point))
    }

    pub fn after(&self, point: Point) -> Self {
        let winner = self.makes_five(self.mover, point).then_some(self.mover);
        Self { mover: !self.mover, winner, ..self.with(self.mover, point) }
    }

    /// The empty points at which `colour` makes five.
    pub fn fives(&self, colour: Colour) -> Vec<Point> {
        self.empties().filter(|&point| self.makes_five(colour, point)).collect()
    }
}
