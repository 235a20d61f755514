//! The readers and the writers.

mod boards;
mod fields;
mod formats;
mod hostile;
mod real_files;
mod strings;
mod text;
mod writing;

use reversi_engine::notation::{Reader, Record};

const START: &str = "---------------------------OX------XO---------------------------";

/// Black must pass after these.
const BEFORE_PASS: &str = "d3c3b3b2f5a3a1c1";

/// A drawn game with 58 moves.
const DRAW: &str = "f5d6c5f4e3c6d3f6e6d7g3c4e7f7g5c3b4g4g6h4h5h6h3h2f3b3d2b5a3c2a4a5e2a2b6a6c7d8e8c1f2c8b8f8g8d1g2e1f1b7a8a7a1h1g7g1b2b1";

/// Each game's transcript, or its error.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let games = Reader::<_, 8>::new(text.as_ref());
    games.map(|game| game.map_or_else(|error| error.to_string(), |game| game.history.transcript())).collect()
}

#[track_caller]
fn records(text: impl AsRef<[u8]>) -> Vec<Record> {
    let games = Reader::new(text.as_ref()).collect::<Result<_, _>>();
    games.unwrap_or_else(|error| panic!("{error} in\n{}", String::from_utf8_lossy(text.as_ref())))
}

#[track_caller]
fn record(text: impl AsRef<[u8]>) -> Record {
    let games = <[Record; 1]>::try_from(records(&text));
    let [game] = games
        .unwrap_or_else(|all| panic!("{} games in\n{}", all.len(), String::from_utf8_lossy(text.as_ref())));
    game
}

/// Checks a table of texts against what each should give, and reports every miss at once.
#[track_caller]
fn check<T: AsRef<str>>(cases: &[(T, &[&str])]) {
    let misses = cases.iter().filter(|(text, games)| read(text.as_ref()) != *games);
    let misses: Vec<_> =
        misses.map(|(text, _)| format!("{:?} gave {:?}", text.as_ref(), read(text.as_ref()))).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
