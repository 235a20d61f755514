//! The dots and the numbers on a board of points.

use super::NUMBERS;
use crate::any::{
    hosted::Hosted,
    page::grid::Cell,
    state::{App, Scene},
};

/// Whether a board has a dot at a column and a row, to guide the eye.
pub fn is_star(place: [usize; 2], size: usize) -> bool {
    let ([column, row], corner, centre) =
        (place.map(|line| line.min(size - 1 - line)), if size < 13 { 2 } else { 3 }, size / 2);
    [column, row].iter().all(|line| [corner, centre].contains(line)) && (column == row || size > 15)
}

/// How many of a scene's moves come before those that are numbered, if any are.
pub fn numbered_from<G: Hosted>(scene: &Scene<G>, app: &App<G>) -> Option<usize> {
    if app.store.is_on(&NUMBERS) { Some(0) } else { scene.side_line_from }
}

impl Cell {
    /// Numbers it, if the latest of the moves `from` on that were made at `place` is still there.
    pub fn number<G: Hosted>(&mut self, scene: &Scene<G>, from: Option<usize>, place: G::Move) {
        let numbered = from.and_then(|from| scene.moves.get(from..)).unwrap_or_default();
        if let Some(index) =
            numbered.iter().rposition(|&each| each == place).filter(|_| scene.position.piece(place).is_some())
        {
            self.words += &say::numbered(&(index + 1));
            self.label = Some(("number", (index + 1).to_string(), 0));
        }
    }
}
