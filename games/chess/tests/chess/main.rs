//! The rules, the notation, the mates, the search and the network of chess.

mod alpha_beta;
mod mates;
mod network;
mod notation;
mod records;
mod rules;

use reversi_chess::Position;
use reversi_core::game::Rules;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[track_caller]
fn play(start: Position, moves: &str) -> Position {
    moves
        .split_whitespace()
        .fold(start, |position, name| position.try_move(position.find_move(name).unwrap()).unwrap())
}

#[track_caller]
fn after(fen: &str, moves: &str) -> Position {
    play(Position::default().with_fen(fen).unwrap(), moves)
}
