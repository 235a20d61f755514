//! SGF, with the private property `XL` for the variant, a Life step and a swap.

use std::collections::BTreeMap;

use reversi_core::{
    board::Colour::{self, Black, White},
    game::{History, Rules},
    notation::{
        Fault, quoted, sgf,
        tree::{Dialect, Property, Tree, value},
    },
    options::settings,
    search::State,
    stored::OtherGame,
};

use super::Record;
use crate::{Move, Point, Position, Score, rules::Variant};

/// The stones on a board, by column and by row from the top.
type Stones = BTreeMap<[usize; 2], Colour>;

pub(super) struct Go;

impl Dialect for Go {
    fn is_like_move(value: &str) -> bool {
        place(value, *Variant::SIZES.end()).is_some()
    }
}

/// A column, and a row from the top.
fn place(text: &str, size: usize) -> Option<[usize; 2]> {
    let letters = <[u8; 2]>::try_from(text.trim().as_bytes()).ok()?;
    Some(letters.map(|letter| usize::from(letter.wrapping_sub(b'a'))))
        .filter(|place| place.iter().all(|&each| each < size))
}

fn point([column, row]: [usize; 2], size: usize) -> Point {
    Point::at(column, size - 1 - row).expect("a place is on the board")
}

fn spell(point: Point, size: usize) -> String {
    [point.column(), size - 1 - point.row()].map(|place| char::from(b'a' + place as u8)).iter().collect()
}

/// Fox writes hundredths, and a quarter is a count of stones, which is half that of points.
fn komi(properties: &[Property]) -> Result<Score, Fault> {
    let text = value(properties, "KM").trim();
    let is_fox = properties.iter().any(|each| each.name == "AP" && each.value.contains("foxwq"));
    let written = if text.is_empty() { Some(0.0) } else { text.replace(',', ".").parse::<f64>().ok() };
    let points = written.map(|number| if is_fox && number.abs() >= 25.0 { number / 100.0 } else { number });
    let komi = points.and_then(|points| Score::komi(points).or(Score::komi(2.0 * points)));
    komi.ok_or_else(|| Fault::new(format_args!("KM is {}, which is no komi", quoted(text))))
}

/// The record decides the variant. Of the options that were given, a size must agree with it.
fn variant(root: &[Property], options: &str) -> Result<Variant, Fault> {
    let size = Some(value(root, "SZ").trim()).filter(|size| !size.is_empty()).map_or(Ok(19), sgf::side)?;
    let given = settings(options).filter(|setting| setting.key == "size").last();
    if let Some(given) = given.map(|given| given.value).filter(|given| given.parse() != Ok(size)) {
        return Err(Fault::new(format_args!("it is on a board of {size}x{size}, not {given}x{given}")));
    }
    let mark = value(root, "XL").trim();
    let (name, own) = mark.split_once(',').unwrap_or((mark, ""));
    let life = match name {
        "" | "go" => "off",
        Variant::NAME => "on",
        other => return Err(Fault::new(format_args!("XL is {}, not go or go-of-life", quoted(other)))),
    };
    Variant::read(&format!("{own},size={size},komi={},life={life}", komi(root)?)).map_err(Fault::new)
}

fn stones(position: &Position) -> Stones {
    let size = position.size();
    Point::all(size)
        .filter_map(|point| Some(([point.column(), size - 1 - point.row()], position.stone(point)?)))
        .collect()
}

/// The move of a property, with the marks among those that follow it.
fn entry(properties: &[Property], size: usize) -> Result<Move, String> {
    let text = properties[0].value.trim();
    let place = match text {
        "" | "tt" => None,
        _ => Some(place(text, size).ok_or_else(|| format!("{} is not a point of the board", quoted(text)))?),
    };
    match (place, value(properties, "XL").trim()) {
        (Some(place), mark @ ("" | "life")) => Ok(Move::place(point(place, size), mark == "life")),
        (None, "") => Ok(Move::PASS),
        (None, "swap") => Ok(Move::SWAP),
        (_, mark) => Err(format!("XL is {}, which does not suit this move", quoted(mark))),
    }
}

pub(super) fn read(tree: &Tree, options: &str) -> Result<Record, Fault> {
    let properties = &tree.properties;
    let game = value(properties, "GM").trim();
    if tree.is_ggf || !["", "1"].contains(&game) {
        let found = if tree.is_ggf { format!("{} in GGF", quoted(game)) } else { sgf::game_name(game) };
        return Err(Fault::new(OtherGame { found, wanted: Position::NAME.into() }));
    }
    tree.fault.as_ref().map_or(Ok(()), |fault| Err(Fault::new(fault)))?;
    let first_move = properties.iter().position(|property| property.mover().is_some());
    let (root, moves) = properties.split_at(first_move.unwrap_or(properties.len()));
    let is_root_of_moves = root.is_empty() && !value(moves, "SZ").is_empty();
    let variant = variant(if is_root_of_moves { moves } else { root }, options)?;
    let (size, mut placed) = (variant.size, Stones::new());

    sgf::set_up(&mut placed, root, |text| place(text, size))?;
    let has_handicap = value(root, "HA").trim().parse().is_ok_and(|stones: u32| stones >= 2);
    let named = sgf::mover(root).map_err(Fault::new)?.or(has_handicap.then_some(White));
    let mover = moves.first().and_then(Property::mover).or(named).unwrap_or(Black);
    let placed = placed.into_iter().map(|(place, colour)| (colour, point(place, size)));
    let start = Position::empty(variant).set_up(placed, mover).map_err(Fault::new)?;

    let mut record = Record::new(History::new(start), sgf::names(properties), sgf::verdict(properties));
    for turn in moves.chunk_by(|_, next| next.mover().is_none()) {
        if turn[0].mover() != Some(record.history.position().mover()) {
            record.enter(Ok(Move::PASS))?;
        }
        record.enter(entry(turn, size))?;
        if turn.iter().any(sgf::is_set_up) {
            let mut after = stones(record.history.position());
            sgf::set_up(&mut after, turn, |text| place(text, size))?;
            if after != stones(record.history.position()) {
                record.enter(Err("placing stones in the middle of a game is not supported".into()))?;
            }
        }
    }
    Ok(record)
}

/// The properties that turn the board of `before` into that of `after`.
fn changes(before: &Position, after: &Position) -> String {
    let property = |(name, stone)| {
        let changed = Point::all(after.size())
            .filter(|&point| after.stone(point) == stone && before.stone(point) != stone);
        let values: String = changed.map(|point| format!("[{}]", spell(point, after.size()))).collect();
        if values.is_empty() { values } else { format!("{name}{values}") }
    };
    [("AB", Some(Black)), ("AW", Some(White)), ("AE", None)].map(property).concat()
}

pub(super) fn write(record: &Record) -> String {
    let (start, end) = (record.history.start(), record.history.position());
    let Variant { size, komi, has_pie, has_life } = start.variant;
    let mut text = format!("(;FF[4]GM[1]CA[UTF-8]SZ[{size}]KM[{komi}]");
    if has_life || has_pie {
        text += &format!(
            "XL[{}{}]",
            if has_life { Variant::NAME } else { "go" },
            if has_pie { ",pie=on" } else { "" }
        );
    }
    text += &sgf::write_names(record.names());
    text +=
        &end.outcome().map_or(sgf::write_verdict(record.stated), |_| format!("RE[{}]", end.score().result()));
    if *start != Position::empty(start.variant) {
        text +=
            &format!("{}PL[{}]", changes(&Position::empty(start.variant), start), start.mover().initial());
    }
    for (index, ply) in record.history.plies().iter().enumerate() {
        let (before, action) = (&ply.before, ply.square);
        let (gap, place) =
            (if index % 10 == 0 { "\n" } else { "" }, action.point().map(|point| spell(point, size)));
        text += &format!("{gap};{}[{}]", before.mover().initial(), place.unwrap_or_default());
        // An editor that skips the mark has made the plain move, and is then told the rest.
        if action.has_life() || action == Move::SWAP {
            let plain = before.after(action.point().map_or(Move::PASS, |point| Move::place(point, false)));
            let mark = if action.has_life() { "life" } else { "swap" };
            text += &format!("XL[{mark}];{}", changes(&plain, &before.after(action)));
        }
    }
    text + ")\n"
}
