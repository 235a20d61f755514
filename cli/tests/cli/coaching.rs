//! `analyse`, the rungs, and what `review` explains, exports and sums up.

use reversi_catalog::with_game;
use reversi_core::{
    game::{History, Notation},
    notation::notes,
};
use serde_json::Value;

use crate::binary::{Scratch, json_lines};

const FFO_40: &str = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";

/// A game with a pass, and with mistakes on both sides.
const OTHELLO: &str = "d3c3b3b2f5a3a1c1e3";

#[test]
fn analyse_gives_each_move_its_share_and_solves_on_demand() {
    let scratch = Scratch::new();
    let searched = scratch.json("analyse f5d6 --player level6,sims=500");
    let moves = searched["moves"].as_object().unwrap();
    assert_eq!(
        (moves.len(), &searched["line"][0], &searched["exact"]),
        (5, &searched["move"], &false.into())
    );
    assert!((moves.values().map(|each| each["prior"].as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 0.01);
    assert!((450..=500).contains(&moves.values().map(|each| each["visits"].as_u64().unwrap()).sum::<u64>()));

    scratch.write("40.obf", FFO_40);
    let solved = scratch.json("analyse 40.obf --exact --player level6");
    assert_eq!(
        (&solved["move"], &solved["margin"], &solved["exact"]),
        (&"a2".into(), &38.0.into(), &true.into())
    );
    scratch.write("mate.pgn", "1. e4 g5 2. d4 f6");
    let mate = scratch.json("analyse mate.pgn --game chess --player level6");
    assert_eq!((&mate["move"], &mate["value"]), (&"d1h5".into(), &1.0.into()));

    scratch.refuses("analyse f5 --exact", "59 empties are more than 30");
    scratch.refuses("analyse f5 --player greedy", "greedy has no network");
    scratch.refuses("analyse e5 --game go --exact", "has no solver");
}

#[test]
fn rungs_are_measured_from_random_to_max_and_play_by_their_ratings() {
    let scratch = Scratch::new();
    let public = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../public");
    std::fs::create_dir(scratch.path("site")).unwrap();
    scratch.copy(&public.join("models"), "site/models");
    let mut ladder: Value =
        serde_json::from_slice(&std::fs::read(public.join("ladder.json")).unwrap()).unwrap();
    for (think, simulations) in [("casual", 8), ("club", 16), ("strong", 32), ("max", 64)] {
        ladder["thinking"]["budgets"][think] =
            serde_json::json!({"simulations": simulations, "solver_nodes": 0});
    }
    scratch.write("site/ladder.json", ladder.to_string());
    let rungs = json_lines(&scratch.run("rungs --site site --games 8 --json").0);
    let elos: Vec<_> = rungs.iter().map(|rung| rung["elo"].as_i64().unwrap()).collect();
    let top = ladder["levels"][5]["ratings"]["max"]["rating"]["elo"].as_f64().unwrap().round() as i64;
    assert!(elos.is_sorted() && elos.len() > 15 && (elos[0], elos[elos.len() - 1]) == (0, top), "{elos:?}");
    assert_eq!(
        serde_json::from_slice::<Value>(&scratch.read("site/ladder.json")).unwrap()["rungs"],
        Value::from(rungs)
    );

    assert!(scratch.json("match rated,elo=1200 rated,elo=600 --games 60")["score"].as_f64().unwrap() > 0.8);
    scratch.refuses("match rated random", "elo must be a number");
}

#[test]
fn the_shipped_rungs_leave_no_hole_between_random_and_max() {
    for (game, longest) in [("", 150.0), ("gomoku", 200.0), ("go-of-life", 200.0), ("chess", 200.0)] {
        let path = format!("{}/../public/{game}/ladder.json", env!("CARGO_MANIFEST_DIR"));
        let ladder: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let rungs = ladder["rungs"].as_array().expect(game);
        let all = |key: &str| Vec::from_iter(rungs.iter().map(|rung| rung[key].as_f64().unwrap()));
        let (elos, top) = (all("elo"), &ladder["levels"][5]["ratings"]["max"]["rating"]["elo"]);
        assert_eq!((elos[0], elos[elos.len() - 1]), (0.0, top.as_f64().unwrap().round()), "{game}");
        assert!(elos.windows(2).all(|pair| (1.0..=longest).contains(&(pair[1] - pair[0]))), "{elos:?}");
        if game.is_empty() {
            assert!(all("games")[1..].iter().all(|&games| games >= 400.0));
            assert!(all("score")[1..].iter().all(|score| (55.0..=72.0).contains(score)));
        }
    }
}

/// The notes that a file has on its one game.
fn notes_in<G: Notation>(_: &G, text: &str) -> (String, Value) {
    let (game, notes): (History<G>, _) = notes::read(text, "").next().unwrap();
    let note = |note: &notes::Note<G::Move>| {
        let lines =
            note.variations.iter().map(|line| line.iter().map(ToString::to_string).collect::<Vec<_>>());
        serde_json::json!({"value": note.value, "comment": note.comment, "lines": lines.collect::<Vec<_>>()})
    };
    (game.transcript(), notes.iter().map(note).collect())
}

#[test]
fn an_exported_review_reads_back_with_its_values_reasons_and_lines() {
    let scratch = Scratch::new();
    for (game, moves, formats) in [
        ("othello", OTHELLO, &["pgn", "sgf", "ggf"][..]),
        ("gomoku", "h8 i9 i8 g10 j8 k11 a1 a2", &["sgf"]),
        ("go-of-life", "e5 c3 e4 c7 e6 g7 d5* a1 pass", &["sgf"]),
        ("chess", "e2e4 e7e5 g1f3 d8h4 f1c4 h4e4 e1f1", &["pgn"]),
    ] {
        scratch.write("game.txt", moves);
        let review = format!("review game.txt --game {game} --sims 100");
        let (judged, spec) = (scratch.json(&format!("{review} --why")), game.parse().unwrap());
        let (plies, why) = (judged["plies"].as_array().unwrap(), judged["why"].as_array().expect(game));
        for &format in formats {
            let text = scratch.run(&format!("{review} --to {format}")).0;
            let (transcript, notes) = with_game!(&spec, |start| notes_in(&start, &text));
            for saved in [
                text.replace('\n', "\r"),
                text.replace('\n', "\r\n"),
                text.replace("%value ", "%value\u{a0}"),
            ] {
                assert_eq!(with_game!(&spec, |start| notes_in(&start, &saved)).1, notes, "{saved:?}");
            }
            assert_eq!(transcript.replace([' ', ','], ""), moves.replace(' ', ""));
            let value = |each: &Value| each["value"].as_f64().unwrap() as f32;
            assert!(notes.as_array().unwrap().iter().map(value).eq(plies.iter().map(value)), "{text}");
            for why in why.iter().filter(|_| format != "ggf") {
                let note = &notes[why["number"].as_u64().unwrap() as usize - 1];
                assert!(
                    note["comment"]
                        .as_str()
                        .unwrap()
                        .ends_with(why["reason"].as_str().unwrap_or("was best.")),
                    "{text}"
                );
                assert!(note["lines"].as_array().unwrap().contains(&why["best"]), "{text}");
            }
        }
    }
    scratch.refuses("review h8 --game gomoku --to pgn", "has no format");
}

#[test]
fn a_summary_adds_up_one_players_reviews() {
    let scratch = Scratch::new();
    let game = |black, white, result| {
        format!(
            "[Black \"{black}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\nf5 d6 c3 d3 c4 b3 {result}\n\n"
        )
    };
    scratch.write(
        "games.pgn",
        game("A", "B", "1-0") + &game("C", "A", "1-0") + &game("B", "C", "0-1") + &game("A", "C", "1/2-1/2"),
    );
    let options = "games.pgn --sims 50 --player level5";
    let (summary, review) = (
        scratch.json(&format!("review --summary {options}")),
        json_lines(&scratch.run(&format!("review {options} --json")).0),
    );
    let [black, white] = [0, 1].map(|side| &summary["colours"][side]);
    assert_eq!(
        (&summary["name"], &black["wins"], &black["draws"], &white["losses"]),
        (&"A".into(), &1.into(), &1.into(), &1.into())
    );
    assert_eq!(
        (&summary["openings"][0][0], &summary["openings"][0][1]["games"]),
        (&"Aubrey".into(), &3.into())
    );
    let loss = |of: &Value| of["loss"].as_f64().unwrap();
    let expected = 2.0 * loss(&review[0]["black"]) + loss(&review[0]["white"]);
    for rows in ["phases", "colours", "trend"] {
        assert!(
            (summary[rows].as_array().unwrap().iter().map(loss).sum::<f64>() - expected).abs() < 0.01,
            "{rows}"
        );
    }
    scratch.refuses("review games.pgn --summary --name D", "no game has a player called \"D\"");
    scratch.refuses("review f5 --player level6,ms=5", "give sims=");
}
