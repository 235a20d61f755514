//! Plain Go's legal moves and captures, against GNU Go's. It runs if Debian's `gnugo` is installed.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use rand::seq::IndexedRandom;
use reversi_core::{game::Rules, search::State, seeded};
use reversi_go::{Move, Position};

#[test]
fn gnu_go_has_the_same_legal_moves() {
    let mut command = Command::new("/usr/games/gnugo");
    command
        .args(["--mode", "gtp", "--chinese-rules", "--positional-superko"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let Ok(mut peer) = command.spawn() else { return eprintln!("SKIPPED: GNU Go is not installed") };
    let (mut input, mut output) =
        (peer.stdin.take().unwrap(), BufReader::new(peer.stdout.take().unwrap()).lines());
    let mut ask = move |command: String| {
        writeln!(input, "{command}").unwrap();
        let answer: Vec<_> =
            output.by_ref().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let mut moves: Vec<_> = answer
            .join(" ")
            .strip_prefix('=')
            .expect(&command)
            .split_whitespace()
            .filter_map(Move::named)
            .collect();
        moves.sort();
        moves
    };
    let mut rng = seeded(1);
    for size in [5; 60].into_iter().chain([7, 9, 9, 9, 9, 13, 19]) {
        ask(format!("boardsize {size}"));
        ask("clear_board".into());
        let mut position = Position::start_with(&format!("size={size},life=off")).unwrap();
        while let Some(&action) = position.legal_moves().choose(&mut rng) {
            let (mover, mut theirs) = (position.mover(), ask(format!("all_legal {}", position.mover())));
            theirs.push(Move::PASS);
            assert_eq!(position.legal_moves(), theirs, "{position:?}");
            ask(format!("play {mover} {action}"));
            position = position.after(action);
        }
    }
    drop(ask);
    peer.wait().unwrap();
}
