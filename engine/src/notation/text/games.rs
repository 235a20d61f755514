//! Reads on through a text, and gives each part to the format that it is in.

use std::io::BufRead;

use reversi_core::notation::LONGEST_GAME;

use super::{
    caption::{Caption, Needs, REACH, is_comment, is_remark, label},
    pieces::piece_length,
    source::Source,
    wrapping::follow,
};
use crate::notation::{
    board::{
        in_line::{self, Found},
        rows,
    },
    error::NotationError,
    formats::{Opening, fields::Field, link, table::Table},
    moves::Replay,
    prose::{Line, Run},
    record::Outcome,
};

/// The number of a line, and the games that start in it.
type Lined<const N: usize> = (usize, Vec<Outcome<N>>);

pub(crate) struct Text<R> {
    source: Source<R>,
    /// What the lines since the last game say of the next, and the last line that said anything.
    above: (Caption, usize),
    /// The table whose header came last.
    table: Option<Table>,
}

impl<R: BufRead> Text<R> {
    /// `head` is what has been taken from `input` already.
    pub fn new(head: Vec<u8>, input: R) -> Result<Self, String> {
        let source = Source::new(head, input);
        let is_binary =
            |symbol: char| symbol.is_control() && !symbol.is_whitespace() && !"\x1a\x1b".contains(symbol);
        let text = source.text();
        if text.starts_with('\0') || text.trim_end_matches('\0').contains(is_binary) {
            return Err("it is neither text nor a WTHOR file".into());
        }
        Ok(Self { source, above: Default::default(), table: None })
    }

    /// The next line that is not blank, or `None` at the end.
    pub fn next<const N: usize>(&mut self) -> Result<Option<Lined<N>>, String> {
        let indent = self.source.skip_blanks();
        if self.source.text().is_empty() {
            return self.source.failure.take().map_or(Ok(None), Err);
        }
        let line = self.source.line;
        let games = self.read(indent).unwrap_or_else(|(cause, marks)| {
            self.source.abandon(LONGEST_GAME, marks);
            vec![Err(cause)]
        });
        if !games.is_empty() {
            self.above = Default::default();
        }
        Ok(Some((line, games)))
    }

    /// Fails if a game has no end in sight, and then says how to find the next.
    fn read<const N: usize>(
        &mut self,
        tabs: usize,
    ) -> Result<Vec<Outcome<N>>, (NotationError, &'static [&'static str])> {
        const NEXT_WORD: &[&str] = &["\n", " ", ",", "(;GM[", "[Event \""];
        let length = self.source.until(piece_length::<N>).map_err(|cause| (cause, NEXT_WORD))?;
        let piece = &self.source.text()[..length];
        let is_column_of_numbers =
            piece.strip_prefix('#').is_some_and(|rest| rest.starts_with([',', ';', '\t']));
        let header = Table::of_header(&("\t".repeat(tabs) + piece));
        if is_comment(piece) && !(is_column_of_numbers && header.is_some()) {
            self.above.0.hear(piece);
            self.source.abandon(length, &["\n"]);
            return Ok(Vec::new());
        }
        if let Some(table) = header {
            self.table = Some(table);
            self.source.advance(length);
            return Ok(Vec::new());
        }
        if let Some(games) = self.read_row(tabs) {
            return Ok(games);
        }
        let Some(opening) = Opening::of(self.source.text()) else { return Ok(self.read_plain()) };
        let scan = self.source.until(|text, is_last| opening.scan(text, is_last));
        let scan = scan.map_err(|cause| (cause, opening.marks()))?;
        self.source.abandon(scan.length, if scan.is_whole { &[] } else { opening.marks() });
        Ok(scan.games)
    }

    /// The games of a row, if a table is being read and this line starts one.
    fn read_row<const N: usize>(&mut self, tabs: usize) -> Option<Vec<Outcome<N>>> {
        let table = self.table.as_ref().filter(|_| self.source.starts_line)?;
        let (length, games) = self.source.until(|text, is_last| table.scan(tabs, text, is_last)).ok()?;
        (!games.is_empty()).then(|| {
            self.source.advance(length);
            games
        })
    }

    fn read_plain<const N: usize>(&mut self) -> Vec<Outcome<N>> {
        if self.source.line > self.above.1 + REACH {
            self.above.0 = Caption::default();
        }
        if let Some((end, found)) = rows::find(self.source.peek_lines::<N>()) {
            self.source.advance(end);
            return vec![found.and_then(|found| self.game_from(found))];
        }
        let Some((text, next)) = self.source.peek_line::<N>(0) else { return Vec::new() };
        let line = self.source.line;
        self.source.advance(next);
        let links = link::games(&text);
        if !links.is_empty() {
            return links;
        }
        if let Some(found) = in_line::find(&text) {
            return vec![found.and_then(|found| self.game_from(found))];
        }
        let runs = if is_remark(&text) && self.are_moves_labelled::<N>() {
            Vec::new()
        } else {
            Line::new(&text).games::<N>()
        };
        let mut games: Vec<_> =
            runs.into_iter().map(|run| follow(&mut self.source, Replay::default(), run)).collect();
        match games.pop() {
            Some(last) => games.push(self.captioned(last, !is_remark(&text))),
            None => {
                self.above.0.hear(&text);
                self.above.1 = line;
            }
        }
        games
    }

    /// Whether the next lines all have labels, up to one that is labelled as the moves.
    fn are_moves_labelled<const N: usize>(&mut self) -> bool {
        let lines = self.source.peek_lines::<N>().take(REACH);
        lines.map_while(|(text, _)| label(&text).map(|(field, _)| field)).any(|field| field == Field::Moves)
    }

    fn game_from<const N: usize>(&mut self, found: Found<N>) -> Outcome<N> {
        let Found { mut board, hint, moves, is_closed } = found;
        let above = &self.above.0;
        board.hear(above.mover)?;
        board.mover = board.mover.or(above.hint).or(hint);
        let (mover, names) = (board.mover.is_none(), !above.has_names());
        let below = match moves.is_none() && (mover || !is_closed) {
            true => {
                Caption::below::<N>(&mut self.source, Needs { is_board: true, mover, names, remarks: true })
            }
            false => Caption::default(),
        };
        board.hear(below.mover)?;
        board.mover = board.mover.or(below.hint);

        let start = board.start();
        let run = moves.and_then(|line| line.opening_run(&start, &[]));
        let run = run.unwrap_or(Run { entries: Vec::new(), ends_line: !is_closed });
        match follow(&mut self.source, start, run).map(|game| game.named(&below.names)) {
            Ok(game) if game.history.plies().is_empty() => Ok(game.named(&self.above.0.names)),
            game => self.captioned(game, true),
        }
    }

    /// A game with the names above and below it.
    fn captioned<const N: usize>(&mut self, game: Outcome<N>, remarks: bool) -> Outcome<N> {
        let above = &self.above.0;
        // Nothing can go on with a finished game, so a program that sends one may expect its answer at once.
        let is_due =
            self.source.is_idle() && game.as_ref().is_ok_and(|game| game.history.position().is_over());
        let needs = Needs { is_board: false, mover: false, names: !above.has_names(), remarks };
        let below = if is_due { Caption::default() } else { Caption::below::<N>(&mut self.source, needs) };
        Ok(game?.named(&below.names).named(&above.names))
    }
}
