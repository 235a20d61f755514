//! A user's own player and evaluator, written against glob imports.

use std::{ops::ControlFlow, sync::Arc, time::Duration};

use reversi_arena::*;
use reversi_engine::{players::*, rules::*, search::*};

/// Plays the first legal square.
struct First;

impl<const N: usize> Player<N> for First {
    fn new_game(&mut self, _seed: u64) -> Result<(), PlayerError> {
        Ok(())
    }

    fn choose(&mut self, game: &History<N>) -> Result<Square, PlayerError> {
        game.position().moves().next().ok_or(PlayerError::GameOver)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        Ok(Duration::ZERO)
    }
}

impl<const N: usize> Evaluator<Position<N>> for First {
    fn evaluate(&self, _: &Position<N>, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        priors.fill(0.0);
        priors[0] = 1.0;
        Ok(MoverValue::default())
    }
}

/// Another player, who ignores limits.
struct Unhurried(Box<dyn Player<8>>);

impl Player<8> for Unhurried {
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError> {
        self.0.new_game(seed)
    }

    fn choose(&mut self, game: &History) -> Result<Square, PlayerError> {
        self.0.choose(game)
    }

    fn choose_within(&mut self, game: &History, _: Limits<'_>) -> Result<Square, PlayerError> {
        self.choose(game)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        self.0.cpu_time()
    }
}

#[test]
fn a_users_player_stands_beside_ours() {
    let entrant: Entrant = Entrant::load("greedy").unwrap();
    let players: [Box<dyn Player<8>>; 2] = [Box::new(First), Box::new(Unhurried(entrant.start().unwrap()))];
    for mut player in players {
        let mut game = History::default();
        player.new_game(1).unwrap();
        game.play(player.choose_within(&game, Limits::new(None, &|| false)).unwrap()).unwrap();
        let _: &dyn Send = &player;
    }
}

#[test]
fn a_users_evaluator_plays_a_match_whose_size_is_inferred() {
    let first = Entrant::network("first", Arc::new(First), NetworkSettings::new(Budget::simulations(4)));
    let random = Entrant::load("random").unwrap();
    let score = Match::new([&first, &random], &[History::<4>::default()], 2, 1).play(1, |played, _| {
        assert!(played.history.position().is_over());
        ControlFlow::Continue(())
    });
    assert_eq!(score.unwrap().games, 2);
}
