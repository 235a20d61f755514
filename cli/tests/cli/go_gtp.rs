//! Go and Go of Life over GTP, as the engine and as the referee.

use std::path::Path;

use crate::binary::{REVERSI, Scratch, text};

/// Sends each command, and checks that its answer starts as given.
#[track_caller]
fn converse(arguments: &str, dialogue: &[(&str, &str)]) {
    let input: String = dialogue.iter().map(|(command, _)| format!("{command}\n")).collect();
    let output = text(&Scratch::new().feed(&format!("gtp {arguments}"), input.as_bytes()).stdout);
    let answers: Vec<_> = output.split_terminator("\n\n").collect();
    assert_eq!(answers.len(), dialogue.len(), "{output}");
    for ((command, expected), answer) in dialogue.iter().zip(answers) {
        assert!(answer.starts_with(expected), "{command}: {answer}");
    }
}

#[test]
fn a_gui_lays_out_a_position_takes_moves_back_and_asks_for_the_score() {
    converse(
        "--game go --player greedy",
        &[
            ("boardsize 20", "? unacceptable size"),
            ("komi 0.5", "="),
            ("boardsize 5", "="),
            ("undo", "? cannot undo"),
            ("final_score", "= W+0.5"),
            ("play w A1", "="),
            ("play b a2", "="),
            ("play b a2", "? illegal move"),
            ("play b i1", "? syntax error"),
            ("play b c3*", "? illegal move"),
            ("genmove b", "= b1"),
            ("final_score", "= B+24.5"),
            ("undo", "="),
            ("komi 2", "="),
            ("komi much", "? syntax error"),
            ("final_score", "= W+2"),
            ("play b pass", "="),
            ("play w pass", "="),
            ("play b b1", "="),
            ("final_status_list alive", "= b1 a2"),
            ("clear_board", "="),
            ("final_score", "= W+2"),
        ],
    );
}

#[test]
fn handicap_stones_need_an_empty_board() {
    converse(
        "--game go --player random",
        &[
            ("boardsize 19", "="),
            ("fixed_handicap 10", "? invalid number of stones"),
            ("fixed_handicap 5", "= d4 q16 d16 q4 k10"),
            ("set_free_handicap a1 b2", "? board not empty"),
            ("undo", "? cannot undo"),
            ("clear_board", "="),
            ("set_free_handicap a1 a1", "? bad vertex list"),
            ("set_free_handicap a1 pass", "? bad vertex list"),
            ("set_free_handicap a1 t19", "="),
            ("final_score", "= B+353.5"),
        ],
    );
}

#[test]
fn life_steps_and_the_swap_are_taken_where_the_game_has_them() {
    converse(
        "--game go-of-life,pie=on --player greedy",
        &[
            ("play b e5", "="),
            ("genmove w", "= swap"),
            ("final_score", "= W+74.5"),
            ("play b d2", "="),
            ("play b e2", "="),
            ("play b f2*", "="),
            ("final_status_list alive", "= e1 e2 e3 e5"),
        ],
    );
}

#[test]
fn a_level_keeps_to_its_board_and_its_clock_and_passes_only_when_that_wins() {
    converse(
        "--game go --player level6,sims=50",
        &[
            ("boardsize 13", "? unacceptable size"),
            ("play b e5", "="),
            ("play w a1", "="),
            ("play b pass", "="),
            ("reg_genmove w", "= pass"),
        ],
    );
    converse("--game go --player level6,ms=80000000", &[("time_settings 0 1 5", "="), ("genmove b", "= ")]);
}

#[test]
fn a_player_behind_gtp_plays_as_it_does_directly() {
    let result = |player: &str| {
        let line =
            format!("match {player} level5,sims=8 --game go-of-life,komi=0,pie=on --games 4 --openings none");
        let score = Scratch::new().json(&line);
        ["wins", "draws", "losses"].map(|name| score[name].clone())
    };
    let player = "level6,sims=20,variety=0";
    assert_eq!(
        result(&format!("\"gtp:'{REVERSI}' gtp --game go-of-life,pie=on --player {player}\"")),
        result(player)
    );
}

#[test]
fn the_referee_plays_gnu_go_and_takes_its_resignation() {
    if !Path::new("/usr/games/gnugo").exists() {
        return eprintln!("SKIPPED: GNU Go is not installed");
    }
    let peer = "'gtp:/usr/games/gnugo --mode gtp --level 0 --seed 1 --chinese-rules --positional-superko --capture-all-dead'";
    let scratch = Scratch::new();
    assert_eq!(scratch.json(&format!("match random {peer} --game go,size=7 --games 2"))["losses"], 2);
    assert_eq!(
        scratch.json(&format!("match level6,sims=200 {peer} --game go,komi=60 --games 2"))["games"],
        2
    );
}
