//! What someone meets who has only the binary: `play`, `serve`, help and completions.

use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Stdio,
};

use crate::binary::{Running, Scratch, text};

fn play(arguments: &str, typed: &str) -> String {
    let output = Scratch::new().feed(&format!("play --seed 1 {arguments}"), typed.as_bytes());
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

#[test]
fn a_whole_game_is_played_against_level_6() {
    let squares: String =
        ('a'..='h').flat_map(|column| (1..=8).map(move |row| format!("{column}{row}\n"))).collect();
    let screen = play("--player level6 --side white", &squares.repeat(30));
    assert!(screen.contains("Black wins by") && screen.contains("\n  reversi review "), "{screen}");
}

#[test]
fn play_explains_slips_gives_hints_and_undoes_across_a_pass() {
    let screen = play(
        "--player greedy --side white --from d3c3b3b2f5a3a1",
        "a1\nwhat\nＣ１\nhint\ne3\nundo\nundo\nquit\n",
    );
    let mut rest = &*screen;
    for expected in [
        "White cannot play a1, which is taken.",
        "That is not a square.",
        "Black has no move, so you play again.",
        "Best for you",
        "Black plays",
        "You take back e3.",
        "White to move: e3 f6",
        "You take back c1.",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("{expected} in {screen}")).1;
    }
    assert!(play("--player random", "f5\n").contains("To go on later, add: --from f5"));
}

#[test]
fn serve_gives_its_folder_with_the_isolation_headers_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.refuses("serve", "there is no site in dist/");
    fs::create_dir(scratch.path("dist")).unwrap();
    scratch.write("dist/index.html", "page");
    scratch.write("dist/engine.wasm", "engine");
    scratch.write("outside.txt", "private");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside.txt", scratch.path("dist/link.txt")).unwrap();

    let mut server = Running(
        scratch.command("serve --port 0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
    );
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let port: u16 =
        line.strip_prefix("Play at http://127.0.0.1:").unwrap().trim_end_matches('/').parse().unwrap();
    let get = |address: &str| {
        let (mut stream, mut response) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
        write!(stream, "GET {address} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    let page = get("/?a=1");
    assert!(
        page.contains("Opener-Policy: same-origin")
            && page.contains("Embedder-Policy: require-corp")
            && page.ends_with("page")
    );
    assert!(get("/engine.wasm").contains("Content-Type: application/wasm"));
    for address in ["/../outside.txt", "/%2e%2e/outside.txt", "/link.txt", "/%00", "/absent"] {
        assert!(get(address).starts_with("HTTP/1.0 404"), "{address}");
    }
    scratch.refuses(&format!("serve --port {port}"), "cannot listen on port");
    scratch.refuses("serve --port 0 absent.onnx", "cannot read absent.onnx");
    scratch.refuses("serve --port 0 outside.txt", "outside.txt: ");
}

#[cfg(unix)]
#[test]
fn serve_outlasts_running_out_of_file_descriptors() {
    let scratch = Scratch::new();
    scratch.write("index.html", "page");
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", r#"ulimit -n 24 && exec "$0" serve --no-open --port 0 --site "$1""#]);
    limited.arg(env!("CARGO_BIN_EXE_reversi")).arg(scratch.path("."));
    let mut server = Running(limited.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let connect =
        || TcpStream::connect(line.trim_start_matches("Play at http://").trim_end_matches('/')).unwrap();
    let status = |mut stream: &TcpStream| {
        write!(stream, "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()
    };
    // Each connection that is kept takes a descriptor, until there is none to open the file with.
    let mut kept = vec![connect()];
    while status(kept.last().unwrap()).ends_with("200 OK") {
        kept.push(connect());
    }
    kept.extend([connect(), connect(), connect()]);
    drop(kept);
    assert!((0..1000).any(|_| status(&connect()).ends_with("200 OK")));
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let scratch = Scratch::new();
    let (help, script) = (scratch.run("--help").0, scratch.run("completions bash").0);
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() > 20, "{help}");
    for command in commands {
        assert!(
            scratch.run(&format!("{command} --help")).0.contains(&format!("\n  reversi {command}")),
            "{command}"
        );
        assert!(script.contains(&format!("reversi,{command})")), "{command}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let scratch = Scratch::new();
    scratch.write("typed", "name\nlearn\n");
    for line in
        ["show f5", "convert f5 --to pgn", "review f5", "completions zsh", "play", "gtp", "nboard", "--help"]
    {
        let (closed, typed) = (io::pipe().unwrap().1, fs::File::open(scratch.path("typed")).unwrap());
        let output = scratch.command(line).stdin(typed).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), String::new()), "{line}");
    }
}
