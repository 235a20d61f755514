//! The search in a game of many moves, of which it defers the unlikely ones.

use std::collections::HashSet;

use reversi_core::{
    board::{Colour, Margin},
    search::{Budget, EvaluationError, Evaluator, MoverValue, NoClock, Params, Search, State},
};

/// Black makes the one move that there is, and White then wins with `saviour` and loses with any other of `width`.
#[derive(Clone, PartialEq)]
struct Haystack {
    width: u16,
    saviour: Option<u16>,
    played: Vec<u16>,
}

impl State for Haystack {
    type Move = u16;

    const MAX_MARGIN: i8 = 1;
    const MAX_MOVES: usize = 600;

    fn mover(&self) -> Colour {
        [Colour::Black, Colour::White][self.played.len() % 2]
    }

    fn moves(&self) -> impl ExactSizeIterator<Item = u16> {
        0..[1, self.width, 0][self.played.len()]
    }

    fn after(&self, action: u16) -> Self {
        Self { played: [&self.played[..], &[action]].concat(), ..*self }
    }

    fn outcome(&self) -> Option<Margin> {
        let last = self.played.get(1)?;
        Some(Margin::new(if self.saviour == Some(*last) { Colour::White } else { Colour::Black }, 1))
    }

    fn knockout(&self) -> Option<u16> {
        None
    }
}

/// Likes each move less than the one before, and the last ones not at all.
struct Biased;

impl Evaluator<Haystack> for Biased {
    fn evaluate(&self, _: &Haystack, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        (0..).zip(priors).for_each(|(index, prior)| *prior = 0.3 * 0.7f32.powi(index));
        Ok(MoverValue::default())
    }
}

fn search(game: Haystack, defer_below: f32, simulations: u32, threads: usize) -> Search<Haystack> {
    let mut params = Params::default();
    params.defer_below = defer_below;
    let mut search = Search::new(game, params, 1 << 16);
    search.run(&Biased, Budget::simulations(simulations), threads, &NoClock, &|| false).unwrap();
    search
}

#[test]
fn a_proof_waits_for_every_deferred_move() {
    for (width, share, threads) in [(40, 0.1, 1), (40, 0.1, 2), (600, 0.1, 1), (600, 0.0, 1), (40, 1.0, 1)] {
        for saviour in [None, Some(0), Some(20), Some(width - 1)] {
            let solved =
                search(Haystack { width, saviour, played: vec![] }, share, 100_000, threads).solved();
            let winner = if saviour.is_some() { Colour::White } else { Colour::Black };
            assert_eq!(solved.and_then(Margin::winner), Some(winner), "{width} {share} {saviour:?}");
        }
    }
}

#[test]
fn a_reused_root_reports_each_move_once_and_finds_a_deferred_one() {
    let game = Haystack { width: 40, saviour: Some(39), played: vec![] };
    let mut search = search(game.clone(), 0.1, 4, 1);
    search.move_to(game.after(0));
    assert!(search.defers());
    assert_eq!(search.moves().len(), 7);
    search.run(&Biased, Budget::simulations(1000), 1, &NoClock, &|| false).unwrap();
    let moves: Vec<_> = search.moves().iter().map(|report| report.action).collect();
    assert_eq!((moves.len(), moves.iter().collect::<HashSet<_>>().len()), (40, 40));
    assert_eq!(search.best().unwrap().action, 39);
}

#[test]
fn a_fresh_root_defers_nothing_that_fits() {
    let search = search(Haystack { width: 200, saviour: None, played: vec![0] }, 0.1, 1, 1);
    assert_eq!((search.defers(), search.moves().len()), (false, 200));
}
