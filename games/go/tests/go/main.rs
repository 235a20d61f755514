//! The rules and the records of Go of Life and of Go.

mod cases;
mod gnu_go;
mod network;
mod records;
mod reference;

use reversi_core::{
    game::{Notation, Rules},
    notation::Record,
};
use reversi_go::Position;

const GO: &str = "life=off";

fn read_all(options: &str, text: impl AsRef<[u8]>) -> Vec<Result<Record<Position>, String>> {
    Position::read(Box::new(text.as_ref()), options)
        .map(|game| game.map_err(|error| error.to_string()))
        .collect()
}

#[track_caller]
fn read(options: &str, text: impl AsRef<[u8]>) -> Result<Record<Position>, String> {
    <[_; 1]>::try_from(read_all(options, text)).map(|[game]| game).unwrap()
}

#[track_caller]
fn end(options: &str, text: &str) -> Position {
    read(options, text).unwrap().history.position().clone()
}

/// Black's stones, a slash, and White's.
fn stones(position: &Position) -> String {
    let of = |symbol| {
        let points = reversi_go::Point::all(position.size()).zip(position.board().into_bytes());
        points
            .filter(|&(_, cell)| cell == symbol)
            .map(|(point, _)| point.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    format!("{}/{}", of(b'X'), of(b'O'))
}
