//! A user's own game, evaluator and clock, written against glob imports.

use std::{cell::Cell, time::Duration};

use reversi_engine::{
    benchmark::*, fixtures::*, network::*, notation::*, players::*, review::*, rules::*, search::*,
    solver::*, text::*, *,
};

use super::{assert_released, findings};

/// Each side takes one to three stones, and whoever takes the last one wins.
#[derive(Clone, Copy, PartialEq)]
struct Nim {
    stones: u8,
    mover: Colour,
}

impl Game for Nim {
    type Move = u8;

    const MAX_MARGIN: i8 = 1;

    fn mover(&self) -> Colour {
        self.mover
    }

    fn moves(&self) -> impl ExactSizeIterator<Item = u8> {
        1..=self.stones.min(3)
    }

    fn after(&self, taken: u8) -> Self {
        Self { stones: self.stones - taken, mover: !self.mover }
    }

    fn outcome(&self) -> Option<Margin> {
        (self.stones == 0).then(|| Margin::new(!self.mover, 1))
    }
}

/// Likes all moves alike, in any game.
struct Indifferent;

impl<G: Game> Evaluator<G> for Indifferent {
    fn evaluate(&self, game: &G, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        priors.fill(1.0 / game.moves().len() as f32);
        Ok(MoverValue { result: 0.0, margin: 0.0 })
    }
}

/// A clock that is neither `Send` nor `Sync`.
struct Stopped<'a>(&'a Cell<Duration>);

impl Clock for Stopped<'_> {
    fn now(&self) -> Duration {
        self.0.get()
    }
}

/// Calls all that [`Game`] has, and uses all that it promises.
fn first_move<G: Game>(game: G) -> (G::Move, G) {
    fn shared<T: Copy + PartialEq + Send + Sync>(it: T) -> T {
        it
    }
    let action = game.knockout().or(game.moves().next()).unwrap();
    assert!(game.outcome().is_none() && G::MAX_MARGIN > 0, "{action:?} by {}", game.mover());
    (shared(action), shared(game.after(action)))
}

#[test]
fn a_users_game_is_searched_as_released() {
    let mut text = String::new();
    for stones in [9, 12, 40] {
        let mut search = Search::new(Nim { stones, mover: Colour::Black }, Params::default(), 1 << 12);
        let clock = Stopped(&Cell::default());
        search.run(&Indifferent, Budget::simulations(500), 1, &clock, &|| false).unwrap();
        text += &findings(&search);
    }
    assert_released("search-own-game", &text);
}

#[test]
fn the_methods_of_a_game_are_unambiguous_under_glob_imports() {
    let nim = Nim { stones: 5, mover: Colour::White };
    assert_eq!((nim.mover(), nim.moves().len(), nim.knockout()), (Colour::White, 3, None));
    assert!(nim.after(1) == first_move(nim).1 && nim.outcome().is_none());

    let start: Position = Position::start();
    let (square, next) = first_move(start);
    assert_eq!((start.moves().next(), start.after(square), start.knockout()), (Some(square), next, None));
    assert_eq!((Nim::MAX_MARGIN, Position::<8>::MAX_MARGIN, Position::<4>::MAX_MARGIN), (1, 64, 16));
}

#[test]
fn items_of_every_module_resolve_under_glob_imports() {
    let _ = (simulations_per_second, games, read_square, opening_name, decode, seeded);
    let _ = (Goal::Margin, Think::Max, Verdict::Winner(Colour::Black), Grade::Easy, Architecture::Lines);
}

#[test]
fn the_constants_and_the_generator_are_as_released() {
    assert_eq!((MAX_MOVES, FORMAT_VERSION, BLOCKS, HIDDEN, TABLE_SCALE), (64, 1, 8, 32, 64.0));
    assert_eq!((Graph::INPUT, Puzzle::EMPTIES), ("planes", 4..=14));
    let rng: Rng = <rand_xoshiro::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(7);
    assert_eq!(seeded(7), rng);
}
