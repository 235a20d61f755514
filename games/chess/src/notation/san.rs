//! A move as people and programs write it: SAN, strict or loose, long algebraic, or UCI's.

use cozy_chess::{Board, File, Piece, Rank, Square, util::display_san_move};
use reversi_core::{
    board::Colour,
    game::Rules,
    notation::{plain, quoted},
    search::State,
};

use crate::{IllegalMove, Move, Position};

/// Why some text names no move of a position. Each has the text in quotes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMove {
    /// It would be none in any position.
    #[error("{0} is not a move")]
    Unreadable(String),
    /// No move of the mover's fits.
    #[error("{1} cannot play {0}")]
    Illegal(String, Colour),
    /// These all fit.
    #[error("{0} could be {moves}", moves = .1.join(" or "))]
    Ambiguous(String, Vec<String>),
}

/// What a text says of a move.
enum Description {
    Castling(File),
    Step {
        piece: Option<Piece>,
        file: Option<File>,
        rank: Option<Rank>,
        to: Square,
        promotion: Option<Piece>,
    },
}

/// A small `b` is a file.
fn piece_named(symbol: char) -> Option<Piece> {
    let letter = match symbol {
        '♔'..='♟' => "kqrbnp".chars().nth((u32::from(symbol) - u32::from('♔')) as usize % 6)?,
        'b' => return None,
        _ => symbol.to_ascii_lowercase(),
    };
    letter.try_into().ok()
}

impl Description {
    fn read(text: &str) -> Option<Self> {
        let is_mark = |symbol| "+#!? ".contains(symbol);
        let text = text.trim_matches(is_mark);
        let text = text.trim_end_matches("e.p.").trim_end_matches("ep").trim_end_matches(is_mark);
        match &*text.replace(['0', 'o'], "O").replace('-', "") {
            "OO" => return Some(Self::Castling(File::G)),
            "OOO" => return Some(Self::Castling(File::C)),
            _ => {}
        }
        // In capitals alone, `B2B4` is a pawn's move.
        let is_shouted =
            !text.contains(char::is_lowercase) && Move::named(&text.to_ascii_lowercase()).is_some();
        let piece = text.chars().next().and_then(piece_named).filter(|_| !is_shouted);
        let rest = text.chars().skip(piece.is_some().into()).map(|symbol| symbol.to_ascii_lowercase());
        let mut rest: Vec<_> = rest.filter(|&symbol| !"x×:-=()".contains(symbol)).collect();
        let promotion = match rest.pop_if(|last| !last.is_ascii_digit()) {
            Some(symbol) => Some(piece_named(symbol.to_ascii_uppercase())?),
            None => None,
        };
        let (from, &[file, rank]) = rest.split_last_chunk()?;
        let to = Square::new(file.try_into().ok()?, rank.try_into().ok()?);
        let (file, rank) = match *from {
            [] => (piece.is_none_or(|piece| piece == Piece::Pawn).then_some(to.file()), None),
            [rank @ '1'..='8'] => (None, rank.try_into().ok()),
            [file] => (Some(file.try_into().ok()?), None),
            [file, rank] => (Some(file.try_into().ok()?), Some(rank.try_into().ok()?)),
            _ => return None,
        };
        // Two whole squares need no piece.
        Some(Self::Step {
            piece: piece.or((from.len() < 2).then_some(Piece::Pawn)),
            file,
            rank,
            to,
            promotion,
        })
    }

    fn fits(&self, action: Move, board: &Board) -> bool {
        let (from, castles) = (action.source(), action.castles_on(board));
        match *self {
            Self::Castling(file) => castles && action.target().file() == file,
            Self::Step { piece, file, rank, to, promotion } => {
                (to == action.target() || to == action.on(board).to)
                    && piece.is_none_or(|piece| board.pieces(piece).has(from) && !castles)
                    && file.is_none_or(|file| file == from.file())
                    && rank.is_none_or(|rank| rank == from.rank())
                    && promotion.is_none_or(|piece| Some(piece) == action.promotion())
            }
        }
    }
}

impl Position {
    /// The one move on the board that a text can mean. Signs of check and of capture are not held against it.
    pub fn find_move(&self, text: &str) -> Result<Move, BadMove> {
        let description = Description::read(&plain(text)).ok_or_else(|| BadMove::Unreadable(quoted(text)))?;
        let mut moves = self.moves_on_the_board();
        moves.retain(|&action| description.fits(action, &self.board));
        moves.sort_unstable();
        match moves[..] {
            [] => Err(BadMove::Illegal(quoted(text), self.mover())),
            [action] => Ok(action),
            _ => {
                Err(BadMove::Ambiguous(quoted(text), moves.iter().flat_map(|&each| self.san(each)).collect()))
            }
        }
    }

    /// A move in strict SAN.
    pub fn san(&self, action: Move) -> Result<String, IllegalMove> {
        self.try_move(action).map(|_| display_san_move(&self.board, action.on(&self.board)).to_string())
    }
}
