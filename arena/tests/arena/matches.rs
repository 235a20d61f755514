//! Matches, and the referee's patience with other programs.

use std::ops::ControlFlow;

use reversi_arena::{Entrant, Match, MatchError, Played, Score, random_openings};
use reversi_engine::rules::Colour;

fn play(a: &str, b: &str, games: usize, seed: u64, jobs: usize) -> Result<(Score, Vec<Played>), MatchError> {
    let [a, b] = [a, b].map(|spec| Entrant::load(spec).unwrap());
    let (openings, mut played) = (random_openings(games / 2, seed), Vec::new());
    let score = Match::new([&a, &b], &openings, games, seed).play(jobs, |game, _| {
        played.push(game.clone());
        ControlFlow::Continue(())
    })?;
    played.sort_by_key(|game| game.number);
    Ok((score, played))
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let (score, played) = play("greedy", "random", 40, 1, 2).unwrap();
    for (pair, opening) in played.chunks(2).zip(random_openings(20, 1)) {
        assert!(pair.iter().all(|game| game.history.plies().starts_with(opening.plies())));
        assert_eq!([pair[0].colour(), pair[1].colour()], [Colour::Black, Colour::White]);
    }
    assert_eq!(
        (score.games, score.wins),
        (40, played.iter().filter(|game| game.margin() > 0).count() as u32)
    );
}

#[test]
fn the_seed_fixes_the_games_whatever_the_jobs() {
    let games = |seed, jobs| {
        let (_, played) = play("../fixtures/models/lines8x8.onnx,sims=16", "random", 20, seed, jobs).unwrap();
        played.into_iter().map(|game| game.history).collect::<Vec<_>>()
    };
    assert_eq!(games(1, 1), games(1, 3));
    assert_ne!(games(1, 1), games(2, 1));
}

#[test]
fn greedy_scores_about_61_percent_against_random() {
    let (score, _) = play("greedy", "random", 4000, 1, 2).unwrap();
    assert!((0.58..0.64).contains(&score.score), "{score:?}");
}

#[test]
fn a_watcher_can_end_a_match() {
    let random = Entrant::<8>::load("random").unwrap();
    let score = Match::new([&random, &random], &[], 1_000_000, 1).play(2, |_, _| ControlFlow::Break(()));
    assert_eq!(score.unwrap().games, 1);
}

#[cfg(unix)]
#[test]
fn a_program_that_misbehaves_is_reported_by_name() {
    let failure = |on_genmove: &str, patience: u64| {
        let script = format!(
            "while read word rest; do case $word in genmove) {on_genmove};; *) printf \"=\\n\\n\";; esac; done"
        );
        let spec = format!("gtp:sh -c '{script}'");
        let program =
            Entrant::<8>::load(&spec).unwrap().with_patience(std::time::Duration::from_secs(patience));
        let error = Match::new([&program, &Entrant::load("random").unwrap()], &[], 1, 1)
            .play(1, |_, _| ControlFlow::Continue(()));
        error.unwrap_err().to_string().strip_prefix(&spec).unwrap().to_owned()
    };
    assert_eq!(failure("echo oh no >&2; exit", 60), " quit or crashed at `genmove black`: \"oh no\"");
    assert_eq!(failure("echo = resign", 60), " answered `genmove black` with \"resign\"");
    assert_eq!(
        failure("echo = A1", 60),
        " played an illegal move after \"\": Black cannot play a1, which flips nothing"
    );
    assert!(failure("true", 1).starts_with(" gave no answer to `"));
    let missing = play("gtp:no-such-program", "random", 2, 1, 1).unwrap_err().to_string();
    assert!(missing.starts_with("gtp:no-such-program cannot be started: no-such-program:"), "{missing}");
}
