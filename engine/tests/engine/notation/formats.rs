//! PGN, GGF, SGF, Othello Quest and WTHOR.

use std::{io::BufReader, time::Duration};

use reversi_engine::{
    notation::{Reader, Record, Verdict, WthorNames},
    rules::{Colour, Margin},
};

use super::{START, check, read, record, records};

const PASSED: &[&str] = &["d3c3b3b2f5a3a1c1e3"];

const QUEST: &str = r#"{"players": [{"name": "Ann {\"", "oldR": 1500.5}, {"name": "Bo"}], "created": "2024-05-01T10:00:00Z",
    "position": {"startPos": "d3c3b3b2f5a3a1c1", "moves": [{"m": "-", "t": 0}, {"m": "E3", "t": 900}, {"s": "LOSE:RESIGN"}]}}"#;

#[test]
fn every_dialect_gives_the_same_game_with_or_without_its_pass() {
    let tree = |pass: &str| format!("B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]{pass}W[e3]");
    let nodes = |pass| tree(pass).replace("B[", ";B[").replace("W[", ";W[");
    let texts = [
        "[Event \"?\"]\n1. D3 C3\n2. B3 B2\n3. F5 A3\n4. A1 C1\n5. E3\n".into(),
        "[Event \"?\"] [Black \"a1\"] 1. d3 c3 2. b3 b2 3. f5 a3 4. a1\nc1 5. -- e3 6-7".into(),
        "[Event \"?\"]\n\n1. d3 {or\nf5} c3 (1... c5 (1... e3)) 2. b3 $2 b2 ; e6\n3. f5 a3 4. a1 c1 5. pass e3 1/2-1/2".into(),
        "\"[Event \"\"x\"\"]\";;\n\"d3 c3 b3 b2 f5 a3 a1 c1 e3\";;".into(),
        "P@d6 P@c6 P@b6 P@b7 P@f4 P@a6 P@a8 P@c8 d4d4 P@e6".into(),
        format!("1 (;GM[othello]PB[a\\]RB[1720]KB[B3/2.0]TY[8]BO[8 {START} X]{};)", tree("B[PA//3.1]")),
        format!("(;GM[Othello]{};)", tree("")),
        format!("(;FF[4]GM[2]C[(;GM[2\\] ;B[a1\\]]{})", nodes("B[]")),
        format!("(;GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]{})", nodes("B[tt]")),
        "(;GM[2];B[dc];W[cc](;B[bc];W[bb];B[fe];W[ac];B[aa];W[ca](;W[ec])(;W[ff]))(;B[cd]))".into(),
        QUEST.into(),
        format!("5:::{{\"name\":\"game\",\"args\":[{QUEST}]}}"),
    ];
    check(&texts.map(|text| (text, PASSED)));
}

#[test]
fn names_dates_results_and_clocks_are_kept() {
    let about =
        |game: &Record| [&game.black, &game.white, &game.event, &game.date].map(String::as_str).join("|");
    let quest = record(QUEST);
    assert_eq!((about(&quest), quest.given), ("Ann {\"|Bo||2024-05-01T10:00:00Z".into(), 8));
    let pgn = record(
        "[White \"Bo\"]\n[Black \"Ann \\\"A\\\"\"]\n[Date \"????.??.??\"]\n[Result \"0-1\"]\n1. f5 0-1",
    );
    assert_eq!((about(&pgn), pgn.stated), ("Ann \"A\"|Bo||".into(), Some(Verdict::Winner(Colour::White))));
    let sgf = record("(;GM[2]PB[A\\]n]PW[Bo]EV[Cup]DT[2020-01-02]RE[W+12];B[f5])");
    let margin = Margin::new(Colour::White, 12);
    assert_eq!((about(&sgf), sgf.stated), ("A]n|Bo|Cup|2020-01-02".into(), Some(Verdict::Margin(margin))));
    let ggf = record("(;GM[Othello]TI[05:00//02:00]TW[1:00/2]RE[-64:t]B[f5/0.5/20]W[d6//12];)");
    assert_eq!(ggf.clocks, [280, 50].map(|seconds| Some(Duration::from_secs(seconds))));
    assert_eq!(ggf.stated, Some(Verdict::Winner(Colour::White)));
}

#[test]
fn a_bad_game_is_named_and_loses_no_other() {
    let good = [
        "(;GM[Othello]B[f5];)",
        "(;GM[2];B[f5])",
        "[Event \"x\"]\n1. f5",
        r#"{"position":{"moves":[{"m":"f5"}]}}"#,
    ];
    for (kind, bad, error) in [
        (0, "(;GM[Othello]B[f5]W[c4];)", ", move 2: White cannot play c4, which flips nothing"),
        (0, "(;GM[Othello]B[f5]B[d6];)", ", move 2: it is White's turn, not Black's"),
        (0, "(;GM[Othello]B[f5]W[PA];)", ", move 2: White cannot pass, having a move"),
        (0, "(;GM[Othello]B[f5]W[d", ": it is cut short after move 1"),
        (0, "(;GM[Othello]B[f5][d6];)", ": \"[d6]\" belongs to neither B nor W after move 1"),
        (0, "(;GM[Othello]B[f5]V[d6];)", ": \"[d6]\" belongs to neither B nor W after move 1"),
        (0, "(;GM[Othello]TY[10]B[g6];)", ": a board of 10x10 is not supported"),
        (0, "(;GM[Othello]TY[88];)", ": an octagonal board is not supported"),
        (0, "(;GM[Othello]TY[s8ar16];)", ": anti-Othello, in which fewer discs win, is not supported"),
        (1, "(;GM[2];B[f5];W[d6]", ": it is cut short after move 2"),
        (1, "(;GM[2];B[f5];W d6)", ": \"W\" stands outside any brackets after move 1"),
        (1, "(;GM[2];B[f5];W[zz])", ", move 2: \"zz\" is not a move"),
        (1, "(;GM[1]SZ[19];B[pd])", ": the game of Go is not supported"),
        (1, "(;GM[2]SZ[6])", ": a board of 6x6 is not supported"),
        (1, "(;GM[2];B[f5];AW[a1])", ": placing discs in the middle of a game is not supported"),
        (2, "[Event \"x\"]\n1. f5 dd 2. c3", ", move 2: \"dd\" is not a move"),
        (2, "[Event \"x\"]\n[Variant \"anti\"]\n1. f5", ": the variant \"anti\" is not supported"),
        (2, "[Event \"x\"]\n1. f5 {oh d6", ": the comment \"{oh d6\" is not closed"),
        (2, "[Event \"x\"]\n1. f5 4-6 2. c3", ", move 2: \"4-6\" is not a move"),
        (2, "[Event \"x\"]\n1. f5 (d6", ": a variation's bracket is not closed"),
        (2, "[Event \"x]\n1. f5", ": the tag \"[Event \\\"x]\" is not closed"),
        (3, r#"{"position":{"moves":[{"m":"i9"}]}}"#, ", move 1: \"i9\" is not a move"),
        (3, r#"{"id":"f5"}"#, ": the JSON has no `moves`, `transcript` or `board` that holds a game"),
        (
            3,
            r#"{"position":{"moves":[{"m":"f5"}"#,
            ": the JSON is malformed: EOF while parsing a list at line 1 column 32",
        ),
    ] {
        check(&[(format!("{0}\n{bad}\n{0}", good[kind]), &["f5", &format!("game 2{error}"), "f5"])]);
    }
}

#[test]
fn formats_may_be_mixed_and_may_arrive_a_byte_at_a_time() {
    let text = format!(
        "Title é\nf5d6 (;GM[Othello]B[d3];)(\n;GM[2];B[c4])\n[Black \"é\"]\ne6 *\n[{QUEST},\n{QUEST}]\n{START} O"
    );
    assert_eq!(read(&text), ["f5d6", "d3", "c4", "e6", PASSED[0], PASSED[0], ""]);
    let trickled: Result<Vec<_>, _> = Reader::new(BufReader::with_capacity(1, text.as_bytes())).collect();
    assert_eq!(trickled, Ok(records(&text)));
}

pub fn wthor(promised: u8, games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 24, 1, 31, promised, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 24, 0];
    for moves in games {
        file.extend([0, 0, 1, 0, 9, 0, 40, 40].iter().chain(*moves).chain(&[0; 60]).take(68));
    }
    file
}

#[test]
fn wthor_takes_its_names_from_two_other_files() {
    let name = |text: &[u8], length| text.iter().copied().chain([0; 26]).take(length).collect::<Vec<_>>();
    let players = [vec![0; 16], name(b"???", 20), name(b"L\xe9vy Ann", 20)].concat();
    let names = WthorNames::new(&players, &[vec![0; 16], name(b"Open", 26)].concat());
    let game: Record = Reader::new(&wthor(1, &[&[56, 64]])[..]).with_names(names).next().unwrap().unwrap();
    assert_eq!(
        [game.history.transcript(), game.black, game.white, game.event, game.date],
        ["f5d6", "Lévy Ann", "", "Open", "2024"]
    );
    assert_eq!(game.stated, Some(Verdict::Margin(Margin::new(Colour::Black, 16))));
}

#[test]
fn a_faulty_wthor_file_gives_what_it_has_and_names_the_fault() {
    let faults = ["game 1, move 2: \"19\" is not a move", "game 2, move 2: \"0\" is not a move"];
    assert_eq!(
        read(wthor(4, &[&[56, 19], &[56, 0, 33], &[56]])),
        [faults[0], faults[1], "f5", "it is cut short at game 4 of 4"]
    );
    let changed = |at: usize, byte| {
        let mut file = wthor(0, &[]);
        file[at] = byte;
        read(file)
    };
    assert_eq!(changed(12, 10), ["a board of 10x10 is not supported"]);
    assert_eq!(changed(13, 1), ["a WTHOR file of solitaires is not supported"]);
    assert_eq!(changed(8, 5), ["it is a WTHOR file of names; open the .wtb file beside it"]);
}
