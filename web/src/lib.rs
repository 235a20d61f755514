//! The page, the engine's worker, and the typed messages between them.
//!
//! Only [`page`] touches the browser. The rest is plain Rust, tested natively.

pub mod messages;
#[cfg(feature = "page")]
pub mod page;
pub mod spelling;
#[cfg_attr(
    not(feature = "page"),
    allow(dead_code, unused_imports, reason = "the page is what uses much of it")
)]
pub mod state;
pub mod worker;

/// What the tests take from `public/`.
#[cfg(test)]
mod shipped {
    use std::rc::Rc;

    use reversi_engine::{players::Ladder, review::Puzzles};

    const LADDER: &str = include_str!("../../public/ladder.json");

    pub fn ladder() -> Rc<Ladder> {
        Rc::new(Ladder::read(LADDER.as_bytes()).unwrap())
    }

    pub fn puzzles() -> Puzzles {
        Puzzles::read(include_bytes!("../../public/puzzles.json")).unwrap()
    }
}
