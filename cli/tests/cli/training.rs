//! Runs that learn, and what they leave in their folders.

use std::ops::ControlFlow;

use reversi_arena::{Entrant, Match, Tally};
use reversi_engine::rules::Colour;
use serde_json::json;

use crate::binary::{QUICK, Scratch, text};

fn score(scratch: &Scratch, players: &str) -> f64 {
    scratch.json(&format!("match {players} --size 4 --games 1000"))["score"].as_f64().unwrap()
}

/// With one simulation the policy plays alone, so no search can hide a network that has not learned.
#[track_caller]
fn assert_policy_learned(scratch: &Scratch) {
    let [before, after] = ["snapshots/000000-0", "model"]
        .map(|name| score(scratch, &format!("run/{name}.onnx,sims=1 random --openings none")));
    assert!(after > 0.75 && after > before + 0.15, "from {before} to {after}");
}

#[test]
fn smoke4x4_learns_the_small_board() {
    let scratch = Scratch::new();
    let (model, progress) = scratch.run("train -c smoke4x4 --run-dir run");
    assert!(progress.contains(" left\n") && progress.contains("against greedy"));
    let model = Entrant::<4>::load(scratch.path(model.trim()).to_str().unwrap()).unwrap();
    for opponent in ["random", "greedy"].map(|name| Entrant::load(name).unwrap()) {
        let mut as_white = Tally::default();
        let score = Match::new([&model, &opponent], &[], 1000, 1).play(2, |game, _| {
            if game.colour() == Colour::White {
                as_white.add(game);
            }
            ControlFlow::Continue(())
        });
        let scores = (score.unwrap().score, as_white.score().score);
        assert!(scores.0 >= 0.93 && scores.1 >= 0.99, "{scores:?} against {}", opponent.name());
    }
    assert_policy_learned(&scratch);
}

#[test]
fn a_tiny_resnet_learns_the_small_board_in_full_batches() {
    let scratch = Scratch::new();
    scratch.run(
        "train -c smoke4x4 --run-dir run --set model.architecture=resnet --set model.blocks=1 --set model.channels=8 \
         --set run.generations=7 --set selfplay.simulations=16 --set selfplay.in_flight=20 --set learn.batch=64 \
         --set learn.rate=0.01 --set replay.reuse=2 --set evaluate.games=10",
    );
    assert_policy_learned(&scratch);
    assert!(scratch.metrics("run").last().unwrap()["mean_batch"].as_f64() > Some(0.9 * 20.0));
    scratch.run("validate-run run");
}

#[test]
fn old_files_are_thinned_but_a_snapshot_stays_at_each_doubling() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {QUICK} --run-dir run --set run.generations=17"));
    let stems = |folder| {
        scratch.list(folder).iter().map(|name| name.split('.').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(stems("run/checkpoints"), ["000015", "000016", "000017"]);
    assert_eq!(stems("run/shards"), ["000011", "000012", "000013", "000014", "000015", "000016", "000017"]);
    assert_eq!(
        stems("run/snapshots"),
        ["000000-0", "000001-100", "000002-200", "000004-400", "000008-800", "000016-1600"]
    );

    scratch.run("export run/checkpoints/000016.checkpoint -o 16.onnx");
    assert!(scratch.read("16.onnx") == scratch.read("run/snapshots/000016-1600.onnx"));
    scratch.run("export run -o 17.onnx");
    assert!(scratch.read("17.onnx") == scratch.read("run/model.onnx"));
    scratch.refuses("export run -o run/run.json", "it is left alone");
    scratch.refuses("export 16.onnx -o x.onnx", "it is not a checkpoint");
}

#[test]
fn metrics_follow_the_schedule_and_reports_draw_them() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {QUICK} --run-dir run --set 'learn.schedule=[[200, 1], [600, 0]]'"));
    let metrics = scratch.metrics("run");
    let column = |name: &str| json!(metrics.iter().map(|line| line[name].clone()).collect::<Vec<_>>());
    assert_eq!(column("generation"), json!([1, 2, 3, 4, 5, 6]));
    assert_eq!(column("games"), json!([100, 200, 300, 400, 500, 600]));
    assert_eq!(column("rate_factor"), json!([1.0, 1.0, 0.75, 0.5, 0.25, 0.0]));
    assert!(metrics[4]["kl"].as_f64() > Some(0.0) && metrics[5]["kl"] == 0.0);
    assert_eq!(
        (&metrics[3]["strength"], &metrics[4]["strength"][3]["opponent_games"]),
        (&json!([]), &json!(200))
    );

    assert_eq!(scratch.run("report run").0.lines().count(), 3);
    for (plot, label) in
        [("strength", "against greedy"), ("losses", "policy"), ("throughput", "a CPU-second")]
    {
        assert!(text(&scratch.read(&format!("run/report/{plot}.svg"))).contains(label));
    }
    assert_eq!(
        text(&scratch.read("run/tensorboard/events.out.tfevents.0.reversi")).matches("loss/policy").count(),
        6
    );
}

#[test]
fn a_kl_target_that_is_always_overshot_keeps_lowering_the_rate() {
    let scratch = Scratch::new();
    scratch.run(&format!("train {QUICK} --run-dir run --set learn.kl_target=1e-9"));
    let factors: Vec<_> =
        scratch.metrics("run").iter().map(|line| line["rate_factor"].as_f64().unwrap()).collect();
    assert!(factors.is_sorted_by(|a, b| a > b), "{factors:?}");
}

#[test]
fn the_number_of_threads_does_not_change_the_weights() {
    let scratch = Scratch::new();
    let table = |threads: usize| {
        scratch.run(&format!("train {QUICK} --run-dir {threads} --set run.threads={threads}"));
        let mut model = scratch.read(&format!("{threads}/model.onnx"));
        // The metadata at the end names the run by its config.
        model.truncate(model.len() - 400);
        model
    };
    assert!(table(1) == table(3));
}

#[test]
fn a_run_continues_a_model_without_a_drop_and_records_it() {
    let scratch = Scratch::new();
    scratch.run("train -c smoke4x4 --run-dir first");
    scratch.run(&format!("train {QUICK} --run-dir second --from first/model.onnx --set run.generations=1"));
    let line = &scratch.metrics("second")[0];
    assert!(line["games"] == 1600 && line["learned_positions"].as_u64() < Some(5000), "{line}");
    assert!(score(&scratch, "second/model.onnx,sims=1 first/model.onnx,sims=1") >= 0.49);

    let (first, second) = (scratch.manifest("first"), scratch.manifest("second"));
    let (name, sum) = (first["name"].as_str().unwrap(), second["parent"]["sha256"].as_str().unwrap());
    assert!(text(&scratch.read("second/model.onnx")).contains(&format!("{name} generation 40 sha256 {sum}")));
    scratch.run("validate-run second");
    scratch.refuses("train -c dev8x8 --from first/model.onnx", "add --set model.size=4 --set model.phases=2");
    scratch.refuses(
        "train -c smoke4x4 --run-dir first --from second/model.onnx",
        "did not begin from that model",
    );
}

#[cfg(not(feature = "cuda"))]
#[test]
fn asking_for_a_missing_gpu_is_a_clear_error() {
    let scratch = Scratch::new();
    scratch.refuses("train -c resnet8x8 --set run.device=cuda", "this program was built without CUDA");
    assert_eq!(scratch.list(""), [""; 0]);
}

#[test]
fn a_sites_network_refuses_a_gpu() {
    let scratch = Scratch::new();
    scratch.refuses("train -c dev-gomoku --set run.device=cuda", "a `sites` network runs on the CPU alone");
    assert_eq!(scratch.list(""), [""; 0]);
}
