//! Alpha-beta, with level 6's network.

use std::{
    collections::HashSet,
    sync::{Arc, LazyLock},
};

use reversi_chess::{Ending, Position};
use reversi_core::{
    game::{Contest, Fate, Features, Forcing, Rules, Tactics},
    model::ModelFile,
    players::{NetworkPlayer, NetworkSettings, Rollouts},
    search::{AlphaBeta, Budget, EvaluationError, Evaluator, Lookahead, MoverValue, NoClock, State},
    seeded,
};

use super::{START, after};

static NETWORK: LazyLock<Arc<dyn Evaluator<Position>>> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../../public/chess/models/level6.onnx");
    Position::kernel(ModelFile::read(bytes).unwrap()).unwrap()
});

fn searched(position: &Position, simulations: u32, threads: usize, bytes: usize) -> AlphaBeta<Position> {
    let mut search = AlphaBeta::new(position.clone(), bytes);
    let done =
        search.run(&**NETWORK, Budget::simulations(simulations), threads, &NoClock, &|| false).unwrap();
    assert!(done <= simulations && done == search.visits());
    search
}

fn best(search: &AlphaBeta<Position>) -> String {
    search.best().unwrap().action.to_string()
}

fn settings(options: &str) -> NetworkSettings {
    NetworkSettings::read(options, Position::PARAMS, &Position::LADDER).unwrap()
}

#[test]
fn pauses_change_nothing() {
    let position = after(START, "e4 e5 Nf3 Nc6 Bb5");
    let (whole, mut sliced) = (searched(&position, 10_000, 1, 3 << 20), AlphaBeta::new(position, 3 << 20));
    while sliced.visits() < 10_000 {
        let budget = Budget::simulations(37.min(10_000 - sliced.visits()));
        assert!(sliced.run(&**NETWORK, budget, 1, &NoClock, &|| true).unwrap() > 0);
    }
    assert_eq!((whole.visits(), whole.moves()), (10_000, sliced.moves()));
    assert!(whole.line(whole.best().unwrap().action).len() > 4);
}

#[test]
fn it_wins_a_queen_by_a_fork_on_any_threads_and_in_any_table() {
    let position = after("q3k2r/pp3ppp/8/3N4/8/8/PPP2PPP/R5K1 w - -", "");
    for (threads, bytes) in [(1, 1 << 20), (3, 1 << 20), (1, 0), (2, 1000)] {
        assert_eq!(best(&searched(&position, 3000, threads, bytes)), "d5c7");
    }
}

#[test]
fn a_side_that_is_far_behind_checks_for_ever() {
    let search = searched(&after("6k1/6p1/8/7Q/8/7K/rr6/q7 w - -", "Qe8+ Kh7"), 3000, 1, 1 << 20);
    assert_eq!((&*best(&search), search.best().unwrap().value.unwrap().result), ("e8h5", 0.0));
}

#[test]
fn a_proof_has_its_whole_line_and_the_solver_agrees() {
    let (mut rng, mut proofs) = (seeded(3), [0, 0]);
    for _ in 0..30 {
        for ply in Position::default().random_opening(120, &mut rng).plies().iter().step_by(11) {
            let (position, search) = (&ply.before, searched(&ply.before, 500, 1, 1 << 18));
            let line = search.line(search.best().unwrap().action);
            let end = line.iter().fold(position.clone(), |each, &action| each.try_move(action).unwrap());
            let Some(margin) = search.solved() else { continue };
            assert_eq!((end.ending(), end.outcome()), (Some(Ending::Mate), Some(margin)));
            let wins = margin.winner() == Some(position.mover());
            if line.len() <= 4 {
                let fate = position.solve(1_000_000, &|| false).fate;
                assert_eq!(fate, if wins { Fate::Win } else { Fate::Loss }, "{position:?}");
                proofs[usize::from(wins)] += 1;
            }
        }
    }
    assert!(proofs.iter().all(|&count| count > 0), "{proofs:?}");
}

#[test]
fn a_finished_game_has_no_move_and_a_failure_is_passed_on() {
    struct Tiring;
    impl Evaluator<Position> for Tiring {
        fn evaluate(&self, game: &Position, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
            if game.ply() < 2 { NETWORK.evaluate(game, priors) } else { Err(EvaluationError("tired".into())) }
        }
    }
    let mut search = searched(&after(START, "f3 e5 g4 Qh4"), 100, 1, 1 << 20);
    assert_eq!((search.visits(), search.best()), (0, None));
    for threads in [1, 2] {
        search.restart(Position::default());
        let failure = search.run(&Tiring, Budget::simulations(5000), threads, &NoClock, &|| false);
        assert_eq!(failure, Err(EvaluationError("tired".into())));
    }
}

#[test]
fn only_a_long_search_with_a_quick_network_and_no_option_of_the_tree_uses_it() {
    let uses = |options| settings(options).alpha_beta(&**NETWORK, 0).is_some();
    assert!(["sims=1001", "ms=5", "think=strong,variety=0.1,threads=2"].into_iter().all(uses));
    assert!(
        !["", "think=club", "ms=5,selection=puct", "ms=5,doubt=0.3", "ms=5,haze=50"].into_iter().any(uses)
    );
    assert!(settings("ms=5").alpha_beta::<Position>(&Rollouts::new(0), 0).is_none());
}

#[test]
fn variety_follows_the_seed_and_spares_a_clear_best_move() {
    let mut player = NetworkPlayer::new(NETWORK.clone(), settings("sims=1500,variety=0.1"));
    let mut choices = |moves, seeds: [u64; 8]| {
        let choose = |seed| {
            player.new_game(seed);
            player.choose(&after(START, moves), &NoClock).unwrap().unwrap()
        };
        HashSet::from(seeds.map(choose)).len()
    };
    let seeds = [0, 1, 2, 3, 4, 5, 6, 7];
    assert!(choices("", seeds) > 1);
    assert_eq!([choices("", [5; 8]), choices("e4 e5 Qh5 Nf6 a3", seeds)], [1, 1]);
}

#[test]
fn a_player_finishes_a_game_of_either_goal() {
    for options in ["goal=mate", "goal=capture"] {
        let mut player = NetworkPlayer::new(NETWORK.clone(), settings("sims=1001"));
        let mut position = Position::start_with(options).unwrap();
        while let Some(action) = player.choose(&position, &NoClock).unwrap() {
            position = position.try_move(action).unwrap();
        }
        assert!(position.ending().is_some());
    }
}
