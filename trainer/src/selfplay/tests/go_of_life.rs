//! What a game with a komi, passes and long decided endings asks of self-play.

use std::collections::BTreeSet;

use candle_core::Device;
use reversi_core::{
    game::{Rules, Tactics, komi},
    search::{MoverValue, State},
};
use reversi_go::Position;

use crate::{
    Census, Control, Profile,
    folder::{Record, Shard, favourite},
    selfplay::{Actor, game::SelfPlayGame},
};

/// Twenty games that are played out, but for `settings`.
fn play(settings: &[&str]) -> Vec<Record<Position>> {
    let plain = ["selfplay.finish_beyond=1", "selfplay.played_out_share=0", "selfplay.simulations=8"];
    let config = Profile::load("dev-go-of-life", &[&plain, settings].concat()).unwrap().config;
    let model = include_bytes!("../../../../fixtures/models/sites-go-of-life.onnx");
    let actor = Actor::load(model, &Position::default(), &Device::Cpu).unwrap();
    actor.play(&config, 1, 20, Control::default()).unwrap().0
}

fn total(games: &[Record<Position>], beyond: f64, count: fn(&Census) -> usize) -> usize {
    Census::of(games, beyond).values().map(count).sum()
}

#[test]
fn games_draw_their_rules_and_their_komi() {
    let komis = |spread| {
        let games = play(&[spread]);
        assert_eq!(Census::of(&games, 1.0).len(), 3);
        let halves = games.iter().map(|game| (2.0 * komi(&game.steps[0].ply().unwrap().0).unwrap()) as i32);
        halves.collect::<BTreeSet<_>>().len()
    };
    assert!(komis("selfplay.komi_spread=0") == 3 && komis("selfplay.komi_spread=3") > 10);
}

#[test]
fn a_stored_step_has_the_moves_of_the_game_that_was_played() {
    for game in play(&[]) {
        let mut position = game.steps[0].ply().unwrap().0;
        for step in &game.steps {
            assert_eq!(step.unpack().unwrap().1, position.legal_moves());
            position = position.after(step.ply().unwrap().1);
        }
        assert_eq!(game.end().unwrap().outcome(), position.outcome());
    }
}

#[test]
fn a_target_reaches_the_moves_that_do_not_fit_one_node() {
    let settings = ["model.size=13", "model.variants=['komi=6.5']", "selfplay.full_share=1"];
    let config = Profile::load("dev-go-of-life", &settings).unwrap().config;
    let mut game = SelfPlayGame::<Position>::new(&config, None);
    game.start(1);
    for _ in 0..200 {
        let mut priors = vec![1e-4; game.next_leaf().unwrap().moves().len()];
        *priors.iter_mut().nth_back(1).unwrap() = 0.9;
        game.back_up(&priors, MoverValue::default());
    }
    let steps = game.take_record().unwrap().steps;
    assert!(steps.iter().any(|step| step.visits.iter().skip(255).any(|&visits| visits == 255)));
}

#[test]
fn a_resigned_game_stops_where_it_is_decided_and_can_be_stored() {
    let games = play(&["selfplay.resign_beyond=0.6"]);
    assert!(total(&games, 0.6, |census| census.resigned) > 15);
    for game in games.iter().filter(|game| game.end().is_none()) {
        let winner = favourite(&game.steps, 0.6).unwrap();
        assert!(game.value().unwrap().of(winner).result > 0.6);
        assert_eq!(favourite(&game.steps[..game.steps.len() - 1], 0.6), None);
    }
    let (file, shard) = (tempfile::NamedTempFile::new().unwrap(), Shard { games, deliveries: Vec::new() });
    shard.write(file.path()).unwrap();
    assert_eq!(Shard::read(file.path()).unwrap(), shard);
}

#[test]
fn the_games_that_are_played_out_show_that_hasty_resignation_is_wrong_more_often() {
    let games = play(&["selfplay.resign_beyond=0.1", "selfplay.played_out_share=1"]);
    assert_eq!(total(&games, 0.1, |census| census.resigned), 0);
    assert_eq!(total(&games, 0.1, |census| census.played_out), 20);
    assert!(total(&games, 0.1, |census| census.wrongly) > total(&games, 0.95, |census| census.wrongly));
}

#[test]
fn a_decided_game_is_finished_fast_and_teaches_no_policy_meanwhile() {
    let mut hasty = 0;
    for game in play(&["selfplay.finish_beyond=0.6"]) {
        assert!(game.end().is_some());
        for (ply, step) in game.steps.iter().enumerate().filter(|(_, step)| step.value.is_some()) {
            assert_eq!(step.visits.is_empty(), favourite(&game.steps[..ply], 0.6).is_some());
            hasty += usize::from(step.visits.is_empty());
        }
    }
    assert!(hasty > 200, "{hasty}");
}

#[test]
fn sharpness_narrows_the_policys_targets() {
    let best_share = |sharpness| {
        let games = play(&[sharpness]);
        let targets = games.iter().flat_map(|game| &game.steps).filter(|step| !step.visits.is_empty());
        let shares: Vec<_> =
            targets.map(|step| 255.0 / step.visits.iter().copied().map(f64::from).sum::<f64>()).collect();
        shares.iter().sum::<f64>() / shares.len() as f64
    };
    assert!(best_share("selfplay.sharpness=50") > 1.3 * best_share("selfplay.sharpness=1"));
}

#[test]
fn a_floor_under_their_priors_keeps_bold_life_steps_in_the_targets() {
    let weight = |floor| {
        let mut weight = 0;
        for step in play(&[floor, "model.variants=['life=on']"]).iter().flat_map(|game| &game.steps) {
            let (position, legal) = step.unpack().unwrap();
            let bold = legal.into_iter().zip(&step.visits).filter(|&(action, _)| position.is_bold(action));
            weight += bold.map(|(_, &visits)| u32::from(visits)).sum::<u32>();
        }
        weight
    };
    assert!(weight("selfplay.bold_prior=0.3") > 2 * weight("selfplay.bold_prior=0"));
}
