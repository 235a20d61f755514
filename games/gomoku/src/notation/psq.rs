//! Piskvork's psq: a header, a line for each move, and then the players' names.

use reversi_core::{
    game::{History, Rules},
    notation::{Fault, known, one_line, quoted},
};

use super::{Given, Outcome, Record};
use crate::Point;

const HEADER: &str = "Piskvorky";

/// What a spreadsheet may put around a line.
const PADDING: [char; 4] = [' ', ',', ';', '"'];

/// The size in a header, if the line is one.
pub(super) fn stated_size(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start_matches(PADDING).split_at_checked(HEADER.len())?;
    let size = rest.split([',', ';', '"']).next()?.trim();
    // A tab between the fields has become a space.
    let size =
        size.split_once(':').and_then(|(before, _)| before.rsplit_once(' ')).map_or(size, |(size, _)| size);
    (word.eq_ignore_ascii_case(HEADER) && size.starts_with(|symbol: char| symbol.is_ascii_digit()))
        .then_some(size)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(PADDING).filter(|field| !field.is_empty())
}

fn is_number(field: &str) -> bool {
    field.parse::<i64>().is_ok()
}

/// Whether a line opens with two numbers.
pub(super) fn is_move(line: &str) -> bool {
    line.contains([',', ';']) && fields(line).take(2).filter(|field| is_number(field)).count() == 2
}

/// What a line below the header is.
enum Line<'a> {
    Move(Result<Point, String>),
    Name(&'a str),
    /// The lone number, or Gomocup's `1,Renju`.
    Ending,
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Self {
        let is_word = |field: &str| field.len() > 2 && field.starts_with(char::is_alphabetic);
        let has_gap = line.replace(' ', "").trim_end_matches(PADDING).contains(",,");
        match *fields(line).take(4).collect::<Vec<_>>() {
            [number] if is_number(number) && !line.trim_end().ends_with(',') => Self::Ending,
            [number] if ["-1", "0"].contains(&number) => Self::Ending,
            [number, word, ..] if is_number(number) && is_word(word) => Self::Ending,
            [x, y] | [x, y, _] if is_number(x) && is_number(y) && !has_gap => {
                let [column, row] = [x, y].map(|field| field.parse::<usize>().ok()?.checked_sub(1));
                let point = column.zip(row).and_then(|(column, row)| Point::at(column, row));
                let off = || format!("{} is off the board, which counts from 1", quoted(&format!("{x},{y}")));
                Self::Move(point.ok_or_else(off))
            }
            ref some
                if is_number(some[0])
                    || line.contains(',') && some.iter().filter(|field| is_number(field)).count() > 1 =>
            {
                Self::Move(Err(format!("{} is not a move", quoted(line.trim()))))
            }
            _ => Self::Name(line.trim_matches(PADDING)),
        }
    }
}

/// The game whose header is the first of some lines, and its length. It reaches to the next header.
pub(super) fn read(mut lines: impl Iterator<Item = (String, usize)>, given: Given) -> (usize, Outcome) {
    let (header, mut length) = lines.next().unwrap_or_default();
    let mut game = given.start(stated_size(&header), None).map(|start| Record::from(History::new(start)));
    let (mut names, mut has_ended) = (Vec::new(), false);
    // The line that ended the moves, and its place.
    let mut stop: Option<(String, usize)> = None;
    for (below, (line, end)) in (1..).zip(lines.take_while(|(line, _)| stated_size(line).is_none())) {
        if has_ended && super::pos::is_all_moves(&line) {
            break;
        }
        length = end;
        let is_idle = fields(&line).next().is_none_or(|first| first.starts_with(['#', '%']));
        let Some(record) = game.as_mut().ok().filter(|_| !is_idle) else { continue };
        match (Line::of(&line), &stop) {
            (Line::Move(entry), None) => {
                if let Err(fault) = record.enter(entry) {
                    game = Err(fault.below(below));
                }
                continue;
            }
            (Line::Move(Ok(_)), Some((text, below))) => {
                let number = record.history.plies().len() + 1;
                let fault = Fault::of_move(number, format_args!("{text} is not a move, but moves follow it"));
                game = Err(fault.below(*below));
            }
            (Line::Name(name), _) if !has_ended && names.len() < 3 => names.push(known(name)),
            (kind, _) => has_ended |= matches!(kind, Line::Ending),
        }
        stop.get_or_insert_with(|| (quoted(line.trim()), below));
    }
    if let (Ok(record), Ok([black, white])) = (&mut game, <[String; 2]>::try_from(names)) {
        (record.black, record.white) = (black, white);
    }
    (length, game)
}

/// A name that cannot be taken for any other kind of line.
fn harmless(name: &str) -> String {
    let name = one_line(name).replace([',', ';'], " ");
    match name.trim_matches(PADDING) {
        "" => "?".into(),
        name if name.starts_with(char::is_alphabetic) && stated_size(name).is_none() => name.into(),
        name => format!("'{name}'"),
    }
}

pub(super) fn write(record: &Record) -> String {
    let size = record.history.start().size();
    let mut text = format!("{HEADER} {size}x{size}, 11:11, 0\n");
    for ply in record.history.plies() {
        text += &format!("{},{},0\n", ply.square.column() + 1, ply.square.row() + 1);
    }
    if !(record.black.is_empty() && record.white.is_empty()) {
        text += &format!("{}\n{}\n", harmless(&record.black), harmless(&record.white));
    }
    text + "0\n"
}
