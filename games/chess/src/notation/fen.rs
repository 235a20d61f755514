//! FEN, and the positions of EPD. The library's reader refuses much that programs write, and takes boards that it then panics on.

use cozy_chess::{Board, BoardBuilder, Color, File, Piece, Rank, Square, get_king_moves};
use reversi_core::{
    game::Rules,
    notation::{plain, quoted},
};

use crate::Position;

/// A counter above this is no game's.
const MOST_COUNTED: u32 = 1_000_000;

/// Why some text is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the FEN {0}")]
pub struct BadFen(String);

fn place_pieces(builder: &mut BoardBuilder, ranks: &str) -> Result<(), String> {
    let ranks: Vec<_> = ranks.rsplit('/').collect();
    if ranks.len() != Rank::NUM {
        return Err(format!("has {} ranks, not 8", ranks.len()));
    }
    for (rank, text) in Rank::ALL.into_iter().zip(ranks) {
        let mut cells = Vec::new();
        for symbol in text.chars() {
            let colour = if symbol.is_ascii_uppercase() { Color::White } else { Color::Black };
            match (symbol.to_digit(9), Piece::try_from(symbol.to_ascii_lowercase())) {
                (Some(gap @ 1..), _) => cells.extend((0..gap).map(|_| None)),
                (_, Ok(piece)) => cells.push(Some((piece, colour))),
                _ => return Err(format!("has {symbol:?} in rank {rank}, which is no piece")),
            }
        }
        if cells.len() != File::NUM {
            return Err(format!("has {} squares in rank {rank}, not 8", cells.len()));
        }
        for (file, cell) in File::ALL.into_iter().zip(cells) {
            *builder.square_mut(Square::new(file, rank)) = cell;
        }
    }
    Ok(())
}

fn check_pieces(builder: &BoardBuilder) -> Result<(), String> {
    let mut kings = Vec::new();
    for (colour, name) in [(Color::White, "white"), (Color::Black, "black")] {
        let find = |piece| -> Vec<_> {
            Square::ALL
                .into_iter()
                .filter(|&square| builder.square(square) == Some((piece, colour)))
                .collect()
        };
        let (own, pawns) = (find(Piece::King), find(Piece::Pawn));
        if own.len() != 1 {
            return Err(format!("has {} {name} kings, not one", own.len()));
        }
        if let Some(square) = pawns.iter().find(|square| [Rank::First, Rank::Eighth].contains(&square.rank()))
        {
            return Err(format!("has a pawn on {square}"));
        }
        if pawns.len() > 8 || Piece::ALL.into_iter().flat_map(find).count() > 16 {
            return Err(format!("has more than 8 {name} pawns or 16 {name} pieces"));
        }
        kings.extend(own);
    }
    if get_king_moves(kings[0]).has(kings[1]) { Err("has kings that touch".into()) } else { Ok(()) }
}

/// A right whose king or rook is not at home is dropped.
fn grant_rights(builder: &mut BoardBuilder, rights: &str) -> Result<(), String> {
    for symbol in rights.chars().filter(|&symbol| symbol != '-') {
        let colour = if symbol.is_ascii_uppercase() { Color::White } else { Color::Black };
        let rook = match symbol {
            'K' | 'k' => File::H,
            'Q' | 'q' => File::A,
            _ => {
                return Err(format!(
                    "has the castling rights {}, which standard chess has not",
                    quoted(rights)
                ));
            }
        };
        let is_home = |file, piece| {
            builder.square(Square::new(file, Rank::First.relative_to(colour))) == Some((piece, colour))
        };
        if is_home(File::E, Piece::King) && is_home(rook, Piece::Rook) {
            let own = builder.castle_rights_mut(colour);
            *if rook == File::H { &mut own.short } else { &mut own.long } = Some(rook);
        }
    }
    Ok(())
}

fn board([ranks, mover, rights, en_passant]: [&str; 4]) -> Result<Board, String> {
    let mut builder = BoardBuilder::empty();
    place_pieces(&mut builder, ranks)?;
    check_pieces(&builder)?;
    builder.side_to_move = mover
        .to_ascii_lowercase()
        .parse()
        .map_err(|_| format!("has {} to move, not w or b", quoted(mover)))?;
    grant_rights(&mut builder, rights)?;
    let plain = builder
        .build()
        .map_err(|_| "has the waiting side in check, or the mover in check by three pieces")?;
    if en_passant != "-" {
        let square = en_passant.to_ascii_lowercase().parse();
        builder.en_passant = Some(square.map_err(|_| format!("has {} for en passant", quoted(en_passant)))?);
    }
    // A square that no pawn can have crossed allows no capture.
    Ok(builder.build().unwrap_or(plain))
}

/// The quiet plies and the move's number. The operations of EPD, which open with a letter, may take their place.
fn counters(fields: &[&str]) -> Result<[u32; 2], String> {
    let mut counters = [0, 1];
    for (counter, field) in counters.iter_mut().zip(fields) {
        if field.starts_with(char::is_alphabetic) {
            break;
        }
        let number = field.trim_end_matches(';').parse().ok().filter(|&number| number <= MOST_COUNTED);
        *counter = number.ok_or_else(|| format!("has {} for a count of moves", quoted(field)))?;
    }
    Ok(counters)
}

/// A line's FEN, and any moves after it. The operations of EPD, which end in `;`, are none.
pub(super) fn split_fen(line: &str) -> (&str, &str) {
    let mut rest = line.trim_start();
    for field in 0..6 {
        let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
        let is_counter = word.trim_start_matches('-').trim_end_matches(';').parse::<u64>().is_ok();
        if word == "moves" || field >= 4 && !is_counter {
            break;
        }
        rest = after.trim_start();
    }
    let moves = rest.strip_prefix("moves").unwrap_or(if rest.contains(';') { "" } else { rest });
    (&line[..line.len() - rest.len()], moves.trim())
}

impl Position {
    /// A game of this variant from a FEN of four to six fields. Whatever follows them is ignored.
    pub fn with_fen(&self, text: &str) -> Result<Self, BadFen> {
        let text = plain(text);
        let fields: Vec<_> = text.split_whitespace().take(6).collect();
        let Some((&first, rest)) = fields.split_first_chunk() else {
            return Err(BadFen("needs the pieces, the mover, the castling rights and en passant".into()));
        };
        let (board, [quiet, number]) = (board(first).map_err(BadFen)?, counters(rest).map_err(BadFen)?);
        let first_ply = 2 * number.saturating_sub(1) + u32::from(board.side_to_move() == Color::Black);
        Ok(self.set_up(board, quiet, first_ply))
    }

    /// It has an en passant square only if that capture is legal.
    pub(crate) fn fen(&self) -> String {
        let library = self.board.to_string();
        let opening = library.split(' ').take(3).collect::<Vec<_>>().join(" ");
        let en_passant = self.en_passant().map_or("-".into(), |square| square.to_string());
        format!("{opening} {en_passant} {} {}", self.quiet, self.ply() / 2 + 1)
    }
}
