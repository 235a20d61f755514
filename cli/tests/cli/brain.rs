//! The binary as a Piskvork brain.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use reversi_core::game::Rules;
use reversi_gomoku::{Point, Position};

use crate::{
    binary::{REVERSI, Running, Scratch, text},
    gomoku_models::with_gomoku_models,
};

/// The answers of a brain to some commands, which have semicolons between them.
fn answers(player: &str, commands: &str) -> Vec<String> {
    let input = commands.replace("; ", "\r\n") + "\r\n";
    let output = with_gomoku_models().feed(&format!("piskvork --player {player}"), input.as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{}", text(&output.stderr));
    text(&output.stdout).lines().map(String::from).collect()
}

fn point(answer: &str) -> Option<Point> {
    let (column, row) = answer.split_once(',')?;
    Point::at(column.parse().ok()?, row.parse().ok()?)
}

/// Checks each command's answer, where `move` stands for any point and nothing for none.
#[track_caller]
fn converse(player: &str, dialogue: &[(&str, &str)]) {
    let commands: Vec<_> = dialogue.iter().map(|(command, _)| *command).collect();
    let answers = answers(player, &commands.join("; "));
    let answers = answers.iter().map(|answer| point(answer).map_or(answer.as_str(), |_| "move"));
    let expected = dialogue.iter().map(|(_, answer)| *answer).filter(|answer| !answer.is_empty());
    assert_eq!(answers.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

/// `BOARD` for the mover after some moves, which have spaces between them.
fn board(moves: &str) -> String {
    let points: Vec<_> = moves.split(' ').map(|name| Point::named(name).unwrap()).collect();
    let stone = |(ply, point): (usize, &Point)| {
        format!("{},{},{}; ", point.column(), point.row(), 1 + (points.len() - ply) % 2)
    };
    format!("BOARD; {}DONE", points.iter().enumerate().map(stone).collect::<String>())
}

/// A brain that is kept waiting for its next command.
struct Live(Running, BufReader<std::process::ChildStdout>);

impl Live {
    fn new(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(Running(child), output)
    }

    fn ask(&mut self, commands: &str) -> String {
        writeln!(self.0.0.stdin.as_mut().unwrap(), "{}", commands.replace("; ", "\n")).unwrap();
        let mut answer = String::new();
        self.1.read_line(&mut answer).unwrap();
        answer.trim_end().into()
    }
}

#[test]
fn it_plays_restarts_and_changes_its_board() {
    converse(
        "g.onnx,sims=20",
        &[
            ("INFO timeout_turn soon; INFO; INFO evaluate 1,1; ", ""),
            ("start 15", "OK"),
            ("INFO folder C:\\brains; INFO max_memory 1; INFO game_type 1", ""),
            ("BEGIN", "move"),
            ("turn 0, 14", "move"),
            ("RESTART", "OK"),
            ("TURN 0,14", "move"),
            ("START 20", "OK"),
            ("TURN 19,19", "move"),
            ("BOARD; DONE", "move"),
            ("SWAP2BOARD", "UNKNOWN command"),
            ("RECTSTART 15,20", "ERROR only square boards can be played; use START"),
            ("END; ABOUT", ""),
        ],
    );
    let about = &answers("random", "ABOUT")[0];
    assert!(
        about.starts_with("name=\"") && about.contains("\", version=\"") && about.contains("\", author=\"")
    );
}

#[test]
fn a_command_that_cannot_be_obeyed_gets_one_error_and_changes_nothing() {
    converse(
        "greedy",
        &[
            ("BEGIN", "ERROR there has been no START"),
            ("BOARD; 7,7,1; DONE", "ERROR there has been no START"),
            ("START 15", "OK"),
            ("TURN 14,14", "move"),
            ("START 21", "ERROR the size must be from 5 to 20, not \"21\""),
            ("BEGIN", "ERROR BEGIN needs an empty board"),
            ("TURN 15,0", "ERROR 15,0 is off the board"),
            ("TURN -1,0", "ERROR -1,0 is off the board"),
            ("TURN h8", "ERROR \"h8\" is not a point such as 7,7"),
            ("BOARD; 1,1,1; 1,1,2; 2,2,1; DONE", "ERROR stone 2: 1,1 is taken"),
            ("BOARD; 1,1,3; BEGIN; DONE", "ERROR stone 1: \"1,1,3\" is not x,y and then 1 or 2"),
            ("BOARD; 0,0,2; 1,0,2; 2,0,2; 3,0,2; 4,0,2; DONE", "ERROR the game is over"),
            ("TURN 14,14", "ERROR 14,14 is taken"),
            ("TAKEBACK 14,14", "OK"),
            ("TAKEBACK 14,14", "ERROR 14,14 has no stone"),
            ("BOARD; 0,0,1; 1,0,1; 2,0,1; 3,0,1; DONE", "move"),
            ("TURN 9,9", "ERROR the game is over"),
        ],
    );
}

#[test]
fn the_rule_is_a_sum_that_outlasts_a_restart() {
    let six = "BOARD; 0,0,2; 1,0,2; 2,0,2; 3,0,2; 4,0,2; 5,0,2; DONE";
    let threes = board("f8 a2 g8 b2 h6 c2 h7");
    converse(
        "g.onnx,sims=20",
        &[
            ("INFO rule 1; START 15", "OK"),
            ("RESTART", "OK"),
            (six, "move"),
            ("INFO rule 0", ""),
            (six, "ERROR the game is over"),
            ("INFO rule 4", ""),
            (six, "ERROR in renju it is not our turn with 0 stones against 6"),
            ("INFO rule 2; BOARD; DONE", "ERROR rule 2 cannot be played; use 0, 1 or 4"),
            ("INFO rule 9; RESTART", "OK"),
            ("BEGIN", "ERROR rule 9 cannot be played; use 0, 1 or 4"),
        ],
    );
    // Greedy makes its own row longer, and so leaves Black's double three open.
    let refusal = answers("greedy", &format!("INFO rule 4; START 15; {threes}; TURN 7,7")).remove(2);
    assert!(
        refusal.starts_with("ERROR 7,7: Black cannot play h8") && refusal.contains("forbidden"),
        "{refusal}"
    );
}

#[test]
fn a_model_of_one_rule_waits_for_that_rule() {
    let answers = answers("renju.onnx,sims=5", "START 15; BEGIN; INFO rule 4; BEGIN");
    assert!(
        answers[1].starts_with("ERROR") && answers[1].contains("renju") && answers[1].contains("freestyle")
    );
    assert!(answers[0] == "OK" && point(&answers[2]).is_some(), "{answers:?}");
    Scratch::new().refuses("piskvork --player none.onnx", "cannot read none.onnx");
    Scratch::new().refuses("piskvork --player random --game othello", "it is for gomoku, not othello");
}

#[test]
fn it_finds_a_legal_move_when_its_best_point_is_forbidden() {
    let moves = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1";
    let play = |position: Position, name| position.try_move(Point::named(name).unwrap()).unwrap();
    let position = moves.split(' ').fold(Position::start_with("rule=renju").unwrap(), play);
    assert!(position.try_move(Point::named("g7").unwrap()).is_err());
    for player in ["g.onnx", "g.onnx,sims=30", "rollout", "greedy"] {
        let answers =
            answers(player, &format!("START 15; INFO rule 4; INFO timeout_turn 50; {}", board(moves)));
        assert!(position.try_move(point(&answers[1]).unwrap()).is_ok(), "{player}: {answers:?}");
    }
}

#[test]
fn it_blocks_a_four_even_when_it_is_lost() {
    let board = board("h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10");
    for player in ["g.onnx", "g.onnx,sims=1", "g.onnx,sims=2000"] {
        assert_eq!(answers(player, &format!("START 15; {board}")), ["OK", "4,6"], "{player}");
    }
}

#[test]
fn a_board_may_have_odd_counts_in_any_order() {
    let board = "BOARD; 7,7,2; 8,7,2; 9,7,2; 10,7,2; 6,7,1; 0,0,1; 0,2,1; DONE";
    assert_eq!(answers("g.onnx", &format!("START 15; {board}")), ["OK", "11,7"]);
    assert_eq!(answers("g.onnx", &format!("START 15; {}", board.replace("0,2,1; ", ""))), ["OK", "11,7"]);
}

#[test]
fn takeback_leaves_no_stone_behind() {
    let scratch = with_gomoku_models();
    let mut brain = Live::new(scratch.command("piskvork --player g.onnx,sims=20"));
    assert_eq!(brain.ask("START 15"), "OK");
    let ours = brain.ask("TURN 7,7");
    assert_eq!([brain.ask(&format!("TAKEBACK {ours}")), brain.ask("TAKEBACK 7,7")], ["OK", "OK"]);
    let again = brain.ask("TURN 7,7");
    assert!(point(&ours).is_some() && point(&again).is_some(), "{ours} {again}");
    assert_eq!([brain.ask(&format!("TAKEBACK {again}")), brain.ask("TAKEBACK 7,7")], ["OK", "OK"]);
    assert!(point(&brain.ask("BEGIN")).is_some());
}

#[test]
fn a_clock_or_end_stops_a_thought_that_would_take_days() {
    let (scratch, opening) = (with_gomoku_models(), board("h8 i9 a1 o15"));
    let mut brain = Live::new(scratch.command("piskvork --player g.onnx,ms=80000000"));
    assert_eq!(brain.ask("START 15; INFO max_memory 70000000"), "OK");
    for clock in ["timeout_turn 0", "timeout_turn 80000000; INFO timeout_match 80000000; INFO time_left -7"] {
        assert!(point(&brain.ask(&format!("INFO {clock}; {opening}"))).is_some(), "{clock}");
    }
    brain.ask(&format!("INFO timeout_match 0; {opening}; END"));
    assert!(brain.0.0.wait().unwrap().success());
    assert_eq!(answers("g.onnx,ms=80000000", &format!("START 15; {opening}")).len(), 2);
}

#[test]
fn under_a_brains_name_it_needs_no_arguments() {
    let scratch = Scratch::new();
    let path = scratch.path(&format!("pbrain-zero{}", std::env::consts::EXE_SUFFIX));
    #[cfg(unix)]
    std::os::unix::fs::symlink(REVERSI, &path).unwrap();
    #[cfg(not(unix))]
    std::fs::copy(REVERSI, &path).unwrap();
    let mut brain = Live::new(Command::new(&path));
    assert_eq!(brain.ask("START 20"), "OK");
    assert!(point(&brain.ask("INFO timeout_turn 20; TURN 10,10")).is_some());
}
