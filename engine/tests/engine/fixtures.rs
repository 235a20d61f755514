//! This build against `fixtures/`. It runs natively and as wasm, and must give the same results in both.

use std::sync::Arc;

use reversi_engine::{
    fixtures,
    network::Network,
    notation::{read_board, read_game, write_board},
    players::random_game,
    rules::{Colour, Square},
    search::{Budget, NoClock, Params, Search},
    seeded,
    solver::{Goal, Solver},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const POSITIONS: &str = include_str!("../../../fixtures/positions.jsonl");
const GAMES: &str = include_str!("../../../fixtures/games.jsonl");
const SEARCHES: &str = include_str!("../../../fixtures/searches.jsonl");
const MODEL: &[u8] = include_bytes!("../../../fixtures/models/lines8x8.onnx");

fn read<T: DeserializeOwned>(text: &str, count: usize) -> Vec<T> {
    assert_eq!(text.lines().count(), count);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn assert_written(records: &[impl Serialize], text: &str) {
    assert_eq!(records.len(), text.lines().count());
    for (record, line) in records.iter().zip(text.lines()) {
        assert_eq!(
            serde_json::to_string(record).unwrap(),
            line,
            "if this is meant, run `reversi export-fixtures`"
        );
    }
}

#[test]
fn the_bitboards_give_each_positions_flips_and_planes() {
    #[derive(Deserialize)]
    struct Expected {
        board: String,
        mover: String,
        flips: Vec<(Square, String)>,
        planes: Vec<String>,
    }
    for expected in read::<Expected>(POSITIONS, 1000) {
        let position = read_board::<8>(&format!("{} {}", expected.board, &expected.mover[..1])).unwrap();
        let flips = position
            .legal()
            .iter()
            .map(|square| (square, position.flips(square).iter().map(String::from).collect()));
        assert_eq!(flips.collect::<Vec<_>>(), expected.flips);
        let planes: Vec<_> = expected.planes.concat().bytes().map(|digit| f32::from(digit - b'0')).collect();
        assert_eq!(position.planes(), planes);
    }
}

#[test]
fn the_bitboards_end_each_game_as_the_grid_did() {
    #[derive(Deserialize)]
    struct Expected {
        moves: String,
        board: String,
        margin: i8,
    }
    for expected in read::<Expected>(GAMES, 200) {
        let end = *read_game::<8>(&expected.moves).unwrap().position();
        assert_eq!(
            (write_board(&end), end.outcome().unwrap().of(Colour::Black)),
            (expected.board, expected.margin)
        );
    }
}

#[test]
fn the_solver_agrees_with_the_searchs_own_proofs() {
    let network = Arc::new(Network::from_onnx(MODEL).unwrap());
    let mut solver = Solver::new(Some(network.clone()), 1 << 16);
    for seed in 0..8 {
        let position = *random_game::<8>(49, &mut seeded(seed)).position();
        let mut search = Search::new(position, Params::default(), 1 << 22);
        search.run(&*network, Budget::simulations(u32::MAX), 1, &NoClock, &|| false).unwrap();
        solver.begin(&position);
        assert!(solver.run(Goal::Margin, u64::MAX, 1, &|| false).unwrap());
        assert_eq!(solver.solved(), search.solved());
    }
}

#[test]
fn the_grid_rules_still_write_these_files() {
    assert_written(&fixtures::positions(), POSITIONS);
    assert_written(&fixtures::games(), GAMES);
}

#[test]
fn the_search_gives_the_recorded_visits_with_simd_and_without() {
    let network = Network::from_onnx(MODEL).unwrap();
    assert_written(&fixtures::searches(&network).unwrap(), SEARCHES);
    assert_written(&fixtures::searches(&network.portable()).unwrap(), SEARCHES);
}
