mod go_of_life;

use std::collections::HashSet;

use candle_core::Device;
use reversi_core::game::Rules;
use reversi_engine::rules::Position;

use super::*;
use crate::{Control, Profile, config::Config, folder};

type Record = folder::Record<Position>;
type Step = folder::Step<Position>;

/// Self-play with nothing random in it, but for `settings`.
fn config(settings: &[&str]) -> Config {
    let plain = [
        "selfplay.simulations=24",
        "selfplay.noise_share=0",
        "selfplay.opening_plies=0",
        "selfplay.random_move_share=0",
        "selfplay.temperature=[[0, 0]]",
    ];
    Profile::load("base", &[&plain, settings].concat()).unwrap().config
}

fn actor() -> Actor<Position> {
    Actor::load(include_bytes!("../../../../fixtures/models/lines8x8.onnx"), &Position::start(), &Device::Cpu)
        .unwrap()
}

fn play(settings: &[&str]) -> Vec<Record> {
    actor().play(&config(settings), 1, 40, Control::default()).unwrap().0
}

fn distinct(games: &[Record], ply: usize) -> usize {
    games.iter().map(|game| game.steps[ply].board).collect::<HashSet<_>>().len()
}

fn steps(games: &[Record]) -> impl Iterator<Item = &Step> {
    games.iter().flat_map(|game| &game.steps)
}

#[test]
fn each_step_leads_to_the_next_and_the_last_ends_the_game() {
    for game in play(&["selfplay.opening_plies=10", "selfplay.random_move_share=1"]) {
        for pair in game.steps.windows(2) {
            let (position, square) = pair[0].ply().unwrap();
            assert_eq!(position.play(square).unwrap(), pair[1].ply().unwrap().0);
        }
        assert!(game.end().is_some());
    }
}

#[test]
fn batching_does_not_change_the_games_and_keeps_its_batches_full() {
    let (config, actor) =
        (config(&["selfplay.noise_share=0.2", "selfplay.opening_plies=10", "selfplay.in_flight=8"]), actor());
    let (batched, batching) =
        play_batched(|batch| actor.predict(batch), &config, None, 1, 40, Control::default()).unwrap();
    assert_eq!(batched, actor.play(&config, 1, 40, Control::default()).unwrap().0);
    assert!(batching.in_flight == 8 && batching.mean_batch > 0.9 * 8.0, "{batching:?}");
}

#[test]
fn noise_makes_games_differ() {
    assert_eq!(distinct(&play(&[]), 20), 1);
    assert!(distinct(&play(&["selfplay.noise_share=0.25"]), 20) > 30);
}

#[test]
fn games_open_with_up_to_so_many_random_plies() {
    let games = play(&["selfplay.opening_plies=3"]);
    let empties: HashSet<_> = games.iter().map(|game| game.steps[0].ply().unwrap().0.empties()).collect();
    assert_eq!(empties, HashSet::from([57, 58, 59, 60]));
}

#[test]
fn a_game_has_at_most_one_random_move() {
    let games = play(&["selfplay.random_move_share=1"]);
    let counts: Vec<_> =
        games.iter().map(|game| game.steps.iter().filter(|step| step.random).count()).collect();
    assert!(counts.iter().all(|&count| count <= 1) && counts.iter().sum::<usize>() > 25, "{counts:?}");
}

#[test]
fn the_temperature_lets_less_visited_moves_be_played_until_it_falls() {
    let games = play(&["selfplay.temperature=[[10, 1], [11, 0]]"]);
    let second_bests = |plies: std::ops::Range<usize>| {
        let steps = games.iter().flat_map(|game| game.steps.get(plies.clone()).unwrap_or_default());
        steps.filter(|step| step.random).count()
    };
    assert!(second_bests(0..11) > 100);
    assert_eq!(second_bests(11..50), 0);
}

#[test]
fn exact_endgames_are_played_perfectly_and_teach_their_true_margin() {
    for game in play(&["selfplay.opening_plies=10", "selfplay.exact_empties=9"]) {
        let outcome = game.end().unwrap().outcome().unwrap();
        for step in &game.steps {
            let (position, _) = step.ply().unwrap();
            if position.empties() <= 9 && position.legal().len() > 1 {
                assert_eq!(step.value.unwrap().margin, f32::from(outcome.of(step.mover)));
                assert_eq!(step.visits[usize::from(step.choice)], 255);
            }
        }
    }
}

#[test]
fn playout_caps_spare_simulations_and_only_full_searches_teach_the_policy() {
    let measure = |share: &str| {
        let (config, actor, mut leaves) = (config(&[share, "selfplay.fast_simulations=4"]), actor(), 0);
        let predict = |batch: &[_]| {
            leaves += batch.len();
            actor.predict(batch)
        };
        let (games, _) = play_batched(predict, &config, None, 1, 40, Control::default()).unwrap();
        let searched = steps(&games).filter(|step| step.value.is_some()).count();
        (steps(&games).filter(|step| !step.visits.is_empty()).count() as f64 / searched as f64, leaves as f64)
    };
    let ((all, all_leaves), (some, some_leaves)) =
        (measure("selfplay.full_share=1"), measure("selfplay.full_share=0.25"));
    assert!(all == 1.0 && (0.21..0.29).contains(&some), "{all} {some}");
    assert!((0.3..0.5).contains(&(some_leaves / all_leaves)), "{some_leaves} {all_leaves}");
}

#[test]
fn gomoku_games_draw_their_variants_and_keep_only_balanced_openings() {
    use reversi_core::{game::Rules, model::Origin, seeded};

    let config =
        Profile::load("dev-gomoku", &["selfplay.simulations=8", "selfplay.opening_plies=30"]).unwrap().config;
    let start = reversi_gomoku::Position::default();
    let model = crate::learn::new_model(&config.model, &start, &Device::Cpu, &mut seeded(1)).unwrap();
    let actor = Actor::load(&model.to_onnx(&Origin::default(), 0.0).unwrap(), &start, &Device::Cpu).unwrap();
    let firsts = |balance: &str| {
        let games =
            actor.play(&config.clone().with(&[balance]).unwrap(), 1, 60, Control::default()).unwrap().0;
        assert!(games.iter().all(|game| game.end().is_some()));
        games.iter().map(|game| game.steps[0].ply().unwrap().0).collect::<Vec<_>>()
    };
    let won = |firsts: &[reversi_gomoku::Position]| {
        firsts.iter().filter_map(reversi_core::search::State::knockout).count()
    };
    let (any, balanced) = (firsts("selfplay.opening_balance=1"), firsts("selfplay.opening_balance=0.5"));
    assert!(won(&any) > 3 && won(&balanced) == 0, "{} {}", won(&any), won(&balanced));
    assert_eq!(
        balanced.iter().map(Rules::options).collect::<HashSet<_>>().len(),
        config.model.subject::<reversi_gomoku::Position>().variants.len()
    );
}

#[test]
fn a_curriculum_seats_its_opponent_in_its_share_of_the_games_and_then_no_more() {
    // The colour that never searched, if there is one. Its moves must be the greediest.
    let opponent = |game: &Record| {
        let colour = game.steps[..2].iter().find(|step| step.value.is_none())?.mover;
        for (position, action) in game.steps.iter().filter(|step| step.mover == colour).flat_map(Step::ply) {
            assert!(
                position
                    .legal_moves()
                    .into_iter()
                    .all(|other| position.greed(other) <= position.greed(action))
            );
        }
        Some(colour)
    };
    let colours: Vec<_> = play(&["selfplay.opponent_share=[[0, 0.5]]"]).iter().filter_map(opponent).collect();
    assert!(
        (12..=28).contains(&colours.len()) && colours.iter().any(|&colour| colour != colours[0]),
        "{colours:?}"
    );
    assert_eq!(play(&["selfplay.opponent_share=[[0, 1], [1, 0]]"]), play(&[]));
}

#[test]
fn thompson_sampling_plays_other_games_than_puct_and_the_same_ones_again() {
    let games = play(&["search.selection=thompson"]);
    assert!(games != play(&[]) && games == play(&["search.selection=thompson"]));
}
