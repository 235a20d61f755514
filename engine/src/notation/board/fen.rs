//! Edax's FEN: the rows from the last to the first, with `p` for Black and `P` for White.

use super::string::{write_board, write_obf};
use crate::{notation::error::NotationError, rules::Position};

fn is_fen(word: &str) -> bool {
    word.matches('/').count() >= 3
        && word.contains(['p', 'P'])
        && word.chars().all(|symbol| matches!(symbol, 'p' | 'P' | '/' | '0'..='9'))
}

/// The board string for the FEN in `text`, with any moves that follow, if there is one.
pub(crate) fn find<const N: usize>(text: &str) -> Option<Result<String, NotationError>> {
    let mut words = text.split([' ', '"']).filter(|word| !word.is_empty()).skip_while(|word| !is_fen(word));
    let rows: Vec<_> = words.next()?.rsplit('/').collect();
    // Castling, en passant and the move counters mean nothing here.
    let rest: Vec<_> = words.filter(|word| *word != "-" && word.parse::<u16>().is_err()).collect();
    let cells = |symbol: char| match symbol.to_digit(10) {
        Some(empties) => "-".repeat(empties as usize),
        None => (if symbol == 'p' { "X" } else { "O" }).into(),
    };
    let mut board = String::new();
    let size = NotationError::expect_size::<N>(&rows.len().to_string());
    Some(size.and_then(|()| {
        for (number, row) in (1..).zip(rows) {
            board.extend(row.chars().map(cells));
            if board.len() != number * N {
                return Err(NotationError::Malformed(format!(
                    "row {number} of the FEN does not have {N} cells"
                )));
            }
        }
        Ok(format!("{board} {}", rest.join(" ")))
    }))
}

pub(crate) fn write<const N: usize>(position: &Position<N>) -> String {
    // Digits and slashes alone could be a date, so they are not read as a FEN.
    if position.empties() == N * N {
        return write_obf(position);
    }
    let board = write_board(position).replace('X', "p").replace('O', "P");
    let rows: Vec<_> = (0..N).rev().map(|row| &board[N * row..][..N]).collect();
    let fen = (1..=N).rev().fold(rows.join("/"), |fen, run| fen.replace(&"-".repeat(run), &run.to_string()));
    format!("{fen} {} - - 0 1", &position.mover().name()[..1])
}
