//! GTP and NBoard.

use std::{
    env,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Stdio,
};

use crate::{
    binary::{REVERSI, Running, Scratch, text},
    games::with_model,
};

/// A budget that would take days, so that only a clock or a ping can end it.
const TIRELESS: &str = "m.onnx,ms=80000000";

/// Black must pass after these moves.
const STUCK: &str = "(;GM[Othello]TY[8]B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";

#[test]
fn a_player_behind_gtp_plays_as_it_does_directly() {
    let scratch = with_model();
    let result = |player: &str| {
        let score = scratch.json(&format!("match {player} m.onnx,sims=12 --games 40"));
        ["wins", "draws", "losses", "interval"].map(|name| score[name].clone())
    };
    assert_eq!(result(&format!("\"gtp:'{REVERSI}' gtp --player m.onnx,sims=20\"")), result("m.onnx,sims=20"));
}

#[test]
fn gtp_takes_written_and_implied_passes_and_survives_nonsense() {
    let opening = "d3 c3 b3 b2 f5 a3 a1 c1".split(' ').zip(["b", "WHITE"].into_iter().cycle());
    let mut dialogue: Vec<_> =
        opening.map(|(square, colour)| (format!("play {colour} {square}"), "= ")).collect();
    let rest = [
        ("7 genmove black # stuck", "=7 pass"),
        ("play b PASS", "= "),
        ("play w pass", "? illegal move: White cannot pass, having a move"),
        ("play b e3", "? illegal move: it is White's turn"),
        ("play w z9", "? syntax error: \"z9\" is not a square"),
        ("\n\t8\tplay\tw\tE3\r", "=8 "),
        ("undo", "= "),
        ("play w f6", "= "),
        ("undo", "= "),
        // Each of the two passes above is a move to the controller.
        ("undo", "= "),
        ("undo", "= "),
        ("play w e3", "= "),
        ("undo", "= "),
        ("undo", "= "),
        ("play w c1", "= "),
        ("final_score", "? cannot score"),
        ("boardsize 6", "? unacceptable size"),
        ("9", "?9 unknown command"),
        ("play b", "? syntax error: wrong number of arguments"),
        ("clear_board", "= "),
        ("undo", "? cannot undo"),
        ("known_command genmove", "= true"),
        ("quit", "= "),
    ];
    dialogue.extend(rest.map(|(command, answer)| (command.to_owned(), answer)));
    let filler = " ".repeat(1 << 20);
    dialogue.insert(0, (format!("3 play b f5{filler}x"), "?3 the line is longer than 1 MB"));
    dialogue.insert(0, (format!("4 protocol_version #{filler}x"), "=4 2"));
    let (commands, answers): (Vec<_>, Vec<_>) = dialogue.into_iter().unzip();
    let output = Scratch::new().feed("gtp --player greedy", commands.join("\n").as_bytes());
    assert_eq!(text(&output.stdout).split_terminator("\n\n").collect::<Vec<_>>(), answers);
}

#[test]
fn gtp_keeps_to_either_kind_of_clock() {
    let dialogue = "time_settings 1 0 0\ngenmove b\ntime_settings 0 1 25\ngenmove w\n\
                    time_settings 0 1 0\ntime_left b 0 0\nreg_genmove b\ntime_left b soon 0\ncputime";
    let output = text(&with_model().feed(&format!("gtp --player {TIRELESS}"), dialogue.as_bytes()).stdout);
    let answers: Vec<_> = output.split_terminator("\n\n").collect();
    assert_eq!(answers[..7].iter().map(|answer| answer.len()).collect::<Vec<_>>(), [2, 4, 2, 4, 2, 2, 4]);
    assert!(answers[7].starts_with("? syntax error") && answers[8][2..].parse::<f64>().is_ok(), "{output}");
}

/// `.ci/run` installs the program and names it. Elsewhere the test needs Debian's `grhino` to do anything.
#[test]
fn the_referee_plays_gtp_rhino_through_passes() {
    let usual = Some("/usr/games/gtp-rhino").filter(|path| Path::new(path).exists());
    let Some(rhino) = env::var("GTP_RHINO").ok().or(usual.map(String::from)) else { return };
    let scratch = Scratch::new();
    scratch.write("passes.txt", "d3c3b3b2f5a3a1c1\ne6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8\nd3c3b3b2f5a3a1c1e3\n");
    for openings in ["passes.txt", "none"] {
        let score = scratch.json(&format!("match 'gtp:{rhino} -l 1' random --games 6 --openings {openings}"));
        assert_eq!(score["games"], 6);
        assert!(score["wins"].as_u64() >= Some(3), "{score}");
    }
}

fn nboard(player: &str, commands: &str) -> Vec<String> {
    let output = with_model().feed(&format!("nboard --player {player}"), commands.as_bytes());
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout).lines().filter(|line| *line != "status").map(String::from).collect()
}

#[test]
fn nboard_tells_a_pass_that_is_due_from_one_that_is_made() {
    let lines =
        nboard("greedy", &format!("set game {STUCK};)\ngo\nmove PA\ngo\nset game {STUCK}B[PA//3.1];)\ngo"));
    assert_eq!((&*lines[0], lines.len()), ("=== PA", 3));
    assert!(lines[1..].iter().all(|line| ["=== E3", "=== F6"].contains(&&**line)), "{lines:?}");
}

#[test]
fn nboard_survives_nonsense_and_does_not_play_its_own_move() {
    let commands = "nboard 2\nwhat\n\nmove A1\nmove PA\nset game (;GM[Othello]B[f5\nhint many\ngo\nmove F5/0.5/1\nlearn\nping 7\nquit\nping 8";
    let mut lines = nboard("m.onnx,sims=20", commands);
    assert!(lines.remove(5).starts_with("=== "));
    assert_eq!(
        lines,
        [
            "set myname ReversiZero",
            "status move: Black cannot play a1, which flips nothing",
            "status move: Black cannot pass, having a move",
            "status set: game 1: it is cut short before the first move",
            "status hint: it takes a number of moves: invalid digit found in string",
            "learned",
            "pong 7"
        ]
    );
}

#[test]
fn nboard_gives_evals_for_the_side_to_move_and_counts_passes() {
    let game =
        "set game (;GM[Othello]BO[8 OOO****OOOOOOOOOOOOOO*O*OOOO*O**OOOO**-*OOOOO**-OO***O**OOOOOOOO *]";
    assert_eq!(
        nboard("greedy", &format!("{game};)\nhint 2\nmove pa\nhint 64\n{game}B[PA]W[H6];)\nanalyze")),
        [
            "search PAG5 -48.00 0 100%",
            "search G5 48.00 0 100%",
            "search H6 36.00 0 100%",
            "analysis 0 -48.00",
            "analysis 1 48.00",
            "analysis 2 -36.00"
        ]
    );
    let lines = nboard("m.onnx", &format!("set depth 3\nset game {STUCK}W[e3];)\nanalyze\nhint 2"));
    let count = |kind| lines.iter().filter(|line| line.starts_with(kind)).count();
    assert_eq!((count("analysis "), count("search ")), (11, 4), "{lines:?}");
}

#[test]
fn nboard_keeps_to_the_clock_and_a_ping_interrupts() {
    assert!(nboard(TIRELESS, "set game (;GM[Othello]TI[1:00]B[f5//59.5]W[d6];)\ngo")[0].starts_with("=== "));

    let scratch = with_model();
    let mut command = scratch.command(&format!("nboard --player {TIRELESS}"));
    let mut engine = Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let (mut input, output) = (engine.0.stdin.take().unwrap(), engine.0.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    writeln!(input, "learn\ngo").unwrap();
    assert_eq!(lines.next().unwrap(), "learned");
    writeln!(input, "ping 1").unwrap();
    assert_eq!(lines.nth(1).unwrap(), "pong 1");
}

#[test]
fn nboard_ends_a_search_at_quit_and_at_the_end_of_its_input() {
    for ending in ["go\nquit\ngo", "go\nhint 1"] {
        assert_eq!(nboard(TIRELESS, ending).iter().filter(|line| line.starts_with("=== ")).count(), 1);
    }
}

#[test]
fn a_player_behind_nboard_plays_as_it_does_directly_whatever_the_depth() {
    let scratch = with_model();
    let result = |player: &str| {
        let score = scratch.json(&format!("match {player} m.onnx,sims=12 --games 40 --depth 1"));
        ["wins", "draws", "losses"].map(|name| score[name].clone())
    };
    assert_eq!(
        result(&format!("\"nboard:'{REVERSI}' nboard --player m.onnx,sims=20\"")),
        result("m.onnx,sims=20")
    );
    scratch.refuses("match nboard:x random --game gomoku", "an nboard: program does not play gomoku");
}

#[test]
fn the_depth_sets_the_strength_of_nboards_own_player() {
    let score = |depth| {
        let line =
            format!("match \"nboard:'{REVERSI}' nboard\" level6,sims=64 --games 20 --jobs 1 --depth {depth}");
        Scratch::new().json(&line)["score"].as_f64().unwrap()
    };
    assert!(score(1) < 0.3 && score(10) > 0.7);
}

#[cfg(unix)]
#[test]
fn a_time_that_no_program_can_have_had_is_an_error() {
    let scratch = Scratch::new();
    scratch.write("peer", "while read line; do case $line in known*) echo '= true';; cputime) echo '= 1e19';; *) echo =;; esac; done");
    scratch.refuses("match 'gtp:sh peer' random", "answered `cputime` with \"1e19\"");
}
