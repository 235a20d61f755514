//! A game as named fields: the cells of a table's row, or the members of a JSON object.

use reversi_core::notation::{known, plain, quoted, tree};

use super::{link, pgn};
use crate::notation::{
    board::{
        Board,
        in_line::{self, Found},
        mover::{side, stated},
        write_board,
    },
    error::NotationError,
    moves::{Replay, entries},
    prose::Line,
    record::Outcome,
};

/// What a column, a member or a label holds. The first four are in the order of a record's names.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Black,
    White,
    Event,
    Date,
    Moves,
    Board,
    Mover,
    Size,
    /// It may hold moves or a colour, but not the game's.
    Remark,
}

/// In lower case, and without spaces or punctuation.
const NAMES: [(Field, &str); 9] = [
    (Field::Black, "black blackplayer blackname playerblack blackplayername pb noir noirs schwarz 黒"),
    (Field::White, "white whiteplayer whitename playerwhite whiteplayername pw blanc blancs weiss weiß 白"),
    (Field::Event, "event tournament tournamentname tournoi 大会"),
    (Field::Date, "date gamedate 日付"),
    (Field::Moves, "moves transcript gamemoves movelist sequence record kifu pgn ggf sgf coups züge 棋譜"),
    (Field::Board, "board position obf fen start startposition initialboard 盤面"),
    (
        Field::Mover,
        "tomove toplay mover turn side sidetomove player currentplayer next colour color trait 手番",
    ),
    (Field::Size, "size boardsize"),
    (
        Field::Remark,
        "note notes comment comments remark remarks memo opening variation best pv winner result",
    ),
];

impl Field {
    pub fn named(name: &str) -> Option<Self> {
        let name = name.get(..name.len().min(40))?;
        let name = name.replace(|symbol: char| symbol.is_ascii() && !symbol.is_ascii_alphanumeric(), "");
        let is_among = |names: &str| names.split(' ').any(|each| each.eq_ignore_ascii_case(&name));
        NAMES.into_iter().find(|(_, names)| is_among(names)).map(|(field, _)| field)
    }

    /// Puts a value among a record's `names`, if it is one. A number under a colour is a count of discs.
    pub fn name(self, value: &str, names: &mut [String; 4]) {
        let is_count = matches!(self, Self::Black | Self::White) && value.trim().parse::<u8>().is_ok();
        if let Some(name) = names.get_mut(self as usize).filter(|name| name.is_empty() && !is_count) {
            *name = known(value);
        }
    }
}

/// Values in order, each with its field if its name is known.
pub(super) struct Fields(pub Vec<(Option<Field>, String)>);

/// The games in a value that names no board, in any format that fits in one.
fn games_of<const N: usize>(value: &str) -> Vec<Outcome<N>> {
    let (value, text) = (value.trim(), plain(value));
    let scan = match value {
        _ if tree::opens(value) => super::tree::scan(value, true),
        _ if pgn::opens(value) => pgn::scan(value, true),
        _ => None,
    };
    let games = scan.map_or_else(|| link::games(&text), |scan| scan.games);
    if !games.is_empty() {
        return games;
    }
    match in_line::find::<N>(&text) {
        Some(found) => vec![found.and_then(|found| played(&found, ""))],
        None => Line::new(&text)
            .games::<N>()
            .iter()
            .map(|run| Replay::default().transcript(&run.entries))
            .collect(),
    }
}

/// The game from a board, with the moves of its own text and then `later`.
fn played<const N: usize>(found: &Found<N>, later: &str) -> Outcome<N> {
    let start = found.board.start();
    let own = found.moves.as_ref().and_then(|line| line.opening_run(&start, &[]));
    start.transcript(&[own.map(|run| run.entries).unwrap_or_default(), entries(&plain(later))].concat())
}

impl Fields {
    fn values(&self, field: Option<Field>) -> impl Iterator<Item = (usize, &str)> {
        let own = self.0.iter().enumerate().filter(move |(_, (each, _))| *each == field);
        own.map(|(index, (_, value))| (index, value.trim())).filter(|(_, value)| !value.is_empty())
    }

    /// Its games, which are none if no value holds moves or a board.
    pub fn games<const N: usize>(&self) -> Vec<Outcome<N>> {
        let mut names = Default::default();
        for (field, value) in &self.0 {
            field.iter().for_each(|field| field.name(value, &mut names));
        }
        let games = self.unnamed_games::<N>().into_iter().map(|game| {
            self.values(Some(Field::Size)).try_for_each(|(_, size)| NotationError::expect_size::<N>(size))?;
            Ok(game?.named(&names))
        });
        games.collect()
    }

    fn unnamed_games<const N: usize>(&self) -> Vec<Outcome<N>> {
        // Under such a name there may also be a count of moves, or the number of a table.
        let is_text = |&(_, value): &(usize, &str)| value.parse::<u32>().is_err();
        let moves = self.values(Some(Field::Moves)).filter(is_text).max_by_key(|(_, value)| value.len());
        let board = self.values(Some(Field::Board)).find(|(_, value)| value.len() >= N * N / 4);
        let is_board =
            |(_, value): &(usize, &str)| value.split(' ').next().is_some_and(in_line::is_whole::<N>);
        let board = board.or_else(|| self.values(None).find(is_board));
        let moves = moves.map(|(_, moves)| moves);
        if let Some((index, board)) = board {
            return vec![self.game_from(index, &plain(board), moves.unwrap_or_default())];
        }
        let is_game =
            |games: &Vec<Outcome<N>>| games.iter().flatten().any(|game| game.history.plies().len() > 1);
        let longest =
            || self.values(None).max_by_key(|(_, value)| value.len()).map(|(_, value)| games_of(value));
        moves.map(games_of).or_else(|| longest().filter(is_game)).unwrap_or_default()
    }

    /// The game from the board in the value at `index`.
    fn game_from<const N: usize>(&self, index: usize, board: &str, moves: &str) -> Outcome<N> {
        let mut found = match in_line::find::<N>(board) {
            Some(found) => found?,
            None => Found { board: Board::alone(board)?, hint: None, moves: None, is_closed: true },
        };
        let mut movers = self.values(Some(Field::Mover)).map(|(_, value)| value);
        let named = self
            .values(Some(Field::Mover))
            .find_map(|(_, value)| side(&plain(value)).or_else(|| stated(value)));
        if let Some(value) = movers.next().filter(|_| named.or(found.board.mover).is_none()) {
            return Err(NotationError::Malformed(format!(
                "the mover is {}, not Black or White",
                quoted(value)
            )));
        }
        found.board.hear(named)?;
        let beside = self.values(None).find(|&(own, _)| own == index + 1).and_then(|(_, value)| side(value));
        found.board.mover = found.board.mover.or(beside);

        // Beside moves that lead to it, a board is the last position and not the first.
        let cells = write_board(found.board.start().position());
        let whole =
            Replay::<N>::default().transcript(&entries(&plain(moves))).ok().filter(|_| !moves.is_empty());
        whole
            .filter(|game| write_board(game.history.position()) == cells)
            .map_or_else(|| played(&found, moves), Ok)
    }
}
