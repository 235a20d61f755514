//! Plain text: messages, lists of games, and games that wrap.

use rand::Rng;
use reversi_engine::{players::random_game, rules::Colour, seeded};

use super::{BEFORE_PASS, DRAW, START, check, read, record};

const TIGER: &[&str] = &["f5d6c3d3c4"];

#[test]
fn a_game_is_found_in_any_spelling_and_among_any_words() {
    let texts = [
        "1. f5 d6 2. c3 d3 3. c4 *",
        "1 f5 2 d6 3 c3 4 d3 5 c4",
        "1) F5 D6 2) C3! D3?! 3) C4.",
        "1.f5 d6\n2.c3 d3\n3.c4 34-30",
        "f5\nd6\nc3\nd3\nc4",
        "f5d6c3\r\n\r\nd3c4",
        "[\"f5\", \"d6\", \"c3\", \"d3\", \"c4\"]",
        "f5 → d6 → c3 {the tiger} d3 c4",
        "Anna12 vs zic28, 2024-03-01 20:15, 34-30: f5d6c3d3c4 https://example.org/game/a3f4c1d2e5",
        "2024-01-02,Anna12,Bo,f5d6c3d3c4,34",
        "R2D2 f5d6c3d3c4 -- what a game!",
        "Player a1 f5d6c3d3c4",
        "I opened f5 d6 as you said (f5d6c3d3c4), should I have played f4?",
        "Club night\n==========\n----------\n\nround,moves\n1,f5d6c3d3c4\n-- \nSent from my phone",
        "棋譜：Ｆ５Ｄ６Ｃ３Ｄ３Ｃ４です",
        "https://example.org/board?moves=f5d6c3d3c4&view=1",
        "Look (https://example.org/zero/#level=6&think=max&side=black&moves=f5d6c3d3c4).",
        "#moves=f5%20d6+c3d3c4",
        "f4d3c6d6c5",
        "P@f4 P@d3 P@c6 P@d6 P@c5",
    ];
    check(&texts.map(|text| (text, TIGER)));
}

#[test]
fn a_mistyped_move_is_never_skipped_and_never_ends_the_game() {
    let third = |word: &str| format!("game 1, move 3: {word:?} is not a move");
    for (text, word) in [
        ("f5d6x3d3c4", "x3"),
        ("f5d6cd3c4", "c"),
        ("f5 d6 c9 d3", "c9"),
        ("f5 d6 c33 d3", "c33"),
        ("f5 d6 3 d3", "3"),
        ("f5d6oops", "oops"),
        ("f5 d6 cc", "cc"),
        ("f5 d6 oops d3 c4", "oops"),
        ("f5d6с3", "с3"),
        ("My game: f5 d6 i3 d3 c4, what now?", "i3"),
        ("My game: f5d6 and after that c3d3c4", "and"),
        ("1. f5 d6\n2. xx d3\n3. c4 f4", "xx"),
        ("f5\nd6\nxx\nd3\nc4", "xx"),
        ("f5d6\nx3d3c4", "x3"),
    ] {
        assert_eq!(read(text), [third(word)], "{text}");
    }
    check(&[
        ("x5 d6 c3", &["game 1, move 1: \"x5\" is not a move"]),
        ("a1 f5 d6", &["game 1, move 1: Black cannot play a1, which flips nothing"]),
        ("Look at f5 d6 a1 d3 c4 please", &["game 1, move 3: Black cannot play a1, which flips nothing"]),
        ("f5\npa\nd6", &["game 1, move 2: White cannot pass, having a move"]),
        ("f4d3c6d6a1", &["game 1, move 5: Black cannot play a1, which flips nothing"]),
    ]);
}

#[test]
fn lines_are_games_of_their_own_unless_they_go_on_with_one() {
    check(&[
        ("f5\nd3\nc4e3".into(), &["f5", "d3", "c4e3"][..]),
        ("f5f6\ne6f4".into(), &["f5f6", "e6f4"]),
        ("f5 f6\ne6 f4\ne3 c5".into(), &["f5f6e6f4e3c5"]),
        ("1. f5 f6\n2. e6 f4".into(), &["f5f6e6f4"]),
        ("1. f5d6c3\n2. f5f6e6".into(), &["f5d6c3", "f5f6e6"]),
        (format!("{BEFORE_PASS}\npass\ne3"), &["d3c3b3b2f5a3a1c1e3"]),
        (format!("First {DRAW} and second {DRAW} gg"), &[DRAW, DRAW]),
        (
            "\u{feff}f5d6\r\n\r\n# f5f6\rf5f5\nd3".into(),
            &["f5d6", "game 2, move 2: White cannot play f5, which is taken", "d3"],
        ),
    ]);
}

#[test]
fn random_games_survive_any_wrapping_and_a_slip_anywhere_is_reported() {
    let mut rng = seeded(3);
    for _ in 0..300 {
        let games = [(); 3].map(|()| random_game::<8>(rng.random_range(20..=60), &mut rng));
        let (width, gap) = (rng.random_range(1..=30), ["", " "][rng.random_range(0..2)]);
        let wrap =
            |moves: &[String]| moves.chunks(width).map(|line| line.join(gap) + "\n").collect::<String>();
        let mut moves = games
            .each_ref()
            .map(|game| game.plies().iter().map(|ply| ply.square.to_string()).collect::<Vec<_>>());
        let text = moves.iter().map(|moves| wrap(moves) + "\n").collect::<String>();
        let transcripts = games.each_ref().map(|game| game.transcript());
        assert_eq!(read(&text), transcripts, "{text}");

        let slip = rng.random_range(2..moves[1].len());
        moves[1][slip] = "z9".into();
        let text = moves.iter().map(|moves| wrap(moves) + "\n").collect::<String>();
        let error = format!("game 2, move {}: \"z9\" is not a move", slip + 1);
        assert_eq!(read(&text), [&*transcripts[0], &error, &transcripts[2]], "{text}");
    }
}

#[test]
fn a_board_is_found_in_any_layout() {
    let rows: Vec<_> = (0..8).map(|row| &START[8 * row..][..8]).collect();
    let spaced = |row: &str| row.chars().map(|cell| format!(" {cell}")).collect::<String>();
    let labelled: String =
        (1..).zip(&rows).map(|(number, row)| format!("{number}{}\n", spaced(row))).collect();
    for text in [
        format!("{START} O; D6:+0; F4:-2;"),
        format!("Problem 3: {START} O % a remark"),
        format!("{START}\nO"),
        format!("White to play: {START}"),
        format!("\"{START}\";O"),
        format!("Puzzle\n--------------------\n{}\nO", rows.join("\n")),
        format!("  a b c d e f g h\n{labelled}White to move"),
        format!("https://example.org/#board={START}O"),
        "8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1".into(),
    ] {
        let position = *record(&text).history.position();
        assert_eq!(
            (position.mover(), position.empties(), position.legal().len()),
            (Colour::White, 60, 4),
            "{text}"
        );
    }
    check(&[
        (format!("{START} X\nf5d6"), &["f5d6"][..]),
        (format!("{START} X;\nf5d6"), &["", "f5d6"]),
        (format!("{} X", &START[1..]), &["game 1: a board has 64 cells, but this has 63"]),
        ("--------------OX----XO-------------- X".into(), &["game 1: a board has 64 cells, but this has 37"]),
        (START.replacen('-', "?", 1), &["game 1: cell 1 of the board is '?', not X, O or -"]),
        ("6/6/2pP2/2Pp2/6/6 b".into(), &["game 1: a board of 6x6 is not supported"]),
    ]);
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_names() {
    let text = "[Black \"Léa “L” Müller\"]\n[White \"Zoë\"]\n\n1. f5 d6 *\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let windows = |symbol| match symbol {
        '“' => 0x93,
        '”' => 0x94,
        _ => symbol as u8,
    };
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        text.chars().map(windows).collect(),
    ] {
        assert_eq!(record(&bytes), record(text));
    }
    assert_eq!(record(text).black, "Léa “L” Müller");
}
