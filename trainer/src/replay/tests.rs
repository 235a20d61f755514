use std::collections::HashSet;

use reversi_core::game::Features;
use reversi_engine::{
    notation::read_game,
    rules::{Colour, Position, Symmetry},
    search::MoverValue,
    seeded,
};

use super::{
    targets::{Lessons, Returns},
    *,
};
use crate::{
    Profile,
    folder::{self, Step},
};

type Record = folder::Record<Position>;
type Shard = folder::Shard<Position>;

/// Black wins 13-0 in nine moves. Every search says that its mover is two discs ahead, and visits only the move made.
fn wipe_out() -> Record {
    let game = read_game::<8>("e6f4e3f6g5d6e7f5c5").unwrap();
    let step = |ply: &reversi_engine::rules::Ply| {
        let visits: Vec<_> =
            ply.before.legal().iter().map(|square| 255 * u8::from(square == ply.square)).collect();
        Step {
            board: ply.before.pack(),
            mover: ply.before.mover(),
            choice: visits.iter().position(|&visits| visits > 0).unwrap() as u16,
            random: false,
            value: Some(MoverValue { result: 0.0, margin: 2.0 }),
            visits,
            surprise: 0.0,
        }
    };
    Record { steps: game.plies().iter().map(step).collect() }
}

fn shard(game: &Record, count: usize) -> Shard {
    Shard { games: vec![game.clone(); count], deliveries: Vec::new() }
}

fn samples(game: &Record, td_lambda: f32) -> Vec<Sample<Position>> {
    samples_by(game, Returns { td_lambda, discount: 1.0, one_step: false })
}

fn samples_by(game: &Record, returns: Returns) -> Vec<Sample<Position>> {
    let lessons = Lessons::new(&shard(game, 1), returns);
    (0..lessons.len()).map(|index| lessons.sample(index, Symmetry::default())).collect()
}

fn margins(game: &Record, td_lambda: f32) -> Vec<f32> {
    samples(game, td_lambda).iter().map(|sample| sample.value.margin).collect()
}

fn replay(settings: &[&str]) -> Replay<Position> {
    Replay::new(&Profile::load("base", settings).unwrap().config)
}

#[test]
fn td_lambda_blends_the_searches_with_the_outcome_in_the_movers_view() {
    assert_eq!(margins(&wipe_out(), 0.0), [2.0; 9]);
    assert_eq!(margins(&wipe_out(), 1.0)[6..], [64.0, -64.0, 64.0]);
    assert_eq!(margins(&wipe_out(), 0.5)[6..], [8.75, -15.5, 33.0]);
    assert_eq!(samples(&wipe_out(), 0.5)[7].value.result, -0.25);
}

#[test]
fn a_random_move_cuts_the_target_and_a_forced_one_passes_it_on() {
    let mut game = wipe_out();
    game.steps[6].random = true;
    game.steps[4].value = None;
    assert_eq!(margins(&game, 1.0)[4..], [2.0, -2.0, 2.0, -64.0, 64.0]);
}

#[test]
fn auxiliary_targets_are_the_final_discs_and_the_opponents_own_choice() {
    let mut game = wipe_out();
    game.steps[3].random = true;
    let samples = samples(&game, 0.7);
    for sample in &samples {
        let expected = if sample.position.mover() == Colour::Black { [13, 0] } else { [0, 13] };
        assert_eq!(
            [1.0, -1.0].map(|side| sample.owners().unwrap().iter().filter(|&&owner| owner == side).count()),
            expected
        );
    }
    let replies: Vec<_> =
        samples.iter().map(|sample| sample.reply.map_or("--".into(), String::from)).collect();
    assert_eq!(replies.concat(), "f4e3--g5d6e7f5c5--");
}

#[test]
fn symmetries_turn_a_position_and_its_targets_alike() {
    let drawn = |setting| {
        let mut replay = replay(&[setting]);
        replay.add(1, &shard(&wipe_out(), 1), 1);
        let samples = replay.draw(2000, &mut seeded(1));
        samples.into_iter().filter(|sample| sample.position.empties() == 53).collect::<Vec<_>>()
    };
    let distinct = |samples: &[Sample<Position>]| {
        samples.iter().map(|sample| sample.position).collect::<HashSet<_>>().len()
    };
    assert_eq!(distinct(&drawn("replay.symmetries=false")), 1);
    let turned = drawn("replay.symmetries=true");
    assert_eq!(distinct(&turned), 8);
    for sample in turned {
        let [(visited, 255)] = sample.visits[..] else { panic!("{:?}", sample.visits) };
        let end = sample.position.play(visited).unwrap().play(sample.reply.unwrap()).unwrap();
        let owners: Vec<_> = end.owners().iter().map(|owner| owner.map_or(0.0, |_| -1.0)).collect();
        assert_eq!(Some(owners), sample.owners());
    }
}

#[test]
fn priorities_favour_surprises_by_the_stated_odds() {
    let share = |setting| {
        let (mut replay, mut game) = (replay(&[setting]), wipe_out());
        game.steps[0].surprise = 0.7;
        replay.add(1, &shard(&game, 1), 1);
        replay.draw(20_000, &mut seeded(1)).iter().filter(|sample| sample.position.empties() == 60).count()
            as f64
            / 20_000.0
    };
    assert!((share("replay.priority=0") - 1.0 / 9.0).abs() < 0.01);
    assert!((share("replay.priority=1") - 0.8 / (0.8 + 8.0 * 0.1)).abs() < 0.01);
}

#[test]
fn the_window_is_the_latest_share_of_games_within_its_limits() {
    let window = |settings: &[&str]| {
        let mut replay = replay(&[&["replay.share=0.25", "replay.min_games=1"], settings].concat());
        for generation in 1..=10 {
            let mut game = wipe_out();
            game.steps
                .iter_mut()
                .for_each(|step| step.value = Some(MoverValue { result: 0.0, margin: generation as f32 }));
            game.steps.iter_mut().for_each(|step| step.random = true);
            replay.add(generation, &shard(&game, 10), 10 * u64::from(generation));
        }
        let oldest = replay.draw(3000, &mut seeded(1)).iter().map(|sample| sample.value.margin as u32).min();
        assert_eq!(oldest, Some(replay.first_generation()));
        (replay.len() / 9, replay.first_generation())
    };
    assert_eq!(window(&[]), (25, 8));
    assert_eq!(window(&["replay.min_games=40"]), (40, 7));
    assert_eq!(window(&["replay.max_positions=100"]), (11, 9));
}

#[test]
fn a_discount_shrinks_the_outcome_by_each_ply_and_one_step_takes_the_next_search() {
    let margins = |td_lambda, one_step| {
        let samples = samples_by(&wipe_out(), Returns { td_lambda, discount: 0.5, one_step });
        samples[6..].iter().map(|sample| sample.value.margin).collect::<Vec<_>>()
    };
    assert_eq!([margins(1.0, false), margins(0.0, true)], [[8.0, -16.0, 32.0], [-1.0, -1.0, 32.0]]);
}

#[test]
fn a_position_with_a_larger_error_is_drawn_more_and_weighs_less_until_it_is_learned() {
    let (mut replay, mut rng) = (replay(&["replay.error_priority=1", "replay.importance=1"]), seeded(1));
    replay.add(1, &shard(&wipe_out(), 1), 0);
    let is_first = |sample: &&Sample<Position>| sample.position.empties() == 60;
    // The first position's share of the draws, and of the weights.
    let mut shares_after = |error_of_first| {
        let batch = replay.draw(2000, &mut rng);
        batch.iter().for_each(|sample| {
            sample.error.set(if is_first(&sample) { error_of_first } else { 0.0 }).unwrap()
        });
        replay.review(&batch);
        let batch = replay.draw(20_000, &mut rng);
        let firsts = || batch.iter().filter(is_first);
        [firsts().count() as f32, firsts().map(|sample| sample.weight).sum()].map(|total| total / 20_000.0)
    };
    let ([drawn, weighed], [later, _]) = (shares_after(1.0), shares_after(0.0));
    assert!(
        drawn > 0.65 && [weighed, later].iter().all(|share| (9.0 * share - 1.0).abs() < 0.1),
        "{drawn} {weighed} {later}"
    );
}
