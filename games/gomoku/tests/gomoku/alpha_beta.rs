//! Alpha-beta, with level 6's network.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use reversi_core::{
    game::{Fate, Features, Forcing, Rules},
    model::ModelFile,
    search::{
        AlphaBeta, Budget, Deepening, EvaluationError, Evaluator, Lookahead, MoverValue, NoClock, State,
    },
    seeded,
};
use reversi_gomoku::{Position, Rule};

use crate::samples::{after, skirmish, start};

static NETWORK: LazyLock<Arc<dyn Evaluator<Position>>> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../../public/gomoku/models/level6.onnx");
    Position::kernel(ModelFile::read(bytes).unwrap()).unwrap()
});

/// It finds no move likelier than another, so that of many it lists only some.
struct Indifferent;

impl Evaluator<Position> for Indifferent {
    fn evaluate(&self, _: &Position, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        priors.fill(1.0 / priors.len() as f32);
        Ok(MoverValue { result: 0.0, margin: 0.0 })
    }
}

fn searched(position: &Position, judge: &dyn Evaluator<Position>, threads: usize) -> AlphaBeta<Position> {
    let mut search = AlphaBeta::new(position.clone(), 1 << 20);
    search.run(judge, Budget::simulations(3000), threads, &NoClock, &|| false).unwrap();
    search
}

#[test]
fn what_it_proves_the_solver_does_not_contradict() {
    let (rng, mut agreed) = (&mut seeded(4), [0, 0]);
    for (size, rule) in [9, 15, 20].into_iter().flat_map(|size| Rule::ALL.map(|rule| (size, rule))) {
        let positions: Vec<_> = (0..6).flat_map(|_| skirmish(&start(size, rule), rng)).collect();
        for position in positions.iter().filter(|position| position.knockout().is_none()).step_by(2) {
            for judge in [&**NETWORK, &Indifferent] {
                let search = searched(position, judge, 1);
                let line = search.line(search.best().unwrap().action);
                line.iter().fold(position.clone(), |each, &point| each.try_move(point).unwrap());
                let Some(margin) = search.solved() else { continue };
                let wins = margin.winner() == Some(position.mover());
                let fate = position.solve(5_000, &|| false).fate;
                assert_ne!(fate, if wins { Fate::Loss } else { Fate::Win }, "{position:?}");
                agreed[usize::from(wins)] += usize::from(fate != Fate::Unknown);
            }
        }
    }
    assert!(agreed.iter().all(|&count| count > 20), "{agreed:?}");
}

#[test]
fn the_root_tries_the_moves_that_the_table_has_no_room_for() {
    let position = after(Rule::Freestyle, "k12 b2 l12 h2 m10 n2 m11 b8").unwrap();
    assert!(position.moves().len() > 60 && position.knockout().is_none());
    for threads in [1, 3] {
        let search = searched(&position, &Indifferent, threads);
        let best = position.after(search.best().unwrap().action);
        assert_eq!(best.solve(100_000, &|| false).fate, Fate::Loss);
    }
}

#[test]
fn a_key_tells_positions_apart_whatever_led_to_them() {
    let (rng, mut seen) = (&mut seeded(5), HashMap::new());
    for (size, rule) in [5, 6].into_iter().flat_map(|size| Rule::ALL.map(|rule| (size, rule))) {
        for position in (0..100).flat_map(|_| skirmish(&start(size, rule), rng)) {
            assert!(
                position.moves().enumerate().all(|(place, point)| position.move_at(place) == Some(point))
            );
            assert_eq!(position.move_at(position.moves().len()), None);
            for position in position.passed().into_iter().chain([position]) {
                assert_eq!(*seen.entry(position.key()).or_insert(position.clone()), position);
            }
        }
    }
    let [one, other] = ["h8 h9 i8 i9", "i8 i9 h8 h9"].map(|moves| after(Rule::Renju, moves).unwrap().key());
    assert_eq!(one, other);
}
