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

pub(super) const FLIPPED: Switch =
    Switch { key: "flipped", label: "Flip the board", is_on_by_default: false };

impl Hosted for Position {
    const WORDS: Words = Words {
        prompt: "Your move. Drag a piece, or choose it and its square.",
        greedy: "It always takes the most material.",
        solving: "to find a mate",
        balanced: "A balanced opening deals two or three moves for each side that leave the game even.",
        editing: "Choose a square, then a piece: up to 16 a side, with one king. Only the mover may be in check.",
        pasting: "Paste moves, a link, a FEN or PGN. Or drop a file here.",
        values: "Numbers are the mover’s chances in percent, with a draw as half. W, L and = are a win, a loss and a draw: ",
        puzzles: [
            "Mates",
            "In each puzzle, you mate by force.",
            "None yet. They come from mates in your games.",
        ],
        task: "Find the mate.",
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
            Some(Ending::Mate) => " by checkmate",
            Some(Ending::Stalemate) => " by stalemate",
            Some(Ending::InsufficientMaterial) => ": nobody can mate",
            Some(Ending::Repetition) => " by threefold repetition",
            Some(Ending::FiftyMoves) => " by the fifty-move rule",
            _ => "",
        }
        .into()
    }

    fn narrate(ply: &Ply<Self>, after: &Self) -> String {
        let ([from, to], letters, san) =
            (ply.square.squares(), letters(&ply.before), ply.before.move_name(ply.square));
        let victim = if letters[to] == EMPTY { "pawn" } else { kind_name(letters[to]) };
        let remarks = [
            san.starts_with('O').then(|| ", castling".into()),
            san.contains('x').then(|| format!(", takes a {victim}")),
            ply.square.new_piece().map(|kind| format!(", becomes a {}", kind_name(kind))),
            after.is_check().then(|| ", check".into()),
        ];
        let (piece, remarks) = (kind_name(letters[from]), remarks.into_iter().flatten().collect::<String>());
        format!("{} {piece} from {} to {}{remarks}.", ply.before.mover(), square_name(from), square_name(to))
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
        Some(format!("Choose {} again to play {}.", square_name(action.squares()[1]), self.move_name(action)))
    }

    fn refusal(&self, action: Move) -> String {
        format!("{action} is not a legal move.")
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
