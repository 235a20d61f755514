//! Chess in every command, and what its training stores.

use std::{fs, path::Path};

use reversi_chess::Position;
use reversi_core::{
    game::Rules,
    model::ModelFile,
    players::{Ladder, Level, Think},
    review::Puzzles,
};
use serde_json::json;

use crate::binary::{REVERSI, Scratch, json_lines, text};

const SMALL: &str = "--game chess --set run.threads=1 --set selfplay.games=6 --set selfplay.simulations=4 --set evaluate.every=0";

#[test]
fn show_describes_the_last_position_whatever_the_record_says() {
    let scratch = Scratch::new();
    let shown = scratch.json("show '[Result \"0-1\"] 1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0 0-0 0-1'");
    assert_eq!(
        (&shown["moves"][6], &shown["over"], &shown["winner"]),
        (&json!("e1g1"), &json!(false), &json!(null))
    );
    assert_eq!(shown["board"], "rnbq1rk1/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 w - - 6 5");
    let drawn = scratch.json("show 'f4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1'");
    assert_eq!(
        (&drawn["over"], &drawn["to_move"], &drawn["legal"]),
        (&json!(true), &json!(null), &json!([]))
    );
    assert_eq!(scratch.json("show 'f3 e5 g4 Qh4'")["winner"], "black");
    assert_eq!(scratch.json("show '' --game chess")["legal"].as_array().unwrap().len(), 20);
    assert!(scratch.run("show e2e4 --game chess").0.contains("4 - - - - P - - -"));
    scratch.refuses("show 'd4 d5 Nf3 Nf6 Nd2'", "\"Nd2\" could be Nbd2 or Nfd2");
    scratch.refuses("show 'e4 e5 Nf3' --game othello", "it is for chess, not othello");
}

#[test]
fn convert_perft_and_solve_take_a_fen() {
    let scratch = Scratch::new();
    let rooks = "'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 moves a1a8'";
    assert_eq!(scratch.run(&format!("convert {rooks} --to fen")).0, "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1\n");
    assert!(scratch.run(&format!("convert {rooks} --to pgn")).0.contains("1. Rxa8+ *"));
    assert_eq!(scratch.json("perft 3 --game chess")["nodes"], 8902);
    assert_eq!(scratch.json("perft 2 --from 'k7/8/8/8/8/8/8/K7 w - - 100 80'")["nodes"], 9);
    let solved = scratch.json("solve '5r1k/6pp/7N/8/8/1Q6/8/7K w - -'");
    assert_eq!((&solved["result"], &solved["line"]), (&json!("win"), &json!(["b3g8", "f8g8", "h6f7"])));
    assert!(scratch.run("solve 'f3 e5 g4' --game chess").0.contains("Qh4# wins"));
}

#[test]
fn a_review_finds_a_blunder_and_goes_on_past_a_draw() {
    let scratch = Scratch::new();
    let plies = scratch.json("review 'e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7' --sims 300")["plies"].clone();
    assert!(plies[5]["loss"].as_f64().unwrap() > 0.5 && plies[6]["loss"] == 0.0, "{plies}");
    let (review, _) = scratch.run("review 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4 e5' --sims 50");
    assert!(review.contains("10. Black e5") && review.contains("White lost"), "{review}");
}

#[test]
fn a_person_plays_white_in_san() {
    let typed = b"Nd2\nhello\nNbd2\nundo\nhint\nquit\n";
    let said = text(&Scratch::new().feed("play --from 'd4 d5 Nf3 Nf6' --player greedy", typed).stdout);
    for words in [
        "You are White",
        "could be Nbd2 or Nfd2",
        "That is not a move",
        "Black plays",
        "You take back Nbd2",
        "Best for you",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn the_referee_plays_a_uci_engine_and_refuses_an_option_that_it_lacks() {
    let (scratch, engine) = (Scratch::new(), format!("'uci:\"{REVERSI}\" uci --player level6,sims=50'"));
    let score = scratch
        .json(&format!("match {engine} random --game chess --games 2 --info Hash=16 --save games.pgn"));
    assert_eq!(score["wins"], 2);
    assert!(
        json_lines(&scratch.run("show games.pgn --game chess --json").0)
            .iter()
            .all(|game| game["over"] == true)
    );
    scratch.refuses(
        &format!("match {engine} random --game chess --info UCI_Elo=2000"),
        "has no option \"UCI_Elo\"",
    );
    scratch.refuses(&format!("match {engine} random --game gomoku"), "a uci: program does not play gomoku");
}

#[test]
fn the_levels_climb_and_thompson_sampling_plays_too() {
    let public = |name: &str| {
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../public/chess").join(name)).unwrap()
    };
    let ladder = Ladder::read_for(&public("ladder.json"), "chess").unwrap();
    assert!(ladder.levels()[1..].iter().all(|level| level.ratings[&Think::Casual].step.unwrap().elo > 0.0));
    for checkpoint in ladder.levels().iter().filter_map(Level::checkpoint) {
        let bytes = public(&checkpoint.file);
        assert_eq!(checkpoint.verify(&bytes), Ok(()));
        assert!(
            ModelFile::read(&bytes)
                .unwrap()
                .origin()
                .unwrap()
                .lineage
                .iter()
                .all(|line| !line.contains("curriculum"))
        );
    }
    let scratch = Scratch::new();
    assert_eq!(
        scratch.json("match level6,sims=100,selection=thompson greedy --game chess --games 4")["wins"],
        4
    );
    assert_eq!(scratch.json("match rollout,sims=4 greedy --game chess,goal=capture --games 2")["games"], 2);
    scratch.refuses("match level6 random --game chess,goal=capture", "cannot play goal=capture");
    scratch.refuses("match level6,selection=ucb random --game chess", "puct or thompson");
}

#[test]
fn puzzles_are_mates_from_self_play() {
    let Puzzles(puzzles) =
        Puzzles::<Position>::read(Scratch::new().run("puzzles --game chess --count 1").0.as_bytes()).unwrap();
    assert!(puzzles.len() == 1 && puzzles[0].line.len() >= 3);
    let pieces = puzzles[0].game.position().pieces().unwrap();
    assert!(pieces.iter().filter(|piece| piece.is_alphabetic()).count() >= 14);
}

#[test]
fn a_resumed_run_with_all_three_methods_ends_as_an_unbroken_one_and_names_its_opponent() {
    let scratch = Scratch::new();
    let train = format!(
        "train {SMALL} --set search.selection=thompson --set replay.error_priority=0.6 --set learn.one_step=true \
         --set 'selfplay.opponent_share=[[0, 0.8], [6, 0]]'"
    );
    scratch.run(&format!("{train} --run-dir whole --set run.generations=3"));
    scratch.run(&format!("{train} --run-dir parts --set run.generations=1"));
    scratch.run(&format!("{train} --run-dir parts --set run.generations=3 --set run.threads=2"));
    assert!(scratch.read("whole/shards/000003.shard") == scratch.read("parts/shards/000003.shard"));
    assert_eq!(scratch.metrics("whole")[2]["losses"], scratch.metrics("parts")[2]["losses"]);
    scratch.run("validate-run parts");
    scratch.run(&format!("train {SMALL} --run-dir next --from parts/model.onnx --set run.generations=1"));
    let lineage = ModelFile::read(&scratch.read("next/model.onnx")).unwrap().origin().unwrap().lineage;
    assert_eq!(lineage[0], "curriculum against greedy");
    scratch.refuses(
        &format!("{train} --run-dir other --set selfplay.opponent=minimax"),
        "selfplay.opponent: minimax",
    );
    scratch.refuses(&format!("train {SMALL} --set model.board_width=100"), "must be a multiple of 128");
}
