//! SGF, as Gomoku's programs and servers write it.

use std::collections::BTreeMap;

use reversi_core::{
    board::Colour::{self, Black, White},
    game::{History, Rules},
    notation::{
        Fault, quoted, sgf,
        tree::{self, Dialect, Property, Tree, value},
    },
    search::State,
    stored::OtherGame,
};

use super::{Given, Outcome, Record};
use crate::{Point, Position, Rule};

const GAME_NUMBER: &str = "4";

/// Renju's tools also write these, the numbers of Go and of nine men's morris.
const BORROWED_NUMBERS: [&str; 2] = ["1", "5"];

pub(super) struct Gomoku;

impl Dialect for Gomoku {
    const HAS_DIGITS: bool = true;

    fn is_like_move(value: &str) -> bool {
        point(value).is_some()
    }
}

/// Whether `text` opens with a tree that has Gomoku's number.
pub(super) fn is_named(text: &str) -> bool {
    let tree = tree::scan::<Gomoku>(text, true).and_then(Result::ok);
    tree.is_some_and(|(_, tree)| value(&tree.properties, "GM").trim() == GAME_NUMBER)
}

/// Whether some text holds a move's node.
pub(super) fn has_move(text: &str) -> bool {
    [";B[", ";W["].iter().any(|node| text.replace(' ', "").contains(node))
}

/// A point in either spelling: `cb`, or `c2`.
fn point(text: &str) -> Option<Point> {
    let place = |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
    match *text.trim().as_bytes() {
        [column, row] if row.is_ascii_alphabetic() => Point::at(place(column), place(row)),
        _ => Point::named(text.trim()),
    }
}

fn spell(point: Point) -> String {
    [point.column(), point.row()].map(|place| char::from(b'a' + place as u8)).iter().collect()
}

/// The position that the properties before the first move set up.
fn set_up(empty: &Position, properties: &[Property], first_mover: Option<Colour>) -> Result<Position, Fault> {
    let mut stones = BTreeMap::new();
    sgf::set_up(&mut stones, properties, |text| point(text).map(|point| [point.column(), point.row()]))?;
    let black = stones.values().filter(|&&colour| colour == Black).count();
    let by_count = if 2 * black > stones.len() { White } else { Black };
    let named = sgf::mover(properties).map_err(Fault::new)?;
    let mover = named.or(first_mover.filter(|_| !stones.is_empty())).unwrap_or(by_count);
    let stones =
        stones.into_iter().filter_map(|([column, row], colour)| Some((colour, Point::at(column, row)?)));
    empty.set_up(stones, mover).map_err(Fault::new)
}

fn entry(property: &Property, colour: Colour, position: &Position) -> Result<Point, String> {
    let text = property.value.trim();
    if text.is_empty() || text == "tt" && position.size() < 20 {
        Err(format!("{colour} passes, and Gomoku has no pass"))
    } else if position.to_move() == Some(!colour) {
        Err(format!("it is {}'s turn, not {colour}'s", !colour))
    } else {
        point(text).ok_or_else(|| format!("{} is not a move", quoted(text)))
    }
}

pub(super) fn read(tree: &Tree, given: Given) -> Outcome {
    let properties = &tree.properties;
    let value = |name| value(properties, name).trim();
    let game = value("GM");
    if tree.is_ggf || !(["", GAME_NUMBER].contains(&game) || BORROWED_NUMBERS.contains(&game)) {
        let found = if tree.is_ggf { format!("{} in GGF", quoted(game)) } else { sgf::game_name(game) };
        return Err(Fault::new(OtherGame { found, wanted: Position::NAME.into() }));
    }
    tree.fault.as_ref().map_or(Ok(()), |fault| Err(Fault::new(fault)))?;
    let rule = match value("RU") {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        name => Rule::named(name),
    };
    let empty = given.start(Some(value("SZ")).filter(|size| !size.is_empty()), rule)?;
    let first_move = properties.iter().position(|property| property.mover().is_some());
    let (before, moves) = properties.split_at(first_move.unwrap_or(properties.len()));
    let start = set_up(&empty, before, moves.first().and_then(Property::mover))?;
    let mut record = Record::new(History::new(start), sgf::names(properties), sgf::verdict(properties));
    for property in moves {
        if let Some(colour) = property.mover() {
            record.enter(entry(property, colour, record.history.position()))?;
        } else if sgf::is_set_up(property) {
            record.enter(Err("placing stones in the middle of a game is not supported".into()))?;
        }
    }
    Ok(record)
}

pub(super) fn write(record: &Record, is_set_up: bool) -> String {
    let start = record.history.start();
    let (size, rule) = (start.size(), start.rule().name());
    let mut text = format!("(;FF[4]GM[{GAME_NUMBER}]CA[UTF-8]SZ[{size}]RU[{rule}]");
    text += &sgf::write_names(record.names());
    text += &sgf::write_verdict(record.verdict());
    if is_set_up {
        for colour in [Black, White] {
            let stones = Point::all(size).filter(|&point| start.stone(point) == Some(colour));
            let values: String = stones.map(|point| format!("[{}]", spell(point))).collect();
            if !values.is_empty() {
                text += &format!("A{}{values}", colour.initial());
            }
        }
        text += &format!("PL[{}]", start.mover().initial());
    }
    text + &sgf::write_moves(&record.history, spell)
}
