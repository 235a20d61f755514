//! Other programs' files, from `../shared/data` beside the checkout. Without that folder these tests do nothing.

use std::{fs, path::PathBuf};

use reversi_engine::{
    notation::{Reader, Record, Verdict, WthorNames},
    rules::Colour,
};

use super::{read, record, records};

fn data(name: &str) -> Option<Vec<u8>> {
    fs::read(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(name)).ok()
}

#[test]
fn every_file_opens_but_for_the_4x4_game() {
    for (name, count) in [
        ("ffo/fforum-1-19.obf", 19),
        ("ffo/fforum-20-39.obf", 20),
        ("ffo/fforum-40-59.obf", 20),
        ("ggf/TestGames.ggf", 12),
        ("pgn/flyordie_2025.pgn", 1),
        ("pgn/playok_normal.pgn", 1),
    ] {
        let Some(file) = data(name) else { return };
        assert_eq!(records(file).len(), count, "{name}");
    }
    let games = read(data("ggf/test2.ggf").unwrap());
    assert_eq!(
        (&*games[0], games[1].len(), games[2].len()),
        ("game 1: a board of 4x4 is not supported", 88, 120)
    );
    assert_eq!(record(data("pgn/playok_xot.pgn").unwrap()).given, 8);
    let end = *record(data("sgf/quarry_wipeout.sgf").unwrap()).history.position();
    assert_eq!((end.discs(Colour::White).len(), end.outcome().unwrap().of(Colour::Black)), (59, -64));
}

#[test]
fn wthor_and_pgn_hold_the_same_games_with_the_stored_counts() {
    let Some((players, tournaments)) = data("wthor/WTHOR.JOU").zip(data("wthor/WTHOR.TRN")) else { return };
    for (binary, text, count) in
        [("1977", "WTH_1977", 12), ("1977", "WTHOR-1977", 12), ("1980", "WTH_1980", 160)]
    {
        let file = data(&format!("wthor/WTH_{binary}.wtb")).unwrap();
        let games = Reader::new(&file[..]).with_names(WthorNames::new(&players, &tournaments));
        let games: Vec<Record> = games.map(Result::unwrap).collect();
        let copies = records(data(&format!("pgn/{text}.pgn")).unwrap());
        assert_eq!((games.len(), copies.len()), (count, count));
        for (game, copy) in games.iter().zip(&copies) {
            assert_eq!((&game.history, game.stated, &game.date), (&copy.history, copy.stated, &copy.date));
            assert_eq!((&game.black, &game.white), (&copy.black, &copy.white));
            let counted = game.history.position().outcome().map(Verdict::Margin);
            assert!(counted.is_none() || counted == game.stated, "{}", game.history.transcript());
        }
    }
}
