//! What is written reads back.

use rand::{Rng, seq::IndexedRandom};
use reversi_engine::{
    notation::{Format, Record, Verdict},
    players::{Baseline, random_game},
    rules::{Colour, History, Margin, Position, Squares},
    seeded,
};

use super::{BEFORE_PASS, record, records};

pub const FORMATS: [Format; 5] = [Format::Transcript, Format::Board, Format::Pgn, Format::Ggf, Format::Sgf];

/// A game from the standard start, from the middle of another, or from discs that no game could leave.
pub fn any_game(rng: &mut reversi_engine::Rng) -> Record {
    let (discs, black) = (rng.random::<u64>() | rng.random::<u64>(), rng.random::<u64>());
    let mut history = History::new(match rng.random_range(0..4) {
        0 => *random_game(rng.random_range(1..=60), rng).position(),
        1 => Position::new(
            Squares::from_bits(discs & black),
            Squares::from_bits(discs & !black),
            Colour::White,
        )
        .unwrap(),
        _ => Position::start(),
    });
    for _ in 0..rng.random_range(0..90) {
        Baseline::Random
            .choose(history.position(), rng)
            .into_iter()
            .for_each(|square| history.play(square).unwrap());
    }
    let pieces = [
        "Ann",
        "é",
        "]",
        "[",
        "\"",
        "\\",
        "\n",
        "\r\n",
        "(;",
        ";)",
        "GM[2]",
        "B[f5]",
        "{",
        "f5d6",
        "\"]",
        "[Event \"",
        "“",
        "%",
    ];
    let mut name = || {
        format!("x{}", (0..rng.random_range(0..5)).map(|_| *pieces.choose(rng).unwrap()).collect::<String>())
    };
    let mut game = Record::from(history);
    [game.black, game.white, game.event, game.date] = [name(), name(), name(), name()];
    let verdicts = [
        Verdict::Winner(Colour::White),
        Verdict::Margin(Margin::new(Colour::Black, 0)),
        Verdict::Margin(Margin::new(Colour::Black, 6)),
    ];
    game.stated = verdicts.get(rng.random_range(0..6)).copied();
    game
}

#[test]
fn a_file_of_any_games_with_any_names_reads_back_in_every_format() {
    let mut rng = seeded(4);
    for _ in 0..200 {
        let games = [(); 5].map(|()| any_game(&mut rng));
        for format in FORMATS {
            let text: String = games.iter().map(|game| game.write(format)).collect();
            let read = records(&text);
            assert_eq!(read.len(), games.len(), "{text}");
            for (game, read) in games.iter().zip(read) {
                assert_eq!(read.history.position(), game.history.position(), "{text}");
                assert!(read.history == game.history || format == Format::Board, "{text}");
                if matches!(format, Format::Transcript | Format::Board) {
                    continue;
                }
                // GGF has no way to write a square bracket.
                let is_kept = |symbol: &char| {
                    !symbol.is_whitespace() && (format != Format::Ggf || !"[]()".contains(*symbol))
                };
                let names = |game: &Record| {
                    [&game.black, &game.white, &game.event, &game.date]
                        .map(|name| name.chars().filter(is_kept).collect::<String>())
                };
                assert_eq!((names(&read), read.verdict()), (names(game), game.verdict()), "{text}");
            }
        }
    }
}

#[test]
fn each_format_is_written_as_its_programs_expect() {
    let mut game = record(format!("{BEFORE_PASS}e3"));
    game.black = "A \"[n]\"".into();
    assert_eq!(
        FORMATS.map(|format| game.write(format)),
        [
            "d3c3b3b2f5a3a1c1e3\n",
            "X-O------O------OOOOO------XX------XXX-------------------------- X;\n",
            "[Event \"?\"]\n[Date \"?\"]\n[Black \"A \\\"[n]\\\"\"]\n[White \"?\"]\n[Result \"*\"]\n\n\
             1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 *\n\n",
            "(;GM[Othello]PB[A \"(n)\"]RE[?]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]\
             B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA]W[E3];)\n",
            "(;GM[2]FF[4]CA[UTF-8]SZ[8]PB[A \"[n\\]\"]\n;B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])\n",
        ]
    );
}

#[test]
fn an_empty_board_reads_back_in_every_format() {
    let game = record("-".repeat(64) + " X;");
    for format in FORMATS {
        assert_eq!(record(game.write(format)).history, game.history, "{format:?}");
    }
}
