//! Chess in the page's words.

use std::{fmt::Display, ops::RangeInclusive};

use reversi_chess::{Ending, Move, Position};
use reversi_core::{
    board::{Colour, Margin},
    game::{Ply, Rules},
    review::{Grade, Puzzle},
    search::State,
};

use super::pieces::{EMPTY, colour, coloured, kind_name, letters, set_up, square_name};
use crate::any::{
    chances::CHANCES,
    files,
    hosted::{Hosted, Scale, Switch, Words},
    spelling::Sheet,
};

pub(super) const FLIPPED: Switch = Switch { key: "flipped", label: say::flip_board, is_on_by_default: false };

impl Hosted for Position {
    const WORDS: Words = Words {
        prompt: say::chess_prompt,
        greedy: say::chess_greedy,
        solving: say::chess_solving,
        balanced: say::chess_balanced,
        editing: say::chess_editing,
        pasting: say::chess_pasting,
        values: say::chess_values,
        puzzles: [say::chess_puzzles, say::chess_puzzles_are, say::chess_no_puzzles],
        task: say::chess_task,
    };

    const SCALE: Scale = CHANCES;
    const FIRST: Colour = Colour::White;
    const REFUSES_MOVERS: bool = true;
    const SWITCHES: &[Switch] = &[FLIPPED];
    const OPENINGS: &str = "openings.txt";
    const DEALT: RangeInclusive<usize> = 4..=6;
    const GRADES: &[Grade] = &Puzzle::<Self>::GRADES;
    const FILES: &[(&str, &str)] = &[("pgn", "pgn")];
    const COPIES: &[(&str, &str)] = &[("PGN", "pgn"), ("FEN", "fen")];
    const TIMED: [&str; 3] =
        ["moves=e4,e5,Nf3,Nc6", "moves=d4,d5,c4,e6,Nc3", "moves=e4,c5,Nf3,d6,d4,cxd4,Nxd4"];

    /// The colour of the piece that a [placing](Move::placing) names, if that is there.
    fn piece(&self, place: Move) -> Option<Colour> {
        let letter = letters(self)[place.squares()[1]];
        colour(letter).filter(|_| place.new_piece() == Some(letter.to_ascii_lowercase()))
    }

    /// A king that is put down leaves its old square.
    fn edited(&self, change: Option<(Move, Option<Colour>)>, mover: Colour) -> Option<Self> {
        let mut letters = letters(self);
        if let Some((place, side)) = change {
            let letter = side.zip(place.new_piece()).map_or(EMPTY, |(side, kind)| coloured(kind, side));
            letters
                .iter_mut()
                .filter(|own| **own == letter && "Kk".contains(letter))
                .for_each(|own| *own = EMPTY);
            letters[place.squares()[1]] = letter;
        }
        set_up(&letters, mover)
    }

    fn ending(&self, _: Margin) -> String {
        match Position::ending(self) {
            Some(Ending::Mate) => say::by_mate(),
            Some(Ending::Stalemate) => say::by_stalemate(),
            Some(Ending::InsufficientMaterial) => say::by_material(),
            Some(Ending::Repetition) => say::by_repetition(),
            Some(Ending::FiftyMoves) => say::by_fifty_moves(),
            _ => "",
        }
        .into()
    }

    fn narrate(ply: &Ply<Self>, after: &Self) -> String {
        let ([from, to], letters, san) =
            (ply.square.squares(), letters(&ply.before), ply.before.move_name(ply.square));
        let victim = kind_name(letters[to]);
        let remarks = [
            san.starts_with('O').then(|| say::castling().into()),
            san.contains('x').then(|| say::takes(&victim)),
            ply.square.new_piece().map(|kind| say::becomes(&kind_name(kind))),
            after.is_check().then(|| say::check().into()),
        ];
        let (piece, remarks) = (kind_name(letters[from]), remarks.into_iter().flatten().collect::<String>());
        say::chess_narration(
            &say::named(&ply.before.mover()),
            &piece,
            &square_name(from),
            &square_name(to),
            &remarks,
        )
    }

    fn written(&self, action: Move) -> impl Display {
        self.move_name(action)
    }

    fn written_line(&self, line: &[Move]) -> Vec<String> {
        self.line_names(line)
    }

    fn move_number(&self, _: usize) -> usize {
        self.ply() / 2 + 1
    }

    fn for_puzzle(&self) -> Self {
        self.with_earlier(&[])
    }

    fn preview(&self, action: Move) -> Option<String> {
        Some(say::choose_again_for(&square_name(action.squares()[1]), &self.move_name(action)))
    }

    fn refusal(&self, action: Move) -> String {
        say::illegal(&action)
    }

    fn text(sheet: Sheet<Self>, shown: &Self, format: &str) -> Result<String, String> {
        if format == "fen" { Ok(shown.board()) } else { files::text(sheet, format) }
    }

    fn read_puzzles(bytes: &[u8]) -> Result<Vec<(Grade, Self)>, String> {
        Ok(files::puzzles::<Self>(bytes)?
            .iter()
            .map(|(grade, position)| (*grade, position.for_puzzle()))
            .collect())
    }
}
