//! Whole games of each kind of player against itself.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use reversi_engine::{
    network::Network,
    players::{Baseline, Minimax, MinimaxWeights, NetworkPlayer, PlayerSpec, Rollouts},
    rules::{History, Position, Square},
    search::{Clock, EvaluationError, Evaluator, MoverValue, NoClock},
    seeded,
};

use super::{assert_released, network, position};

/// A network, and a clock by which each of its evaluations takes ten microseconds and nothing else any time.
struct Metered {
    network: Arc<Network>,
    evaluations: AtomicU64,
}

impl Evaluator<Position> for Metered {
    fn evaluate(&self, position: &Position, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        self.evaluations.fetch_add(1, Relaxed);
        self.network.evaluate(position, priors)
    }
}

impl Clock for Metered {
    fn now(&self) -> Duration {
        Duration::from_micros(10 * self.evaluations.load(Relaxed))
    }
}

fn transcript(start: Position, mut choose: impl FnMut(&Position) -> Option<Square>) -> String {
    let mut game = History::new(start);
    while !game.position().is_over() {
        game.play(choose(game.position()).unwrap()).unwrap();
    }
    game.transcript()
}

/// For each spec's options, two games of one player: the moves, the simulations behind each, and the clock.
fn games(options: &[&str]) -> String {
    let mut text = String::new();
    for options in options {
        let Ok(PlayerSpec::Model { settings, .. }) = format!("model.onnx,{options}").parse() else {
            panic!("{options} are not a model's options");
        };
        let metered = Arc::new(Metered { network: network(), evaluations: AtomicU64::new(0) });
        let mut player = NetworkPlayer::new(metered.clone(), settings);
        for (seed, plies) in [(1, 0), (2, 11)] {
            player.new_game(seed);
            let mut simulations = Vec::new();
            let moves = transcript(position(plies), |position| {
                let square = player.choose(position, &*metered).unwrap();
                simulations.push(player.simulations());
                square
            });
            text += &format!("{options}: {moves}\n  {simulations:?}\n  {:?}\n", metered.now());
        }
    }
    text
}

#[test]
fn a_network_with_the_solver_and_without_plays_as_released() {
    let options = ["sims=1", "sims=64", "sims=600", "sims=600,solver=off", "sims=32,nodes=50000"];
    assert_released("player", &games(&options));
}

#[test]
fn a_network_with_variety_plays_as_released() {
    assert_released("player-variety", &games(&["sims=100,variety=2", "sims=600,variety=8"]));
}

#[test]
fn a_network_on_the_clock_plays_as_released() {
    let options = ["game_ms=400", "game_ms=400,solver=off", "ms=5,nodes=20000", "sims=800,ms=6,game_ms=200"];
    assert_released("player-clock", &games(&options));
}

#[test]
fn the_players_without_a_network_play_as_released() {
    let mut rng = seeded(1);
    let minimax = Minimax::new(MinimaxWeights::default(), 3);
    let mut rollout = NetworkPlayer::new(Arc::new(Rollouts::new(1)), Rollouts::settings(100));
    let games = [
        transcript(position(0), |position| Baseline::Random.choose(position, &mut rng)),
        transcript(position(0), |position| Baseline::Greedy.choose(position, &mut rng)),
        transcript(position(0), |position| minimax.choose(position, &mut rng)),
        transcript(position(0), |position| rollout.choose(position, &NoClock).unwrap()),
    ];
    assert_released("player-baselines", &(games.join("\n") + "\n"));
}
