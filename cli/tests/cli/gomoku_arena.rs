//! `match`, `arena`, `calibrate`, `openings` and `bench` for Gomoku.

use std::{collections::HashSet, fs};

use reversi_core::players::{Ladder, Think};
use serde_json::{Value, json};

use crate::{
    binary::{REVERSI, Scratch, fixture, json_lines, text},
    gomoku_models::{model, with_gomoku_models},
};

fn stored(scratch: &Scratch, folder: &str) -> Vec<Value> {
    json_lines(&text(&scratch.read(&format!("{folder}/games.jsonl"))))
}

#[test]
fn a_model_names_the_game_and_saved_games_name_the_variant() {
    let scratch = with_gomoku_models();
    scratch.write("openings.txt", "e5d4c5\n");
    let score =
        scratch.json("match renju.onnx,sims=30 random --games 4 --openings openings.txt --save games.sgf");
    assert_eq!(score["wins"], 4);
    let games = json_lines(&scratch.run("show games.sgf --json").0);
    assert!(games.len() == 4 && games.iter().all(|game| game["over"] == true && game["moves"][2] == "c5"));
    let saved = text(&scratch.read("games.sgf")).to_lowercase();
    assert!(["sz[9]", "ru[renju]", "pb[random]"].iter().all(|part| saved.contains(part)), "{saved}");
}

#[test]
fn what_belongs_to_another_game_or_rule_is_refused_by_both_names() {
    let scratch = with_gomoku_models();
    scratch.copy(&fixture("models/lines8x8.onnx"), "o.onnx");
    scratch.run("match random greedy --games 2 --save othello.pgn");
    scratch.run("arena greedy --games 2");
    fs::create_dir(scratch.path("site")).unwrap();
    scratch.copy(&fixture("ladder/v1.json"), "site/ladder.json");
    for (line, cause) in [
        ("match g.onnx o.onnx", "o.onnx: the model is for othello, not gomoku"),
        ("match g.onnx random --game othello", "g.onnx: the model is for gomoku, not othello"),
        (
            "match renju.onnx random --game gomoku",
            "learned size=9,rule=renju, and cannot play size=15,rule=freestyle",
        ),
        ("match g.onnx random --openings othello.pgn", "it is for othello, not gomoku"),
        ("match g.onnx random --size 4", "--size does not go with gomoku"),
        ("match g.onnx minimax", "minimax, which is othello's, does not play gomoku"),
        ("match g.onnx gtp:cat", "a gtp: program does not play gomoku"),
        ("match random piskvork:cat", "a piskvork: program does not play othello"),
        (
            "arena g.onnx --openings none --out runs/arena",
            "games.jsonl, line 1: it is for othello, not gomoku",
        ),
        ("calibrate g.onnx --site site", "ladder.json: it is for othello, not gomoku"),
        ("bench o.onnx --game gomoku", "the model is for othello, not gomoku"),
        ("openings --model g.onnx --game othello", "the model is for gomoku, not othello"),
    ] {
        scratch.refuses(line, cause);
    }
}

#[test]
fn stored_games_of_version_2_count_for_their_own_variant_only() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("arena/v2"), "arena");
    let rate = |rule: &str| {
        scratch.run(&format!(
            "arena greedy --game gomoku,size=9,rule={rule} --games 4 --openings none --out arena"
        ));
        stored(&scratch, "arena")
    };
    assert_eq!(rate("renju").len(), 4);
    let games = rate("standard");
    assert!(
        games.len() == 8 && games[7]["game"] == "gomoku,size=9,rule=standard" && games[7]["version"] == 2
    );
    scratch.refuses("arena greedy --out arena", "it is for gomoku, not othello");
}

#[test]
fn openings_have_three_to_six_stones_and_the_seed_fixes_them() {
    let scratch = with_gomoku_models();
    let list = |count: usize| scratch.run(&format!("openings --model g.onnx --count {count}")).0;
    let openings = list(30);
    let lengths: HashSet<_> =
        openings.lines().map(|line| line.matches(char::is_alphabetic).count()).collect();
    assert_eq!((openings.lines().count(), lengths), (30, HashSet::from([3, 4, 5, 6])));
    assert!(openings.starts_with(&list(3)));
}

#[test]
fn a_match_begins_from_the_built_in_list_or_from_sifted_openings() {
    let scratch = Scratch::new();
    let first_game = |game: &str| {
        let line = format!("arena greedy --game {game} --games 2 --out {game}");
        scratch.run(&line);
        stored(&scratch, game)[0]["moves"].as_str().unwrap().to_owned()
    };
    let (list, moves) =
        (fs::read_to_string(fixture("../public/gomoku/openings.txt")).unwrap(), first_game("gomoku"));
    assert!(list.lines().any(|opening| moves.starts_with(opening)), "{moves}");

    let sifted = scratch.run("openings --game gomoku,size=11 --count 1 --seed 1").0;
    scratch.run("match level3 random --game gomoku,size=11 --games 2 --save games.sgf");
    let games = scratch.run("convert games.sgf --to pos").0;
    assert_eq!(games.lines().filter(|game| game.starts_with(sifted.trim())).count(), 2, "{sifted} {games}");
}

#[test]
fn calibrate_writes_a_ladder_that_names_its_variant() {
    let scratch = Scratch::new();
    (1..=4).for_each(|seed| scratch.write(&format!("{seed}.onnx"), model(seed, &["size=5,rule=freestyle"])));
    let mut quick: Value = serde_json::from_slice(&fs::read(fixture("ladder/v1.json")).unwrap()).unwrap();
    (quick["version"], quick["game"]) = (2.into(), "gomoku".into());
    for think in Think::ALL {
        quick["thinking"]["budgets"][think.name()] =
            json!({"simulations": 2 << think as u32, "solver_nodes": 0});
    }
    fs::create_dir_all(scratch.path("public/gomoku")).unwrap();
    scratch.write("public/gomoku/ladder.json", quick.to_string());

    scratch.run("calibrate --games 2 --snapshot 1.onnx 2.onnx 3.onnx 4.onnx");
    let ladder = Ladder::read_for(&scratch.read("public/gomoku/ladder.json"), "gomoku").unwrap();
    assert_eq!((ladder.variant(), ladder.levels().len()), (Some("gomoku,size=5,rule=freestyle"), 6));
    assert!(ladder.yardstick("rollout,sims=1000").is_some());
    assert_eq!((scratch.list("public").len(), scratch.list("public/gomoku/models").len()), (1, 4));
}

#[test]
fn bench_times_the_kernel_its_portable_path_and_tract() {
    let rates = json_lines(&with_gomoku_models().run("bench g.onnx --seconds 0.01 --json").0);
    let mut names: Vec<_> = rates.iter().map(|rate| rate["evaluator"].as_str().unwrap()).collect();
    names.dedup();
    assert_eq!(names, ["kernel", "portable", "tract"]);
}

#[test]
fn a_player_behind_piskvork_wins_from_any_opening_under_every_rule() {
    let scratch = with_gomoku_models();
    scratch.write("openings.txt", "e5\ne5d4c5\ne5d4c5a1\n");
    let brain = format!("\"piskvork:'{REVERSI}' piskvork --player g.onnx,sims=100\"");
    for (rule, openings) in [("freestyle", "none"), ("standard", "openings.txt"), ("renju", "openings.txt")] {
        let terms = format!("--game gomoku,size=9,rule={rule} --openings {openings} --move-ms 60000");
        let score = scratch.json(&format!("match {brain} random {terms} --games 6"));
        assert!(score["wins"] == 6 && score["cpu_seconds"][0].as_f64() > Some(0.0), "{rule}: {score}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_is_told_its_terms_and_named_when_it_misbehaves() {
    let scratch = Scratch::new();
    let refuses = |on_start: &str, on_move: &str, cause: &str| {
        let script = format!(
            "echo A brain, v1; while read word rest; do echo $word $rest >> heard; case $word in \
             START) {on_start};; DONE) echo MESSAGE 1,1; echo DEBUG; echo; {on_move};; esac; done"
        );
        scratch.write("brain.sh", script);
        scratch.write("heard", "");
        let terms = "--game gomoku,rule=renju --openings f8a1g8c1h6e1h7g1 --move-ms 70 --info max_node=9";
        let timeout = if on_move == "true" { 2 } else { 300 };
        scratch.refuses(
            &format!("match 'piskvork:sh brain.sh' random --games 1 {terms} --timeout {timeout}"),
            cause,
        );
    };
    refuses("echo ERROR no", "exit", "piskvork:sh brain.sh answered `START 15` with \"ERROR no\"");
    refuses("echo OK", "echo oh no >&2; exit", "quit or crashed at `BOARD`: \"oh no\"");
    refuses("echo OK", "true", "gave no answer to `");
    refuses("echo OK", "echo 99,0", "answered `BOARD` with \"99,0\"");
    refuses("echo OK", "echo 15,0", "Black cannot play p1, which is off the board");
    refuses("echo OK", "echo 0,0", "Black cannot play a1, which is taken");
    refuses("printf 'OK\\r\\n'", "echo 7,7", "illegal move after \"f8a1g8c1h6e1h7g1\": Black cannot play h8");
    let heard = "INFO rule 4; START 15; INFO rule 4; INFO timeout_match 0; INFO timeout_turn 70; INFO max_node 9; \
                 INFO time_left 2147483647; BOARD; 5,7,1; 0,0,2; 6,7,1; 2,0,2; 7,5,1; 4,0,2; 7,6,1; 6,0,2; DONE; ";
    let all = text(&scratch.read("heard")).replace('\n', "; ");
    assert!(all.starts_with(heard), "{all}");
}
