//! The ladder: its file, its specs, the variety of its players, and what the shipped one promises.

use std::{collections::HashSet, fs, sync::Arc, time::Duration};

use reversi_engine::{
    network::Network,
    players::{Baseline, Ladder, Level, Mind, NetworkPlayer, NetworkSettings, PlayerSpec, Think},
    rules::History,
    search::{Budget, NoClock},
};

fn public(file: &str) -> Vec<u8> {
    fs::read(format!("{}/../public/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn shipped() -> Ladder {
    Ladder::read(&public("ladder.json")).unwrap()
}

const SAMPLE: &str = include_str!("../../../fixtures/ladder/v1.json");

#[test]
fn the_shipped_ladder_is_random_greedy_and_four_models_that_match_their_checksums() {
    let ladder = shipped();
    let minds: Vec<_> = ladder.levels().iter().map(|level| level.mind.clone()).collect();
    assert_eq!(minds[..2], [Baseline::Random, Baseline::Greedy].map(Mind::Baseline));
    let checkpoints: Vec<_> = ladder.levels().iter().filter_map(Level::checkpoint).collect();
    assert_eq!((minds.len(), checkpoints.len()), (6, 4));
    for checkpoint in &checkpoints {
        assert_eq!(checkpoint.verify(&public(&checkpoint.file)), Ok(()));
    }
    assert!(checkpoints[0].verify(&public(&checkpoints[1].file)).is_err());
}

#[test]
fn a_ladder_of_version_1_opens_whole() {
    let ladder = Ladder::read(SAMPLE.as_bytes()).unwrap();
    let stored: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    assert_eq!(serde_json::to_value(&ladder).unwrap(), stored);
    assert!(ladder.yardstick("minimax,depth=4").is_some());
}

#[test]
fn a_faulty_ladder_is_refused_with_the_cause() {
    for (sound, faulty, cause) in [
        ("\"version\": 1", "\"version\": 2", "it has version 2, which is newer than this program"),
        ("models/level3", "../level3", "level \"Novice\": \"../level3.onnx\" is not a plain path"),
        ("\"sha256\": \"", "\"sha256\": \"x", "is not 64 hexadecimal digits"),
        ("\"simulations\": 64", "\"simulations\": 0", "the budgets give casual no simulations"),
        ("\"greedy\"", "\"greed\"", "unknown variant `greed`"),
    ] {
        let error = Ladder::read(SAMPLE.replace(sound, faulty).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

fn settings(spec: &str) -> NetworkSettings {
    let Ok(PlayerSpec::Level { options, .. }) = spec.parse() else { panic!("{spec}") };
    options.settings(Ladder::read(SAMPLE.as_bytes()).unwrap().thinking())
}

#[test]
fn a_level_thinks_as_the_ladder_says_unless_an_option_overrides_it() {
    let limits = |spec| (settings(spec).budget, settings(spec).solver_nodes);
    assert_eq!(limits("level6"), (Budget::simulations(64), 0));
    assert_eq!(limits("Level3,think=MAX,threads=2"), (Budget::simulations(200_000), 6_000_000));
    assert_eq!(limits("level6,solver=off,think=club"), (Budget::simulations(1000), 0));
    assert_eq!(limits("level6,think=max,sims=256"), (Budget::simulations(256), 0));
    assert_eq!(limits("level6,ms=50").0, Budget::time(Duration::from_millis(50)));
    assert!(settings("level6").variety > 0.0 && settings("level6,variety=0").is_reproducible());
    let refusal = |spec: &str| spec.parse::<PlayerSpec>().unwrap_err().to_string();
    assert_eq!(refusal("level6,think=hard"), "think must be casual, club, strong or max, not \"hard\"");
    assert!(
        refusal("level6,sims=0").starts_with("sims must be")
            && refusal("level6,x").contains("takes think, sims")
    );
}

#[test]
fn variety_follows_the_seed_and_gives_up_little() {
    let network =
        Arc::new(Network::<8>::from_onnx(include_bytes!("../../../fixtures/models/lines8x8.onnx")).unwrap());
    let settings = shipped().thinking().settings(Think::Casual);
    let mut player = NetworkPlayer::new(network, settings);
    let mut play = |seed| {
        let mut game = History::default();
        player.new_game(seed);
        while let Some(square) = player.choose(game.position(), &NoClock).unwrap() {
            let (moves, best) = (player.search().moves(), player.search().best().unwrap());
            let chosen = moves.iter().find(|each| each.action == square).unwrap();
            let loss = best.value.zip(chosen.value).map(|(best, chosen)| best.margin - chosen.margin);
            assert!(square == best.action || loss.unwrap() <= settings.variety);
            game.play(square).unwrap();
        }
        game.transcript()
    };
    let games: Vec<_> = (0..50).map(&mut play).collect();
    assert_eq!(games[7], play(7));
    assert!(HashSet::<_>::from_iter(games).len() >= 45);
}

#[test]
fn each_shipped_level_and_thinking_time_is_measurably_above_the_one_before() {
    for level in &shipped().levels()[1..] {
        let step = |think| level.ratings[&think].step.unwrap();
        assert!(step(Think::Casual).interval[0] > 0.0, "{}", level.name);
        if level.checkpoint().is_some() {
            assert!(Think::ALL[1..].iter().all(|&think| step(think).elo >= 80.0), "{}", level.name);
            assert!(level.ratings[&Think::Max].games >= 200, "{}", level.name);
        }
    }
}

#[test]
fn level_6_at_club_avoids_a_wipe_out_that_is_three_plies_away() {
    let network = Arc::new(Network::from_onnx(&public("models/level6.onnx")).unwrap());
    let game: History = reversi_engine::notation::read_game("c4e3f6b4f3e6d6g7f4c6c5g3").unwrap();
    let mut player = NetworkPlayer::new(network, settings("level6,think=club"));
    for seed in 0..20 {
        player.new_game(seed);
        assert_ne!(player.choose(game.position(), &NoClock).unwrap().unwrap().to_string(), "e7");
    }
}
