//! The `sites` network on the game's features, and the search over it.

use fearless_simd::Level;
use reversi_core::{
    board::Symmetry,
    game::{Features, Rules},
    model::ModelFile,
    search::{Evaluator, MoverValue, State},
    seeded,
    sites::SitesNetwork,
};
use reversi_go::{Move, Position};

use super::{GO, end};

const MODEL: &[u8] = include_bytes!("../../../../fixtures/models/sites-go-of-life.onnx");

fn network() -> SitesNetwork<Position> {
    SitesNetwork::from_file(&ModelFile::read(MODEL).unwrap()).unwrap()
}

fn positions(variants: &[&str]) -> Vec<Position> {
    let mut rng = seeded(2);
    let games = variants.iter().map(|each| Position::start_with(each).unwrap().random_opening(120, &mut rng));
    games.flat_map(|game| game.plies().to_vec()).map(|ply| ply.before).collect()
}

fn judge(network: &SitesNetwork<Position>, position: &Position) -> (MoverValue, Vec<f32>) {
    let mut priors = vec![0.0; position.moves().len()];
    (network.judge(position, &mut priors), priors)
}

#[test]
fn every_instruction_set_gives_the_portable_numbers() {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    let (portable, positions) = (network().on(None), positions(&["", "pie=on", GO]));
    for level in lower.into_iter().flatten().chain([best, Level::baseline()]) {
        let network = network().on(Some(level));
        for position in &positions {
            assert_eq!(judge(&network, position), judge(&portable, position), "{level:?} {position:?}");
        }
    }
}

#[test]
fn a_turned_board_gets_the_same_value() {
    let network = network();
    for position in positions(&["", GO]).iter().step_by(3) {
        let values = Symmetry::ALL.map(|turn| judge(&network, &position.turned(turn)).0);
        assert_eq!(values, [values[0]; 8], "{position:?}");
    }
}

#[test]
fn a_packed_position_keeps_its_planes_and_its_bans() {
    let mut all = positions(&["size=5", "size=5,life=off", "pie=on,komi=-3", "size=13", "size=19"]);
    all.extend([end(GO, "b1 e5 c2 a2 d1 b2 a1 c1"), end("", "d5 pass e5 pass f5* pass a1* pass")]);
    all.push(end("pie=on", "e5 swap"));
    for position in all {
        let unpacked = Position::unpack(&position.pack(), position.mover()).unwrap();
        assert_eq!((unpacked.legal_moves(), unpacked.planes()), (position.legal_moves(), position.planes()));
    }
}

#[test]
fn more_komi_is_worse_for_black() {
    let network = network();
    let values = ["komi=-5", "komi=5", "komi=15"].map(|komi| judge(&network, &end(komi, "e5 c3")).0);
    assert!(
        values.is_sorted_by(|low, high| low.result > high.result && low.margin > high.margin),
        "{values:?}"
    );
}

#[test]
fn level_6_sees_a_walled_side_as_territory_and_a_stone_within_as_dead() {
    let file = ModelFile::read(include_bytes!("../../../../public/go-of-life/models/level6.onnx")).unwrap();
    let walls = "(;GM[1]SZ[9]KM[7.5]AB[ea:ei][db][dh]AW[fa:fi][gb][gh][ae]PL[B])";
    let owners = SitesNetwork::from_file(&file).unwrap().territory(&end("", walls)).unwrap();
    let owner = |name| owners[Position::default().cell(Move::named(name).unwrap())];
    assert!(owner("c5") > 0.3 && owner("a5") > 0.0 && owner("h5") < -0.3, "{owners:?}");
}

#[test]
fn a_model_plays_any_komi_but_only_its_own_size() {
    let load = |options| {
        let file = ModelFile::for_position(MODEL.to_vec(), &Position::start_with(options).unwrap());
        file.map(drop).map_err(|error| error.to_string())
    };
    assert_eq!([load("komi=-40,pie=on"), load(GO)], [Ok(()), Ok(())]);
    assert_eq!(load("size=13").unwrap_err(), "the model plays on 9x9, not 13x13");
}
