//! Othello, at the site's root.

#[cfg(feature = "page")]
mod board;
mod endgames;
mod hosted;
pub(crate) mod released;
#[cfg(feature = "page")]
mod rules;
mod searched;
mod spelling;

use reversi_engine::rules::Position;

pub type Worker = crate::any::worker::Worker<Position>;

#[cfg(feature = "page")]
pub fn start() {
    crate::any::page::start::<Position>();
}

/// What the tests take from `public/`.
#[cfg(test)]
pub(crate) mod shipped {
    use std::rc::Rc;

    use reversi_engine::{players::Ladder, review::Puzzles};

    pub fn ladder() -> Rc<Ladder> {
        Rc::new(Ladder::read(include_bytes!("../../../../public/ladder.json")).unwrap())
    }

    pub fn puzzles() -> Puzzles {
        Puzzles::read(include_bytes!("../../../../public/puzzles.json")).unwrap()
    }
}
