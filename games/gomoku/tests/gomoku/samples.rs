//! Seeded positions to test with.

use rand::{Rng as _, seq::IndexedRandom};
use reversi_core::{
    Rng,
    board::Colour::{self, Black, White},
    game::Rules,
    search::State,
};
use reversi_gomoku::{Point, Position, Rule};

pub fn start(size: usize, rule: Rule) -> Position {
    Position::start(size, rule).unwrap()
}

pub fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

/// The position after some moves on 15x15, or the number of the first that is illegal.
pub fn after(rule: Rule, moves: &str) -> Result<Position, usize> {
    let spaced: String =
        moves.chars().flat_map(|c| c.is_alphabetic().then_some(' ').into_iter().chain([c])).collect();
    (1..).zip(spaced.split_whitespace()).try_fold(start(15, rule), |position, (number, name)| {
        position.try_move(point(name)).map_err(|_| number)
    })
}

/// Stones on these shares of the points of a patch up to 10 wide, anywhere on the board. Nobody has five.
pub fn scattered(empty: &Position, [black, white]: [f64; 2], mover: Colour, rng: &mut Rng) -> Position {
    let side = empty.size().min(10);
    let corner = [(); 2].map(|()| rng.random_range(0..=empty.size() - side));
    let mut position = empty.set_up([], mover).unwrap();
    for offset in Point::all(side) {
        let draw = rng.random::<f64>();
        if draw < black + white {
            let point = Point::at(corner[0] + offset.column(), corner[1] + offset.row()).unwrap();
            let next = position.set_up([(if draw < black { Black } else { White }, point)], mover).unwrap();
            position = if next.outcome().is_some() { position } else { next };
        }
    }
    position
}

/// The positions of a game whose moves lie together and often extend a row, without the last.
pub fn skirmish(empty: &Position, rng: &mut Rng) -> Vec<Position> {
    let mut position = empty.random_opening(4, rng).position().clone();
    let mut positions = Vec::new();
    while position.outcome().is_none() {
        let moves: Vec<_> = position.moves().collect();
        let choice = moves.choose_multiple(rng, 3).max_by_key(|&&point| position.greed(point)).unwrap();
        let next = position.try_move(*choice).unwrap();
        positions.push(std::mem::replace(&mut position, next));
    }
    positions
}
