//! The rows that the board points out: the five that has won, and those that threaten to.

use reversi_core::{board::Colour, game::Rules, search::State};
use reversi_gomoku::{Point, Position, Rule};

const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The points from `point` on in one direction, without itself, to the edge of the largest board.
fn ray(point: Point, (across, up): (isize, isize)) -> impl Iterator<Item = Point> {
    (1..).map_while(move |step| {
        Point::at(
            point.column().checked_add_signed(step * across)?,
            point.row().checked_add_signed(step * up)?,
        )
    })
}

/// The stones that have won the game.
pub(super) fn winning(position: &Position) -> Vec<Point> {
    let Some(winner) = position.outcome().and_then(|margin| margin.winner()) else { return Vec::new() };
    let is_own = |point: &Point| position.stone(*point) == Some(winner);
    let allows_more =
        position.rule() == Rule::Freestyle || position.rule() == Rule::Renju && winner == Colour::White;
    let mut stones = Vec::new();
    for first in Point::all(position.size()).filter(is_own) {
        for (across, up) in DIRECTIONS {
            let row: Vec<_> =
                [first].into_iter().chain(ray(first, (across, up)).take_while(is_own)).collect();
            let is_whole = !ray(first, (-across, -up)).next().as_ref().is_some_and(is_own);
            if is_whole && (row.len() == 5 || row.len() > 5 && allows_more) {
                stones.extend(row);
            }
        }
    }
    stones
}

/// The position with the other side to move.
fn passed(position: &Position) -> Option<Position> {
    position.set_up([], !position.mover()).ok()
}

/// Those of some points at which the mover would win.
fn fives(position: &Position, points: impl Iterator<Item = Point>) -> impl Iterator<Item = Point> {
    let wins = |after: Position| after.outcome().and_then(|margin| margin.winner()).is_some();
    points.filter(move |&point| position.try_move(point).is_ok_and(wins))
}

/// The points at which the side that has just moved would make five, and `true`; or if there are none, those at which it
/// would make a four that can be completed in two places.
pub(super) fn threats(position: &Position) -> (Vec<Point>, bool) {
    let Some(theirs) = passed(position).filter(|_| position.outcome().is_none()) else {
        return Default::default();
    };
    let at_once: Vec<_> = fives(&theirs, Point::all(position.size())).collect();
    if !at_once.is_empty() {
        return (at_once, true);
    }
    let is_unstoppable = |&point: &Point| {
        let ways = DIRECTIONS.into_iter().flat_map(|(across, up)| [(across, up), (-across, -up)]);
        let near = || ways.clone().flat_map(|way| ray(point, way).take(4));
        let has_three = near().filter(|&each| theirs.stone(each) == Some(theirs.mover())).count() >= 3;
        let again = has_three.then(|| passed(&theirs.try_move(point).ok()?)).flatten();
        again.is_some_and(|again| fives(&again, near()).count() > 1)
    };
    (Point::all(position.size()).filter(is_unstoppable).collect(), false)
}
