//! The position as the search and the referees see it.

use std::fmt;

use cozy_chess::{Color, Square};
use reversi_core::{
    board::{Colour, Margin, Symmetry},
    game::Rules,
    options::{SpecError, settings},
    search::State,
};

use super::{IllegalMove, Move, Position, ending::CAPTURE_PLIES};
use crate::BadMove;

/// The plies of a game of ordinary length, and the fewest that are expected of one that has had them.
const USUAL_PLIES: [usize; 2] = [120, 40];

impl State for Position {
    type Move = Move;

    const MAX_MARGIN: i8 = 1;
    /// A set-up may have fifteen queens, of 27 moves each.
    const MAX_MOVES: usize = 15 * 27 + 8;

    fn mover(&self) -> Colour {
        if self.board.side_to_move() == Color::White { Colour::White } else { Colour::Black }
    }

    #[inline]
    fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.choices().moves.iter().copied()
    }

    fn after(&self, action: Move) -> Self {
        self.play(action)
    }

    fn outcome(&self) -> Option<Margin> {
        self.ending().map(|ending| self.margin(ending, self.mover()))
    }

    fn knockout(&self) -> Option<Move> {
        self.moves().next().filter(|_| self.choices().mates)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start(false)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen())
    }
}

impl Rules for Position {
    const NAME: &'static str = "chess";
    const SEPARATOR: &'static str = " ";
    const ROWS_RISE: bool = true;

    type Illegal = IllegalMove;

    fn start_with(options: &str) -> Result<Self, SpecError> {
        settings(options).try_fold(Self::default(), |start, setting| match (setting.key, setting.value) {
            ("goal", goal @ ("mate" | "capture")) => Ok(Self::start(goal == "capture")),
            ("size", "8") => Ok(start),
            ("size", _) => Err(setting.bad("8")),
            ("goal", _) => Err(setting.bad("mate or capture")),
            _ => Err(setting.unknown_to(Self::NAME, "goal")),
        })
    }

    fn manner(&self) -> &'static str {
        const NAMES: [&str; 6] =
            ["mate", "stalemate", "insufficient material", "repetition", "fifty moves", "move limit"];
        self.ending().map_or("", |ending| NAMES[ending as usize])
    }

    fn options(&self) -> String {
        if self.taken.is_some() { "goal=capture" } else { "goal=mate" }.into()
    }

    fn size(&self) -> usize {
        8
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.ending().is_some() { Vec::new() } else { self.counted_moves() }
    }

    fn counted_moves(&self) -> Vec<Move> {
        let mut moves = self.moves_on_the_board();
        moves.sort_unstable();
        moves
    }

    /// A draw leaves no legal moves, but a record may play on.
    fn try_move(&self, action: Move) -> Result<Self, IllegalMove> {
        let is_legal = self.moves_on_the_board().contains(&action);
        is_legal.then(|| self.play(action)).ok_or(IllegalMove { mover: self.mover(), action })
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        self.find_move(text).ok().or_else(|| Move::named(text.trim()))
    }

    fn misreading(&self, text: &str) -> Option<String> {
        self.find_move(text)
            .err()
            .filter(|fault| !matches!(fault, BadMove::Unreadable(_)))
            .map(|fault| fault.to_string())
    }

    fn move_name(&self, action: Move) -> String {
        self.san(action).unwrap_or_else(|_| action.to_string())
    }

    fn pieces(&self) -> Option<Vec<char>> {
        let letter = |square| match self.board.piece_on(square).map(char::from) {
            Some(letter) if self.board.colors(Color::White).has(square) => letter.to_ascii_uppercase(),
            letter => letter.unwrap_or('-'),
        };
        Some(Square::ALL.map(letter).into())
    }

    /// Its FEN.
    fn board(&self) -> String {
        self.fen()
    }

    fn ply(&self) -> usize {
        self.first_ply as usize + self.played as usize
    }

    fn plies_left(&self) -> usize {
        match self.taken {
            Some(_) => CAPTURE_PLIES.saturating_sub(self.played) as usize,
            None => USUAL_PLIES[0].saturating_sub(self.ply()).max(USUAL_PLIES[1]),
        }
    }

    fn greed(&self, action: Move) -> usize {
        self.takes(action).into()
    }

    /// Pawns and castling leave chess no symmetry, so nothing turns.
    fn turned(&self, _: Symmetry) -> Self {
        self.clone()
    }

    fn turned_move(&self, action: Move, _: Symmetry) -> Move {
        action
    }
}
