//! `arena`, `tune`, `openings`, the baselines and `match --sprt`.

use std::collections::HashSet;

use reversi_engine::{notation::read_game, rules::Symmetry};
use serde_json::Value;

use crate::binary::{QUICK, Scratch, fixture, json_lines, text};

fn names(standings: &Value) -> Vec<&str> {
    standings["ratings"].as_array().unwrap().iter().map(|each| each["name"].as_str().unwrap()).collect()
}

fn games(scratch: &Scratch) -> Vec<Value> {
    json_lines(&text(&scratch.read("runs/arena/games.jsonl")))
}

#[test]
fn the_baselines_are_as_strong_as_they_should_be() {
    let scratch = Scratch::new();
    let score =
        |players: &str| scratch.json(&format!("match {players} --games 200"))["score"].as_f64().unwrap();
    assert!(score("minimax random") > 0.95 && score("minimax greedy") > 0.95);
    assert!(score("minimax,depth=4 minimax,depth=1") > 0.7);
    assert!(score("rollout,sims=100 greedy") > 0.8);
}

#[test]
fn a_match_saves_its_games_but_never_over_a_file() {
    let (scratch, line) = (Scratch::new(), "match greedy random --games 2 --jobs 1 --save games.pgn");
    scratch.run(line);
    let games = json_lines(&scratch.run("show games.pgn --json").0);
    assert_eq!(games.len(), 2);
    let saved = text(&scratch.read("games.pgn"));
    assert!(saved.find("[Black \"greedy\"]").unwrap() < saved.find("[Black \"random\"]").unwrap());
    scratch.refuses(line, "cannot create games.pgn");
    assert_eq!(text(&scratch.read("games.pgn")), saved);
}

#[test]
fn an_arena_rates_everyone_from_random_and_writes_its_results() {
    let scratch = Scratch::new();
    let standings = scratch.json("arena minimax,depth=2 greedy --games 400");
    assert_eq!(names(&standings), ["minimax,depth=2", "greedy", "random"]);
    assert!(
        standings["ratings"][2]["elo"] == 0.0
            && standings["ratings"][1]["lead"]["interval"][0].as_f64() > Some(0.0)
    );
    assert_eq!(serde_json::from_slice::<Value>(&scratch.read("runs/arena/ratings.json")).unwrap(), standings);
    assert!(text(&scratch.read("runs/arena/ratings.txt")).contains("Each row's score"));
    assert!(text(&scratch.read("runs/arena/ratings.svg")).contains("minimax,depth=2"));
    scratch.refuses("arena greedy greedy", "greedy is entered twice");
}

#[test]
fn an_arena_resumes_and_a_new_entrant_plays_only_its_own_games() {
    let scratch = Scratch::new();
    let elos = |standings: Value| {
        standings["ratings"].as_array().unwrap().iter().map(|each| each["elo"].clone()).collect::<Vec<_>>()
    };
    let whole = elos(scratch.json("arena greedy minimax,depth=1 --games 20"));
    let ledger = scratch.read("runs/arena/games.jsonl");
    scratch.write("runs/arena/games.jsonl", &ledger[..ledger.len() / 2]);
    assert_eq!(elos(scratch.json("arena minimax,depth=1 greedy --games 20")), whole);
    assert_eq!(games(&scratch).len(), 60);

    scratch.copy(&fixture("models/lines8x8.onnx"), "<m&>.onnx");
    let line = "arena greedy minimax,depth=1 '<m&>.onnx,sims=4' --games 20";
    scratch.run(line);
    assert!(games(&scratch)[60..].iter().all(|game| game["players"].to_string().contains("<m&>")));
    assert!(text(&scratch.read("runs/arena/ratings.svg")).contains("&lt;m&amp;&gt;"));
    scratch.run(line);
    assert_eq!(games(&scratch).len(), 120);

    // Another model under the same name is another entrant.
    scratch.copy(&fixture("../public/models/level6.onnx"), "<m&>.onnx");
    scratch.run(line);
    assert_eq!(games(&scratch).len(), 180);
}

#[test]
fn an_arena_rates_a_runs_generations_among_neighbours() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {QUICK} --run-dir run"));
    let standings = scratch.json("arena --run run --options sims=1 --size 4 --neighbours 1 --games 10");
    let expected = [0, 100, 200, 400, 600].map(|games| format!("{games} games,sims=1"));
    assert!(expected.iter().all(|name| names(&standings).contains(&name.as_str())));
    assert_eq!(standings["matches"].as_array().unwrap().len(), 5);
}

#[test]
fn a_failing_entrant_is_named_and_earlier_games_are_kept() {
    let scratch = Scratch::new();
    scratch.refuses("arena greedy gtp:no-such-program --games 2", "gtp:no-such-program cannot be started");
    assert_eq!(games(&scratch).len(), 2);
    scratch.write("runs/arena/games.jsonl", "notes\n");
    scratch.refuses("arena greedy", "games.jsonl, line 1: it is not JSON");
}

#[test]
fn sprt_stops_once_a_difference_is_settled() {
    let scratch = Scratch::new();
    for (players, verdict) in [("minimax,depth=1 random", "better"), ("random greedy", "not_better")] {
        let outcome = scratch.json(&format!("match {players} --sprt"));
        assert!(outcome["sprt"] == verdict && outcome["games"].as_u64() < Some(1000), "{outcome}");
    }
    assert_eq!(scratch.json("match random random --sprt=-5,5 --games 10")["sprt"], "undecided");
}

#[test]
fn repeats_of_the_same_two_games_settle_nothing() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("models/lines8x8.onnx"), "m.onnx");
    let (outcome, warning) = scratch.run("match m.onnx,sims=50 m.onnx,sims=1 --openings none --sprt --json");
    assert!(warning.contains("only 2 different games") && outcome.contains("undecided"));
    scratch.refuses("match random greedy --openings e6f4e3f6g5d6e7f5c5", "opening 1 is a finished game");
}

#[test]
fn tuned_weights_are_written_for_minimax_and_measured() {
    let scratch = Scratch::new();
    let score = scratch.json("tune -o w.json --depth 1 --generations 8 --games 20");
    assert!(score["interval"][0].as_f64() > Some(0.5), "{score}");
    scratch.write("notes.txt", "mine");
    scratch.refuses("tune -o notes.txt", "will not overwrite");
    scratch.write("bad.json", text(&scratch.read("w.json")).replace("squares", "square"));
    scratch.refuses(
        "match minimax,weights=bad.json random",
        "bad.json: not a file of minimax weights: unknown field `square`",
    );
}

#[test]
fn no_opening_is_listed_twice_even_on_a_turned_board() {
    let mut seen = HashSet::new();
    for (list, count) in [("../public/openings.txt", 3000), ("../arena/held-out-openings.txt", 200)] {
        let lines = std::fs::read_to_string(fixture(list)).unwrap();
        for opening in lines.lines().map(|line| read_game::<8>(line).unwrap()) {
            let images = HashSet::from(Symmetry::ALL.map(|turn| opening.position().turned(turn)));
            assert!(opening.plies().len() == 8 && images.into_iter().all(|image| seen.insert(image)));
        }
        assert_eq!(lines.lines().count(), count);
    }
}

#[test]
fn the_shipped_openings_are_nearer_even_than_random_ones() {
    let scratch = Scratch::new();
    scratch.copy(&fixture("../public/openings.txt"), "shipped.txt");
    scratch.copy(&fixture("../public/models/level6.onnx"), "m.onnx");
    scratch.write("new.txt", scratch.run("openings --count 100 --seed 5").0);
    // Equal players do as well with either colour only if the openings are even.
    let mean_margin = |openings: &str| {
        scratch.run(&format!("arena m.onnx,sims=100 m.onnx,sims=101 --neighbours 1 --games 200 --openings {openings} --out {openings}.out"));
        let games = json_lines(&text(&scratch.read(&format!("{openings}.out/games.jsonl"))));
        games[200..].iter().map(|game| game["margin"].as_i64().unwrap().abs()).sum::<i64>() / 200
    };
    let random = reversi_arena::random_openings::<8>(100, 5)
        .iter()
        .map(|opening| opening.transcript() + "\n")
        .collect::<String>();
    scratch.write("random.txt", random);
    let [shipped, new, random] = ["shipped.txt", "new.txt", "random.txt"].map(mean_margin);
    assert!(shipped < random && new < random, "{shipped} {new} {random}");
}

#[test]
fn zeros_that_a_power_cut_left_cost_only_the_games_that_were_lost() {
    let scratch = Scratch::new();
    let arena = || scratch.json("arena greedy --games 6 --jobs 1 --out out")["matches"][0]["wins"].clone();
    let (wins, mut games) = (arena(), scratch.read("out/games.jsonl"));
    games[20..60].fill(0);
    scratch.write("out/games.jsonl", [games, vec![0; 4096]].concat());
    assert_eq!([arena(), arena()], [wins.clone(), wins]);
    assert_eq!(scratch.read("out/games.jsonl").split_inclusive(|&byte| byte == b'\n').count(), 7);
}

#[test]
fn leads_that_mean_certainty_are_no_test() {
    for leads in ["-inf,inf", "0,inf", "0,1e9", "nan,1"] {
        assert_eq!(
            Scratch::new().feed(&format!("match greedy random --sprt={leads}"), b"").status.code(),
            Some(2)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn players_with_much_time_fit_in_a_limited_address_space() {
    let scratch = Scratch::new();
    scratch.write("late.txt", "XXOOO----XOOOOOOXOOOOXOOXOOOXOXOXXXXXXO--XXXXOXXXXXXXXXXXXXXXX-O O");
    let line = "match level6,ms=60000 level6,game_ms=600000 --games 4 --jobs 4 --openings late.txt";
    let script = format!("ulimit -v 4000000; exec '{}' {line}", crate::binary::REVERSI);
    let output = std::process::Command::new("sh")
        .args(["-c", &script])
        .current_dir(scratch.path(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_name_cannot_control_the_terminal_or_break_a_plot() {
    let (scratch, name) = (crate::games::with_model(), "a\u{202e}b\u{ffff}c\u{9b}.onnx");
    scratch.write(name, scratch.read("m.onnx"));
    let printed = ["match", "arena --out out"]
        .map(|command| scratch.run(&format!("{command} {name},sims=1 greedy --games 2")).0);
    let plot = String::from_utf8(scratch.read("out/ratings.svg")).unwrap();
    assert!(!(printed.concat() + &plot).contains(['\u{202e}', '\u{ffff}', '\u{9b}']));
}

#[test]
fn a_model_of_a_later_format_is_refused_whatever_its_architecture() {
    let scratch = crate::games::with_model();
    let mut model = scratch.read("m.onnx");
    for (old, new) in [(&b"architecture\x12\x05lines"[..], b'z'), (b"format_version\x12\x011", b'7')] {
        let at = model.windows(old.len()).position(|bytes| bytes == old).unwrap();
        model[at + old.len() - 1] = new;
    }
    scratch.write("m.onnx", model);
    scratch.refuses("match m.onnx random", "version 7");
}
