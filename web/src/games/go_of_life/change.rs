//! What a move does to the stones, beside placing its own.

use reversi_core::{game::Rules, search::State};
use reversi_go::{Move, Point, Position};

use crate::any::state::grouped;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Change {
    /// The mover's stones that its Life step bears, and those that it kills, the new one among them.
    pub born: Vec<Point>,
    pub killed: Vec<Point>,
    /// The other side's stones that come off.
    pub captured: Vec<Point>,
}

impl Change {
    /// `None` for a move that is illegal, or places no stone.
    pub fn of(before: &Position, action: Move) -> Option<Self> {
        let (placed, after, mover) = (action.point()?, before.try_move(action).ok()?, before.mover());
        let was = |point| if point == placed { Some(mover) } else { before.stone(point) };
        let those = |is_one: &dyn Fn(_, _) -> bool| {
            Point::all(before.size()).filter(|&point| is_one(was(point), after.stone(point))).collect()
        };
        Some(Self {
            born: those(&|was, is| was != Some(mover) && is == Some(mover)),
            killed: those(&|was, is| was == Some(mover) && is != Some(mover)),
            captured: those(&|was, is| was == Some(!mover) && is != Some(!mover)),
        })
    }

    fn told(&self, tell: impl Fn(&[Point]) -> String) -> String {
        let told = |points: &[Point]| (!points.is_empty()).then(|| tell(points));
        let parts = [
            told(&self.born).map(|what| say::bears(&what)),
            told(&self.killed).map(|what| say::kills(&what)),
            told(&self.captured).map(|what| say::captures(&what)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(say::comma())
    }

    /// As in "bears 2 stones, kills 1 stone". Empty if nothing changes.
    pub fn in_numbers(&self) -> String {
        self.told(|points| say::stones(&grouped(points.len() as u64)))
    }

    /// As in "bears e4 e6, kills d5".
    pub fn in_points(&self) -> String {
        self.told(|points| points.iter().map(Point::to_string).collect::<Vec<_>>().join(" "))
    }
}
