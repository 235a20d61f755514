//! What a researcher asks of the binary: a closer look at a match, comparisons, data, other models and the 6x6 board.

use serde_json::{Value, json};

use crate::binary::{QUICK, Scratch, fixture, text};

fn total(rows: &Value, name: &str) -> u64 {
    rows.as_object().unwrap().values().map(|row| row[name].as_u64().unwrap()).sum()
}

#[test]
fn a_match_is_split_by_colour_and_by_ending() {
    let scratch = Scratch::new();
    for (game, ending) in
        [("othello", "full board"), ("gomoku", "five"), ("go,size=5", "count"), ("chess", "mate")]
    {
        let score = scratch.json(&format!("match rollout,sims=20 random --game {game} --games 8"));
        for name in ["wins", "draws", "losses"] {
            assert_eq!(
                [total(&score["colours"], name), total(&score["endings"], name)],
                [score[name].as_u64().unwrap(); 2]
            );
        }
        assert!(score["endings"][ending]["wins"].as_u64() > Some(0), "{score}");
    }
    // Black takes every disc with its next move.
    scratch.write("opening.txt", "e6f4e3f6g5d6e7f5");
    let line = "match greedy greedy --games 2 --openings opening.txt";
    let score = scratch.json(line);
    assert_eq!(score["endings"], json!({"wipe-out": {"wins": 1, "draws": 0, "losses": 1}}));
    assert_eq!([&score["colours"]["black"]["wins"], &score["colours"]["white"]["losses"]], [1, 1]);
    assert!(scratch.run(line).0.contains("by wipe-out                   1      0      1  50.0%"));
}

#[test]
fn runs_are_compared_on_one_page_that_keeps_their_names_as_text() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {QUICK} --run-dir a"));
    scratch.run(&format!("train {QUICK} --run-dir 'b&lt' --set learn.rate=0.004"));
    let line = "report a 'b&lt' --html both.html --models 2 --games 4";
    scratch.run(line);
    let (page, games) = (text(&scratch.read("both.html")), scratch.list("a/report"));
    assert!(
        page.contains("learn.rate</th><td>0.002</td><td>0.004</td>") && !page.contains("run.seed"),
        "{page}"
    );
    assert_eq!((page.matches("<svg").count(), page.matches(" title=").count()), (5, 6 * 5));
    assert!(page.contains("b&amp;lt at 600 games") && !page.contains("b&lt") && !page.contains("src="));
    scratch.run(line);
    assert_eq!((text(&scratch.read("both.html")), scratch.list("a/report")), (page, games));
    assert_eq!(scratch.run("report a 'b&lt'").0.lines().count(), 6);

    scratch.refuses("report a a --html x.html", "a: it is given twice");
    scratch.refuses("report a --html a/model.onnx", "left alone");
    scratch.refuses("report a --html none/x.html", "there is no folder none");
    scratch.refuses("report a . --html x.html", "not a run folder");
}

#[test]
fn an_export_leaves_other_files_alone_and_names_a_damaged_shard() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {QUICK} --run-dir run"));
    assert!(scratch.run("export-data run").1.contains(" to 6"));
    let whole = scratch.read("run/samples.npz");
    scratch.refuses("export-data run -o run/model.onnx", "left alone");
    scratch.write("run/shards/000006.shard", "torn");
    scratch.refuses("export-data run", "000006.shard is damaged");
    assert_eq!(scratch.read("run/samples.npz"), whole);
}

#[test]
fn a_model_from_pytorch_needs_only_a_policy_and_a_value() {
    let scratch = Scratch::new();
    for game in ["othello", "gomoku"] {
        scratch.copy(&fixture(&format!("models/foreign-{game}.onnx")), &format!("{game}.onnx"));
        let line = format!("match {game}.onnx,sims=4 random --game {game} --games 2 --openings none");
        assert_eq!(scratch.json(&line)["games"], 2);
    }
    let found = scratch.json("analyse f5 --player othello.onnx,sims=20");
    assert!(
        (found["margin"].as_f64().unwrap() - 16.0 * found["value"].as_f64().unwrap()).abs() < 0.05,
        "{found}"
    );
    scratch.refuses("match othello.onnx random --game gomoku", "the model is for othello, not gomoku");
    scratch.refuses("match gomoku.onnx random --game chess", "no float32 input `planes` of 126 planes");
}

#[test]
fn the_6x6_board_is_counted_learned_and_solved() {
    let scratch = Scratch::new();
    let count = |depth| scratch.json(&format!("perft {depth} --game othello,size=6"))["nodes"].clone();
    assert_eq!([1, 4, 5, 6].map(count), [4, 244, 1364, 7604]);
    scratch.run("train --game othello,size=6 --run-dir run --set run.generations=3 --set evaluate.every=0");
    let score = scratch.json("match run/model.onnx,think=club greedy --games 10");
    assert!(score["score"].as_f64().unwrap() >= 0.9, "{score}");
    scratch.refuses("calibrate --run run", "the model plays on 6x6, not 8x8");
}
