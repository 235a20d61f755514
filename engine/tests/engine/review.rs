//! The review of games, and the puzzles.

use std::{cell::Cell, collections::HashSet, sync::Arc};

use reversi_engine::{
    network::Network,
    notation::{Record, read_board, read_game},
    players::random_game,
    review::{Analyst, Effort, Grade, Puzzles, Review, opening_name},
    rules::{Colour, Position},
    search::Evaluator,
    seeded,
    solver::{Goal, Solver},
};

const SAMPLE: &str = include_str!("../../../fixtures/puzzles/v1.json");

fn network() -> Arc<dyn Evaluator<Position>> {
    Arc::new(Network::<8>::from_onnx(include_bytes!("../../../fixtures/models/lines8x8.onnx")).unwrap())
}

fn quick() -> Effort {
    let mut effort = Effort::default();
    (effort.simulations, effort.exact_from) = (100, 12);
    effort
}

#[test]
fn exact_losses_add_up_to_the_final_margin() {
    for seed in 0..5 {
        let mut record = Record::from(random_game(60, &mut seeded(seed)));
        record.given = 8;
        let review = Review::new(&record, &network(), quick(), &|| {}).unwrap();
        assert_eq!(review.plies.len(), record.history.plies().len());
        let for_black = |colour, discs: f32| if colour == Colour::Black { discs } else { -discs };
        let endgame = &review.plies[48..];
        let start = for_black(endgame[0].colour, endgame[0].value + endgame[0].loss);
        let lost: f32 = endgame.iter().map(|ply| for_black(ply.colour, ply.loss)).sum();
        assert!(endgame.iter().all(|ply| ply.exact) && !review.plies[20].exact);
        assert_eq!(start - lost, f32::from(record.history.position().outcome().unwrap().of(Colour::Black)));
        assert!(
            review.plies.iter().all(|ply| ply.loss >= 0.0 && (ply.loss == 0.0) == (ply.best == ply.square))
        );

        let [black, white] = [Colour::Black, Colour::White].map(|colour| review.summary(colour));
        assert_eq!(black.moves + white.moves, review.plies.len() - 8);
        let worst = review.plies[8..]
            .iter()
            .filter(|ply| ply.colour == Colour::Black)
            .map(|ply| ply.loss)
            .fold(0.0, f32::max);
        assert_eq!((black.worst.len(), review.plies[black.worst[0] - 1].loss), (3, worst));
    }
}

#[test]
fn a_move_that_walks_into_a_wipe_out_is_the_worst() {
    let review =
        Review::new(&read_game("e6f4e3f6g5d6e7f5c5").unwrap().into(), &network(), quick(), &|| {}).unwrap();
    assert_eq!((review.plies[7].value, review.plies[8].value), (-64.0, 64.0));
    assert_eq!(review.summary(Colour::White).worst[0], 8);
}

#[test]
fn values_are_for_whoever_places_next() {
    let stuck = read_board("OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X").unwrap();
    for exact_from in [0, 18] {
        let mut effort = quick();
        effort.exact_from = exact_from;
        let mut analyst = Analyst::new(network(), effort);
        let values: Vec<_> = analyst
            .analyse(&stuck)
            .unwrap()
            .iter()
            .map(|each| (each.square.to_string(), each.value))
            .collect();
        assert_eq!(values, [("g5".into(), 48.0), ("h6".into(), 36.0)]);
    }
}

#[test]
fn pauses_do_not_change_the_values() {
    let position = *random_game(24, &mut seeded(1)).position();
    let (mut analyst, calls, mut pauses) = (Analyst::new(network(), quick()), Cell::new(0), 0);
    let whole = analyst.analyse(&position).unwrap().to_vec();
    analyst.begin(&position);
    while !analyst.work(&|| calls.replace(calls.get() + 1) % 7 == 0).unwrap() {
        pauses += 1;
    }
    assert_eq!((analyst.values(), pauses > 10), (&whole[..], true));
}

#[test]
fn an_opening_is_named_after_any_first_move_by_the_last_position_known() {
    let name = |moves| opening_name(&read_game(moves).unwrap());
    assert_eq!(["f5d6c3d3c4", "e6f4c3c4d3", "c4e3f6e6f5", "d3c5f6f5e6"].map(name), [Some("Tiger"); 4]);
    assert_eq!(
        ["f5", "f5d6c3", "f5d6c3d3c4f4f6f3e3"].map(name),
        [None, Some("Perpendicular"), Some("Comp'oth")]
    );
}

#[test]
fn each_shipped_puzzle_has_exactly_one_winning_move() {
    let puzzles = Puzzles::read(include_bytes!("../../../public/puzzles.json")).unwrap().puzzles;
    let mut solver = Solver::new(None, 1 << 20);
    for puzzle in &puzzles {
        solver.begin(&puzzle.position);
        solver.run(Goal::EveryMargin, u64::MAX, 1, &|| false).unwrap();
        let wins = solver
            .moves()
            .iter()
            .map(|each| (each.square, *each.proven.start()))
            .filter(|(_, margin)| *margin > 0);
        assert_eq!(wins.collect::<Vec<_>>(), [(puzzle.solution, puzzle.margin)]);
        assert!((4..=14).contains(&puzzle.position.empties()) && solver.moves().len() > 1);
    }
    assert!(puzzles.iter().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len() >= 300);
    assert!(
        Grade::ALL.iter().all(|&grade| puzzles.iter().filter(|puzzle| puzzle.grade == grade).count() >= 50)
    );
}

#[test]
fn puzzles_of_version_1_open_whole_and_faulty_ones_are_refused() {
    assert_eq!(Puzzles::read(SAMPLE.as_bytes()).unwrap().write(), SAMPLE);
    let refusal = |text: String| Puzzles::read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(
        refusal(SAMPLE.replace("\"version\":1", "\"version\":2")),
        "it has version 2, which is newer than this program"
    );
    let solution = &SAMPLE[SAMPLE.find("\"solution\"").unwrap()..][..15];
    assert_eq!(
        refusal(SAMPLE.replace(solution, "\"solution\":\"d4\"")),
        "puzzle 1: its solution, d4, is not a legal move"
    );
}
