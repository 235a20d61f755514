//! `reversi uci`, as a GUI talks to it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{ChildStdout, Stdio},
};

use crate::binary::{Running, Scratch, text};

struct Gui {
    engine: Running,
    output: BufReader<ChildStdout>,
    _folder: Scratch,
}

impl Gui {
    fn new(arguments: &str) -> Self {
        let folder = Scratch::new();
        let mut child = folder
            .command(&format!("uci {arguments}"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), engine: Running(child), _folder: folder }
    }

    /// Sends some lines, and gives all that comes up to the line that starts with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> String {
        writeln!(self.engine.0.stdin.as_mut().unwrap(), "{lines}").unwrap();
        let mut heard = String::new();
        while !heard.lines().last().is_some_and(|line| line.starts_with(last)) {
            assert!(self.output.read_line(&mut heard).unwrap() > 0, "it ended after {heard}");
        }
        heard
    }

    /// The last `info`, and the move.
    fn go(&mut self, lines: &str) -> (String, String) {
        let heard = self.ask(lines, "bestmove");
        let mut lines = heard.lines().rev();
        let best = lines.next().unwrap().split(' ').nth(1).unwrap().into();
        (lines.next().unwrap_or_default().into(), best)
    }

    #[track_caller]
    fn has_not_moved(&mut self) {
        assert!(!self.ask("isready", "readyok").contains("bestmove"));
    }
}

#[test]
fn it_declares_its_options_and_a_bad_one_changes_nothing() {
    let mut gui = Gui::new("");
    let greeting = gui.ask("hello there\nuci\r", "uciok");
    for name in [
        "Threads",
        "Hash",
        "MultiPV",
        "Move Overhead",
        "Level",
        "SearchTime",
        "Network",
        "UseMCTS",
        "Checkpoint",
    ] {
        assert!(greeting.contains(&format!("option name {name} type")), "{name}");
    }
    for (option, cause) in [
        ("Checkpoint value no such.onnx", "no such.onnx"),
        ("SearchTime value 31", "from 0 to 30"),
        ("Network value huge", "level1 to level6"),
        ("SyzygyPath value x", "no option"),
    ] {
        let heard = gui.ask(&format!("setoption name {option}\nisready"), "readyok");
        assert!(heard.starts_with("info string") && heard.contains(cause), "{heard}");
    }
    assert_eq!(gui.ask("setoption  name\tmove   OVERHEAD value 30\nisready", "readyok"), "readyok\n");
    assert!(gui.go("go nodes 123").0.contains(" nodes 123 "));
    assert!(gui.go("setoption name UseMCTS value False\ngo wtime 100000").0.contains(" nodes 1 "));
    assert!(gui.go("setoption name Network value super_simple\ngo").0.contains(" nodes 0 "));
}

#[test]
fn a_bad_position_is_named_and_gets_no_move_until_a_good_one_comes() {
    let mut gui = Gui::new("");
    for (position, cause) in [
        ("startpos moves e2e4 e2e4", "move 2: Black cannot play \"e2e4\""),
        ("fen 8/8/8/8/8/8/4k3/4K3 w - - 0 1", "kings that touch"),
        ("startpos e2e4", "it needs startpos"),
    ] {
        let (info, best) = gui.go(&format!("position {position}\ngo nodes 9"));
        assert!(info.starts_with("info string") && info.contains(cause) && best == "0000", "{info}");
    }
    assert_ne!(gui.go("position startpos moves\ngo depth 3").1, "0000");
}

#[test]
fn analysis_and_pondering_hold_their_move_until_they_are_told() {
    let mut gui = Gui::new("");
    assert!(gui.ask("position startpos moves f2f3 e7e5 g2g4\ngo infinite", "info").contains("score mate 1 "));
    gui.has_not_moved();
    assert_eq!(gui.go("stop").1, "d8h4");
    gui.ask("go ponder wtime 50 btime 50", "info");
    assert!(gui.go("ponderhit").0.contains("score mate 1 "));
    gui.ask("stop\nposition startpos\ngo ponder wtime 50 btime 50", "info");
    gui.has_not_moved();
    assert_ne!(gui.go("ponderhit").1, "0000");
    assert_ne!(gui.go("go infinite\nstop").1, "0000");
    assert_ne!(gui.go("go wtime 205 btime -2 winc 80 binc 80").1, "0000");
    assert_ne!(gui.go("go wtime -2").1, "0000");
    gui.has_not_moved();
}

#[test]
fn it_names_mates_chooses_among_the_given_moves_and_plays_on_in_a_draw() {
    let (mut gui, smothered) = (Gui::new(""), "position fen 5r1k/6pp/7N/8/8/1Q6/8/7K w - -");
    let (info, _) = gui.go(&format!("{smothered}\ngo mate 2"));
    assert!(info.contains("score mate 2 ") && info.ends_with("pv b3g8 f8g8 h6f7"), "{info}");
    assert_eq!(gui.go("go nodes 1").1, "b3g8");
    assert!(gui.go(&format!("{smothered} moves b3g8\ngo nodes 99")).0.contains("score mate -1 "));
    assert_eq!(gui.go(&format!("{smothered} moves b3g8 f8g8 h6f7\ngo")).1, "0000");
    assert_eq!(gui.go("position fen 8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113\ngo nodes 99").1, "g3h3");
    assert_eq!(gui.go("position fen k7/8/8/8/8/8/8/K7 w - -\ngo nodes 9").1[..2], *"a1");
    assert_ne!(gui.go("position startpos moves Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8\ngo nodes 9").1, "0000");
    assert!(["a2a3", "h2h4"].contains(&&*gui.go("position startpos\ngo searchmoves a2a3 h2h4 nodes 500").1));
    let heard =
        gui.ask("setoption name MultiPV value 4\nsetoption name Threads value 4\ngo nodes 500", "bestmove");
    assert!(heard.contains(" multipv 4 "), "{heard}");
}

#[test]
fn commands_from_a_pipe_each_get_their_move() {
    let input = b"go nodes 5\nposition startpos moves e2e4\ngo nodes 7\ngo infinite\n";
    let output = Scratch::new().feed("uci --player level4,sims=6", input);
    let heard = text(&output.stdout);
    assert!(output.status.success() && heard.matches("bestmove").count() == 3, "{heard}");
}
