//! Input that is too long, too deep, endless or mangled.

use std::io::{self, BufReader, Read};

use rand::{Rng, seq::IndexedRandom};
use reversi_engine::{
    notation::{Format, Reader},
    seeded,
};

use super::{
    DRAW,
    boards::B,
    formats::wthor,
    read, record,
    writing::{FORMATS, any_game},
};

#[test]
fn a_game_that_is_too_long_or_too_deep_is_refused_and_the_next_is_read() {
    let (long, deep) = ("game 1: it is longer than 1 MB", "game 1: it nests more than 1,000 levels deep");
    let filler = "x".repeat(1 << 20);
    for (text, error) in [
        (format!("{filler}f5d6\nf5"), long),
        (format!("(;GM[2]C[{filler}])\n(;GM[2];B[f5])"), long),
        (format!("[Event \"x\"]\n{{{filler}}}\n[Event \"y\"]\nf5"), long),
        (format!("(;GM[2]{}\n(;GM[2];B[f5])", "(;".repeat(1000)), deep),
        (format!("[Event \"x\"]\n{}\n[Event \"y\"]\nf5", "(".repeat(1001)), deep),
        (format!("{{\"a\":{}\n{{\"position\":{{\"moves\":[{{\"m\":\"f5\"}}]}}}}", "[".repeat(1000)), deep),
    ] {
        assert_eq!(read(text), [error, "f5"]);
    }
    assert_eq!(read(format!("(;GM[2]{};B[f5]{})", "(;".repeat(999), ")".repeat(999))), ["f5"]);
}

#[test]
fn a_line_of_any_length_keeps_its_games() {
    let moves = &DRAW[..40];
    for (opening, game) in [
        ("", format!("{moves} ")),
        ("[", format!("\"{moves}\",")),
        ("", format!("{B} O a2; ")),
        ("", format!("[Event \"x\"] [Black \"y\"] {moves} ")),
        ("", format!("(;GM[Othello]PB[{moves}]B[f5];)")),
        ("{\"games\": [", format!("{{\"moves\":\"{moves}\"}},")),
    ] {
        let count = (5 << 18) / game.len();
        assert!(
            read(opening.to_owned() + &game.repeat(count)) == vec![read(&game).remove(0); count],
            "{game}"
        );
    }
    let bad =
        ["[Event \"x] f5 ", "[Event \"x\"] f5 {oh "].map(|bad| read(format!("{bad}[Event \"y\"] d3 {{!}}")));
    assert!(bad.iter().all(|games| games[0].ends_with("is not closed") && games[1..] == ["d3"]), "{bad:?}");
}

#[test]
fn tags_without_end_are_refused_once() {
    assert_eq!(read("[A \"b\"]\n\n".repeat(117_000) + "f5"), ["game 1: it is longer than 1 MB", "f5"]);
}

#[test]
fn a_finished_game_or_a_closed_board_is_given_before_more_input_comes() {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited")
        }
    }
    for line in [format!("{DRAW}\n"), format!("{B} O;\n")] {
        assert!(Reader::<_, 8>::new(BufReader::new(line.as_bytes().chain(Waiting))).next().unwrap().is_ok());
    }
}

#[test]
fn endless_input_is_refused_or_streamed() {
    let first = |input: &mut dyn Read| Reader::<_, 8>::new(BufReader::new(input)).next().unwrap();
    assert_eq!(first(&mut io::repeat(0)).unwrap_err().to_string(), "it is neither text nor a WTHOR file");
    assert_eq!(first(&mut io::repeat(b'f')).unwrap_err().to_string(), "game 1: it is longer than 1 MB");
    assert_eq!(first(&mut b"f5d6\nf5f6\n".chain(io::repeat(b'\n'))), Ok(record("f5d6")));
}

#[test]
fn mangled_files_are_read_or_refused_without_a_panic() {
    let (mut rng, mut counts) = (seeded(5), [0; 2]);
    let quest = r#"{"args":[{"players":[{"name":"é"}],"position":{"startPos":"f5","moves":[{"m":"d6"}]}}]}"#;
    let message = "Léa 1. Ｆ５ d6 {x} -- 2 c3 #moves=f5&board=X 8/8/8/3pP3/3Pp3/8/8/8 b\n1 - - X O . . . .\n";
    for _ in 0..20_000 {
        let mut bytes = match rng.random_range(0..9) {
            0 => quest.into(),
            1 => message.into(),
            3 => format!("id,black,moves,board,turn\n1,\"é\",a2,{B},O\nBlack: é\n{B} 白番").into(),
            2 => wthor(1, &[&[56, 64, 33]]),
            _ => any_game(&mut rng).write(*FORMATS.choose(&mut rng).unwrap()).into_bytes(),
        };
        for _ in 0..rng.random_range(1..4) {
            let [from, to] = [(); 2].map(|()| rng.random_range(0..=bytes.len()));
            let piece = match rng.random_range(0..3) {
                0 => vec![rng.random()],
                1 => vec![*b"\n ;()[]{}\"\\".choose(&mut rng).unwrap()],
                _ => bytes[from.min(to)..from.max(to)].to_vec(),
            };
            bytes.splice(to..bytes.len().min(to + rng.random_range(0..3)), piece);
        }
        for game in Reader::<_, 8>::new(&bytes[..]) {
            counts[usize::from(game.is_ok())] += 1;
            game.iter().for_each(|game| assert_eq!(record(game.write(Format::Sgf)).history, game.history));
        }
        Reader::<_, 4>::new(&bytes[..]).for_each(drop);
    }
    assert!(counts.iter().all(|&count| count > 2000), "{counts:?}");
}
