//! The `sites` network on Gomoku's features.

use fearless_simd::Level;
use rand::Rng as _;
use reversi_core::{
    board::Symmetry,
    game::Rules,
    model::{ModelFile, Origin, Subject},
    search::{MoverValue, State},
    seeded,
    sites::{Sited, SitesLayout, SitesNetwork, SitesWeights},
};
use reversi_gomoku::{Point, Position, Rule};

fn weights(width: usize) -> SitesWeights {
    let mut rng = seeded(1);
    let table = (0..Position::SHAPE.rows * width)
        .map(|_| rng.random_range(-128..=127i8) >> rng.random_range(0..4))
        .collect();
    let shapes = SitesWeights::head_shapes(Position::SHAPE, width);
    let head = shapes
        .map(|(_, [inputs, outputs])| (0..inputs * outputs).map(|_| rng.random_range(-0.1..0.1)).collect());
    SitesWeights { width, table, head, rounds: Vec::new(), board: Default::default() }
}

/// Whole games in order, so that each position is one move from the last.
fn positions() -> Vec<Position> {
    let mut rng = seeded(2);
    let starts = [5, 9, 15, 20]
        .into_iter()
        .flat_map(|size| Rule::ALL.map(|rule| Position::start(size, rule).unwrap()));
    let games = starts.map(|start| start.random_opening(50, &mut rng));
    games.flat_map(|game| game.plies().to_vec()).map(|ply| ply.before).collect()
}

fn judge(network: &SitesNetwork<Position>, position: &Position) -> (MoverValue, Vec<(Point, f32)>) {
    let mut priors = vec![0.0; position.moves().len()];
    (network.judge(position, &mut priors), position.moves().zip(priors).collect())
}

#[test]
fn updating_only_what_changed_gives_the_portable_numbers_on_every_instruction_set() {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    for width in [32, 64] {
        let (weights, positions) = (weights(width), positions());
        // A thread remembers one network, so taking turns makes each start afresh.
        let portable = [(); 2].map(|()| SitesNetwork::new(&weights, 0).on(None));
        let afresh = |position| {
            judge(&portable[0], position);
            judge(&portable[1], position)
        };
        let expected: Vec<_> = positions.iter().map(afresh).collect();
        for level in lower.into_iter().flatten().chain([best, Level::baseline()]) {
            let network = SitesNetwork::new(&weights, 0).on(Some(level));
            for index in (0..positions.len()).chain((0..positions.len()).rev().step_by(3)) {
                assert_eq!(
                    judge(&network, &positions[index]),
                    expected[index],
                    "{level:?} {:?}",
                    positions[index]
                );
            }
        }
    }
}

#[test]
fn a_turned_board_gets_the_same_value() {
    let network = SitesNetwork::new(&weights(32), 0);
    for position in positions().iter().step_by(5) {
        let values = Symmetry::ALL.map(|turn| judge(&network, &position.turned(turn)).0);
        assert_eq!(values, [values[0]; 8], "{position:?}");
    }
}

#[test]
fn a_file_gives_back_its_weights_and_plays_any_size_of_the_rules_that_it_learned() {
    let subject = Subject::new::<Position>(vec!["size=15,rule=renju".into()], None);
    let bytes = weights(32).to_onnx(&SitesLayout::<Position>::NEW, &subject, &Origin::default());
    let load = |bytes: &[u8], options| {
        let file = ModelFile::for_position(bytes.to_vec(), &Position::start_with(options).unwrap());
        file.and_then(|file| SitesWeights::from_file(&file, Position::SHAPE))
            .map_err(|error| error.to_string())
    };
    assert_eq!(load(&bytes, "size=7,rule=renju"), Ok(weights(32)));
    assert_eq!(
        load(&bytes, "").unwrap_err(),
        "the model learned size=15,rule=renju, and cannot play size=15,rule=freestyle"
    );
    assert_eq!(
        load(include_bytes!("../../../../fixtures/models/lines8x8.onnx"), "").unwrap_err(),
        "the model is for othello, not gomoku"
    );
    let unnamed = ModelFile::read(&bytes).unwrap().expect_size(8);
    assert_eq!(unnamed.unwrap_err().to_string(), "the model is for gomoku, not othello");
    for end in (0..bytes.len()).step_by(49_999).chain(bytes.len() - 150..bytes.len() - 40) {
        assert!(load(&bytes[..end], "rule=renju").is_err(), "cut at {end}");
    }
}
