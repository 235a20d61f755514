//! The features, the packed position, and the `sites` network on them.

use std::collections::HashSet;

use fearless_simd::Level;
use rand::Rng as _;
use reversi_chess::{Ending, Position};
use reversi_core::{
    game::{Features, Rules},
    search::State,
    seeded,
    sites::{BoardWeights, Sited, SitesNetwork, SitesWeights},
};

use super::{START, after};

fn positions() -> Vec<Position> {
    let mut rng = seeded(2);
    let starts = ["", "", "", "", "", "goal=capture"].map(|options| Position::start_with(options).unwrap());
    starts
        .iter()
        .flat_map(|start| start.random_opening(300, &mut rng).plies().to_vec())
        .map(|ply| ply.before)
        .collect()
}

#[test]
fn every_instruction_set_gives_the_portable_numbers() {
    let (shape, mut rng) = (Position::SHAPE, seeded(1));
    let mut table =
        |length| (0..length).map(|_| rng.random_range(-128..=127i8) >> rng.random_range(0..4)).collect();
    let (table, board_table) = (table(shape.rows * 32), table(shape.board_rows * 256));
    let mut floats = |length| (0..length).map(|_| rng.random_range(-0.1..0.1)).collect();
    let head = SitesWeights::head_shapes(shape, 32).map(|(_, [inputs, outputs])| floats(inputs * outputs));
    let board = BoardWeights { table: board_table, weights: floats(256 * SitesWeights::HIDDEN) };
    let weights = SitesWeights { width: 32, table, head, rounds: Vec::new(), board };
    let judge_all = |level| {
        let network = SitesNetwork::new(&weights, 8).on(level);
        let judge = |position: &Position| {
            let mut priors = vec![0.0; position.moves().len()];
            (network.judge(position, &mut priors), priors)
        };
        positions().iter().map(judge).collect::<Vec<_>>()
    };
    let expected = judge_all(None);
    assert_ne!(expected[0].0, expected[1].0);
    assert!([Level::new(), Level::baseline()].into_iter().all(|level| judge_all(Some(level)) == expected));
}

#[test]
fn the_colours_and_the_two_halves_of_the_board_look_alike() {
    let [white, black, mirrored] = [
        "r5k1/1P3ppp/8/3n4/8/2Q5/5PP1/4R1K1 w - - 3 9",
        "4r1k1/5pp1/2q5/8/3N4/8/1p3PPP/R5K1 b - - 3 9",
        "1k5r/ppp3P1/8/4n3/8/5Q2/1PP5/1K1R4 w - - 3 9",
    ]
    .map(|fen| after(fen, "").planes());
    assert!(white == black && white == mirrored && white.len() == 64 * Position::PLANES);
}

#[test]
fn each_move_has_a_cell_of_its_own() {
    for position in positions().into_iter().chain([after("n1n1k3/1P4P1/8/8/8/8/8/R3K2R w KQ -", "")]) {
        let cells: HashSet<_> =
            position.legal_moves().into_iter().map(|action| position.cell(action)).collect();
        assert!(cells.len() == position.legal_moves().len() && cells.iter().all(|&cell| cell < 4096));
    }
}

#[test]
fn a_packed_position_keeps_its_planes_and_how_each_move_ends_the_game() {
    let shuffled = after(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(shuffled.after(shuffled.find_move("Ng8").unwrap()).ending(), Some(Ending::Repetition));
    let seen = |position: &Position| {
        let outcomes: Vec<_> =
            position.legal_moves().into_iter().map(|action| position.after(action).outcome()).collect();
        (position.board(), position.planes(), outcomes)
    };
    for position in positions().into_iter().chain([shuffled, after(START, "e4 a6 e5 d5")]) {
        assert!(
            seen(&Position::unpack(&position.pack(), position.mover()).unwrap()) == seen(&position),
            "{position:?}"
        );
    }
    let checked = after(START, "e4 f5 Qh5");
    assert_eq!(Position::unpack(&checked.pack(), !checked.mover()), None);
}
